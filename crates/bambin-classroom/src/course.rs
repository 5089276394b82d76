//! A course: exercises in an order, in chapters.

mod built_in;
mod folder;
mod labels;
mod plan;
mod standing;
mod writing;

use std::collections::BTreeSet;

use bambin::exercise::{Checker, Exercise, is_solution};
use bambin::{Error, Files, Language, Source};
use bambin_messages::error;

#[cfg(feature = "teacher")]
pub use self::built_in::solution as built_in_solution;
pub use self::folder::{CourseFolder, solution_names};
pub use self::standing::{Achievement, Level, Standing};
#[cfg(feature = "teacher")]
pub(crate) use self::standing::{decimal, rounded};
pub use self::writing::{Outline, PlannedTask};
use crate::loading::Loads;
use crate::names::{bare_name, folded, tidy, without_ending};

/// Alone, it names the built-in course. Before an id, it names one of its exercises.
pub const BUILT_IN: &str = "bambin:";

/// The file of a course's folder that gives its title, its order and its chapters.
pub const PLAN_FILE: &str = "cours.scm";

/// What replaces `scm` in the name of an exercise to give that of its solution. The first wins.
pub const SOLUTION_EXTENSIONS: [&str; 2] = ["solution.scm", "solution.gvr"];

/// The code of a mistake in a course.
const MISTAKE: &str = "course";

/// Exercises in order. It holds at least one, and no solution.
#[derive(Clone, Debug)]
pub struct Course {
    id: Option<String>,
    revision: u64,
    title: Text,
    /// Its title before a plan gave it one.
    folder_name: Option<String>,
    view: Option<View>,
    chapters: Vec<Chapter>,
    warnings: Vec<Error>,
}

/// How the page shows a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// As blocks to drag.
    Blocks,
    /// As text to type.
    Text,
}

impl View {
    /// What a plan calls it.
    fn word(self) -> &'static str {
        match self {
            Self::Blocks => "blocs",
            Self::Text => "texte",
        }
    }
}

/// Exercises that follow one another. A course with no plan has one chapter, with no title.
#[derive(Clone, Debug)]
pub struct Chapter {
    title: Option<Text>,
    lessons: Vec<Lesson>,
}

/// An exercise, with its place in a course.
#[derive(Clone, Debug)]
pub struct Lesson {
    id: String,
    label: String,
    level: Level,
    source: Source,
    is_built_in: bool,
}

/// An author's text, in as many languages as they gave, in the order of [`Language::ALL`].
#[derive(Clone, Debug)]
struct Text(Vec<String>);

impl Text {
    fn get(&self, language: Language) -> &str {
        self.0.get(language as usize).or(self.0.first()).map_or("", String::as_str)
    }
}

impl Course {
    /// The course that ships with Bambin.
    pub fn built_in() -> Self {
        built_in::READ.clone()
    }

    /// Reads the course of a folder, given the `names` of the files in it.
    ///
    /// `files` is asked for each under the path `folder/NAME`, which errors show. `title` serves
    /// when no plan gives one. The exercises are not parsed yet.
    pub fn read(
        folder: &str,
        title: &str,
        names: &[String],
        files: &mut dyn Files,
    ) -> Result<Self, Error> {
        folder::read(folder, title, names, files, Some(&built_in::READ))
    }

    /// A course of one exercise, which gives it its title.
    pub fn of_one(lesson: Lesson) -> Result<Self, Error> {
        let (exercise, lesson) = (lesson.exercise()?, Lesson { level: Level::alone(0), ..lesson });
        let titles = Language::ALL.iter().map(|language| exercise.title(*language).to_owned());
        Ok(Self::new(Text(titles.collect()), vec![Chapter { title: None, lessons: vec![lesson] }]))
    }

    fn new(title: Text, mut chapters: Vec<Chapter>) -> Self {
        let lessons = chapters.iter().flat_map(|chapter| &chapter.lessons);
        let labels = labels::of(&Vec::from_iter(lessons.map(Lesson::id)));
        let lessons = chapters.iter_mut().flat_map(|chapter| &mut chapter.lessons);
        let mut tasks = 0;
        for (lesson, label) in lessons.zip(labels) {
            tasks += usize::from(lesson.level.number == 1);
            (lesson.label, lesson.level.task) = (label, tasks - 1);
        }
        let (id, folder_name, view) = (None, None, None);
        Self { id, revision: 0, title, folder_name, view, chapters, warnings: Vec::new() }
    }

