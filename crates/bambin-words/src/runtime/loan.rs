//! Steel's natives are plain functions, so an engine moves the runtime to where they can find it.

use std::ops::{Deref, DerefMut};

use super::Runtime;

/// A runtime, which is away only while its engine runs code.
pub struct Lendable(pub Option<Box<Runtime>>);

impl Lendable {
    pub fn new(runtime: Runtime) -> Self {
        Self(Some(Box::new(runtime)))
    }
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
