//! A course while its teacher works on it. Unlike a plan, it may have empty chapters.

use std::collections::{BTreeMap, BTreeSet};

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Language, Source};
use bambin_classroom::names::{file_stem, folded};
use bambin_classroom::{
    BUILT_IN, Course, Lesson, Outline, PLAN_FILE, PlannedTask, Texts, View, solution_names,
};
use bambin_messages::error;
use serde::{Deserialize, Serialize};

/// In characters, so that a pupil can type it as the name of a file.
const LONGEST_ID: usize = 40;

/// A course with its solutions. The browser stores it, so its fields only grow.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeacherCourse {
    /// It stays when the title changes.
    pub id: String,
    pub revision: u64,
    /// In French, then its translations.
    pub title: Vec<String>,
    /// Whether pupils start in blocks or in text. With neither, they keep their own view.
    #[cfg_attr(test, ts(optional))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blocks: Option<bool>,
    pub chapters: Vec<PlannedChapter>,
    /// The exercises that are the next level of the one above them in their chapter.
    #[serde(default)]
    pub levels: BTreeSet<String>,
    /// The weights other than 1, each under the first level of its task.
    #[serde(default)]
    pub weights: BTreeMap<String, f64>,
    /// The course's folder, without its plan.
    pub files: Texts,
}

/// A chapter, which may still be empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlannedChapter {
    /// As the course's. With none, it takes that of the course.
    pub title: Vec<String>,
    pub names: Vec<String>,
}

pub fn read_folder(title: &str, files: &Texts) -> Result<Course, Error> {
    let names = Vec::from_iter(files.keys().filter(|name| !name.contains('/')).cloned());
    Course::read("", title, &names, &mut files.clone())
}

/// The exercises of a folder that has no plan. There may be none.
pub fn exercises_in(files: &Texts) -> Result<Vec<Lesson>, Error> {
    let is_exercise = |(name, text): (&String, &String)| {
        !name.contains('/') && Exercise::is_in(&Source::new(name, text))
    };
    match files.iter().any(is_exercise) {
        true => Ok(read_folder("", files)?.lessons().cloned().collect()),
        false => Ok(Vec::new()),
    }
}

fn source(files: &Texts, name: &str) -> Option<Source> {
    files.get(name).map(|text| Source::new(name, text))
}

pub fn checker(files: &Texts, name: &str, language: Language) -> Result<Checker, Error> {
    let lesson = match (name.strip_prefix(BUILT_IN), source(files, name)) {
        (Some(id), _) => Lesson::built_in(id)?,
        (None, Some(source)) => Lesson::new(source),
        (None, None) => return Err(error!("file-not-found", "file-not-found", file = name)),
    };
    Ok(Checker::with_files(&lesson.exercise()?, language, files.clone()))
}

/// A built-in exercise has none, since pupils get this same WebAssembly and could read it there.
pub fn solution(files: &Texts, name: &str) -> Option<Source> {
    solution_names(name).iter().find_map(|name| source(files, name))
}

impl TeacherCourse {
    pub fn of(course: &Course, files: Texts) -> Self {
        let name = |lesson: &Lesson| lesson.source().name().to_owned();
        let chapters = course.chapters().iter().map(|chapter| PlannedChapter {
            title: chapter.titles().to_vec(),
            names: chapter.lessons().iter().map(name).collect(),
        });
        let blocks = course.view().map(|view| view == View::Blocks);
        let (id, revision) = (course.id().to_owned(), course.revision());
        let (firsts, levels): (Vec<_>, Vec<_>) =
            course.lessons().partition(|it| it.level().number == 1);
        let weights = firsts.into_iter().map(|first| (name(first), first.level().weight));
        Self {
            levels: levels.into_iter().map(name).collect(),
            weights: weights.filter(|(_, weight)| *weight != 1.0).collect(),
            id,
            revision,
            title: course.titles().to_vec(),
            blocks,
            chapters: chapters.collect(),
            files,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.chapters.iter().flat_map(|chapter| &chapter.names)
    }

    pub fn stem(&self) -> String {
        file_stem(self.title.first().map_or("", String::as_str))
    }

    pub fn plan(&self) -> String {
        let filled = self.chapters.iter().filter(|chapter| !chapter.names.is_empty());
        let view = self.blocks.map(|blocks| if blocks { View::Blocks } else { View::Text });
        let chapters = filled.map(|it| (it.title.clone(), self.tasks(it))).collect();
        let (id, title) = (self.id.clone(), self.title.clone());
        Outline { id, revision: self.revision, title, view, chapters }.to_plan()
    }

    fn tasks(&self, chapter: &PlannedChapter) -> Vec<PlannedTask> {
        let tasks = chapter.names.chunk_by(|_, next| self.levels.contains(next));
        let weight = |first: &String| self.weights.get(first).copied().unwrap_or(1.0);
        tasks
            .map(|levels| PlannedTask { weight: weight(&levels[0]), levels: levels.to_vec() })
            .collect()
    }

    pub fn folder(&self) -> Texts {
        let mut files = self.files.clone();
        files.insert(PLAN_FILE.to_owned(), self.plan());
        files
    }

    pub fn read(&self) -> Result<Course, Error> {
        self.names().next().ok_or_else(|| error!("course", "desk-empty"))?;
        read_folder("", &self.folder())
    }

    /// Adds an exercise to the last chapter, unless it is in one already.
    pub fn list(&mut self, name: &str) {
        if self.names().all(|listed| listed != name) {
            let mut last = self.chapters.pop().unwrap_or_default();
            last.names.push(name.to_owned());
            self.chapters.push(last);
        }
    }

    pub fn delete(&mut self, name: &str) {
        let solutions = solution_names(name);
        self.files.retain(|file, _| file != name && !solutions.contains(file));
    }

    /// A name for a new exercise's file, which no other can be taken for.
    pub fn free_name(&self, title: &str) -> String {
        let title: String = folded(title).chars().take(LONGEST_ID).collect();
        let words = title.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = file_stem(&Vec::from_iter(words).join("-"));
        let is_taken = |name: &String| {
            let is_built_in = |lesson: &Lesson| lesson.file_name() == *name;
            name == PLAN_FILE
                || self.files.keys().any(|file| folded(file) == *name)
                || Course::built_in().lessons().any(is_built_in)
        };
        let numbered = (2..).map(|number| format!("{stem}-{number}.scm"));
        let mut names = [format!("{stem}.scm")].into_iter().chain(numbered);
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }
}
