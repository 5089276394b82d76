//! Verifying an exercise, which may have no solution yet.

use bambin::exercise::Checker;
use bambin::{Error, Language, Source};
use bambin_messages::error;
use serde::Serialize;

use crate::fault::{Fault, fault};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", content = "fault", rename_all = "lowercase")]
pub enum Soundness {
    /// `bambin verify` would accept it.
    Proven,
    /// It has no known fault, but no solution shows that it can be done.
    Unsolved,
    Faulty(Fault),
}

impl Soundness {
    pub fn of(
        checker: Result<Checker, Error>,
        solution: Option<Source>,
        language: Language,
    ) -> Self {
        let is_solved = solution.is_some();
        match checker.and_then(|checker| verify(checker, solution)) {
            Ok(()) if is_solved => Self::Proven,
            Ok(()) => Self::Unsolved,
            Err(error) => Self::Faulty(fault(&error, language)),
        }
    }
}

pub fn verify(mut checker: Checker, solution: Option<Source>) -> Result<(), Error> {
    if let Some(fault) = checker.lint().into_iter().find(|fault| !fault.is_warning()) {
        return Err(fault);
    }
    if checker.check("")?.passed {
        return Err(error!("not-verified", "desk-nothing-to-do"));
    }
    solution.map_or(Ok(()), |solution| checker.verify(solution))
}
