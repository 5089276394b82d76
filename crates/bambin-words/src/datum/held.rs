//! A value of the host's, which a program can only pass on.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A Rust type that programs can hold through a `Handle`.
pub trait HandleType: Any + Send + Sync {
    /// What a child calls it. It prints as `#<name>`, and errors ask for it by this name.
    fn name() -> &'static str
    where
        Self: Sized;

    /// What it counts towards the memory limit, the memory that it owns included. It is asked again
    /// after each word that receives it.
    fn bytes(&self) -> usize;
}

pub struct Held {
    pub name: &'static str,
    pub content: Box<dyn HandleType>,
    /// What a heap counts for it: nothing until it has entered a program.
    charged: AtomicUsize,
}

impl Held {
    pub fn new<T: HandleType>(content: T) -> Self {
        Self { name: T::name(), content: Box::new(content), charged: AtomicUsize::new(0) }
    }

    pub fn has_entered(&self) -> bool {
        self.charged.load(Ordering::Relaxed) > 0
    }

    /// Has `pay` count the bytes that it has gained since the last time.
    pub fn charge<T, E>(&self, pay: impl FnOnce(usize) -> Result<T, E>) -> Result<T, E> {
        let bytes = self.content.bytes().saturating_add(size_of::<Self>());
        let paid = pay(bytes.saturating_sub(self.charged.load(Ordering::Relaxed)))?;
        self.charged.fetch_max(bytes, Ordering::Relaxed);
        Ok(paid)
    }
}
