//! The rule for every file that Bambin writes.
//!
//! - An input of the command is refused, except a world that Bambin saved and now saves again.
//! - A file that Bambin wrote, and that nobody has edited, is replaced.
//! - Any other file is first kept under another name, and the user is told.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use bambin::formats::{Format, world_writer};
use bambin_messages::{MAX_FILE_SIZE, message};
use parking_lot::Mutex;

use super::checksum::{self, Place};
use super::draft::{self, Draft};
use super::inputs::{self, InputRole};
use super::lock::FolderLock;
use super::ordinary::{self, folder_of};
use super::origin::{self, Origin};
use crate::problem::{Problem, reason};

/// The warnings about kept files that the user has not seen yet.
static NOTICES: Mutex<Vec<Problem>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// The world that a command ends with, in the format that the file's name tells.
    FinalWorld,
    /// The same from `enregistrer-monde`, which may also save again a world that was run as a program.
    SavedWorld,
    /// The same at the prompt. No program can build the world of an earlier session again, so it is kept.
    TypedWorld,
    /// Anything else, in the format that the file's name tells.
    Export,
    /// A JSON object, under any name.
    Json,
    /// A pupil's work, which gets no checksum and so stays theirs.
    Verbatim,
}

pub struct Output<'a> {
    path: &'a Path,
    content: Content,
    bytes: &'a [u8],
}

pub struct NotWritten {
    path: PathBuf,
    pub(super) fault: Fault,
}

pub(super) enum Fault {
    IsInput,
    /// Another program has it open, and would be left with the old one.
    HeldOpen,
    /// Bambin could not read it back.
    TooLarge,
    System(io::Error),
}

/// Refuses, before any work is done, a destination that [`write`] would refuse.
pub fn check_destination(path: &Path, content: Content) -> Result<(), NotWritten> {
    let (_locks, targets) = lock([path])?;
    check_input(&Output::new(path, content, &[]), &targets[0])
}

/// Writes the whole file, or leaves what was there.
pub fn write(path: &Path, content: Content, bytes: impl AsRef<[u8]>) -> Result<(), NotWritten> {
    write_together(&[Output::new(path, content, bytes.as_ref())])
}

/// Writes all the files, or none.
pub fn write_together(outputs: &[Output<'_>]) -> Result<(), NotWritten> {
    let files = Vec::from_iter(outputs.iter().map(|output| (output.path, output.content)));
    write_all(&files, None, |rank| Ok(outputs[rank].bytes))
}

/// With `outdated`, the old files all go before the first new one comes, and so do those others.
pub(super) fn write_all<Bytes: AsRef<[u8]>, Failure: From<NotWritten>>(
    files: &[(&Path, Content)],
    outdated: Option<&[PathBuf]>,
    mut bytes_of: impl FnMut(usize) -> Result<Bytes, Failure>,
) -> Result<(), Failure> {
    let (_locks, targets) = lock(files.iter().map(|(path, _)| *path))?;
    let (mut drafts, mut notices) = (Vec::new(), Vec::new());
    for (rank, (&(path, content), target)) in files.iter().zip(&targets).enumerate() {
        let bytes = bytes_of(rank)?;
        let output = Output::new(path, content, bytes.as_ref());
        check_input(&output, target)?;
        let new = output.with_checksum()?;
        let is_earlier_work = content == Content::TypedWorld
            && inputs::role_of(target).is_none()
            && origin::contents(target).is_some_and(|old| !old.is_empty() && old != new);
        let must_keep = is_earlier_work || must_keep(target, output.bytes);
        let mut draft = Draft::new(target, &new).map_err(failed(path))?;
        if must_keep {
            notices.push(notice(path, draft.keep_old().map_err(failed(path))?));
        }
        drafts.push(draft);
    }
    let committed = match outdated {
        Some(outdated) => draft::commit_in_place_of(drafts, outdated),
        None => draft::commit(drafts),
    };
    committed.map_err(|(index, cause)| failed(files[index].0)(cause))?;
    NOTICES.lock().extend(notices);
    Ok(())
}

/// Creates files for the user to fill in: all, or none. Gives back a name that is taken, if any.
pub fn create<'a>(files: &[(&'a Path, &str)]) -> Result<Option<&'a Path>, NotWritten> {
    let paths = || files.iter().map(|(path, _)| *path);
    let locked = lock(paths());
    if let Some(taken) = paths().find(|path| path.symlink_metadata().is_ok()) {
        return Ok(Some(taken));
    }
    let (_locks, targets) = locked?;
    let drafts = files.iter().zip(&targets);
    let drafts = drafts
        .map(|((path, text), target)| Draft::new(target, text.as_bytes()).map_err(failed(path)));
    draft::commit(drafts.collect::<Result<_, _>>()?)
        .map_err(|(index, cause)| failed(files[index].0)(cause))?;
    Ok(None)
}

