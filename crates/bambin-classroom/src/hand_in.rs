//! `NAME.bambin`: one pupil's work on a course.

use std::collections::BTreeMap;

use bambin::exercise::{Exercise, Guess};
use bambin::{Error, Language, Source};
use bambin_messages::error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::error::Category;

use crate::clauses::marking_clauses;
use crate::course::{Course, CourseFolder, Lesson};
use crate::names::{HAND_IN_ENDING, file_stem, folded, tidy, without_added_txt, without_ending};

const FORMAT: u64 = 2;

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HandIn {
    /// The pupil's name, as they typed it.
    #[serde(default)]
    pub pupil: String,
    /// What tells this pupil from a namesake. Format 1 has none.
    pub pupil_id: Option<String>,
    /// The course's French title. It is empty for exercises that came without a course.
    #[serde(default)]
    pub course: String,
    /// The course's [id](Course::id). Format 1 has none.
    pub course_id: Option<String>,
    /// The text of each program, by the id of its exercise.
    pub programs: BTreeMap<String, String>,
    /// A teacher's exercises, so that the work can go on where they are unknown.
    #[serde(default, deserialize_with = "unless_damaged", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub exercises: Option<CourseFolder>,
    /// Exercises that came without a course may have different files of one name. Those that
    /// cannot share a folder with `exercises` are here, with their programs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<FurtherWork>>", optional))]
    pub further: Vec<FurtherWork>,
}

/// The programs for one more folder of exercises, in a [`HandIn`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FurtherWork {
    /// The text of each program, by the id of its exercise.
    pub programs: BTreeMap<String, String>,
    /// Their exercises.
    #[serde(default, deserialize_with = "unless_damaged", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub exercises: Option<CourseFolder>,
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

/// The file. Its number is read alone first, since the other fields may change with it.
#[derive(Serialize, Deserialize)]
struct Versioned<Fields> {
    format: u64,
    #[serde(flatten)]
    fields: Fields,
}

/// The programs are worth reading without their exercises.
fn unless_damaged<'de, D: Deserializer<'de>>(field: D) -> Result<Option<CourseFolder>, D::Error> {
    Ok(CourseFolder::deserialize(Value::deserialize(field)?).ok())
}

impl HandIn {
    /// Whether a file of that name is meant to be a hand-in.
    pub fn is_named(file_name: &str) -> bool {
        without_ending(without_added_txt(file_name), HAND_IN_ENDING).is_some()
    }

    /// A hand-in with no program yet, and no id for its pupil.
    pub fn new(pupil: &str, course: &Course) -> Self {
        Self {
            pupil: tidy(pupil),
            pupil_id: None,
            course: course.name().to_owned(),
            course_id: Some(course.id().to_owned()),
            programs: BTreeMap::new(),
            exercises: None,
            further: Vec::new(),
        }
    }

