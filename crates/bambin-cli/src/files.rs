//! The files named on the command line.

mod checksum;
mod disk;
mod draft;
mod inputs;
mod lock;
mod ordinary;
mod origin;
mod reports;
mod spool;
mod writing;

use std::io::{self, ErrorKind};
use std::path::Path;

use bambin::Source;
use bambin_messages::{MAX_FILE_SIZE, Message, message, nearest};

pub use self::checksum::of as checksum;
pub use self::disk::{Disk, PromptDisk, Replaceable};
pub use self::inputs::{InputRole, add as add_input, last_change};
pub use self::lock::is_temporary;
pub use self::reports::write_reports;
pub use self::spool::Spool;
pub use self::writing::{
    Content, NotWritten, Output, check_destination, create, must_keep, take_notices,
    too_large_to_write, update, write, write_together,
};
use crate::messages::say;
use crate::problem::{Problem, reason};

/// Its name in messages.
pub const STANDARD_INPUT: &str = "stdin";

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Source, Problem> {
    read_within(path, MAX_FILE_SIZE)
}

pub fn read_within(path: &Path, limit: usize) -> Result<Source, Problem> {
    read_as(InputRole::Given, path, limit)
}

/// From now on the file is an input, which the command will not write over.
pub fn read_as(role: InputRole, path: &Path, limit: usize) -> Result<Source, Problem> {
    if path == Path::new("-") {
        inputs::add_standard_input(role);
        decoded(
            path,
            STANDARD_INPUT,
            bambin::internal::read_up_to(io::stdin().lock(), limit),
            limit,
        )
    } else {
        inputs::add(path, role);
        decoded(path, &path.to_string_lossy(), ordinary::read(path, limit), limit)
    }
}

/// The bytes of a file, which becomes an input. It stops one byte past `limit`.
pub fn read_bytes(path: &Path, role: InputRole, limit: usize) -> io::Result<Vec<u8>> {
    inputs::add(path, role);
    ordinary::read(path, limit)
}

/// As [`read`], for a file that the command may then replace.
pub fn read_apart(path: &Path) -> Result<Source, Problem> {
    decoded(path, &path.to_string_lossy(), ordinary::read(path, MAX_FILE_SIZE), MAX_FILE_SIZE)
}

fn decoded(
    path: &Path,
    name: &str,
    bytes: io::Result<Vec<u8>>,
    limit: usize,
) -> Result<Source, Problem> {
    let bytes = bytes.map_err(|cause| failed_to_read(path, &cause))?;
    if bytes.len() > limit {
        return Err(too_large(name, limit));
    }
    Ok(Source::decode(name, &bytes)?)
}

pub fn failed_to_read(path: &Path, cause: &io::Error) -> Problem {
    match cause.kind() {
        ErrorKind::NotFound => Problem::new("file-not-found", not_found(path)),
        _ => not_read(path, cause),
    }
}

pub fn too_large(name: &str, limit: usize) -> Problem {
    Problem::new("size-limit", message!("cli-file-too-large", file = name, limit))
}

pub fn not_read(file: &Path, cause: &io::Error) -> Problem {
    Problem::new("file-error", message!("cli-file-not-read", file, cause = reason(cause)))
}

/// Offers the file whose name is nearest, which also finds a forgotten or a hidden extension.
fn not_found(path: &Path) -> Message {
    const MOST_NEIGHBOURS: usize = 2_000;
    let entries = ordinary::folder_of(path).read_dir().into_iter().flatten().flatten();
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
