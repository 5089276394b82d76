//! The files that this command has read, which it must not write over.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use same_file::Handle;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputRole {
    /// The starting world, or a file that a program loaded.
    Loaded,
    /// A program, an exercise or a hand-in that the user gave to the command.
    Given,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Input {
    role: InputRole,
    /// The path, links followed, and the size. `None` is standard input, which a shell may have
    /// opened on a file.
    file: Option<(OsString, u64)>,
}

static INPUTS: Mutex<BTreeSet<Input>> = Mutex::new(BTreeSet::new());

pub fn add(path: &Path, role: InputRole) {
    if let Some(file) = path_and_size(path) {
        INPUTS.lock().insert(Input { role, file: Some(file) });
    }
}

pub fn add_standard_input(role: InputRole) {
    INPUTS.lock().insert(Input { role, file: None });
}

/// When an input, or the list of a folder's files, was last changed, in seconds since 1970.
pub fn last_change(folder: Option<&Path>) -> u64 {
    let inputs = INPUTS.lock();
    let seconds = |path: &Path| {
        let changed = std::fs::metadata(path).and_then(|file| file.modified()).ok()?;
        // A file dated by a wrong clock must not outrank the revisions still to come.
        Some(changed.min(SystemTime::now()).duration_since(UNIX_EPOCH).ok()?.as_secs())
    };
    let files = inputs.iter().filter_map(|input| Some(Path::new(&input.file.as_ref()?.0)));
    files.chain(folder).filter_map(seconds).max().unwrap_or(0)
}

/// Whether a path, with its links followed, is below the working folder or that of a given file.
pub fn is_in_own_folder(path: &Path) -> bool {
    let inputs = INPUTS.lock();
    let given = inputs.iter().filter(|input| input.role == InputRole::Given);
    let folders = given.filter_map(|input| Path::new(&input.file.as_ref()?.0).parent());
    let working = Path::new(".").canonicalize().ok();
    folders.chain(working.as_deref()).any(|folder| path.starts_with(folder))
}

fn path_and_size(path: &Path) -> Option<(OsString, u64)> {
    let size = path.metadata().ok().filter(Metadata::is_file)?.len();
    Some((path.canonicalize().ok()?.into(), size))
}

/// How an ordinary file was read, under any name or link. `Given` outranks `Loaded`.
pub fn role_of(path: &Path) -> Option<InputRole> {
    let (file, (path, size)) = (Handle::from_path(path).ok()?, path_and_size(path)?);
    let is_same = |input: &&Input| match &input.file {
        // A class has thousands of inputs, so only those that could be this file are opened.
        Some((other, other_size)) if *other_size != size => *other == path,
        Some((other, _)) => Handle::from_path(other).is_ok_and(|other| other == file),
        None => Handle::stdin().is_ok_and(|input| input == file),
    };
    let inputs = INPUTS.lock();
    inputs.iter().rev().find(is_same).map(|input| input.role)
}
