//! The files named on the command line.

mod disk;
mod kind;

use std::io::{self, ErrorKind};
use std::path::Path;

use bambin::Source;
use bambin::internal::{MAX_FILE_SIZE, Message, nearest};

pub use self::disk::Disk;
pub use self::kind::Kind;
use crate::messages::say;
use crate::problem::Problem;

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
        ErrorKind::NotFound => Problem::with_file("file-not-found", not_found(path), &name),
        _ => failed("file-not-read", path, &cause),
    })?;
    if bytes.len() > limit {
        return Err(too_large(&name, limit));
    }
    Ok(Source::decode(name, &bytes)?)
}

pub fn too_large(name: &str, limit: usize) -> Problem {
    Problem::with_file("size-limit", Message::new("file-too-large").with("limit", limit), name)
}

/// Writes the whole file, or leaves what was there.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    disk::write(path, contents.as_ref()).map_err(|cause| failed("file-not-written", path, &cause))
}

/// Refuses, before any work is done, a destination that cannot be written or is one of `inputs`.
pub fn check_destination(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), Problem> {
    let target = disk::target(path).map_err(|cause| failed("file-not-written", path, &cause))?;
    if inputs.iter().any(|input| input.as_ref().canonicalize().is_ok_and(|input| input == target)) {
        let message = Message::new("file-is-input");
        return Err(Problem::with_file("usage", message, &path.to_string_lossy()));
    }
    Ok(())
}

fn failed(key: &'static str, path: &Path, cause: &io::Error) -> Problem {
    let message = Message::new(key).with("cause", reason(cause));
    Problem::with_file("file-error", message, &path.to_string_lossy())
}

/// Why the system refused. It words its own reasons in English.
pub fn reason(cause: &io::Error) -> String {
    say(Message::new(match cause.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "cause-no-folder",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "cause-denied",
        ErrorKind::IsADirectory => "cause-folder",
        ErrorKind::Unsupported => "cause-special",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "cause-full",
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => "cause-name",
        _ => return cause.to_string(),
    }))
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
            Message::new("file-near").with("near", &*path.with_file_name(near).to_string_lossy())
        }
        None => Message::new("file-not-found"),
    }
}
