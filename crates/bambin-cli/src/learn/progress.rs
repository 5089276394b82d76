//! What a pupil has done of the course, kept beside their programs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bambin_messages::message;
use bambin_worlds::COURSE;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::files;
use crate::problem::Problem;

const FILE: &str = "progression.json";
const FORMAT: u64 = 1;

/// Lessons go by name, so the course may grow or change its order.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    #[serde(skip)]
    path: PathBuf,
    format: u64,
    done: BTreeSet<String>,
    /// How many hints of each lesson have been shown.
    #[serde(default)]
    hints: BTreeMap<String, usize>,
    /// What a later Bambin or a teacher added.
    #[serde(flatten)]
    other: BTreeMap<String, Value>,
}

impl Progress {
    /// A file that cannot be understood is refused, so that it is never written over.
    pub fn load(folder: &Path) -> Result<Self, Problem> {
        Self::read(folder.join(FILE))
    }

    fn read(path: PathBuf) -> Result<Self, Problem> {
        if !path.exists() {
            return Ok(Self { path, format: FORMAT, ..Self::default() });
        }
        let source = files::read(&path)?;
        let file = source.name();
        let stored: Value = serde_json::from_str(source.text()).unwrap_or_default();
        if stored["format"].as_u64() > Some(FORMAT) {
            return Err(Problem::new("newer-format", message!("progress-newer", file)));
        }
        let stored = Self::deserialize(stored)
            .map_err(|_| Problem::new("file-error", message!("progress-damaged", file)))?;
        Ok(Self { path, ..stored })
    }

    /// Starts from what is on the disk, where another window may have saved its own progress.
    fn update(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        let path = self.path.clone();
        files::update(&path, || {
            *self = Self::read(path.clone())?;
            change(self);
            Ok(serde_json::to_string_pretty(self).expect("every key is a string") + "\n")
        })
    }

    pub fn is_done(&self, name: &str) -> bool {
        self.done.contains(name)
    }

    pub fn count(&self) -> usize {
        COURSE.iter().filter(|lesson| self.is_done(lesson.name)).count()
    }

    /// The first lesson left to do from a rank on, and then from the start.
    pub fn first_to_do(&self, from: usize) -> Option<usize> {
        (from..COURSE.len()).chain(0..from).find(|rank| !self.is_done(COURSE[*rank].name))
    }

    pub fn hints_shown(&self, name: &str) -> usize {
        self.hints.get(name).copied().unwrap_or(0)
    }

    pub fn complete(&mut self, name: &str) -> Result<(), Problem> {
        if self.is_done(name) {
            Ok(())
        } else {
            self.update(|progress| progress.done.extend([name.to_owned()]))
        }
    }

    pub fn reveal_hint(&mut self, name: &str, count: usize) -> Result<(), Problem> {
        let shown = self.hints_shown(name).saturating_add(1).min(count);
        self.update(|progress| {
            let most = shown.max(progress.hints_shown(name));
            progress.hints.insert(name.to_owned(), most);
        })
    }
}
