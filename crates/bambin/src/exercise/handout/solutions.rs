//! What may be a solution, and so must not reach pupils.

use std::collections::BTreeSet;
use std::path::Path;

use bambin_messages::{message, without_accents};
use bambin_words::saving::as_code::Written;
use bambin_words::trace::quote;

use super::Edit;
use super::calculations::{as_written, edited_goals};
use super::calculator::only_calculates;
use super::formulas::formula_in;
use super::stage::Stage;
use super::usage::{Names, forms_of, names_in};
use crate::exercise::clause::operands_of;
use crate::exercise::{Checker, calls};
use crate::runtime::Defines;
use crate::{Error, Group, Id, Span};

/// Whether a file of that name is the solution of an exercise.
pub fn is_solution(name: &str) -> bool {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    stem.to_ascii_lowercase().ends_with(".solution")
}

/// Whether some code defines nothing, gives the turtle no order and reads no other text, so that it
/// holds no solution.
pub fn only_lays_out(code: &str) -> bool {
    let may_solve = |id: Id| {
        let is_listed = matches!(id, Id::EVAL | Id::DEFINIR_AUTOMATES);
        is_listed
            || id.word().is_action()
            || id.word().group() == Group::Files
            || Defines::of(id).is_some()
    };
    !names_in(code)
        .iter()
        .any(|name| name.ends_with(Id::LOAD.name()) || Id::of(name).is_some_and(may_solve))
}

impl Checker {
    /// It is an error if the goals, once they are edited, hold or need a solution.
    pub(super) fn refuse_solutions(
        &mut self,
        trials: &[Vec<Stage>],
        edits: &[Edit],
    ) -> Result<(), Error> {
        let goals = &edited_goals(&self.exercise, edits);
        let read = &names_in(goals);
        let mut files = trials.iter().flatten().flat_map(|stage| stage.files_of(read));
        if let Some(file) = files.find(|file| is_solution(file)) {
            let exercise = self.exercise.source.name();
            return Err(self.no_copy(message!("exercise-loads-solution", exercise, file), None));
        }
        self.refuse_reference(&trials[0][0], read)?;
        // A prediction shows its code.
        if self.exercise.prediction.is_some() {
            return Ok(());
        }
        let observers = self.author.interpreter.words().filter(|it| !only_calculates(it));
        let observers = observers.map(|it| without_accents(it.name())).collect();
        let all = BTreeSet::from_iter(trials.iter().flatten().map(|it| it.outline(read)));
        let formula = all.into_iter().find_map(|words| formula_in(&(words + goals), &observers));
        formula.map_or(Ok(()), |formula| Err(self.formula_left(&formula, edits)))
    }

    fn formula_left(&self, formula: &str, edits: &[Edit]) -> Error {
        let (formula, source) = (as_written(&self.exercise, edits, formula), &self.exercise.source);
        let mut parts = self.exercise.conditions().chain(self.exercise.world_code());
        let start = parts.find_map(|it| Some(it.bytes().start + it.text().find(&formula)?));
        let place = start.map(|start| source.span(start..start + formula.len()));
        self.no_copy(message!("exercise-copy-formula", formula = quote(&formula)), place.as_ref())
    }

    /// It is an error if the goals still need a procedure that passes for the word that they ask for
    /// in most worlds. The others may be special cases.
    fn refuse_reference(&mut self, stage: &Stage, read: &Names) -> Result<(), Error> {
        let words = stage.definitions(read);
        let code = String::from_iter(self.exercise.conditions().map(Span::text)) + &words;
        for asked in asked_words(&code) {
            for Written { name, .. } in stage.procedures(read) {
                let program = format!("{words} ({} {asked} {name})", Id::DEFINE);
                let trials = self.exercise.seeds().map(|seed| self.replay(&*program, seed));
                let passed =
                    trials.filter(|run| run.as_ref().is_ok_and(|it| it.trial.meets_goals()));
                if passed.count() as u64 * 2 > self.exercise.trials {
                    let cause = message!("exercise-copy-reference", name = name.as_str());
                    return Err(self.no_copy(cause, self.exercise.goal_naming(name)));
                }
            }
        }
        Ok(())
    }
}

/// The names that some code gives to `appeler`.
fn asked_words(code: &str) -> Names {
    let (mut names, mut pending) = (Names::new(), forms_of(code));
    while let Some(form) = pending.pop() {
        let quoted = operands_of(&form, calls::WORD)
            .and_then(|it| operands_of(it.first()?, Id::QUOTE.name()));
        names.extend(quoted.and_then(<[_]>::first).map(|name| name.span.text().to_owned()));
        pending.extend(form.items().unwrap_or_default().iter().cloned());
    }
    names
}
