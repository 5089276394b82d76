//! The real file system.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use bambin::Files;

use crate::problem::reason;

/// Gives a program's file words the ordinary files that the user can reach.
pub struct Disk;

impl Files for Disk {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        read(Path::new(path), limit).map_err(worded)
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        write(Path::new(path), contents).map_err(worded)
    }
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

/// Stops one byte past `limit`.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Checked first, since merely opening a pipe waits for a writer.
    ordinary(&fs::metadata(path)?)?;
    read_some(File::open(path)?, limit)
}

pub(super) fn read_some(input: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fills a new file beside the old one, then renames it.
pub(super) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let target = target(path)?;
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let mut draft = tempfile::Builder::new()
        .prefix(".bambin-")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(&target) {
        // Some shared drives have no permissions to set.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

/// The file that writing to `path` replaces or creates, links followed.
pub(super) fn target(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(old) if ordinary(&old)?.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        Ok(_) => path.canonicalize(),
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            let name = path.file_name().ok_or(ErrorKind::InvalidFilename)?;
            Ok(folder_of(path).canonicalize()?.join(name))
        }
        Err(cause) => Err(cause),
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn ordinary(file: &Metadata) -> io::Result<&Metadata> {
    match file.file_type() {
        kind if kind.is_file() => Ok(file),
        kind if kind.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => Err(ErrorKind::Unsupported.into()),
    }
}
