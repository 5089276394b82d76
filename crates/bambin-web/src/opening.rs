//! A file that the user has opened, with its warnings as the page shows them.

use bambin::{Error, Language};
use bambin_classroom::TextFile;
use bambin_classroom::opening::{self, Opened};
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
