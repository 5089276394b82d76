//! Files that travel as texts: in a link, a hand-in or a browser's storage.

use std::collections::BTreeMap;
use std::io;

use bambin::{Files, Source};
use serde::{Deserialize, Serialize};

use crate::names::{bare_name, folded};

/// The text of each file, by its name.
pub type Texts = BTreeMap<String, String>;

/// A [`Source`] that serialises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextFile {
    /// The file's name.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl TextFile {
    /// From its two parts.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// The same, to read or run.
    pub fn source(&self) -> Source {
        Source::new(&self.name, &self.text)
    }
}

impl From<&Source> for TextFile {
    fn from(source: &Source) -> Self {
        Self::new(source.name(), source.text())
    }
}

/// Texts for a program to load. A browser gives names without their folders, so
/// `mondes/Ville.wld` is found under `ville.wld` too.
#[derive(Clone, Debug)]
pub struct Attached(pub Texts);

impl Attached {
    /// The name and the text of the file that a path means.
    pub(crate) fn find(&self, path: &str) -> Option<(&String, &String)> {
        self.0.get_key_value(path).or_else(|| {
            let wanted = folded(bare_name(path));
            self.0.iter().find(|(name, _)| folded(bare_name(name)) == wanted)
        })
    }
}

impl Files for Attached {
    fn read(&mut self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        let (_, text) = self.find(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.as_bytes().to_vec())
    }
}
