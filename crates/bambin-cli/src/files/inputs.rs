//! The files that this command has read, which it must not write over.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The starting world, or a file that a program loaded.
    Loaded,
    /// A program, an exercise or a hand-in that the user gave to the command.
    Given,
}

/// `None` is standard input, which a shell may have opened on a file.
static INPUTS: Mutex<BTreeSet<(Role, Option<PathBuf>)>> = Mutex::new(BTreeSet::new());

pub fn add(path: &Path, role: Role) {
    if let Some(path) = path.canonicalize().ok().filter(|path| path.is_file()) {
        INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert((role, Some(path)));
    }
}

pub fn add_standard_input(role: Role) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert((role, None));
}

/// How an ordinary file was read, under any name or link. `Given` outranks `Loaded`.
pub fn role_of(path: &Path) -> Option<Role> {
    let file = Handle::from_path(path).ok()?;
    let is_same = |input: &Option<PathBuf>| {
        input
            .as_ref()
            .map_or_else(Handle::stdin, Handle::from_path)
            .is_ok_and(|input| input == file)
    };
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    inputs.iter().rev().find(|(_, input)| is_same(input)).map(|(role, _)| *role)
}
