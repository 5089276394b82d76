//! Steel's natives are plain functions, so the runtime is lent to them through the thread.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use super::Runtime;

thread_local! {
    /// Empty while a hook runs, so that a hook may run another interpreter.
    static LENT: Cell<Option<Box<Runtime>>> = const { Cell::new(None) };
}

/// A runtime, which is away only during [`lend`](Self::lend).
pub struct Lendable(Option<Box<Runtime>>);

impl Lendable {
    pub fn new(runtime: Runtime) -> Self {
        Self(Some(Box::new(runtime)))
    }

    /// `run` must not unwind.
    pub fn lend<T>(&mut self, run: impl FnOnce() -> T) -> T {
        LENT.set(self.0.take());
        let result = run();
        self.0 = LENT.take();
        result
    }
}

/// Puts the runtime back even when a hook panics.
impl Drop for Borrowed {
    #[inline]
    fn drop(&mut self) {
        std::mem::forget(LENT.replace(self.0.0.take()));
    }
}

struct Borrowed(Lendable);

#[inline]
pub fn with_runtime<T>(hook: impl FnOnce(&mut Runtime) -> T) -> T {
    hook(&mut Borrowed(Lendable(LENT.take())).0)
}

impl Deref for Lendable {
    type Target = Runtime;

    #[inline]
    fn deref(&self) -> &Runtime {
        self.0.as_deref().expect("the runtime is not lent twice")
    }
}

impl DerefMut for Lendable {
    #[inline]
    fn deref_mut(&mut self) -> &mut Runtime {
        self.0.as_deref_mut().expect("the runtime is not lent twice")
    }
}
