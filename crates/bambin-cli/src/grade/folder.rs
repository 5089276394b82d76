//! Sorting a class's folder, as it arrived, into programs and the rest.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bambin::Source;
use bambin::formats::Format;
use bambin_messages::message;
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Role};
use crate::messages::say;
use crate::problem::{Problem, reason};

/// What systems and editors leave behind, in lower case. A folder of these is not opened.
const LITTER: [&str; 7] =
    ["__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".vscode", ".idea"];

pub struct Program {
    /// Relative to the folder, with `/` on every system.
    pub name: String,
    path: PathBuf,
    is_outside: bool,
}

#[derive(Serialize)]
pub struct Ignored {
    pub file: String,
    reason: &'static str,
}

impl Program {
    pub fn read(&self) -> Result<Source, Problem> {
        if self.is_outside {
            return Err(Problem::new("file-error", message!("grade-link", file = &*self.name)));
        }
        files::read(&self.path)
    }
}

impl Ignored {
    pub fn is_litter(&self) -> bool {
        self.reason == "litter"
    }

    pub fn explanation(&self) -> String {
        say(message!("grade-ignored-because", reason = self.reason))
    }
}

/// Both lists are sorted by name. Only the `reports` of an earlier run are in neither.
pub fn survey(
    folder: &Path,
    exercise: &Path,
    reports: &[PathBuf],
) -> Result<(Vec<Program>, Vec<Ignored>), Problem> {
    let root = folder.read_dir().and_then(|_| folder.canonicalize()).map_err(|cause| {
        let cause =
            if folder.is_file() { say(message!("cause-not-a-folder")) } else { reason(&cause) };
        Problem::new("file-error", message!("grade-no-folder", file = folder, cause))
    })?;
    let exercise = exercise.canonicalize().ok();
    let reports: Vec<PathBuf> = reports.iter().flat_map(|report| report.canonicalize()).collect();
    let (mut programs, mut ignored) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(failure) => {
                ignored.push(Ignored {
                    file: name(failure.path().unwrap_or(folder), folder),
                    reason: "unreadable",
                });
                continue;
            }
        };
        let (file, target) = (name(entry.path(), folder), entry.path().canonicalize().ok());
        let reason = match Format::of(entry.path()) {
            _ if files::is_temporary(entry.file_name()) => continue,
            _ if is_litter(&entry) => "litter",
            _ if entry.file_type().is_dir() => continue,
            _ if target.is_some() && target == exercise => "exercise",
            Some(Format::Script | Format::Gvr) => {
                // A link could bring the solution, or any file of the teacher's, into the report.
                let is_outside = entry.path_is_symlink()
                    && !target.is_some_and(|target| target.starts_with(&root));
                files::add_input(entry.path(), Role::Given);
                programs.push(Program { name: file, path: entry.into_path(), is_outside });
                continue;
            }
            _ if target.is_some_and(|target| reports.contains(&target)) => continue,
            _ if entry.path_is_symlink() => "link",
            _ => "extension",
        };
        if entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
        ignored.push(Ignored { file, reason });
    }
    programs.sort_by(|first, second| first.name.cmp(&second.name));
    ignored.sort_by(|first, second| first.file.cmp(&second.file));
    Ok((programs, ignored))
}

fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    let is_backup = name.ends_with('~')
        || name.ends_with(".swp")
        || (name.starts_with('#') && name.ends_with('#'));
    // macOS's resource forks and editors' locks end in `.scm` too. A pupil's file so named has code.
    let is_shadow = ["._", ".#", "~$"].iter().any(|start| name.starts_with(start))
        && !files::read(entry.path()).is_ok_and(|source| source.text().contains('('));
    LITTER.contains(&name.as_str()) || (!entry.file_type().is_dir() && (is_backup || is_shadow))
}

fn name(path: &Path, folder: &Path) -> String {
    // An archive from Windows may unpack with its names still in Windows-1252.
    let text = |part: &OsStr| match (part.to_str(), Source::decode("", part.as_encoded_bytes())) {
        (None, Ok(decoded)) => decoded.text().to_owned(),
        _ => part.to_string_lossy().into_owned(),
    };
    path.strip_prefix(folder).unwrap_or(path).iter().map(text).collect::<Vec<_>>().join("/")
}
