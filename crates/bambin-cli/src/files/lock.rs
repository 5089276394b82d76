//! One Bambin at a time writes in a folder.
//!
//! Temporary files only exist under this lock, so whoever takes it may clear those of a process
//! that was killed.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use fs4::{FileExt, TryLockError};
use same_file::Handle;
use tempfile::NamedTempFile;

const NAME: &str = ".bambin-lock.tmp";
const PREFIX: &str = ".bambin-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".tmp";

/// A write takes far less, but the process that holds the lock may have been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(2);

/// Dropping it removes the lock's file, then lets the next process in.
pub struct FolderLock {
    path: PathBuf,
    _file: Handle,
}

impl FolderLock {
    /// Fails if no file can be created in the folder.
    pub fn take(folder: &Path) -> io::Result<Self> {
        let (path, start) = (folder.join(NAME), Instant::now());
        while start.elapsed() < LONGEST_WAIT {
            if let Some(file) = open(&path)? {
                match FileExt::try_lock(file.as_file()) {
                    // The last holder may have removed this file since it was opened.
                    Ok(()) if Handle::from_path(&path).is_ok_and(|named| named == file) => {
                        clear(folder);
                        return Ok(Self { path, _file: file });
                    }
                    Ok(()) | Err(TryLockError::WouldBlock) => {}
                    // Some shared drives have no locks. Each file is still written whole.
                    Err(TryLockError::Error(_)) => return Ok(Self { path, _file: file }),
                }
            }
            thread::sleep(POLL);
        }
        Err(ErrorKind::ResourceBusy.into())
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// `None` if the file went away in the meantime.
fn open(path: &Path) -> io::Result<Option<Handle>> {
    let file = match File::create_new(path) {
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => match open_existing(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        },
        created => created?,
    };
    Handle::from_file(file).map(Some)
}

fn open_existing(path: &Path) -> io::Result<File> {
    if !path.symlink_metadata()?.is_file() {
        return Err(ErrorKind::ResourceBusy.into());
    }
    // NFS only locks a file that is open for writing, but another user's can only be read.
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}

/// Has `create` make a file under a temporary name. Dropping the result removes it.
pub fn temporary<T>(
    folder: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    let mut name = tempfile::Builder::new();
    name.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX).make_in(folder, create)
}

/// Whether Bambin gives this name to a file while it writes.
pub fn is_temporary(name: &OsStr) -> bool {
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    name == NAME || random.is_some_and(|random| random.len() == RANDOM_LETTERS)
}

fn clear(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if is_temporary(&entry.file_name()) && entry.file_name() != NAME {
            fs::remove_file(entry.path()).ok();
        }
    }
}
