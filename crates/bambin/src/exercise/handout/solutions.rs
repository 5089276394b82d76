//! What may be a solution, and so must not reach pupils.

use std::path::Path;

use bambin_messages::message;
use bambin_words::saving::as_code::Written;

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
    /// It is an error if goals that read those names need a procedure that is a solution.
    pub(super) fn refuse_solutions(
        &mut self,
        trials: &[Vec<Stage>],
        read: &Names,
    ) -> Result<(), Error> {
        let mut files = trials.iter().flatten().flat_map(|stage| stage.files_of(read));
        if let Some(file) = files.find(|file| is_solution(file)) {
            let exercise = self.exercise.source.name();
            return Err(self.no_copy(message!("exercise-loads-solution", exercise, file), None));
        }
        self.refuse_reference(&trials[0][0], read)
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
