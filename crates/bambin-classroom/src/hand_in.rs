//! `NAME.bambin`: one pupil's work on a course.

use std::collections::BTreeMap;

use bambin::{Error, Source};
use bambin_messages::error;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::course::{Course, Lesson};
use crate::names::{file_stem, tidy, without_ending};

const FORMAT: u64 = 1;
const EXTENSION: &str = ".bambin";

/// A pupil's programs, to hand in or to take up on another computer. It holds no verdict.
///
/// ```
/// use bambin_classroom::{Course, HandIn};
///
/// let mut work = HandIn::new("Léa", &Course::built_in());
/// work.programs.insert("01-premier-pas".into(), "(avancer)".into());
/// assert_eq!(HandIn::read(&work.file_name(), work.to_json().as_bytes())?, work);
/// # Ok::<(), bambin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    format: u64,
    /// The pupil's name, as they typed it.
    #[serde(default)]
    pub pupil: String,
    /// The [name](Course::name) of the course.
    #[serde(default)]
    pub course: String,
    /// The text of each program, by the id of its exercise.
    pub programs: BTreeMap<String, String>,
}

/// One program of a [`HandIn`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Handed<'a> {
    /// The id under which it was handed in.
    pub id: &'a str,
    /// The program.
    pub text: &'a str,
    /// The exercise that has this id.
    pub lesson: Option<&'a Lesson>,
}

/// Read first, since the other fields may change with it.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl HandIn {
    /// Whether a file of that name is meant to be a hand-in.
    pub fn is_named(file_name: &str) -> bool {
        without_ending(file_name, EXTENSION).is_some()
    }

    /// A hand-in with no program yet.
    pub fn new(pupil: &str, course: &Course) -> Self {
        let (pupil, course) = (tidy(pupil), course.name().to_owned());
        Self { format: FORMAT, pupil, course, programs: BTreeMap::new() }
    }

    /// Reads the bytes of the file of that name.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let source = Source::decode(file, bytes)?;
        let damaged = |cause: serde_json::Error| match cause.classify() {
            Category::Eof => error!("hand-in", "hand-in-cut", file),
            _ => error!("hand-in", "hand-in-damaged", file, line = cause.line()),
        };
        let Version { format: found } = serde_json::from_str(source.text()).map_err(damaged)?;
        if found > FORMAT {
            return Err(error!("newer-format", "hand-in-newer", file, found, known = FORMAT));
        }
        let read: Self = serde_json::from_str(source.text()).map_err(damaged)?;
        Ok(Self { format: FORMAT, pupil: tidy(&read.pupil), ..read })
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }

    /// The name to give its file.
    pub fn file_name(&self) -> String {
        file_stem(&self.pupil) + EXTENSION
    }

    /// Each program, with its exercise if the course has it.
    ///
    /// A hand-in for another course is refused. One for the built-in course also serves a course
    /// that lists built-in exercises, since they are the same.
    pub fn programs_for<'a>(&'a self, course: &'a Course) -> Result<Vec<Handed<'a>>, Error> {
        let is_ours = self.course.trim().is_empty() || course.is_called(&self.course);
        let borrows = course.lessons().any(Lesson::is_built_in);
        let is_shared = borrows && Course::built_in().is_called(&self.course);
        if !is_ours && !is_shared {
            let (found, wanted) = (self.course.as_str(), course.name());
            return Err(error!("hand-in", "hand-in-other-course", found, wanted));
        }
        let lesson = |id: &str| {
            let id = tidy(id);
            course.lessons().find(|lesson| lesson.id() == id && (is_ours || lesson.is_built_in()))
        };
        Ok(self.programs.iter().map(|(id, text)| Handed { id, text, lesson: lesson(id) }).collect())
    }
}
