//! Going through a class's folder, as it arrived.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bambin_classroom::{Archive, Reason, is_litter};
use bambin_messages::{MAX_FILE_SIZE, decode, message};
use walkdir::WalkDir;

use crate::files::{self, InputRole};
use crate::messages::say;
use crate::problem::{Problem, reason};

/// A file, or a folder that was not entered.
pub struct Entry {
    /// Relative to the folder, with `/` on every system.
    pub name: String,
    pub path: PathBuf,
    /// Why it must not be read: it is litter, it is unreadable, or it is a link to no file inside.
    pub fault: Option<Reason>,
}

/// The bytes of the copies, if they come as an archive.
pub fn archive_bytes(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    if path.is_dir() || !Archive::is_named(&path.to_string_lossy()) {
        return Ok(None);
    }
    let bytes = files::read_bytes(path, InputRole::Given, Archive::LARGEST);
    bytes.map(Some).map_err(|cause| files::failed_to_read(path, &cause))
}

/// What is below a folder, but for the folders that `skips` names.
pub fn walk(
    folder: &Path,
    skips: impl Fn(&Path) -> bool,
) -> Result<impl Iterator<Item = Entry>, Problem> {
    let root = folder.read_dir().and_then(|_| folder.canonicalize()).map_err(|cause| {
        let cause =
            if folder.is_file() { say(message!("cause-not-a-folder")) } else { reason(&cause) };
        Problem::new("file-error", message!("grade-no-folder", file = folder, cause))
    })?;
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    Ok(std::iter::from_fn(move || {
        loop {
            let found = match walk.next()? {
                Ok(found) => found,
                Err(failure) => {
                    let path = failure.path().unwrap_or(folder).to_owned();
                    let fault = Some(Reason::Unreadable);
                    return Some(Entry { name: name(&path, folder), path, fault });
                }
            };
            let (name, is_folder) = (name(found.path(), folder), found.file_type().is_dir());
            let contents = || files::read_bytes(found.path(), InputRole::Given, MAX_FILE_SIZE).ok();
            let is_litter =
                is_litter(&format!("{name}{}", if is_folder { "/" } else { "" }), contents);
            if is_folder && (is_litter || skips(found.path())) {
                walk.skip_current_dir();
            }
            if files::is_temporary(found.file_name()) || (is_folder && !is_litter) {
                continue;
            }
            // A link could bring the solution, or any file of the teacher's, into the report.
            let is_inside = |target: PathBuf| {
                target.starts_with(&root)
                    && target.is_file()
                    && !target.parent().is_some_and(&skips)
            };
            let is_astray =
                found.path_is_symlink() && !found.path().canonicalize().is_ok_and(is_inside);
            let fault =
                if is_litter { Some(Reason::Litter) } else { is_astray.then_some(Reason::Link) };
            return Some(Entry { name, path: found.into_path(), fault });
        }
    }))
}

fn name(path: &Path, folder: &Path) -> String {
    let text = |part: &OsStr| decode(part.as_encoded_bytes()).unwrap_or_default();
    path.strip_prefix(folder).unwrap_or(path).iter().map(text).collect::<Vec<_>>().join("/")
}
