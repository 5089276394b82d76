//! `bambin new`.

use std::path::PathBuf;

use bambin::formats::Format;
use bambin_messages::message;
use clap::Args;

use super::typed;
use super::verify::solutions;
use crate::failure::{Exit, Status};
use crate::messages::say;
use crate::problem::Problem;
use crate::{files, output};

const SOLUTION: &str = include_str!("../../templates/solution.scm");

#[derive(Args)]
pub struct New {
    #[arg(value_name = "NAME")]
    name: PathBuf,
}

impl New {
    pub fn execute(self) -> Exit {
        let mut exercise = self.name.components().collect::<PathBuf>();
        if Format::of(&exercise) != Some(Format::Script) {
            exercise.as_mut_os_string().push(".scm");
        }
        let [solution, _] = solutions(&exercise);
        let title = exercise.file_stem().unwrap_or_default().to_string_lossy();
        let title = title.replace('\\', r"\\").replace('"', "\\\"");
        let template = say(message!("new-template", title)) + "\n";
        if let Some(file) = files::create(&[(&exercise, &template), (&solution, SOLUTION)])? {
            return Err(Problem::new("file-error", message!("new-exists", file)).into());
        }
        let message =
            message!("new-done", exercise = typed(&exercise), solution = typed(&solution));
        output::print(&(say(message) + "\n"))?;
        Ok(Status::Success)
    }
}
