use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops a run from another thread, or from a signal handler.
///
/// ```
/// use bambin::{Interpreter, Limits};
///
/// let mut bambin = Interpreter::builder().limits(Limits::default().time(None)).build();
/// let handle = bambin.cancel_handle();
/// std::thread::spawn(move || handle.cancel());
/// assert_eq!(bambin.run("(tant-que oui 0)").unwrap_err().code(), "interrupted");
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelHandle(Arc<AtomicBool>);

impl CancelHandle {
    /// Ends the run in progress, or else the next one, with the error `interrupted`.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Takes back a request that no run has seen yet.
    pub fn withdraw(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether a request waits. A callback that sleeps can use it to wake early.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
