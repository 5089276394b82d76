//! The errors that running a program would give for the global names in it.

use super::walk::{State, Walk};
use crate::Error;
use crate::lowering::{Given, Mention, Survey};
use crate::runtime::{Binding, GlobalUse, Namespace, Runtime, faults};
use crate::words::bare_word;

/// If names may come from elsewhere, the program `is_open` and an unknown one is only a warning.
/// If it `has_sheet`, a word may take what it takes there.
pub(super) fn errors(
    runtime: &Runtime,
    walk: &Walk,
    is_open: bool,
    has_sheet: bool,
) -> impl Iterator<Item = Error> {
    let mentions = walk.survey.mentions.iter().zip(&walk.states);
    let runs_unread_code = walk.runs_unread_code(runtime);
    mentions.filter_map(move |(mention, state)| {
        let fault = fault_in(runtime, &walk.survey, mention, *state, is_open, has_sheet)?;
        let may_be_redefined = runs_unread_code
            && matches!(runtime.globals.get(mention.slot).binding, Binding::Original(..));
        Some(if may_be_redefined { fault.into_warning() } else { fault })
    })
}

fn fault_in(
    runtime: &Runtime,
    survey: &Survey,
    mention: &Mention,
    state: State,
    is_open: bool,
    has_sheet: bool,
) -> Option<Error> {
    let Mention { slot, role, span, call, is_deferred } = mention;
    if runtime.globals.definition(*slot).is_some() {
        return None;
    }
    let is_early = state == State::Missing && !is_deferred;
    let global = runtime.globals.get(*slot);
    let error = match (&global.binding, call) {
        (Binding::Unbound | Binding::Value(_), _)
            if is_early || matches!(global.binding, Binding::Unbound) =>
        {
            let error = faults::unknown(runtime, *slot, *role, Some(span));
            if is_open { error.into_warning() } else { error }
        }
        (Binding::Unbound | Binding::Forbidden(_) | Binding::Macro(_), _) => {
            faults::unknown(runtime, *slot, *role, Some(span))
        }
        (Binding::Original(word, Some(value)), Some((_, call))) if word.is_constant() => {
            faults::not_a_procedure(runtime, value).at(call.clone())
        }
        (Binding::Original(word, _), Some((count, call))) if !word.takes(*count) => {
            match word.on_sheet().filter(|_| has_sheet) {
                Some(form) if form.takes(*count) => return None,
                form => form.as_ref().unwrap_or(word).wrong_count(*count).at(call.clone()),
            }
        }
        (Binding::Original(word, _), None)
            if *role == GlobalUse::Statement && !word.is_constant() =>
        {
            bare_word(span.text(), Some(word))
        }
        (Binding::Original(word, _), _) => word.refusal()?,
        (Binding::Value(_), _) => {
            // Before its definition, a word that the program redefines is still ours.
            let hides_word =
                runtime.globals.vocabulary.find(&global.name, Namespace::Program).is_some();
            let is_assigned = survey.assigned.contains(slot);
            match (survey.definitions.get(slot)?, call) {
                _ if hides_word && state != State::Own => return None,
                // `(define k 0)` may wait for a continuation, but `(variable pas 0)` counts steps.
                (Given::Constant(value), Some((_, call))) if hides_word || !is_assigned => {
                    faults::not_a_procedure(runtime, value).at(call.clone())
                }
                _ if is_assigned => return None,
                (Given::Procedure(arity), Some((count, call))) if !arity.takes(*count) => {
                    arity.mismatch(&global.name, *count).at(call.clone())
                }
                (Given::Procedure(_), None) if *role == GlobalUse::Statement => {
                    bare_word(span.text(), None)
                }
                _ => return None,
            }
        }
    };
    Some(error.at(span.clone()))
}
