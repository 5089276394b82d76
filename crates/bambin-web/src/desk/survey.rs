//! What the desk lists: the exercises of a course, and those that she may add.

use bambin::{Error, Group, Interpreter, Language, Word};
use bambin_classroom::{Course, Draft, Lesson, Level, Texts, solution_names};
use serde::Serialize;

use super::course::{TeacherCourse, exercises_in, solution};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    name: String,
    /// The number that pupils see, unless the exercise is in no chapter.
    label: Option<String>,
    /// Its level and its weight in words, if it has either.
    note: Option<String>,
    title: String,
    instructions: String,
    /// The file in which its solution is, or would be. A built-in exercise has none.
    solution: Option<String>,
}

/// What the desk offers, whatever the course.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DeskCatalogue {
    /// The built-in course.
    course: TeacherCourse,
    listings: Vec<Listing>,
    /// The words that the form offers to allow.
    words: Vec<OfferedWord>,
    /// What an ending may compare.
    aspects: Vec<&'static str>,
    /// The greatest weight of a task.
    heaviest: f64,
    /// Where the page's language comes among the translations of a title.
    language_rank: usize,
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
            note: lesson.level().note(language),
            title: exercise.map_or(lesson.id(), |it| it.title(language)).to_owned(),
            instructions: exercise.map_or("", |it| it.instructions(language)).to_owned(),
            solution: None,
        }
    }
}

pub fn catalogue(language: Language) -> DeskCatalogue {
    let (course, interpreter) = (Course::built_in(), Interpreter::new());
    let words = interpreter.words().filter(|word| {
        matches!(word.group(), Group::Turtle | Group::Control | Group::School)
            && word.is_for_pupils()
            && !word.is_constant()
    });
    let offer =
        |word: Word| OfferedWord { name: word.name().to_owned(), help: word.help(language) };
    DeskCatalogue {
        course: TeacherCourse::of(&course, Texts::new()),
        listings: course.lessons().map(|lesson| Listing::new(lesson, language)).collect(),
        words: words.map(offer).collect(),
        aspects: Draft::ASPECTS.to_vec(),
        heaviest: Level::HEAVIEST,
        language_rank: language as usize,
    }
}

/// The exercises of the chapters, then those of the folder that are in none.
pub fn listings(course: &TeacherCourse, language: Language) -> Result<Vec<Listing>, Error> {
    let read = course.names().next().map(|_| course.read()).transpose()?;
    let listing = |lesson: &Lesson| {
        let name = lesson.source().name();
        let [usual, _] = solution_names(name);
        let solution = solution(&course.files, name).map_or(usual, |found| found.name().to_owned());
        let solution = Some(solution).filter(|_| !lesson.is_built_in());
        Listing { solution, ..Listing::new(lesson, language) }
    };
    let mut listings = Vec::from_iter(read.iter().flat_map(Course::lessons).map(listing));
    for lesson in exercises_in(&course.files)? {
        if course.names().all(|name| name != lesson.source().name()) {
            listings.push(Listing { label: None, ..listing(&lesson) });
        }
    }
    Ok(listings)
}
