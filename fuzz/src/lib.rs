//! What the fuzz targets share.

use std::cell::RefCell;
use std::time::Duration;

use bambin::{Error, Interpreter, Language, Limits, World};

/// An error must never be ours, and must be drawable in both languages.
pub fn check(error: &Error) {
    assert_ne!(error.code(), "internal");
    for language in [Language::French, Language::English] {
        assert!(!error.clone().in_language(language).draw(false).contains('\x1b'));
    }
}

/// Lends a fresh interpreter whose limits are soon reached.
pub fn with_interpreter(work: impl FnOnce(&mut Interpreter)) {
    thread_local! {
        static INTERPRETER: RefCell<Interpreter> = {
            let limits = Limits::default().time(Some(Duration::from_millis(2))).memory(2 << 20);
            RefCell::new(Interpreter::builder().limits(limits.depth(500).output(10_000)).build())
        };
    }
    INTERPRETER.with_borrow_mut(|bambin| {
        bambin.reset(World::default(), 0);
        work(bambin);
    });
}