    /// Whether a text opens with `(cours`, however wrong the rest may be.
    pub fn is_plan(source: &Source) -> bool {
        plan::is_in(source)
    }

    /// The title. It stays French unless the author translated it.
    pub fn title(&self, language: Language) -> &str {
        self.title.get(language)
    }

    /// The title in French, then the translations that its author gave.
    pub fn titles(&self) -> &[String] {
        &self.title.0
    }

    /// Its French title, which stands for it in every language.
    pub fn name(&self) -> &str {
        self.title(Language::French)
    }

    /// What hand-ins and stored work know it by. Unless its plan gives an id, that is its name.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(self.name())
    }

    /// Of two copies of a course, the one with the higher number is the newer. It is 0 by default.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether work that was stored under that id is for this course.
    ///
    /// Work from before the course had an id is under a title, or the name of its folder. Case,
    /// accents and spaces do not count.
    pub fn is_known_as(&self, id: &str) -> bool {
        let mut known = self.id.iter().chain(&self.title.0).chain(&self.folder_name);
        known.any(|known| folded(known) == folded(id))
    }

    /// The view that its pupils start in, if its plan chooses one.
    pub fn view(&self) -> Option<View> {
        self.view
    }

    /// The chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Every exercise, in order.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    /// The exercise that has this id, or else this label.
    pub fn lesson(&self, name: &str) -> Option<&Lesson> {
        let label = name.trim_start_matches('0');
        let by_label = || self.lessons().find(|lesson| lesson.label.eq_ignore_ascii_case(label));
        self.lessons().find(|lesson| lesson.id == name).or_else(by_label)
    }

    /// The chapter that holds an exercise of this course.
    pub fn chapter_of(&self, lesson: &Lesson) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.lessons.iter().any(|it| it.id == lesson.id))
    }

    /// For its author: the exercises of the folder that the plan leaves out.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl Chapter {
    /// The title, unless the course has no chapters.
    pub fn title(&self, language: Language) -> Option<&str> {
        self.title.as_ref().map(|title| title.get(language))
    }

    /// The title in French, then its translations. It is empty if the course has no chapters.
    pub fn titles(&self) -> &[String] {
        self.title.as_ref().map_or(&[], |title| &title.0)
    }

    /// Its exercises, in order.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }
}

impl Lesson {
    /// The exercise in a file, whose name gives the id.
    pub fn new(source: Source) -> Self {
        let name = bare_name(source.name());
        let id = tidy(without_ending(name, ".scm").unwrap_or(name));
        Self { id, label: String::new(), level: Level::alone(0), source, is_built_in: false }
    }

    /// The built-in exercise that has this id or this label.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        built_in::READ.lesson_or_advice(name)
    }

    /// The name of its file without `.scm`, by which hand-ins, marks and progress know it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name of its file in a course's folder, and that of a pupil's program for it.
    pub fn file_name(&self) -> String {
        format!("{}.scm", self.id)
    }

    /// The number that pupils see, such as `9` or `12a`.
    ///
    /// It is the start of the id when the ids of the course count from 1, and else the rank.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Where it stands in its task.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The exercise's text. The name of a built-in one is `bambin:ID`.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Parses it.
    pub fn exercise(&self) -> Result<Exercise, Error> {
        Exercise::parse(&self.source)
    }

    /// The paths that it loads from `files`, which must travel with it.
    pub fn loaded_files(
        &self,
        files: impl Files + 'static,
        solution: Option<Source>,
        language: Language,
    ) -> Result<BTreeSet<String>, Error> {
        self.exercise()?;
        let Loads { found, fault, .. } = Loads::of(&self.source, solution, files);
        fault.map_or(Ok(found), |fault| Err(fault.in_language(language)))
    }

    /// The exercise [as pupils get it](Checker::for_pupils). It is an error if that loads a solution.
    pub fn for_pupils(
        &self,
        files: impl Files + Clone + 'static,
        solution: Option<&Source>,
        language: Language,
    ) -> Result<Self, Error> {
        let mut checker = Checker::with_files(&self.exercise()?, language, files.clone());
        let copy = Self { source: checker.for_pupils(solution)?, ..self.clone() };
        let loaded = copy.loaded_files(files, solution.cloned(), language)?;
        match loaded.into_iter().find(|path| is_solution(path)) {
            Some(file) => {
                let exercise = self.source.name();
                Err(error!("exercise", "exercise-loads-solution", exercise, file)
                    .in_language(language))
            }
            None => Ok(copy),
        }
    }

    /// Whether it ships with Bambin, and so has no file.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }
}
