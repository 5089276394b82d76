//! `bambin verify`.

use std::path::{Path, PathBuf};

use bambin_messages::{Message, message};
use clap::Args;

use crate::failure::{Exit, Failure, Status};
use crate::messages::say;
use crate::problem::Problem;
use crate::{files, output};

#[derive(Args)]
pub struct Verify {
    #[arg(value_name = "EXERCISE", required = true)]
    exercises: Vec<PathBuf>,
}

impl Verify {
    pub fn execute(self) -> Exit {
        // `*.scm` names the solutions too.
        let is_a_solution =
            |path: &&PathBuf| self.exercises.iter().any(|other| solutions(other).contains(path));
        let mut status = Status::Success;
        for path in self.exercises.iter().filter(|path| !is_a_solution(path)) {
            let verdict = verify(path).unwrap_or_else(|failure| {
                status = status.max(failure.report());
                message!("verify-unsound", file = &**path)
            });
            output::print(&(say(verdict) + "\n"))?;
        }
        Ok(status)
    }
}

/// Where the solution of an exercise may be.
pub fn solutions(exercise: &Path) -> [PathBuf; 2] {
    ["solution.scm", "solution.gvr"].map(|extension| exercise.with_extension(extension))
}

fn verify(path: &Path) -> Result<Message, Failure> {
    let mut checker = super::checker(&files::read(path)?)?;
    let places = solutions(path);
    let missing =
        || Problem::new("file-not-found", message!("verify-no-solution", file = &*places[0]));
    let solution = files::read(places.iter().find(|place| place.exists()).ok_or_else(missing)?)?;
    checker.verify(solution).map_err(|error| {
        let status = if error.code() == "not-verified" { Status::Failed } else { Status::Unusable };
        Failure { status, ..error.into() }
    })?;
    Ok(message!("verify-sound", file = path, worlds = *checker.exercise().seeds().end()))
}
