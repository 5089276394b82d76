//! Solutions and withdrawn exercises that an earlier copy, or one made by hand, has left in the pupils' folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bambin::exercise::{is_solution, only_lays_out};
use bambin::formats::Format;
use bambin_classroom::{Course, Lesson, Outline, PLAN_FILE};
use bambin_messages::message;
use bambin_syntax::without_comments;
use walkdir::WalkDir;

use super::copying::Copied;
use crate::courses;
use crate::failure::Failure;
use crate::files::{self, Content, Disk, Replaceable};
use crate::messages::language;
use crate::problem::Problem;

/// Fails if pupils could read a solution or a withdrawn exercise in `folder` once `copies` are written there.
pub fn refuse(folder: &Path, course: &Course, copies: &[Copied]) -> Result<(), Failure> {
    if !folder.is_dir() {
        return Ok(());
    }
    // The course's own folder is full of solutions, and none of them is to be moved.
    for (path, _) in copies.iter().filter(|(path, _)| path.exists()) {
        files::check_destination(path, Content::Export)?;
    }
    let texts = copies.iter().filter_map(|(path, text)| Some((path.canonicalize().ok()?, text)));
    let texts = BTreeMap::from_iter(texts);
    let copy_at = |file: &Path| texts.get(&file.canonicalize().ok()?);
    let stays =
        |file: &PathBuf| copy_at(file).is_none_or(|text| files::must_keep(file, text.as_bytes()));
    let entries = WalkDir::new(folder).into_iter().flatten();
    let present = entries.map(|entry| entry.into_path()).filter(|path| path.is_file());
    let solutions = present.filter(|file| stays(file) && holds_solution(file));
    let withheld =
        loaded_files(folder, course)?.into_iter().filter(|it| copy_at(it).is_none() && is_code(it));
    if let Some(file) = solutions.chain(withheld).min() {
        return Err(Problem::new("usage", message!("handout-leftover", file = &*file)).into());
    }
    match earlier_exercises(folder).into_iter().find(|it| copy_at(it).is_none()) {
        Some(file) => {
            Err(Problem::new("usage", message!("handout-withdrawn", file = &*file)).into())
        }
        None => Ok(()),
    }
}

/// The files of `folder` that the plan of an earlier copy lists.
fn earlier_exercises(folder: &Path) -> BTreeSet<PathBuf> {
    let plan = files::read_apart(&folder.join(PLAN_FILE));
    let names = plan.iter().flat_map(Outline::listed);
    names.map(|name| folder.join(name)).filter(|file| file.is_file()).collect()
}

/// Whether it is named as a solution, or is an exercise that is not its own pupils' copy.
fn holds_solution(file: &Path) -> bool {
    if is_solution(&file.to_string_lossy()) {
        return true;
    }
    let script = Some(file).filter(|file| Format::of(file) == Some(Format::Script));
    let lesson = script.and_then(|file| files::read_apart(file).ok()).map(Lesson::new);
    lesson.filter(|lesson| lesson.exercise().is_ok()).is_some_and(|lesson| {
        let copy = lesson.for_pupils(Replaceable, None, language());
        let text = without_comments(lesson.source().text());
        !copy.is_ok_and(|copy| copy.source().text().trim() == text.trim())
    })
}

/// Whether it is a script that does more than lay out a world.
fn is_code(file: &Path) -> bool {
    Format::of(file).is_none_or(|it| it == Format::Script)
        && !files::read_apart(file).is_ok_and(|script| only_lays_out(script.text()))
}

/// The files of `folder` that have the name of one that the teacher's exercises load.
fn loaded_files(folder: &Path, course: &Course) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = Vec::new();
    for lesson in course.lessons().filter(|lesson| !lesson.is_built_in()) {
        let home = Path::new(lesson.source().name()).parent().unwrap_or(Path::new(""));
        let loaded = lesson.loaded_files(Disk, courses::solution(lesson)?, language())?;
        let names = loaded.iter().filter_map(|file| Path::new(file).strip_prefix(home).ok());
        paths.extend(names.map(|name| folder.join(name)));
    }
    // A name with `..` may lead out of the folder, to the teacher's own file.
    let root = folder.canonicalize().map_err(|cause| files::not_read(folder, &cause))?;
    let is_inside = |place: &Path| place.canonicalize().is_ok_and(|it| it.starts_with(&root));
    paths.retain(|path| path.exists() && path.parent().is_some_and(is_inside));
    Ok(paths)
}
