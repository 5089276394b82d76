//! A course back to the text of a `cours.scm`.

use super::{Chapter, Course, Lesson, Text};

impl Course {
    /// A plan that lists every exercise as `name_of` calls it, under this title or a new one.
    pub fn to_plan(&self, title: Option<&str>, name_of: impl Fn(&Lesson) -> String) -> String {
        let title = title.map_or_else(|| self.title.clone(), |title| Text(vec![title.to_owned()]));
        let chapter = |chapter: &Chapter| {
            let name = |lesson| format!("\n    {}", quoted(&name_of(lesson)));
            let names: String = chapter.lessons.iter().map(name).collect();
            match chapter.title.as_ref().unwrap_or(&title) {
                Text(only) if only.len() == 1 => {
                    format!("\n  (chapitre {}{names})", quoted(&only[0]))
                }
                translated => format!("\n  (chapitre ({}){names})", versions(translated)),
            }
        };
        let chapters: String = self.chapters.iter().map(chapter).collect();
        format!("(cours\n  (format 1)\n  (titre {}){chapters})\n", versions(&title))
    }
}

fn versions(text: &Text) -> String {
    Vec::from_iter(text.0.iter().map(|version| quoted(version))).join(" ")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
