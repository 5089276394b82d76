//! Finding the files that a program names.

use std::io::ErrorKind;
use std::path::Path;

use super::Host;
use crate::{Error, Source};

pub(crate) const INIT_FILE: &str = "bambin-init.scm";

/// A file that loads itself gets no further than this.
const MOST_OPEN_FILES: usize = 32;

/// About what asking the host for a file takes.
pub(crate) const FUEL_PER_FILE: usize = 2_000;

impl Host {
    /// Looks beside the file that asks, then in the working folder.
    pub(crate) fn find_file(&mut self, name: &str) -> Result<Source, Error> {
        let Some(files) = self.files.clone() else {
            return Err(Error::new("forbidden", "no-files").with("file", name));
        };
        let mut paths = vec![self.beside_caller(name), name.to_owned()];
        paths.dedup();
        for path in paths {
            self.meter.spend(FUEL_PER_FILE)?;
            self.meter.excuse_delay();
            let bytes = files.borrow_mut().read(&path, self.limits.file_size);
            match bytes {
                Ok(bytes) => {
                    self.meter.spend(bytes.len())?;
                    return Source::decode_within(path, &bytes, self.limits.file_size);
                }
                Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                Err(cause) => return Err(file_error("file-not-read", &path, &cause)),
            }
        }
        Err(Error::new("file-not-found", "file-not-found").with("file", name))
    }

    /// The file that `load` runs. `None` stands for our own init script.
    pub(crate) fn find_program(&mut self, name: &str) -> Result<Option<Source>, Error> {
        match self.find_file(name) {
            Ok(source) => Ok(Some(source)),
            Err(error) if !matches!(error.code(), "file-not-found" | "forbidden") => Err(error),
            Err(_) if name == INIT_FILE => Ok(None),
            // Old interpreters add the extension.
            Err(error) if !name.ends_with(".scm") => {
                self.find_program(&format!("{name}.scm")).map_err(|_| error)
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn beside_caller(&self, name: &str) -> String {
        let folder = self.here().and_then(|call| Path::new(call.source().name()).parent());
        folder.map_or_else(
            || name.to_owned(),
            |folder| folder.join(name).to_string_lossy().into_owned(),
        )
    }

    pub(crate) fn open_one_more_file(&mut self, name: &str) -> Result<(), Error> {
        if self.open_files >= MOST_OPEN_FILES {
            return Err(Error::new("depth-limit", "load-too-deep").with("file", name));
        }
        self.open_files += 1;
        Ok(())
    }
}

pub(crate) fn file_error(key: &'static str, path: &str, cause: &std::io::Error) -> Error {
    match cause.kind() {
        ErrorKind::PermissionDenied => Error::new("forbidden", "file-denied").with("file", path),
        _ => Error::new("file-error", key).with("file", path).with("cause", cause.to_string()),
    }
}
