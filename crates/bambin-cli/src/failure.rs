//! How a command ends.

use bambin::Error;

use crate::files::NotWritten;
use crate::json;
use crate::problem::Problem;

/// `Ok` once a command has given its answer, good or bad. `Err` when it could not get that far.
pub type Exit = Result<Status, Failure>;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// The program failed, hit a limit or did not pass.
    Failed = 1,
    /// The call or one of its files cannot be used.
    Unusable = 2,
}

/// What stopped a command. `?` makes one, with the status [`Status::Unusable`].
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub problems: Vec<Problem>,
}

impl Failure {
    /// Everything has been said already.
    pub fn silent(status: Status) -> Self {
        Self { status, problems: Vec::new() }
    }

    /// Tells the user, in JSON if that was asked for.
    pub fn report(self) -> Status {
        if self.problems.is_empty() || !json::print_failure(&self.problems) {
            self.problems.iter().for_each(Problem::report);
        }
        self.status
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        if problems.iter().any(|problem| problem.code() == "output-closed") {
            return Self::silent(Status::Success);
        }
        Self { status: Status::Unusable, problems }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

impl From<NotWritten> for Failure {
    fn from(failure: NotWritten) -> Self {
        Problem::from(failure).into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Problem::from(error).into()
    }
}
