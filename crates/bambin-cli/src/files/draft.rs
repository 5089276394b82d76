//! A file that is whole on the disk before it takes its name. The folder must be locked.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bambin_messages::message;
use tempfile::TempPath;

use super::lock::temporary;
use super::ordinary::folder_of;
use crate::messages::say;

/// Dropping it leaves the folder as it was.
pub struct Draft {
    target: PathBuf,
    new: TempPath,
    /// The file that it replaces, to put back if another draft fails.
    old: Option<TempPath>,
    /// The same file, under the name that the user will find.
    kept: Option<TempPath>,
}

impl Draft {
    pub fn new(target: &Path, contents: &[u8]) -> io::Result<Self> {
        // `create_new` gives the usual permissions, where a temporary file's would be private.
        let mut new = temporary(folder_of(target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(target) {
            // Some shared drives have no permissions to set.
            new.as_file().set_permissions(old.permissions()).ok();
        }
        new.as_file_mut().write_all(contents)?;
        new.as_file().sync_all()?;
        Ok(Self { target: target.to_owned(), new: new.into_temp_path(), old: None, kept: None })
    }

    /// Gives the file that it replaces a second name, the first free one of `a.ancien-1.scm`,
    /// `a.ancien-2.scm` and so on.
    pub fn keep_old(&mut self) -> io::Result<PathBuf> {
        let mut number = 0_usize;
        loop {
            number += 1;
            let mut name = self.target.file_stem().unwrap_or_default().to_owned();
            name.push(format!(".{}-{number}", say(message!("kept-name"))));
            if let Some(extension) = self.target.extension() {
                name.extend([".".as_ref(), extension]);
            }
            let path = self.target.with_file_name(name);
            match duplicate(&self.target, &path) {
                Ok(()) => {
                    self.kept = Some(TempPath::try_from_path(&path)?);
                    return Ok(path);
                }
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(cause),
            }
        }
    }
}

/// Gives every draft its name, or none. An error comes with the index of its draft.
pub fn commit(mut drafts: Vec<Draft>) -> Result<(), (usize, io::Error)> {
    // Nothing can fail after the last one, so it needs no way back.
    let others = drafts.len().saturating_sub(1);
    for (index, draft) in drafts.iter_mut().enumerate().take(others) {
        if draft.target.exists() {
            let old = temporary(folder_of(&draft.target), |path| duplicate(&draft.target, path));
            draft.old = Some(old.map_err(|cause| (index, cause))?.into_temp_path());
        }
    }
    let mut done = Vec::new();
    for (index, Draft { target, new, old, mut kept }) in drafts.into_iter().enumerate() {
        if let Err(failure) = new.persist(&target) {
            done.into_iter().for_each(undo);
            return Err((index, failure.error));
        }
        kept.iter_mut().for_each(|kept| kept.disable_cleanup(true));
        done.push((target, old, kept));
    }
    Ok(())
}

/// As [`commit`], once the old files and the `outdated` ones are all out of the way, the last first.
///
/// A process that is killed meanwhile leaves some of the old files or some of the new, never both.
pub fn commit_in_place_of(
    drafts: Vec<Draft>,
    outdated: &[PathBuf],
) -> Result<(), (usize, io::Error)> {
    let targets = Vec::from_iter(drafts.iter().map(|draft| draft.target.clone()));
    let mut withdrawn = Vec::new();
    let mut withdraw = |file: &Path| {
        let moved = temporary(folder_of(file), |path| fs::rename(file, path))?;
        withdrawn.push((file.to_owned(), moved.into_temp_path()));
        Ok(())
    };
    let mut old = targets.iter().enumerate().rev().filter(|(_, target)| target.exists());
    let result = old.try_for_each(|(index, file)| withdraw(file).map_err(|cause| (index, cause)));
    let result = result.and_then(|()| {
        // No new file leads to one of these, so one that cannot go does little harm.
        outdated.iter().for_each(|file| _ = withdraw(file));
        commit(drafts)
    });
    if result.is_err() {
        withdrawn.into_iter().rev().for_each(|(file, moved)| _ = moved.persist(file));
    }
    result
}

fn undo((target, old, kept): (PathBuf, Option<TempPath>, Option<TempPath>)) {
    let is_undone = match old {
        Some(old) => old.persist(target).is_ok(),
        None => fs::remove_file(target).is_ok(),
    };
    if let Some(kept) = kept.filter(|_| is_undone) {
        kept.close().ok();
    }
}

/// A hard link takes no room. FAT and some shared drives have none, and get a copy.
fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    if fs::hard_link(from, to).is_ok() {
        return Ok(());
    }
    let (mut original, mut copy) = (File::open(from)?, File::create_new(to)?);
    copy.set_permissions(original.metadata()?.permissions()).ok();
    io::copy(&mut original, &mut copy).and_then(|_| copy.sync_all()).inspect_err(|_| {
        fs::remove_file(to).ok();
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_were_withdrawn_come_back_when_a_new_one_fails() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a.csv", "index.html", "gone.html"].map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, "before").unwrap());
        let drafts = [&paths[0], &paths[1]].map(|path| Draft::new(path, b"after").unwrap());
        fs::remove_file(&drafts[1].new).unwrap();
        assert_eq!(commit_in_place_of(drafts.into(), &paths[2..]).unwrap_err().0, 1);
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["before"; 3]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    }

    #[test]
    fn a_name_that_cannot_be_taken_undoes_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["old.csv", "new.csv", "blocked"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "before").unwrap();
        let mut drafts = paths.each_ref().map(|path| Draft::new(path, b"after").unwrap());
        drafts[0].keep_old().unwrap();
        fs::create_dir(&paths[2]).unwrap();
        assert_eq!(commit(drafts.into()).unwrap_err().0, 2);
        assert_eq!(fs::read_to_string(&paths[0]).unwrap(), "before");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
