//! Values that wait on the disk instead of in memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use bambin_messages::message;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::problem::{Problem, reason};

/// Its file has no name, so nothing is left of it however the process ends.
pub struct Spool {
    folder: PathBuf,
    file: Mutex<File>,
}

/// Where a value is in its spool.
#[derive(Clone, Copy)]
pub struct Extent {
    start: u64,
    length: usize,
}

impl Spool {
    /// It takes room in the folder where the values will end up.
    pub fn new(folder: &Path) -> Result<Self, Problem> {
        let file = tempfile::tempfile_in(folder).map_err(|cause| failure(folder, &cause))?;
        Ok(Self { folder: folder.to_owned(), file: Mutex::new(file) })
    }

    pub fn put(&self, value: &impl Serialize) -> Result<Extent, Problem> {
        let bytes = serde_json::to_vec(value).expect("every key is a string");
        self.with_file(|file| {
            let start = file.seek(SeekFrom::End(0))?;
            file.write_all(&bytes).map(|()| Extent { start, length: bytes.len() })
        })
    }

    pub fn get<T: DeserializeOwned>(&self, extent: Extent) -> Result<T, Problem> {
        self.with_file(|file| {
            let mut bytes = vec![0; extent.length];
            file.seek(SeekFrom::Start(extent.start))?;
            file.read_exact(&mut bytes)?;
            Ok(serde_json::from_slice(&bytes)?)
        })
    }

    fn with_file<T>(&self, work: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T, Problem> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut file).map_err(|cause| failure(&self.folder, &cause))
    }
}

fn failure(file: &Path, cause: &io::Error) -> Problem {
    Problem::new("file-error", message!("cli-file-not-written", file, cause = reason(cause)))
}
