//! `bambin verify`.

use std::path::{Path, PathBuf};

use bambin::internal::Message;
use clap::Args;

use crate::failure::{Ending, Failure, Status};
use crate::messages::say;
use crate::problem::Problem;
use crate::{files, terminal};

#[derive(Args)]
pub struct Verify {
    #[arg(value_name = "EXERCISE", required = true)]
    exercises: Vec<PathBuf>,
}

impl Verify {
    pub fn execute(self) -> Ending {
        // `*.scm` names the solutions too.
        let is_a_solution =
            |path: &&PathBuf| self.exercises.iter().any(|other| solutions(other).contains(path));
        let mut status = Status::Success;
        for path in self.exercises.iter().filter(|path| !is_a_solution(path)) {
            let verdict = verify(path).unwrap_or_else(|failure| {
                status = status.max(failure.report());
                Message::new("verify-unsound")
            });
            terminal::print(&(say(verdict.with("file", &*path.to_string_lossy())) + "\n"))?;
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
    let missing = || {
        Problem::with_file(
            "file-not-found",
            Message::new("verify-no-solution"),
            &places[0].to_string_lossy(),
        )
    };
    let solution = files::read(places.iter().find(|place| place.exists()).ok_or_else(missing)?)?;
    checker.verify(solution).map_err(|error| {
        let status = if error.code() == "not-verified" { Status::Failed } else { Status::Unusable };
        Failure { status, ..error.into() }
    })?;
    Ok(Message::new("verify-sound").with("worlds", *checker.exercise().seeds().end()))
}
