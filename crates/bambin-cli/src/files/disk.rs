//! The real file system, for a program's file words.

use std::io::{self, ErrorKind};
use std::path::Path;

use bambin::Files;
use bambin_messages::{MAX_FILE_SIZE, message};

use super::inputs::{self, InputRole};
use super::ordinary;
use super::writing::{self, Content, Fault, Output};
use crate::messages::say;
use crate::problem::reason;

/// Lets a program read the user's ordinary files. It writes only below its own folder or the
/// working one, so that it can neither replace other worlds nor pass on what it has read.
#[derive(Clone)]
pub struct Disk;

/// As [`Disk`], for the prompt.
#[derive(Clone)]
pub struct PromptDisk;

/// Reads files without making them inputs, so that the command may then replace them.
#[derive(Clone)]
pub struct Replaceable;

impl Files for Replaceable {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        Disk.read_before_write(path, limit)
    }

    fn library(&self) -> Option<String> {
        Disk.library()
    }
}

impl Files for Disk {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        inputs::add(Path::new(path), InputRole::Loaded);
        self.read_before_write(path, limit)
    }

    fn read_before_write(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        ordinary::read(Path::new(path), limit).map_err(worded)
    }

    fn library(&self) -> Option<String> {
        bambin::internal::installed_library()
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        save_world(Path::new(path), Content::SavedWorld, contents)
    }
}

impl Files for PromptDisk {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        Disk.read(path, limit)
    }

    fn read_before_write(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        Disk.read_before_write(path, limit)
    }

    fn library(&self) -> Option<String> {
        Disk.library()
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        save_world(Path::new(path), Content::TypedWorld, contents)?;
        inputs::add(Path::new(path), InputRole::Loaded);
        Ok(())
    }
}

fn save_world(path: &Path, content: Content, contents: &[u8]) -> io::Result<()> {
    if ordinary::target(path).is_ok_and(|it| !inputs::is_in_own_folder(&it)) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let output = Output::new(path, content, contents);
    writing::write_together(&[output]).map_err(|failure| match failure.fault {
        Fault::System(cause) => worded(cause),
        Fault::IsInput => io::Error::new(ErrorKind::AlreadyExists, say(message!("cause-input"))),
        Fault::HeldOpen => io::Error::other(say(message!("cause-held-open"))),
        Fault::TooLarge => {
            io::Error::other(say(message!("cause-too-large", limit = MAX_FILE_SIZE)))
        }
    })
}

fn worded(cause: io::Error) -> io::Error {
    match cause.kind() {
        // The library looks further, or has its own message.
        ErrorKind::NotFound | ErrorKind::PermissionDenied => {
            io::Error::new(cause.kind(), reason(&cause))
        }
        _ => io::Error::other(reason(&cause)),
    }
}
