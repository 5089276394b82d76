//! `bambin new`.

use std::path::PathBuf;

use bambin::Language;
use bambin::internal::Message;
use clap::Args;

use super::typed;
use super::verify::solutions;
use crate::failure::{Ending, Status};
use crate::files::{self, Kind};
use crate::messages::{language, say};
use crate::problem::Problem;
use crate::terminal;

const FRENCH: &str = include_str!("../../templates/exercise.fr.scm");
const ENGLISH: &str = include_str!("../../templates/exercise.en.scm");
const SOLUTION: &str = include_str!("../../templates/solution.scm");

#[derive(Args)]
pub struct New {
    #[arg(value_name = "NAME")]
    name: PathBuf,
}

impl New {
    pub fn execute(self) -> Ending {
        let mut exercise = self.name.components().collect::<PathBuf>();
        if Kind::of(&exercise) != Some(Kind::Script) {
            exercise.as_mut_os_string().push(".scm");
        }
        let [solution, _] = solutions(&exercise);
        for path in [&exercise, &solution] {
            if path.symlink_metadata().is_ok() {
                let message = Message::new("new-exists");
                return Err(
                    Problem::with_file("file-error", message, &path.to_string_lossy()).into()
                );
            }
            files::check_destination(path, &[] as &[PathBuf])?;
        }
        let title = exercise.file_stem().unwrap_or_default().to_string_lossy();
        let title = title.replace('\\', r"\\").replace('"', "\\\"");
        let template = if language() == Language::English { ENGLISH } else { FRENCH };
        files::write(&solution, SOLUTION)?;
        files::write(&exercise, template.replace("TITLE", &title))?;
        let message = Message::new("new-done").with("exercise", typed(&exercise));
        terminal::print(&(say(message.with("solution", typed(&solution))) + "\n"))?;
        Ok(Status::Success)
    }
}