/// Replaces a file by what `change` reads from it and adds to it. No other Bambin writes meanwhile.
pub fn update(
    path: &Path,
    change: impl FnOnce() -> Result<String, Problem>,
) -> Result<(), Problem> {
    let (_locks, targets) = lock([path])?;
    let draft = Draft::new(&targets[0], change()?.as_bytes()).map_err(failed(path))?;
    Ok(draft::commit(vec![draft]).map_err(|(_, cause)| failed(path)(cause))?)
}

/// A warning for each file that has been kept since the last call.
pub fn take_notices() -> Vec<Problem> {
    std::mem::take(&mut NOTICES.lock())
}

fn check_input(output: &Output<'_>, target: &Path) -> Result<(), NotWritten> {
    let is_saved_again = || {
        let origin = origin::contents(target).map(|old| origin::of(target, &old));
        Format::of(output.path).and_then(world_writer).is_some()
            && matches!(origin, Some(Origin::OurWorld | Origin::UnmarkedWorld))
    };
    match (inputs::role_of(target), output.content) {
        (None, _) if ordinary::is_held_open(target) => {
            Err(NotWritten { path: output.path.to_owned(), fault: Fault::HeldOpen })
        }
        (None, _) => Ok(()),
        (Some(InputRole::Loaded), Content::FinalWorld)
        | (_, Content::SavedWorld | Content::TypedWorld)
            if is_saved_again() =>
        {
            Ok(())
        }
        _ => Err(NotWritten { path: output.path.to_owned(), fault: Fault::IsInput }),
    }
}

/// Whether writing these bytes would keep the old file under another name.
pub fn must_keep(target: &Path, bytes: &[u8]) -> bool {
    match origin::contents(target) {
        None => target.exists(),
        Some(old) if old.is_empty() || old == bytes => false,
        Some(old) => !matches!(origin::of(target, &old), Origin::OurWorld | Origin::OurFile),
    }
}

/// Locks the folders of the files, and gives the files with their links followed.
fn lock<'a>(
    paths: impl IntoIterator<Item = &'a Path>,
) -> Result<(Vec<FolderLock>, Vec<PathBuf>), NotWritten> {
    // Each folder is locked once, and in order, so that two processes never wait for each other.
    let (mut folders, mut targets) = (BTreeMap::new(), Vec::new());
    for path in paths {
        let target = ordinary::target(path).map_err(failed(path))?;
        folders.entry(folder_of(&target).to_owned()).or_insert(path);
        targets.push(target);
    }
    let locks = folders.iter().map(|(folder, path)| FolderLock::take(folder).map_err(failed(path)));
    Ok((locks.collect::<Result<_, _>>()?, targets))
}

fn notice(path: &Path, kept: PathBuf) -> Problem {
    let beside = path.with_file_name(kept.file_name().unwrap_or_default());
    Problem::kept(path, if path.is_symlink() { &kept } else { &beside })
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path, content: Content, bytes: &'a [u8]) -> Self {
        Self { path, content, bytes }
    }

    fn with_checksum(&self) -> Result<Vec<u8>, NotWritten> {
        let format = Format::of(self.path).filter(|_| self.content != Content::Json);
        let place = match format {
            _ if self.content == Content::Verbatim => return Ok(self.bytes.to_vec()),
            Some(Format::Script) => Place::Comment(";"),
            Some(Format::Wld) => Place::Comment("#"),
            Some(Format::Dot) => Place::Comment("//"),
            Some(Format::Svg) => Place::Markup,
            _ if self.content == Content::Json => Place::Json,
            _ if self.path.extension().is_some_and(|found| found == "html") => Place::Markup,
            _ => return Ok(self.bytes.to_vec()),
        };
        let bytes = checksum::added(self.bytes, place);
        if matches!(format, Some(Format::Script | Format::Wld)) && bytes.len() > MAX_FILE_SIZE {
            return Err(NotWritten { path: self.path.to_owned(), fault: Fault::TooLarge });
        }
        Ok(bytes)
    }
}

fn failed(path: &Path) -> impl FnOnce(io::Error) -> NotWritten {
    move |cause| NotWritten { path: path.to_owned(), fault: Fault::System(cause) }
}

impl From<NotWritten> for Problem {
    fn from(NotWritten { path, fault }: NotWritten) -> Self {
        let file = &*path;
        match fault {
            Fault::IsInput => Self::new("usage", message!("file-is-input", file)),
            Fault::HeldOpen => Self::new("file-error", message!("file-held-open", file)),
            Fault::TooLarge => too_large_to_write(file),
            Fault::System(cause) => Self::new(
                "file-error",
                message!("cli-file-not-written", file, cause = reason(&cause)),
            ),
        }
    }
}

pub fn too_large_to_write(file: &Path) -> Problem {
    Problem::new("size-limit", message!("too-large-to-write", file, limit = MAX_FILE_SIZE))
}
