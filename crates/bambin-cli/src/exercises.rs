//! What the commands about exercises share.

pub mod check;
mod copying;
pub mod feedback;
pub mod handout;
mod leftovers;
pub mod new;
pub mod panels;
pub mod player;
pub mod verify;

use std::path::Path;

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Source};
use bambin_classroom::{HandIn, Matcher};
use bambin_messages::{message, printable};

use crate::courses;
use crate::failure::Failure;
use crate::files::Disk;
use crate::messages::language;
use crate::problem::Problem;

/// The checker of the exercise in a source. The files that it loads are looked for beside it.
pub fn checker(source: &Source) -> Result<Checker, Error> {
    Ok(Checker::with_files(&Exercise::parse(source)?, language(), Disk))
}

/// The checker of an exercise, or of the exercise of a course that a program is named after.
pub fn open_for(path: &Path, program: &Path) -> Result<Checker, Failure> {
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let refuse = |message| Failure::from(Problem::new("usage", message));
    if HandIn::is_named(&name) {
        return Err(refuse(message!("check-hand-in", course = typed(path), file = typed(program))));
    }
    let lesson = if courses::is_course(path) {
        let course = courses::open(path)?;
        let found =
            Matcher::new(&course).find(&name).and_then(|(rank, _)| course.lessons().nth(rank));
        let example = course.lessons().next().map_or("", |first| first.source().name());
        found.cloned().ok_or_else(|| refuse(message!("check-which", file = program, example)))?
    } else {
        courses::lesson(path)?
    };
    checker(lesson.source()).map_err(authors_mistake)
}

/// The mistake, then whose it is, so that no pupil takes it for their own.
pub fn authors_mistake(error: Error) -> Failure {
    let blame = Problem::new("exercise", message!("exercise-at-fault"));
    let is_about_copy =
        error.key() == "exercise-no-world" || error.key().starts_with("exercise-copy-");
    let is_mistake = error.code() != "newer-format" && !is_about_copy;
    Vec::from_iter([error.into()].into_iter().chain(is_mistake.then_some(blame))).into()
}

/// A path as it must be typed in a shell.
pub fn typed(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = printable(&path);
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-/:".contains(letter);
    match path.chars().all(|letter| is_plain(letter) || (cfg!(windows) && letter == '\\')) {
        true if path.starts_with('-') && path != "-" => format!("./{path}"),
        true => path.into_owned(),
        false if cfg!(windows) => format!("\"{path}\""),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
