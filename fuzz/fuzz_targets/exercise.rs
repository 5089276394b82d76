//! Any bytes as an exercise, and its pupils' copy.

#![no_main]

use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::{CancelHandle, Interpreter, Language, Limits, Source};
use bambin_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("e.scm", bytes) else { return };
    let Ok(exercise) = Exercise::parse(source).inspect_err(check) else { return };
    assert!(!exercise.goals(Language::English).is_empty());
    assert!(exercise.rules(Language::French).iter().all(|rule| !rule.is_empty()));
    let limits = Limits::default().time(Some(Duration::from_millis(5)));
    let mut checker = Interpreter::builder().limits(limits).checker(&exercise);
    let copy = checker
        .within(Some(Duration::from_secs(1)), &CancelHandle::default(), |it| it.for_pupils(None));
    if let Ok(copy) = copy.inspect_err(check) {
        assert!(Exercise::parse(copy).is_ok());
    }
});
