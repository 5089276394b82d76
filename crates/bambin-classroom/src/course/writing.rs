//! A course back to the text of a `cours.scm`.

use super::{Chapter, Course, Lesson, View};

impl Course {
    /// A plan that lists every exercise as `name_of` calls it, under this title or a new one.
    pub fn to_plan(&self, title: Option<&str>, name_of: impl Fn(&Lesson) -> String) -> String {
        let title = title.map_or_else(|| self.title.0.clone(), |title| vec![title.to_owned()]);
        let names = |chapter: &Chapter| chapter.lessons.iter().map(&name_of).collect();
        write_plan(
            &title,
            self.view,
            self.chapters.iter().map(|chapter| (chapter.titles(), names(chapter))),
        )
    }
}

/// The text of a plan, from each chapter's title and the names of its exercises.
///
/// A title is in French, then in its translations. A chapter that has none takes the course's.
pub fn write_plan<'a>(
    title: &'a [String],
    view: Option<View>,
    chapters: impl IntoIterator<Item = (&'a [String], Vec<String>)>,
) -> String {
    let chapter = |(own, names): (&'a [String], Vec<String>)| {
        let names: String = names.iter().map(|name| format!("\n    {}", quoted(name))).collect();
        match if own.is_empty() { title } else { own } {
            [only] => format!("\n  (chapitre {}{names})", quoted(only)),
            translated => format!("\n  (chapitre ({}){names})", versions(translated)),
        }
    };
    let chapters: String = chapters.into_iter().map(chapter).collect();
    let view = view.map(|view| format!("\n  (vue {})", view.word())).unwrap_or_default();
    format!("(cours\n  (format 1)\n  (titre {}){view}{chapters})\n", versions(title))
}

fn versions(text: &[String]) -> String {
    Vec::from_iter(text.iter().map(|version| quoted(version))).join(" ")
}

/// A text as a string of a plan or of an exercise.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
