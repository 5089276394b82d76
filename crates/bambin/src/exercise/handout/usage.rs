//! Which names some code defines, and which it uses.

use std::collections::BTreeSet;

use bambin_messages::without_accents;

use crate::Id;
use crate::exercise::clause::{operands_of, split};
use crate::runtime::{Defines, Definition};
use crate::stack::with_room;
use crate::syntax::Syntax;

/// Whether a value is written out or is a procedure. It takes no action to make, so it can be left out.
fn is_inert(value: &Syntax) -> bool {
    let Some((head, items)) = split(value) else { return value.items().is_none() };
    match Id::of(&head) {
        Some(Id::LIST | Id::LISTE) => items.iter().all(is_inert),
        head => head == Some(Id::QUOTE) || makes_procedure(value),
    }
}

/// Whether a form ends in a `lambda`, whichever way it goes.
fn makes_procedure(value: &Syntax) -> bool {
    let Some((head, items)) = split(value) else { return false };
    match (Id::of(&head), items) {
        (Some(Id::LET | Id::LET_STAR | Id::LETREC), [_, body]) => makes_procedure(body),
        (Some(Id::SI | Id::IF), [_, yes, no]) => makes_procedure(yes) && makes_procedure(no),
        (head, _) => head == Some(Id::LAMBDA),
    }
}

/// The name of the procedure, the macro or the inert value that a form defines, or that it gives a procedure.
pub(super) fn defined_word(form: &Syntax) -> Option<String> {
    if let Some((head, [name, value])) = split(form)
        && matches!(Id::of(&head), Some(Id::SET | Id::METTRE))
    {
        return name.name().filter(|_| makes_procedure(value)).map(|it| without_accents(it.text()));
    }
    let definition = Definition::of(form)?;
    let is_run_at_once = definition.defines == Defines::Value && !definition.is_procedure();
    let can_go = !is_run_at_once || definition.body.iter().all(is_inert);
    definition.name().filter(|_| can_go).map(|name| without_accents(name.text()))
}

pub(super) fn defines_any(form: &Syntax, words: &[String]) -> bool {
    defined_word(form).is_some_and(|word| words.contains(&word))
}

/// The global names that some code uses. A quoted one, as that of the pupil's own function, is no use.
pub(super) fn names_in<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for form in forms {
        names.extend(form.name().map(|name| without_accents(name.text())));
        let items = form.items().unwrap_or_default();
        if matches!(operands_of(form, Id::QUOTE.name()), Some([quoted]) if quoted.name().is_some())
        {
            continue;
        }
        let (locals, values, body) =
            scope(form).unwrap_or_else(|| (Vec::new(), Vec::new(), Vec::from_iter(items)));
        names.extend(with_room(|| names_in(body)).difference(&names_in(locals)).cloned());
        names.append(&mut with_room(|| names_in(values)));
    }
    names
}

/// For a form that binds variables: those, the code that gives their first values, and its body.
fn scope(form: &Syntax) -> Option<(Vec<&Syntax>, Vec<&Syntax>, Vec<&Syntax>)> {
    if let Some(Definition { header, body, .. }) = Definition::of(form) {
        let [_, parameters @ ..] = header.items()? else { return None };
        return Some((Vec::from_iter(parameters), Vec::new(), Vec::from_iter(body)));
    }
    let (head, operands) = split(form)?;
    let (mut names, bindings, body) = match (Id::of(&head)?, operands) {
        (Id::LAMBDA, [header, body @ ..]) => (Vec::from_iter(header.items()?), &[][..], body),
        (Id::POUR_CHAQUE, [name, list, body @ ..]) => {
            return Some((vec![name], vec![list], Vec::from_iter(body)));
        }
        (Id::LET, [name, bindings, body @ ..]) if name.name().is_some() => {
            (vec![name], bindings.items()?, body)
        }
        (Id::LET | Id::LET_STAR | Id::LETREC | Id::DO, [bindings, body @ ..]) => {
            (Vec::new(), bindings.items()?, body)
        }
        _ => return None,
    };
    let (mut values, mut body) = (Vec::new(), Vec::from_iter(body));
    for binding in bindings {
        let [name, value, step @ ..] = binding.items()? else { return None };
        names.push(name);
        values.push(value);
        body.extend(step);
    }
    Some((names, values, body))
}

/// Whether a form names an action of the turtle.
pub(super) fn has_orders(form: &Syntax) -> bool {
    names_in([form]).iter().filter_map(|name| Id::of(name)).any(|id| id.word().is_action())
}

/// The words of `steps` that neither the other steps nor the `users` lead to.
pub(super) fn unused_words<'a>(
    steps: &'a [Syntax],
    users: impl Iterator<Item = &'a Syntax>,
) -> Vec<String> {
    let (mut unused, mut reached): (Vec<_>, Vec<_>) =
        steps.iter().partition(|form| defined_word(form).is_some());
    reached.extend(users);
    while !reached.is_empty() {
        let names = names_in(reached);
        let is_named = |form: &&Syntax| defined_word(form).is_some_and(|it| names.contains(&it));
        (reached, unused) = unused.into_iter().partition(is_named);
    }
    unused.into_iter().filter_map(defined_word).collect()
}
