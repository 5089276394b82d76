//! Steel's natives are plain functions, so the host is lent to them through the thread.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use crate::host::Host;

thread_local! {
    /// Empty while a hook runs, so that a hook may run another interpreter.
    static LENT: Cell<Option<Box<Host>>> = const { Cell::new(None) };
}

/// A host, which is away only during [`lend`](Self::lend).
pub(crate) struct Lendable(Option<Box<Host>>);

impl Lendable {
    pub(crate) fn new(host: Host) -> Self {
        Self(Some(Box::new(host)))
    }

    /// `run` must not unwind.
    pub(super) fn lend<T>(&mut self, run: impl FnOnce() -> T) -> T {
        LENT.set(self.0.take());
        let result = run();
        self.0 = LENT.take();
        result
    }
}

/// Puts the host back even when a hook panics.
impl Drop for Borrowed {
    #[inline]
    fn drop(&mut self) {
        std::mem::forget(LENT.replace(self.0.0.take()));
    }
}

struct Borrowed(Lendable);

#[inline]
pub(super) fn with_host<T>(hook: impl FnOnce(&mut Host) -> T) -> T {
    hook(&mut Borrowed(Lendable(LENT.take())).0)
}

impl Deref for Lendable {
    type Target = Host;

    #[inline]
    fn deref(&self) -> &Host {
        self.0.as_deref().expect("the host is not lent twice")
    }
}

impl DerefMut for Lendable {
    #[inline]
    fn deref_mut(&mut self) -> &mut Host {
        self.0.as_deref_mut().expect("the host is not lent twice")
    }
}
