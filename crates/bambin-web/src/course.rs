//! A course, as the activities that the page lists.

use bambin::{Error, Language};
use bambin_classroom::opening::Kind;
use bambin_classroom::{
    Achievement, Course, CourseFolder, HandIn, Level, Needs, Standing, TextFile, Texts, View,
};
use serde::Serialize;

use crate::setting::Setting;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Syllabus {
    /// What hand-ins and stored work know it by.
    pub id: String,
    pub revision: u64,
    /// What the ids of its entries start with, before those of its exercises.
    pub prefix: String,
    /// Its French title.
    pub name: String,
    pub title: String,
    pub entries: Vec<Entry>,
}

/// An activity that is not the user's own. Its id is a key in the browser's storage.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub id: String,
    pub title: String,
    #[cfg_attr(test, ts(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    #[serde(flatten)]
    pub setting: Setting,
}

/// Where an exercise stands in its course.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    chapter: String,
    /// Its number, such as `12a`.
    label: String,
    /// Its id in a hand-in.
    lesson: String,
    level: Level,
    /// Its level and its weight in words, if it has either.
    note: Option<String>,
    /// Whether its course starts in blocks or in text, if it says.
    blocks: Option<bool>,
}

pub fn built_in(language: Language) -> Result<Syllabus, Error> {
    syllabus(&Course::built_in(), "course/", &Texts::new(), language)
}

pub fn read(folder: CourseFolder, language: Language) -> Result<Syllabus, Error> {
    let course = folder.read()?;
    syllabus(&course, &format!("lesson/{}/", course.id()), &folder.files, language)
}

pub fn standing(results: Vec<(Option<Level>, Achievement)>) -> Standing {
    // An exercise with no level is a task by itself, under a rank that no course reaches.
    let spare_tasks = (0..usize::MAX).rev().map(Level::alone);
    let results = results.into_iter().zip(spare_tasks);
    Standing::of(results.map(|((level, result), alone)| (level.unwrap_or(alone), result)))
}

/// Reads a hand-in, and gives it the id of its course if it has only a title.
pub fn take_up(file: &TextFile) -> Result<HandIn, Error> {
    let (mut work, built_in) =
        (HandIn::read(&file.name, file.text.as_bytes())?, Course::built_in());
    let id = work.course_id.take().unwrap_or_else(|| work.course.clone());
    let is_built_in = !id.is_empty() && built_in.is_known_as(&id);
    work.course_id = Some(if is_built_in { built_in.id().to_owned() } else { id });
    work.course_id.take_if(|id| id.is_empty());
    Ok(work)
}

fn syllabus(
    course: &Course,
    prefix: &str,
    files: &Texts,
    language: Language,
) -> Result<Syllabus, Error> {
    let (title, mut entries) = (course.title(language), Vec::new());
    for chapter in course.chapters() {
        for lesson in chapter.lessons() {
            let (id, text) = (lesson.id(), lesson.source().text());
            let (file, files) =
                (TextFile::new(lesson.file_name(), text), Needs::of([text], files).used);
            entries.push(Entry {
                id: format!("{prefix}{id}"),
                title: lesson.exercise()?.title(language).to_owned(),
                place: Some(Place {
                    chapter: chapter.title(language).unwrap_or(title).to_owned(),
                    label: lesson.label().to_owned(),
                    lesson: id.to_owned(),
                    level: lesson.level(),
                    note: lesson.level().note(language),
                    blocks: course.view().map(|view| view == View::Blocks),
                }),
                setting: Setting { kind: Kind::Exercise, file, files },
            });
        }
    }
    let (id, revision, name) =
        (course.id().to_owned(), course.revision(), course.name().to_owned());
    Ok(Syllabus { id, revision, prefix: prefix.to_owned(), name, title: title.to_owned(), entries })
}
