//! Copies of exercises that work in another folder.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use bambin_classroom::Lesson;
use bambin_messages::message;

use super::authors_mistake;
use crate::courses::{self, solution_paths};
use crate::failure::Failure;
use crate::files::{self, Disk};
use crate::messages::language;
use crate::problem::Problem;

/// A file to write, and its text.
pub type Copied = (PathBuf, String);

/// The exercise under a new path, then the files that it loads, which go beside it.
pub fn without_solution(lesson: &Lesson, path: &Path) -> Result<Vec<Copied>, Failure> {
    let exercise = lesson.source().name();
    let home = Path::new(exercise).parent().unwrap_or(Path::new(""));
    let mut copies = vec![(path.to_owned(), lesson.source().text().to_owned())];
    let solution = courses::solution(lesson)?;
    for loaded in lesson.loaded_files(Disk, solution, language()).map_err(authors_mistake)? {
        let goes_down = |name: &&Path| {
            name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let name =
            Path::new(&loaded).strip_prefix(home).ok().filter(goes_down).ok_or_else(|| {
                Problem::new("exercise", message!("copy-outside", exercise, file = loaded.as_str()))
            })?;
        let text = files::read(Path::new(&loaded))?.text().to_owned();
        copies.push((path.with_file_name(name), text));
    }
    Ok(copies)
}

/// A loaded file that is already in its place is left out.
pub fn with_solution(lesson: &Lesson, path: &Path) -> Result<Vec<Copied>, Failure> {
    let mut copies = without_solution(lesson, path)?;
    copies.retain(|(file, text)| {
        file == path || !files::read(file).is_ok_and(|there| there.text() == text)
    });
    if let Some(solution) = courses::solution(lesson)? {
        let place = &solution_paths(path)[usize::from(solution.has_extension("gvr"))];
        copies.push((place.clone(), solution.text().to_owned()));
    }
    Ok(merged(copies)?)
}

/// Each file once, since several exercises may load it.
pub fn merged(copies: Vec<Copied>) -> Result<Vec<Copied>, Problem> {
    let mut files = BTreeMap::new();
    for (path, text) in copies {
        if files.insert(path.clone(), text.clone()).is_some_and(|other| other != text) {
            return Err(Problem::new("exercise", message!("copy-twice", file = &*path)));
        }
    }
    Ok(files.into_iter().collect())
}

pub fn create_folders(copies: &[Copied]) -> Result<(), Problem> {
    copies.iter().filter_map(|(path, _)| path.parent()).try_for_each(files::create_folder)
}
