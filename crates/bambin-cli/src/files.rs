//! The files named on the command line.

mod disk;

use std::io::{self, ErrorKind};
use std::path::Path;

use bambin::Source;
use bambin_messages::{MAX_FILE_SIZE, Message, message, nearest};

pub use self::disk::Disk;
use crate::messages::say;
use crate::problem::{Problem, reason};

/// Its name in messages.
pub const STANDARD_INPUT: &str = "stdin";

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Source, Problem> {
    read_within(path, MAX_FILE_SIZE)
}

pub fn read_within(path: &Path, limit: usize) -> Result<Source, Problem> {
    let (name, bytes) = match path.to_string_lossy() {
        name if name == "-" => (STANDARD_INPUT.into(), disk::read_some(io::stdin().lock(), limit)),
        name => (name, disk::read(path, limit)),
    };
    let bytes = bytes.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Problem::new("file-not-found", not_found(path)),
        _ => not_read(path, &cause),
    })?;
    if bytes.len() > limit {
        return Err(too_large(&name, limit));
    }
    Ok(Source::decode(name, &bytes)?)
}

pub fn too_large(name: &str, limit: usize) -> Problem {
    Problem::new("size-limit", message!("cli-file-too-large", file = name, limit))
}

/// Writes the whole file, or leaves what was there.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    disk::write(path, contents.as_ref()).map_err(|cause| not_written(path, &cause))
}

/// Refuses, before any work is done, a destination that cannot be written or is one of `inputs`.
pub fn check_destination(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), Problem> {
    let target = disk::target(path).map_err(|cause| not_written(path, &cause))?;
    if inputs.iter().any(|input| input.as_ref().canonicalize().is_ok_and(|input| input == target)) {
        return Err(Problem::new("usage", message!("file-is-input", file = path)));
    }
    Ok(())
}

pub fn not_read(file: &Path, cause: &io::Error) -> Problem {
    Problem::new("file-error", message!("cli-file-not-read", file, cause = reason(cause)))
}

pub fn not_written(file: &Path, cause: &io::Error) -> Problem {
    Problem::new("file-error", message!("cli-file-not-written", file, cause = reason(cause)))
}

/// Offers the file whose name is nearest, which also finds a forgotten or a hidden extension.
fn not_found(path: &Path) -> Message {
    const MOST_NEIGHBOURS: usize = 2_000;
    let entries = disk::folder_of(path).read_dir().into_iter().flatten().flatten();
    let names =
        entries.take(MOST_NEIGHBOURS).filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.collect();
    names.sort();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    names.retain(|name| *name != wanted);
    let longer = names.iter().find(|name| name.starts_with(&format!("{wanted}.")));
    match longer.map(String::as_str).or_else(|| nearest(&wanted, names.iter().map(String::as_str)))
    {
        Some(near) => {
            message!("file-near", file = path, near = &*path.with_file_name(near))
        }
        None => message!("cli-file-not-found", file = path),
    }
}

pub fn create_folder(path: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(path).map_err(|cause| {
        let cause =
            if path.exists() { say(message!("cause-not-a-folder")) } else { reason(&cause) };
        Problem::new("file-error", message!("folder-not-created", file = path, cause))
    })
}
