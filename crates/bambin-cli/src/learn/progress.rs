//! What a pupil has done of a course, kept beside their programs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bambin::exercise::Guess;
use bambin_classroom::Course;
use bambin_messages::message;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::files;
use crate::problem::Problem;

const FILE: &str = "progression.json";
const FORMAT: u64 = 2;

/// Lessons go by name, so the course may grow or change its order.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    #[serde(skip)]
    path: PathBuf,
    format: u64,
    /// The name of the course, unless it is the built-in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    course: Option<String>,
    /// The id of the course. Format 1 has none, and knows the course by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    course_id: Option<String>,
    /// The name on the last hand-in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<String>,
    /// The pupil's id, set by the first hand-in that is written or taken up here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil_id: Option<String>,
    done: BTreeSet<String>,
    /// How many hints of each lesson have been shown.
    #[serde(default)]
    hints: BTreeMap<String, usize>,
    /// The first answer to each prediction, as its file holds it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    predictions: BTreeMap<String, String>,
    /// What a later Bambin or a teacher added.
    #[serde(flatten)]
    other: BTreeMap<String, Value>,
}

impl Progress {
    /// A file that cannot be understood is refused, so that it is never written over.
    ///
    /// A folder that has no progress yet is for `course`, or for the built-in one if there is none.
    pub fn load(folder: &Path, course: Option<&Course>) -> Result<Self, Problem> {
        let path = folder.join(FILE);
        let stored = Self::read(&path)?;
        Ok(match (stored, course) {
            (Some(stored), _) if !stored.is_for(course) => stored,
            (stored, course) => Self {
                path,
                course: course.map(|course| course.name().to_owned()),
                course_id: course.map(|course| course.id().to_owned()),
                ..stored.unwrap_or_default()
            },
        })
    }

    fn read(path: &Path) -> Result<Option<Self>, Problem> {
        if !path.exists() {
            return Ok(None);
        }
        let source = files::read(path)?;
        let file = source.name();
        let stored: Value = serde_json::from_str(source.text()).unwrap_or_default();
        if stored["format"].as_u64() > Some(FORMAT) {
            return Err(Problem::new("newer-format", message!("progress-newer", file)));
        }
        let stored = Self::deserialize(stored)
            .map_err(|_| Problem::new("file-error", message!("progress-damaged", file)))?;
        Ok(Some(Self { path: path.to_owned(), ..stored }))
    }

    /// Starts from what is on the disk, where another window may have saved its own progress.
    fn update(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        let path = self.path.clone();
        files::update(&path, || {
            let Self { path, course, course_id, .. } = self;
            let stored = Self::read(path)?.unwrap_or_default();
            let (path, course, course_id) = (path.clone(), course.take(), course_id.take());
            *self = Self { path, format: FORMAT, course, course_id, ..stored };
            change(self);
            Ok(serde_json::to_string_pretty(self).expect("every key is a string") + "\n")
        })
    }

    pub fn is_done(&self, name: &str) -> bool {
        self.done.contains(name)
    }

    pub fn is_for(&self, course: Option<&Course>) -> bool {
        match (self.course_id.as_ref().or(self.course.as_ref()), course) {
            (Some(id), Some(course)) => course.is_known_as(id),
            (id, course) => id.is_none() && course.is_none(),
        }
    }

    /// The title of its course, if that is all that the course is known by.
    pub fn title_without_id(&self) -> Option<&str> {
        self.course.as_deref().filter(|_| self.course_id.is_none() || self.course_id == self.course)
    }

    pub fn is_started(&self) -> bool {
        self.path.exists()
    }

    /// Creates the file, which tells whose course the folder serves.
    pub fn start(&mut self) -> Result<(), Problem> {
        if self.is_started() { Ok(()) } else { self.update(|_| {}) }
    }

    pub fn pupil(&self) -> Option<&str> {
        self.pupil.as_deref().filter(|pupil| !pupil.is_empty())
    }

    pub fn pupil_id(&self) -> Option<&str> {
        self.pupil_id.as_deref()
    }

    /// Records the pupil's name. `id` only serves if the folder has none yet.
    pub fn sign(&mut self, pupil: &str, id: Option<String>) -> Result<(), Problem> {
        self.update(|progress| {
            progress.pupil = Some(pupil.to_owned());
            progress.pupil_id = progress.pupil_id.take().or(id);
        })
    }

    pub fn hints_shown(&self, name: &str) -> usize {
        self.hints.get(name).copied().unwrap_or(0)
    }

    pub fn set_done(&mut self, name: &str, is_done: bool) -> Result<(), Problem> {
        if self.is_done(name) == is_done {
            return Ok(());
        }
        self.update(|progress| progress.note_done(name, is_done))
    }

    fn note_done(&mut self, name: &str, is_done: bool) {
        self.done.remove(name);
        self.done.extend(is_done.then(|| name.to_owned()));
    }

    pub fn prediction(&self, name: &str) -> Option<&str> {
        self.predictions.get(name).map(String::as_str)
    }

    /// It does nothing if there is an answer already, unless this one was given before it.
    pub fn predict(&mut self, name: &str, answer: &str, is_right: bool) -> Result<(), Problem> {
        self.update(|progress| {
            let is_first = |kept| Guess::read(answer).precedes(&Guess::read(kept));
            if progress.prediction(name).is_none_or(is_first) {
                progress.predictions.insert(name.to_owned(), answer.to_owned());
                progress.note_done(name, is_right);
            }
        })
    }

    pub fn reveal_hint(&mut self, name: &str, count: usize) -> Result<(), Problem> {
        let shown = self.hints_shown(name).saturating_add(1).min(count);
        self.update(|progress| {
            let most = shown.max(progress.hints_shown(name));
            progress.hints.insert(name.to_owned(), most);
        })
    }
}
