//! For authors: finding an exercise's mistakes before a pupil does.

use bambin_messages::{error, key, message};

use super::{Checker, Exercise, Report};
use crate::{Error, Source, Span, World};

const UNSOUND: &str = "not-verified";

impl Checker {
    /// The faults in the author's code that show without running it, in the order of the text.
    pub fn lint(&mut self) -> Vec<Error> {
        let Exercise { preparation, aims, .. } = &self.exercise;
        let parts: Vec<&Span> =
            preparation.iter().chain(aims.iter().map(|aim| &aim.code)).collect();
        self.author.interpreter.reset(World::default(), 0);
        self.author.interpreter.analyse_parts(&parts)
    }

    /// Proves the exercise sound: its code has no fault, the solution passes, and neither the
    /// starter nor the empty program does.
    pub fn verify(&mut self, solution: impl Into<Source>) -> Result<(), Error> {
        if let Some(fault) = self.lint().into_iter().find(|fault| !fault.is_warning()) {
            return Err(fault);
        }
        let report = self.check(solution)?;
        if !report.passed {
            return Err(self.why_not(&report).in_language(self.language));
        }
        // It is shown before any run, so it cannot lean on one.
        for seed in self.exercise.seeds() {
            self.model(seed)?;
        }
        let starters = self.exercise.starter.0.clone();
        let mut failures = vec![("", key!("verify-empty-passes"))];
        failures.extend(
            starters.iter().map(|starter| (starter.as_str(), key!("verify-starter-passes"))),
        );
        failures.dedup_by_key(|(program, _)| *program);
        for (program, key) in failures {
            if self.check(program)?.passed {
                let goal = self.exercise.aims[0].code.clone();
                return Err(Error::new(UNSOUND, key).at(goal).in_language(self.language));
            }
        }
        Ok(())
    }

    fn why_not(&self, report: &Report) -> Error {
        let trial = report.first_failure().filter(|_| report.error.is_none());
        let unmet = trial.and_then(|trial| {
            trial.goals.iter().zip(&self.exercise.aims).find(|(goal, _)| !goal.met)
        });
        let (reason, span) = match (trial.map_or(&report.error, |trial| &trial.error), unmet) {
            (Some(error), _) => (message!("custom", text = error.message()), error.span()),
            (None, unmet) => {
                let text = unmet.map_or("", |(goal, _)| &goal.text);
                (message!("verify-goal-unmet", goal = text), unmet.map(|(_, aim)| &aim.code))
            }
        };
        let error = match trial {
            Some(trial) => error!(UNSOUND, "verify-solution-fails", seed = trial.seed, reason),
            None => error!(UNSOUND, "verify-solution-refused", reason),
        };
        span.cloned().into_iter().fold(error, Error::at)
    }
}
