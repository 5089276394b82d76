//! A course back to the text of a `cours.scm`.

use bambin::Source;
use bambin_syntax::layout::quoted;

use super::plan::{self, FORMAT};
use super::{Chapter, Course, Lesson, View};

/// What a plan says. A title is in French, then in its translations.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The course's [id](Course::id).
    pub id: String,
    /// Its [revision](Course::revision).
    pub revision: u64,
    /// With none, the course takes the name of its folder.
    pub title: Vec<String>,
    /// The view that pupils start in.
    pub view: Option<View>,
    /// Each title, with its tasks. A chapter that has no title takes the course's.
    pub chapters: Vec<(Vec<String>, Vec<PlannedTask>)>,
}

/// One exercise of a plan, or several of which the best counts.
#[derive(Clone, Debug)]
pub struct PlannedTask {
    /// It is 1 by default.
    pub weight: f64,
    /// The names of its exercises, from the easiest.
    pub levels: Vec<String>,
}

impl PlannedTask {
    fn text(&self) -> String {
        match (self.weight == 1.0, versions(&self.levels)) {
            (true, name) if self.levels.len() == 1 => name,
            (true, names) => format!("(tache {names})"),
            (false, names) => format!("(tache (poids {}) {names})", self.weight),
        }
    }
}

impl Course {
    /// Its outline, which lists every exercise as `name_of` calls it.
    pub fn outline(&self, name_of: impl Fn(&Lesson) -> String) -> Outline {
        let chapter = |chapter: &Chapter| {
            let tasks = chapter.lessons.chunk_by(|one, next| one.level.task == next.level.task);
            let tasks = tasks.map(|levels| PlannedTask {
                weight: levels[0].level.weight,
                levels: levels.iter().map(&name_of).collect(),
            });
            (chapter.titles().to_vec(), tasks.collect())
        };
        Outline {
            id: self.id().to_owned(),
            revision: self.revision,
            title: self.title.0.clone(),
            view: self.view,
            chapters: self.chapters.iter().map(chapter).collect(),
        }
    }
}

impl Outline {
    /// The id and the revision that a plan gives, if it is sound and has an id.
    pub fn identity(plan: &Source) -> Option<(String, u64)> {
        let plan = plan::parse(plan).ok()?;
        Some((plan.id?, plan.revision.unwrap_or(0)))
    }

    /// The names of the exercises that a plan lists, if it is sound.
    pub fn listed(plan: &Source) -> Vec<String> {
        let entries = plan::parse(plan).into_iter().flat_map(|it| it.chapters).flat_map(|it| it.1);
        let listed = entries.flat_map(|entry| match entry {
            plan::Entry::Name(one) => vec![one],
            plan::Entry::Task(_, levels) => levels,
        });
        listed.map(|it| it.name).collect()
    }

    /// The text of its plan.
    pub fn to_plan(&self) -> String {
        let chapter = |(own, tasks): &(Vec<String>, Vec<PlannedTask>)| {
            let names: String = tasks.iter().map(|it| format!("\n    {}", it.text())).collect();
            match &(if own.is_empty() { &self.title } else { own })[..] {
                [only] => format!("(chapitre {}{names})", quoted(only)),
                translated => format!("(chapitre ({}){names})", versions(translated)),
            }
        };
        let clauses = [
            Some(format!("(format {FORMAT})")),
            Some(format!("(identifiant {})", quoted(&self.id))),
            (self.revision > 0).then(|| format!("(revision {})", self.revision)),
            (!self.title.is_empty()).then(|| format!("(titre {})", versions(&self.title))),
            self.view.map(|view| format!("(vue {})", view.word())),
        ];
        let clauses = clauses.into_iter().flatten().chain(self.chapters.iter().map(chapter));
        format!("(cours\n  {})\n", Vec::from_iter(clauses).join("\n  "))
    }
}

fn versions(text: &[String]) -> String {
    Vec::from_iter(text.iter().map(|version| quoted(version))).join(" ")
}
