//! Finding the files that a program names.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use bambin_messages::error;

use super::{Namespace, Runtime};
use crate::files::SharedFiles;
use crate::{Error, Id, Source, Span};

pub const INIT_FILE: &str = "bambin-init.scm";

/// A file that loads itself gets no further than this.
const MOST_OPEN_FILES: usize = 32;

/// About what asking the host for a file takes.
pub const FUEL_PER_FILE: usize = 2_000;

pub struct Loader {
    pub files: Option<SharedFiles>,
    /// The last library that was required and not found.
    pub lacked: Option<String>,
    /// Whether the program has asked where SLIB is.
    pub has_used_library: bool,
    /// The features that the program has declared with `provide`.
    pub provided: BTreeSet<String>,
}

impl Loader {
    pub(super) fn new(files: Option<SharedFiles>) -> Self {
        Self { files, lacked: None, has_used_library: false, provided: BTreeSet::new() }
    }
}

/// Counts a file among those being loaded, until [`leave`].
pub fn enter(runtime: &mut Runtime, name: &str) -> Result<(), Error> {
    if runtime.calls.open_files >= MOST_OPEN_FILES {
        return Err(error!("depth-limit", "load-too-deep", file = name));
    }
    runtime.calls.open_files += 1;
    Ok(())
}

pub fn leave(runtime: &mut Runtime) {
    runtime.calls.open_files = runtime.calls.open_files.saturating_sub(1);
}

pub fn may_load(runtime: &Runtime) -> bool {
    let vocabulary = &runtime.globals.vocabulary;
    vocabulary
        .find(Id::LOAD.name(), Namespace::Prelude)
        .is_some_and(|load| vocabulary.allows(&load))
}

/// Where the host keeps SLIB, with a separator at the end, if the program may read there.
pub fn library_folder(runtime: &Runtime) -> Option<String> {
    let folder = runtime.loader.files.as_ref()?.lock().library().filter(|_| may_load(runtime))?;
    Some(if folder.ends_with(std::path::is_separator) { folder } else { folder + "/" })
}

/// Whether a path names one of the installed SLIB's files, whose tables its code reads with ports.
pub fn is_in_library(runtime: &Runtime, path: &str) -> bool {
    let rest = library_folder(runtime).and_then(|folder| path.strip_prefix(&folder));
    rest.is_some_and(|rest| {
        Path::new(rest).components().all(|it| matches!(it, Component::Normal(_)))
    })
}

/// The file of the installed SLIB in which a place lies, if it does.
pub fn installed_file(runtime: &Runtime, place: &Span) -> Option<Source> {
    let file = place.source();
    (runtime.loader.has_used_library && is_in_library(runtime, file.name())).then(|| file.clone())
}

/// Looks beside the file that asks, then in the working folder.
pub fn find_file(runtime: &mut Runtime, name: &str) -> Result<Source, Error> {
    let Some(files) = runtime.loader.files.clone() else {
        return Err(error!("forbidden", "no-files", file = name));
    };
    runtime.ports.flush()?;
    // A script written on Windows separates its folders with backslashes.
    let slashed = name.contains('\\').then(|| name.replace('\\', "/"));
    let names = slashed.as_deref().into_iter().chain([name]);
    let mut paths =
        Vec::from_iter(names.flat_map(|name| [beside_caller(runtime, name), name.to_owned()]));
    paths.dedup();
    for path in paths {
        runtime.meter.spend(FUEL_PER_FILE)?;
        let bytes = runtime.meter.wait_for(|| files.lock().read(&path, runtime.limits.file_size));
        match bytes {
            Ok(bytes) => {
                runtime.meter.spend(bytes.len())?;
                return Source::decode_within(path, &bytes, runtime.limits.file_size);
            }
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => return Err(not_read(&path, &cause)),
        }
    }
    Err(not_found(name))
}

/// The file that `load` runs. `None` stands for our own init script.
pub fn find_program(runtime: &mut Runtime, name: &str) -> Result<Option<Source>, Error> {
    match find_file(runtime, name) {
        Ok(source) => Ok(Some(source)),
        Err(error) if !matches!(error.code(), "file-not-found" | "forbidden") => Err(error),
        Err(_) if name == INIT_FILE => Ok(None),
        // An old script names the place where the original Bambin was installed.
        Err(error) if names_init_file(name) && error.key() != "file-denied" => {
            find_program(runtime, INIT_FILE)
        }
        // Old interpreters add the extension.
        Err(error) if !name.ends_with(".scm") => {
            find_program(runtime, &format!("{name}.scm")).map_err(|_| error)
        }
        Err(error) => Err(error),
    }
}

fn names_init_file(path: &str) -> bool {
    path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(INIT_FILE))
}

/// One spelling for `a.scm`, `./a.scm` and `sub/../a.scm`.
pub fn shortest_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in Path::new(path).components() {
        match (part, parts.last()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    PathBuf::from_iter(parts).to_string_lossy().into_owned()
}

pub fn beside_caller(runtime: &Runtime, name: &str) -> String {
    let folder = runtime.here().and_then(|call| Path::new(call.source().name()).parent());
    folder
        .map_or_else(|| name.to_owned(), |folder| folder.join(name).to_string_lossy().into_owned())
}

/// In `"cours\tortue.scm"`, the backslash and the `t` have been read as a tab.
pub fn not_found(file: &str) -> Error {
    if file.contains(char::is_control) {
        let meant = file.replace('\t', "/t").replace('\n', "/n").replace('\\', "/");
        return error!("file-not-found", "file-name-escape", meant);
    }
    error!("file-not-found", "file-not-found", file)
}

pub fn not_read(file: &str, cause: &std::io::Error) -> Error {
    denied(file, cause)
        .unwrap_or_else(|| error!("file-error", "file-not-read", file, cause = cause.to_string()))
}

pub fn not_written(file: &str, cause: &std::io::Error) -> Error {
    denied(file, cause).unwrap_or_else(|| {
        error!("file-error", "file-not-written", file, cause = cause.to_string())
    })
}

fn denied(file: &str, cause: &std::io::Error) -> Option<Error> {
    (cause.kind() == ErrorKind::PermissionDenied).then(|| error!("forbidden", "file-denied", file))
}
