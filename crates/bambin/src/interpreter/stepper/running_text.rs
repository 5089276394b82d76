//! Comparing an edited text with the program that is running.

use bambin_messages::error;
use bambin_syntax::{Piece, fold, pieces};
use bambin_words::saving::Definitions;
use rustc_hash::FxHashSet;

use crate::runtime::Definition;
use crate::sharing::Shared;
use crate::syntax::Syntax;
use crate::{Error, Span};

/// The latest text of a program.
pub(super) struct RunningText<'a> {
    pub(super) definitions: &'a Definitions,
    /// Its forms that define nothing, in order.
    pub(super) actions: &'a [Span],
}

pub(super) fn definitions_in(forms: &[Syntax]) -> Definitions {
    let mut definitions = Definitions::new();
    for form in forms {
        if let Some(name) = defined_name(form) {
            definitions.entry(name.to_string()).or_default().push(form.span.text().to_owned());
        }
    }
    definitions
}

pub(super) fn actions_in(forms: &[Syntax]) -> Vec<Span> {
    forms.iter().filter(|form| defined_name(form).is_none()).map(|form| form.span.clone()).collect()
}

impl RunningText<'_> {
    /// A test of whether a form is new or edited, spaces and comments aside.
    fn lacks(&self) -> impl Fn(&Syntax) -> bool {
        let definitions = self.definitions.values().flatten().map(String::as_str);
        let texts = definitions.chain(self.actions.iter().map(Span::text));
        let known: FxHashSet<_> = texts.map(tokens).collect();
        move |form| !known.contains(&tokens(form.span.text()))
    }

    /// The edited forms, and all procedures, so that their errors point into the new text.
    pub(super) fn to_apply(&self, text: &[Syntax]) -> Vec<Syntax> {
        let lacks = self.lacks();
        let is_procedure = |form| Definition::of(form).is_some_and(|it| it.is_procedure());
        text.iter().filter(|form| is_procedure(form) || lacks(form)).cloned().collect()
    }

    /// The run cannot follow an action that is repeated, moved or taken out.
    pub(super) fn check_actions(&self, text: &[Syntax]) -> Result<(), Error> {
        let lacks = self.lacks();
        let kept = text.iter().filter(|form| defined_name(form).is_none() && !lacks(form));
        let kept = Vec::from_iter(kept.map(|form| &form.span));
        let pairs = kept.iter().zip(self.actions);
        let same = pairs.take_while(|(new, old)| tokens(new.text()) == tokens(old.text())).count();
        let lacking = kept.last().filter(|_| same < self.actions.len());
        match kept.get(same).or(lacking) {
            Some(place) => Err(error!("needs-restart", "changed-actions").at((*place).clone())),
            None => Ok(()),
        }
    }

    /// The first of the analysis's faults that an edit brings, since it would end the run.
    pub(super) fn check_edits(&self, text: &[Syntax], faults: Vec<Error>) -> Result<(), Error> {
        let lacks = self.lacks();
        let edits = Vec::from_iter(text.iter().filter(|form| lacks(form)).map(|form| &form.span));
        let is_brought = |fault: &Error| {
            let Some(place) = fault.span() else { return false };
            let is_in = |edit: &&Span| {
                edit.source() == place.source() && edit.bytes().contains(&place.bytes().start)
            };
            // The run may have yet to reach a name's definition.
            let is_ahead = fault.code() == "unknown-word"
                && self.definitions.contains_key(&*fold(place.text()));
            !is_ahead && edits.iter().any(is_in)
        };
        faults.into_iter().find(is_brought).map_or(Ok(()), Err)
    }
}

pub(super) fn defined_name(form: &Syntax) -> Option<&Shared<str>> {
    Some(Definition::of(form)?.name()?.text())
}

/// A form's text, without its spaces and comments.
fn tokens(text: &str) -> Vec<&str> {
    pieces(text)
        .filter(|(piece, _)| *piece != Piece::Comment)
        .map(|(_, bytes)| &text[bytes])
        .collect()
}
