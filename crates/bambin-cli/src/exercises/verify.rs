//! `bambin verify`.

use std::path::{Path, PathBuf};

use bambin_classroom::Lesson;
use bambin_messages::{Message, message, printable};
use clap::Args;

use crate::courses::{self, solution_paths};
use crate::failure::{Exit, Failure, Status};
use crate::messages::say;
use crate::output;
use crate::problem::Problem;

#[derive(Args)]
pub struct Verify {
    #[arg(value_name = "EXERCISE", required = true)]
    exercises: Vec<PathBuf>,
}

impl Verify {
    pub fn execute(self) -> Exit {
        // `*.scm` names the solutions too, and the plan of their course.
        let is_a_solution = |path: &PathBuf| {
            self.exercises.iter().any(|other| other != path && solution_paths(other).contains(path))
        };
        let (mut status, mut verified) = (Status::Success, Vec::new());
        for path in self.exercises.iter().filter(|path| !is_a_solution(path)) {
            let lessons = match lessons(path) {
                Ok(lessons) => lessons,
                Err(problem) => {
                    status = status.max(tell(&path.to_string_lossy(), Err(problem.into()))?);
                    continue;
                }
            };
            for lesson in lessons {
                if !verified.contains(lesson.source()) {
                    status = status.max(tell(lesson.source().name(), verify(&lesson))?);
                    verified.push(lesson.source().clone());
                }
            }
        }
        Ok(status)
    }
}

fn lessons(path: &Path) -> Result<Vec<Lesson>, Problem> {
    if !courses::is_course(path) {
        return Ok(vec![courses::lesson(path)?]);
    }
    Ok(courses::open_for_author(path)?.lessons().cloned().collect())
}

fn tell(file: &str, verdict: Result<Message, Failure>) -> Exit {
    let (verdict, status) = match verdict {
        Ok(verdict) => (verdict, Status::Success),
        Err(failure) => (message!("verify-unsound", file), failure.report()),
    };
    output::print(&(say(verdict) + "\n"))?;
    Ok(status)
}

fn verify(lesson: &Lesson) -> Result<Message, Failure> {
    let (mut checker, file) = (super::checker(lesson.source())?, lesson.source().name());
    let [place, _] = solution_paths(Path::new(file));
    let missing = || Problem::new("file-not-found", message!("verify-no-solution", file = &*place));
    let verdict = match courses::solution(lesson)? {
        None if checker.exercise().prediction().is_some() => checker.verify_unsolved(),
        solution => checker.verify(solution.ok_or_else(missing)?),
    };
    verdict.map_err(|error| {
        let status = if error.code() == "not-verified" { Status::Failed } else { Status::Unusable };
        Failure { status, ..error.into() }
    })?;
    if let Some(answer) = checker.right_answer()? {
        return Ok(message!("verify-prediction", file, answer = &*printable(&answer)));
    }
    Ok(message!("verify-sound", file, worlds = *checker.exercise().seeds().end()))
}
