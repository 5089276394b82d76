//! The files that the teacher has chosen. They come in parts, so that a video is never read whole.

use bambin::Error;
use bambin_classroom::Archive;
use bambin_messages::{MAX_FILE_SIZE, error};
use serde::Deserialize;

/// What some bytes are the first of.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Start {
    Upload,
    File,
    Part,
}

/// The files that were chosen or dropped together.
#[derive(Default)]
pub struct Upload(Vec<(String, Vec<u8>)>);

#[derive(Default)]
pub struct Uploads {
    all: Vec<Upload>,
    size: usize,
}

impl Uploads {
    pub fn all(&self) -> &[Upload] {
        &self.all
    }

    /// Tells whether more of that file is wanted.
    pub fn receive(&mut self, path: String, starts: Start, part: &[u8]) -> Result<bool, Error> {
        self.size += part.len();
        if self.size > Archive::LARGEST {
            *self = Self::default();
            return Err(error!("size-limit", "desk-too-large", limit = Archive::LARGEST >> 20));
        }
        let Upload(mut files) = self.all.pop_if(|_| starts != Start::Upload).unwrap_or_default();
        let (path, mut bytes) = files.pop_if(|_| starts == Start::Part).unwrap_or((path, vec![]));
        bytes.extend(part);
        let is_wanted = Archive::is_named(&path) || bytes.len() <= MAX_FILE_SIZE;
        files.push((path, bytes));
        self.all.push(Upload(files));
        Ok(is_wanted)
    }
}

impl Upload {
    /// Each path and its bytes, which stop soon after the most that a reader accepts.
    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.0
    }

    /// What a message calls it: the folder that she chose, or its first file.
    pub fn name(&self) -> &str {
        self.0.first().and_then(|(path, _)| path.split('/').next()).unwrap_or_default()
    }

    /// Its only file and the name of it, if that is an archive.
    pub fn archive(&self) -> Result<Option<(&str, Archive<'_>)>, Error> {
        match self.files() {
            [(name, bytes)] if Archive::is_named(name) && !name.contains('/') => {
                Ok(Some((name, Archive::open(name, bytes)?)))
            }
            _ => Ok(None),
        }
    }
}
