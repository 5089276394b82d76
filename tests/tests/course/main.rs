//! The course that ships with Bambin.

mod copies;
mod files;
mod fixed_paths;
mod released;
mod short_cuts;
mod sketches;
mod soundness;
mod teaching;

use bambin::exercise::{Checker, Exercise};
use bambin::{Language, Source};
use bambin_worlds::{COURSE, Lesson};

const LANGUAGES: [Language; 2] = [Language::French, Language::English];

fn checker(name: &str, text: &str) -> Checker {
    let exercise = Exercise::parse(Source::new(name, text));
    Checker::new(&exercise.unwrap_or_else(|error| panic!("{name}: {error}")), Language::English)
}

/// Goes through the course in order, and reports the faults of every lesson at once.
#[track_caller]
fn check_each(mut faults: impl FnMut(&Lesson, Checker) -> Vec<String>) {
    let mut found = Vec::new();
    for lesson in COURSE {
        let faults = faults(lesson, checker(lesson.name, lesson.exercise));
        found.extend(faults.iter().map(|fault| format!("{}: {fault}", lesson.name)));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}
