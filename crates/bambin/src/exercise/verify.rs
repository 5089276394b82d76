//! For authors: finding an exercise's mistakes before a pupil does.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use bambin_messages::{MessageKey, error, key, message};

use super::{Checker, Exercise, Report};
use crate::{Error, Id, Source, World};

const UNSOUND: &str = "not-verified";
/// The numbers that a guessing program writes: as many as fit in a trial's output.
const NUMBERS: RangeInclusive<i32> = -1_000..=10_000;

impl Checker {
    /// The faults in the author's code that show without running it, in the order of the text.
    pub fn lint(&mut self) -> Vec<Error> {
        let Exercise { preparation, starts, goals, .. } = &self.exercise;
        let code = preparation.iter().map(|code| (code, starts));
        let code = code.chain(goals.iter().map(|spec| (&spec.code, &spec.by_world)));
        let parts = Vec::from_iter(code.flat_map(|(whole, by_world)| match &by_world[..] {
            [] => std::slice::from_ref(whole),
            parts => parts,
        }));
        self.author.interpreter.reset(World::default(), 0);
        self.author.interpreter.analyse_parts(&parts)
    }

    /// Proves the exercise sound: the solution passes, and so does
    /// [`verify_unsolved`](Self::verify_unsolved).
    pub fn verify(&mut self, solution: impl Into<Source>) -> Result<(), Error> {
        self.verify_code()?;
        let report = self.check(solution)?;
        if !report.passed {
            return Err(self.why_not(&report).in_language(self.language));
        }
        self.verify_goals()
    }

    /// All of [`verify`](Self::verify) that needs no solution. The exercise's code has no fault,
    /// and these fail: the empty program, the starter, and programs that write every number, every
    /// name, or the answers of all the worlds at once. A prediction needs nothing more.
    pub fn verify_unsolved(&mut self) -> Result<(), Error> {
        self.verify_code()?;
        self.verify_goals()
    }

    fn verify_code(&mut self) -> Result<(), Error> {
        self.lint().into_iter().find(|fault| !fault.is_warning()).map_or(Ok(()), Err)
    }

    fn verify_goals(&mut self) -> Result<(), Error> {
        if self.exercise.prediction.is_some() {
            return self.check("").map(drop);
        }
        // The model is shown before any run, so it must be possible to build it without one.
        for seed in self.exercise.seeds() {
            self.model(seed)?;
        }
        for program in self.exercise.baseline_programs() {
            if self.check(program.as_str())?.passed {
                return Err(self.unsound(match program.is_empty() {
                    true => key!("verify-empty-passes"),
                    false => key!("verify-starter-passes"),
                }));
            }
        }
        let numbers = Vec::from_iter(NUMBERS.map(|number| number.to_string()));
        let names = Vec::from_iter(self.author.names(&self.exercise).all().map(str::to_owned));
        for guesses in [[&numbers[..], &names].concat(), numbers, names] {
            if self.is_guessed(&guesses) {
                return Err(self.unsound(key!("verify-guessing-passes")));
            }
        }
        let answers = self.varying_answers()?;
        if !answers.is_empty() && self.is_guessed(&answers) {
            return Err(self.unsound(key!("verify-all-answers-pass")));
        }
        Ok(())
    }

    /// All that the goals want written in any world, unless it is the same in each.
    fn varying_answers(&mut self) -> Result<Vec<String>, Error> {
        let mut by_world = BTreeSet::new();
        if self.exercise.goals.iter().any(|spec| spec.uses_a_ecrit) {
            for seed in self.exercise.seeds() {
                self.replay("", seed)?;
                by_world.insert(self.author.wanted());
            }
        }
        let varies = by_world.len() > 1;
        Ok(Vec::from_iter(BTreeSet::from_iter(by_world.into_iter().flatten().filter(|_| varies))))
    }

    /// Whether a program passes by writing all those guesses, one to a line or all on one.
    fn is_guessed(&mut self, guesses: &[String]) -> bool {
        ["\n", " "].into_iter().any(|separator| self.passes_by_writing(guesses.to_vec(), separator))
    }

    /// Both orders must pass, since the last guess of one may be the answer by chance.
    fn passes_by_writing(&mut self, mut guesses: Vec<String>, separator: &str) -> bool {
        let seed = *self.exercise.seeds().start();
        // It calls `demander` once, in case a rule requires that word.
        let asks = self.answers(seed).is_ok_and(|answers| !answers.is_empty());
        let question = if asks { format!("({})", Id::DEMANDER) } else { String::new() };
        (0..2).all(|_| {
            guesses.reverse();
            let program =
                Source::from(format!("{question} ({} {:?})", Id::ECRIRE, guesses.join(separator)));
            self.replay(&program, seed).is_ok_and(|run| run.trial.passed)
                && self.check(&program).is_ok_and(|report| report.passed)
        })
    }

    fn unsound(&self, key: MessageKey) -> Error {
        Error::new(UNSOUND, key).at(self.exercise.goals[0].code.clone()).in_language(self.language)
    }

    fn why_not(&self, report: &Report) -> Error {
        let trial = report.first_failure().filter(|_| report.error.is_none());
        let unmet = trial.and_then(|trial| {
            trial.goals.iter().zip(&self.exercise.goals).find(|(goal, _)| !goal.met)
        });
        let (reason, span) = match (trial.map_or(&report.error, |trial| &trial.error), unmet) {
            (Some(error), _) => (message!("custom", text = error.message()), error.span()),
            (None, unmet) => {
                let text = unmet.map_or("", |(goal, _)| &goal.text);
                (message!("verify-goal-unmet", goal = text), unmet.map(|(_, spec)| &spec.code))
            }
        };
        let error = match trial {
            Some(trial) => error!(UNSOUND, "verify-solution-fails", seed = trial.seed, reason),
            None => error!(UNSOUND, "verify-solution-refused", reason),
        };
        error.at(span.cloned())
    }
}
