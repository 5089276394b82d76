//! What a program mentions and defines, noted while it is lowered, for `lint` and exercise rules.

use indexmap::{IndexMap, IndexSet};

use super::{Expr, Lowering};
use crate::runtime::{Arity, Role, Slot};
use crate::{Span, Word};

#[derive(Default)]
pub(crate) struct Survey {
    pub(crate) mentions: Vec<Mention>,
    /// Each global that the program gives a value, with its arity if that is always the same.
    pub(crate) definitions: IndexMap<Slot, Option<Arity>>,
    /// The globals that `set!` changes, whose arity is therefore unknown.
    pub(crate) assigned: IndexSet<Slot>,
    pub(crate) keywords: Vec<Word>,
    /// Where each list that is code starts.
    pub(crate) calls: IndexSet<usize>,
    /// Whether a macro's procedure could not run, so that what it makes is unknown.
    pub(crate) has_unseen_code: bool,
}

pub(crate) struct Mention {
    pub(crate) slot: Slot,
    pub(crate) role: Role,
    pub(crate) span: Span,
    /// For an operator, the number of arguments and the whole call.
    pub(crate) call: Option<(usize, Span)>,
}

impl Lowering<'_> {
    pub(super) fn note_mention(
        &mut self,
        slot: Slot,
        role: Role,
        span: &Span,
        call: Option<(usize, &Span)>,
    ) {
        if let Some(survey) = &mut self.survey {
            let call = call.map(|(arguments, span)| (arguments, span.clone()));
            survey.mentions.push(Mention { slot, role, span: span.clone(), call });
        }
    }

    pub(super) fn note_definition(&mut self, slot: Slot, value: &Expr) {
        let Some(survey) = &mut self.survey else { return };
        let arity = match value {
            Expr::Lambda(lambda) => {
                Some(Arity::of_procedure(lambda.parameters.len(), lambda.has_rest))
            }
            _ => None,
        };
        let known = survey.definitions.entry(slot).or_insert(arity);
        if *known != arity {
            *known = None;
        }
    }

    pub(super) fn note_assignment(&mut self, slot: Slot) {
        if let Some(survey) = &mut self.survey {
            survey.assigned.insert(slot);
        }
    }

    pub(super) fn note_keyword(&mut self, word: &Word) {
        if let Some(survey) = &mut self.survey {
            survey.keywords.push(word.clone());
        }
    }

    pub(super) fn note_call(&mut self, span: &Span) {
        if let Some(survey) = &mut self.survey {
            survey.calls.insert(span.bytes().start);
        }
    }
}
