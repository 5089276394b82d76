//! Any bytes as an exercise.

#![no_main]

use bambin::exercise::Exercise;
use bambin::{Language, Source};
use bambin_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("e.scm", bytes) else { return };
    let Ok(exercise) = Exercise::parse(source).inspect_err(check) else { return };
    assert!(!exercise.goals(Language::English).is_empty());
    assert!(exercise.rules(Language::French).iter().all(|rule| !rule.is_empty()));
});
