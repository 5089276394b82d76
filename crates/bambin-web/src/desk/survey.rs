//! What the desk lists: the exercises of a binder, and those that she may add.

use bambin::{Error, Group, Interpreter, Language, Word};
use bambin_classroom::{Course, Draft, Lesson, Texts};
use serde::Serialize;

use super::binder::{Binder, exercises_in, solution_names};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    name: String,
    /// The number that pupils see, unless the exercise is in no chapter.
    label: Option<String>,
    title: String,
    instructions: String,
    /// The file in which its solution is, or would be. A built-in exercise has none.
    solution: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Supplies {
    /// The built-in course.
    binder: Binder,
    listings: Vec<Listing>,
    /// The words that the form offers to allow.
    words: Vec<OfferedWord>,
    /// What an ending may compare.
    aspects: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferedWord {
    name: String,
    help: String,
}

impl Listing {
    /// An exercise that cannot be read goes by its id.
    fn new(lesson: &Lesson, language: Language) -> Self {
        let exercise = lesson.exercise().ok();
        let exercise = exercise.as_ref();
        Self {
            name: lesson.source().name().to_owned(),
            label: Some(lesson.label().to_owned()),
            title: exercise.map_or(lesson.id(), |it| it.title(language)).to_owned(),
            instructions: exercise.map_or("", |it| it.instructions(language)).to_owned(),
            solution: None,
        }
    }
}

pub fn supplies(language: Language) -> Supplies {
    let (course, interpreter) = (Course::built_in(), Interpreter::new());
    let words = interpreter.words().filter(|word| {
        matches!(word.group(), Group::Turtle | Group::Control)
            && word.is_for_pupils()
            && !word.is_constant()
    });
    let offer =
        |word: Word| OfferedWord { name: word.name().to_owned(), help: word.help(language) };
    Supplies {
        binder: Binder::of(&course, Texts::new()),
        listings: course.lessons().map(|lesson| Listing::new(lesson, language)).collect(),
        words: words.map(offer).collect(),
        aspects: Draft::ASPECTS.to_vec(),
    }
}

/// The exercises of the chapters, then those of the folder that are in none.
pub fn listings(binder: &Binder, language: Language) -> Result<Vec<Listing>, Error> {
    let course = binder.names().next().map(|_| binder.course()).transpose()?;
    let listing = |lesson: &Lesson| {
        let name = lesson.source().name();
        let [usual, _] = solution_names(name);
        let solution = binder.solution(name).map_or(usual, |found| found.name().to_owned());
        let solution = Some(solution).filter(|_| !lesson.is_built_in());
        Listing { solution, ..Listing::new(lesson, language) }
    };
    let mut listings = Vec::from_iter(course.iter().flat_map(Course::lessons).map(listing));
    for lesson in exercises_in(&binder.files)? {
        if binder.names().all(|name| name != lesson.source().name()) {
            listings.push(Listing { label: None, ..listing(&lesson) });
        }
    }
    Ok(listings)
}
