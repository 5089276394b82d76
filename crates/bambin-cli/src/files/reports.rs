//! Replacing the reports of one run by those of the next, so that no two runs are ever mixed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bambin_classroom::names::folded;

use super::writing::{self, Content};
use super::{checksum, origin};
use crate::problem::Problem;

/// Writes the files, whose bytes are made in turn so that only one is in memory.
///
/// The unedited pages of an earlier run go from the folder `pages`. The last file goes first and
/// comes back last, so that it is only there when all the others are.
pub fn write_reports(
    paths: &[PathBuf],
    pages: Option<&Path>,
    bytes_of: impl FnMut(usize) -> Result<Vec<u8>, Problem>,
) -> Result<(), Problem> {
    let content = |path: &Path| match path.extension() {
        Some(extension) if extension == "json" => Content::Json,
        _ => Content::Export,
    };
    let files = Vec::from_iter(paths.iter().map(|path| (&**path, content(path))));
    let outdated = pages.map(|pages| other_pages(pages, paths)).unwrap_or_default();
    writing::write_all(&files, Some(&outdated), bytes_of)
}

fn other_pages(folder: &Path, paths: &[PathBuf]) -> Vec<PathBuf> {
    // The disk may spell a name otherwise than it was given.
    let name = |path: &PathBuf| folded(&path.file_name().unwrap_or_default().to_string_lossy());
    let wanted = paths.iter().filter(|path| path.parent() == Some(folder));
    let wanted = BTreeSet::from_iter(wanted.map(name));
    let is_ours = |path: &PathBuf| {
        origin::contents(path).and_then(|old| checksum::verify(&old)) == Some(true)
    };
    let pages = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    pages
        .filter(|it| name(it).ends_with(".html") && !wanted.contains(&name(it)) && is_ours(it))
        .collect()
}