    /// Reads the bytes of the file of that name.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let source = Source::decode(file, bytes)?;
        let damaged = |cause: serde_json::Error| match cause.classify() {
            Category::Eof => error!("hand-in", "hand-in-cut", file),
            _ => error!("hand-in", "hand-in-damaged", file, line = cause.line()),
        };
        let Versioned { format: found, fields: () } =
            serde_json::from_str(source.text()).map_err(damaged)?;
        if found > FORMAT {
            return Err(error!("newer-format", "hand-in-newer", file, found, known = FORMAT));
        }
        let read: Self = serde_json::from_str(source.text()).map_err(damaged)?;
        let id = |id: Option<String>| id.map(|id| tidy(&id)).filter(|id| !id.is_empty());
        let (pupil_id, course_id) = (id(read.pupil_id), id(read.course_id));
        Ok(Self { pupil: tidy(&read.pupil), pupil_id, course_id, ..read })
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let file = Versioned { format: FORMAT, fields: self };
        serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
    }

    /// The name to give its file.
    pub fn file_name(&self) -> String {
        file_stem(&self.pupil) + HAND_IN_ENDING
    }

    /// Whether it is that pupil's. Ids decide when both have one, and otherwise names do.
    pub fn is_by(&self, name: &str, id: Option<&str>) -> bool {
        match (self.pupil_id.as_deref(), id) {
            (Some(own), Some(id)) => own == id,
            _ => folded(&self.pupil) == folded(name),
        }
    }

    /// Takes what only an earlier hand-in has, and says whether this one now holds all its programs.
    ///
    /// Of two answers to a prediction, it keeps the one that was given first.
    pub fn take_over(&mut self, earlier: Self) -> bool {
        self.exercises = self.exercises.take().or(earlier.exercises);
        let mut holds_all = earlier.further.is_empty();
        for (id, text) in earlier.programs {
            let own = self.programs.entry(id).or_insert(text.clone());
            if Guess::read(&text).precedes(&Guess::read(own)) {
                own.clone_from(&text);
            }
            holds_all &= *own == text;
        }
        holds_all
    }

    /// Whether it was written for that course, or for none.
    ///
    /// Built-in exercises are the same everywhere, so work on the built-in course is also for a
    /// course that takes no other exercise from it.
    pub fn is_for(&self, course: &Course) -> bool {
        let id = self.course_id.as_ref().unwrap_or(&self.course);
        let is_borrowed = || {
            let mut lessons = self.handed(course).filter_map(|it| it.lesson).peekable();
            lessons.peek().is_some() && lessons.all(Lesson::is_built_in)
        };
        id.trim().is_empty()
            || course.is_known_as(id)
            || (is_borrowed() && Course::built_in().is_known_as(id))
    }

    /// Each program, with its exercise if the course has it.
    ///
    /// Of several programs for one id, those that were written for another exercise are left out.
    /// A hand-in for another course is refused only if that course has none of its exercises.
    pub fn programs_for<'a>(&'a self, course: &'a Course) -> Result<Vec<Handed<'a>>, Error> {
        let programs = Vec::from_iter(self.handed(course));
        if programs.iter().all(|handed| handed.lesson.is_none()) && !self.is_for(course) {
            let (found, wanted) = (self.course.as_str(), course.name());
            return Err(error!("hand-in", "hand-in-other-course", found, wanted));
        }
        Ok(programs)
    }

    fn handed<'a>(&'a self, course: &'a Course) -> impl Iterator<Item = Handed<'a>> {
        let further = self.further.iter().map(|work| (&work.programs, &work.exercises));
        let mut by_id = BTreeMap::<_, Vec<_>>::new();
        for (programs, folder) in [(&self.programs, &self.exercises)].into_iter().chain(further) {
            for (id, text) in programs {
                by_id.entry(id).or_default().push((text, folder.as_ref()));
            }
        }
        by_id.into_iter().flat_map(|(id, mut programs)| {
            let wanted = tidy(id);
            let lesson = course.lessons().find(|lesson| lesson.id() == wanted);
            if let Some(lesson) = lesson.filter(|_| programs.len() > 1) {
                let likeness = likeness_to(lesson);
                let likeness = |folder: Option<&CourseFolder>| {
                    let mut files =
                        folder?.files.iter().map(|(name, text)| Source::new(name, text));
                    let carried = files.find(|file| Lesson::new(file.clone()).id() == wanted)?;
                    Some(likeness(carried.text()))
                };
                let best = programs.iter().map(|(_, folder)| likeness(*folder)).max();
                programs.retain(|(_, folder)| Some(likeness(*folder)) == best);
            }
            programs.into_iter().map(move |(text, _)| Handed { id, text, lesson })
        })
    }
}

/// Tells whether the text of an exercise marks as `lesson` does, and whether it has its title.
/// A pupils' copy may have only the title in common.
fn likeness_to(lesson: &Lesson) -> impl Fn(&str) -> (bool, bool) {
    let title = |text: &str| Some(Exercise::parse(text).ok()?.title(Language::French).to_owned());
    let own = lesson.source().text();
    let (own_clauses, own_title) = (marking_clauses(own), title(own));
    move |text| (marking_clauses(text) == own_clauses, title(text) == own_title)
}
