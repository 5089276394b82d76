//! A course, as the activities that the page lists.

use bambin::{Error, Language};
use bambin_classroom::{Course, View};
use serde::{Deserialize, Serialize};

use crate::attached::{Attached, Files, needs};
use crate::setting::{Kind, Setting, TextFile};

/// The folder of a teacher's course. `title` serves when it has no plan.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseFolder {
    title: String,
    files: Files,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Syllabus {
    /// What hand-ins and stored work call it, in every language.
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
    /// Whether its course starts in blocks or in text, if it says.
    blocks: Option<bool>,
}

pub fn built_in(language: Language) -> Result<Syllabus, Error> {
    syllabus(&Course::built_in(), "course", &Files::new(), language)
}

pub fn read(
    CourseFolder { title, files }: CourseFolder,
    language: Language,
) -> Result<Syllabus, Error> {
    let names = Vec::from_iter(files.keys().cloned());
    let course = Course::read("", &title, &names, &mut Attached(files.clone()))?;
    syllabus(&course, &format!("lesson/{}", course.name()), &files, language)
}

fn syllabus(
    course: &Course,
    prefix: &str,
    files: &Files,
    language: Language,
) -> Result<Syllabus, Error> {
    let (title, mut entries) = (course.title(language), Vec::new());
    for chapter in course.chapters() {
        for lesson in chapter.lessons() {
            let (id, text) = (lesson.id(), lesson.source().text());
            let (file, files) =
                (TextFile::new(format!("{id}.scm"), text), needs([text], files).used);
            entries.push(Entry {
                id: format!("{prefix}/{id}"),
                title: lesson.exercise()?.title(language).to_owned(),
                place: Some(Place {
                    chapter: chapter.title(language).unwrap_or(title).to_owned(),
                    label: lesson.label().to_owned(),
                    lesson: id.to_owned(),
                    blocks: course.view().map(|view| view == View::Blocks),
                }),
                setting: Setting { kind: Kind::Exercise, file, files },
            });
        }
    }
    Ok(Syllabus { name: course.name().to_owned(), title: title.to_owned(), entries })
}
