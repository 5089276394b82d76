//! The files that the user has opened, with their faults as the page shows them.

use bambin::{Error, Language, Source};
use bambin_classroom::opening::{self, Opened};
use bambin_classroom::{Archive, TextFile, is_litter};
use bambin_messages::{MAX_FILE_SIZE, error};
use serde::Serialize;

use crate::fault::{Fault, fault};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedFile {
    #[serde(flatten)]
    opened: Opened,
    warnings: Vec<Fault>,
}

pub fn open(file: TextFile, language: Language) -> Result<OpenedFile, Error> {
    let (opened, warnings) = opening::open(file, language)?;
    Ok(OpenedFile { opened, warnings: warnings.iter().map(|it| fault(it, language)).collect() })
}

/// What some files turned out to be. One that is faulty costs only itself.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Batch {
    opened: Vec<OpenedFile>,
    faults: Vec<Fault>,
}

/// A file, or each file of an archive under its bare name.
pub fn read(name: String, bytes: &[u8], language: Language) -> Result<Batch, Error> {
    /// An archive with more holds a class's work, or is the wrong one.
    const MOST_FILES: usize = 200;
    let mut batch = Batch::default();
    let mut add = |source: Result<Source, Error>| match source
        .and_then(|source| open((&source).into(), language))
    {
        Ok(opened) => batch.opened.push(opened),
        Err(error) => batch.faults.push(fault(&error, language)),
    };
    if !Archive::is_named(&name) {
        add(Source::decode(name, bytes));
        return Ok(batch);
    }
    let archive = Archive::open(&name, bytes)?;
    let files = archive.files().filter(|it| it.fault().is_none() && !is_litter(&it.path, || None));
    let files = Vec::from_iter(files);
    if files.is_empty() {
        return Err(error!("archive", "archive-empty", file = name));
    } else if files.len() > MOST_FILES {
        return Err(error!("size-limit", "archive-too-many", file = name, limit = MOST_FILES));
    }
    for entry in files {
        let file = entry.path.rsplit('/').next().unwrap_or_default();
        let bytes =
            entry.read(MAX_FILE_SIZE).map_err(|_| error!("archive", "copies-unreadable", file));
        add(bytes.and_then(|bytes| Source::decode(file, &bytes)));
    }
    Ok(batch)
}
