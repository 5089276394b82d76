//! A procedure that uses a built-in word which its file defines further down.
//!
//! `(aide n 1)` is our special form until the program's own `aide` has been defined, and a call
//! after that. A procedure may run at either time, so its code holds both, and chooses as it runs.

use super::{Denotation, Expr, Lowering};
use crate::datum::Custom;
use crate::runtime::{Binding, Definition, GlobalSlot};
use crate::syntax::{Scope, Syntax};
use crate::{Error, Id, Span, number};

/// What an undecided word is taken for, in the code being lowered.
pub(super) struct Assumption {
    slot: GlobalSlot,
    /// `None` is the built-in word.
    own: Option<Denotation>,
    /// How many procedures enclose the choice.
    level: usize,
}

/// Tests, as the program runs, whether a word still has its built-in meaning.
pub(super) fn is_built_in(slot: GlobalSlot, span: &Span) -> Expr {
    Expr::native("%built-in?", vec![Expr::Constant(number::count(slot))], span)
}

impl Lowering<'_> {
    /// `None` if the word is plainly the built-in one here.
    pub(super) fn meaning_if_announced(&self, slot: GlobalSlot) -> Option<Denotation> {
        let level = self.captures.len();
        let (Binding::Original(word, _) | Binding::Forbidden(word)) =
            &self.runtime.globals.get(slot).binding
        else {
            return None;
        };
        let definition = self.runtime.globals.announcement(slot).filter(|_| level > 0)?;
        // Where the program's definition is known to have run, inner procedures need no test.
        // Where it has not, an inner procedure may be called once it has, so it tests again.
        let holds = |it: &&Assumption| it.slot == slot && (it.own.is_some() || it.level == level);
        if let Some(assumption) = self.assumptions.iter().rfind(holds) {
            return assumption.own.clone();
        }
        // Between two procedures, late binding already chooses.
        let changes_shape = word.is_syntax() || is_macro_definition(definition);
        // A body must know its own definitions before it runs, so these two cannot wait.
        let is_scheme_definition = matches!(word.id(), Id::DEFINE | Id::DEFINE_SYNTAX);
        (changes_shape && !is_scheme_definition).then_some(Denotation::Undecided(slot))
    }

    /// `form` starts with the undecided word of `slot`, and `lower` lowers it.
    #[inline(never)]
    pub(super) fn either_meaning(
        &mut self,
        slot: GlobalSlot,
        form: &Syntax,
        lower: impl Fn(&mut Self) -> Result<Expr, Error>,
    ) -> Result<Expr, Error> {
        let definition = self.runtime.globals.announcement(slot).cloned();
        let own = match definition.filter(is_macro_definition) {
            Some(definition) => {
                self.macro_defined_by(&definition, Scope::Global)?.map(Denotation::Macro)
            }
            None => None,
        };
        let own = own.or(Some(Denotation::Global(slot)));
        let (own, own_notes) = self.noting(true, |this| this.assuming(slot, own, &lower));
        let own = own?;
        if self.survey.is_some() {
            return own.or_else(|error| self.assuming(slot, None, &lower)?.map_err(|_| error));
        }
        // The program's own meaning is the likelier, so it alone gives its warnings and its error.
        let kept = self.runtime.warnings.len();
        let (built_in, notes) = self.noting(true, |this| this.assuming(slot, None, &lower));
        let built_in = built_in?;
        self.recorder.note_either(slot, [notes, own_notes]);
        self.runtime.warnings.truncate(kept);
        if let (Err(error), Err(_)) = (&own, &built_in) {
            return Err(error.clone());
        }
        let [built_in, own] = [built_in, own].map(|lowered| {
            lowered.unwrap_or_else(|error| {
                let error = Expr::Constant(Custom::Opaque(Box::new(error)).into_datum());
                Expr::native("%fail", vec![error], &form.span)
            })
        });
        Ok(Expr::branch(is_built_in(slot, &form.span), built_in, own))
    }

    /// The outer error is a limit. The inner one only counts if that meaning is the one that runs.
    fn assuming(
        &mut self,
        slot: GlobalSlot,
        own: Option<Denotation>,
        lower: impl Fn(&mut Self) -> Result<Expr, Error>,
    ) -> Result<Result<Expr, Error>, Error> {
        let level = self.captures.len();
        self.assumptions.push(Assumption { slot, own, level });
        let lowered = lower(self);
        self.assumptions.pop();
        self.captures.truncate(level);
        match lowered {
            Err(error) if super::is_limit(&error) => Err(error),
            lowered => Ok(lowered),
        }
    }
}

fn is_macro_definition(definition: &Syntax) -> bool {
    Definition::of(definition).is_some_and(|it| it.is_macro())
}
