//! Which names some code uses.

use std::collections::BTreeSet;

use bambin_messages::without_accents;

use crate::exercise::calls;
use crate::exercise::clause::{operands_of, split};
use crate::reader::read_source;
use crate::runtime::{Defines, Definition};
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Id, Limits};

/// The special forms that assign their first operand.
pub(super) const SETTERS: [Id; 5] = [Id::SET, Id::METTRE, Id::AUGMENTER, Id::DIMINUER, Id::AJOUTER];

/// The procedures that compare as `eq?` does.
const IDENTITIES: [&str; 6] = ["eq?", "eqv?", "memq", "memv", "assq", "assv"];

/// Names, without their accents.
pub(super) type Names = BTreeSet<String>;

pub(super) fn forms_of(code: &str) -> Vec<Syntax> {
    read_source(&code.into(), Limits::default().nesting).unwrap_or_default()
}

/// The global names that some code uses. A quoted one, as that of the pupil's own function, only
/// counts beside an `eval`.
pub(super) fn names_in(code: &str) -> Names {
    let forms = forms_of(code);
    let names = free_names(&forms, false);
    if names.contains(Id::EVAL.name()) { free_names(&forms, true) } else { names }
}

fn free_names<'a>(forms: impl IntoIterator<Item = &'a Syntax>, counts_quoted: bool) -> Names {
    let inner = |forms: Vec<&Syntax>| with_room(|| free_names(forms, counts_quoted));
    let mut names = Names::new();
    for form in forms {
        names.extend(form.name().map(|name| without_accents(name.text())));
        let items = form.items().unwrap_or_default();
        if counts_quoted || operands_of(form, Id::QUOTE.name()).is_none() {
            let (locals, values, body) =
                scope(form).unwrap_or_else(|| (Vec::new(), Vec::new(), Vec::from_iter(items)));
            names.extend(inner(body).difference(&inner(locals)).cloned());
            names.append(&mut inner(values));
            // The body of a form that binds variables leaves out its keyword.
            names.extend(split(form).map(|(head, _)| head));
        }
    }
    names
}

/// The names that some code assigns, and those that it defines if its definitions `may_be_global`.
/// It is `None` if the code may change anything else.
pub(super) fn changed_names(code: &str, may_be_global: bool) -> Option<Names> {
    let (mut names, mut pending) = (Names::new(), forms_of(code));
    while let Some(form) = pending.pop() {
        let mut items = form.items().unwrap_or_default();
        let is_global = |it: &Definition<'_>| may_be_global || it.defines == Defines::Word;
        names.extend(
            Definition::of(&form)
                .filter(is_global)
                .and_then(|it| it.name())
                .map(|it| without_accents(it.text())),
        );
        if let Some((head, operands @ [target, ..])) = split(&form)
            && Id::of(&head).is_some_and(|it| SETTERS.contains(&it))
        {
            names.insert(without_accents(target.name()?.text()));
            items = operands;
        }
        let is_open =
            |name: &str| name.ends_with('!') || matches!(Id::of(name), Some(Id::EVAL | Id::LOAD));
        form.name().is_none_or(|name| !is_open(name.text())).then_some(())?;
        pending.extend(items.iter().cloned());
    }
    Some(names)
}

/// Whether that word draws a random number.
pub(super) fn is_draw(name: &str) -> bool {
    Id::of(name) == Some(Id::HASARD) || name.starts_with("random")
}

/// Whether some code may tell a list or a text from an equal one, or change it in place.
pub(super) fn sees_sharing(code: &str) -> bool {
    // What the pupil's word gives is always a copy.
    let is_apart = |form: &Syntax| match split(form) {
        Some((head, _)) => [Id::QUOTE.name(), Id::DIRECTION.name(), calls::WORD].contains(&&*head),
        None => form.name().is_none() && form.items().is_none(),
    };
    let (is_identity, mut pending) = (|name: &str| IDENTITIES.contains(&name), forms_of(code));
    while let Some(form) = pending.pop() {
        match split(&form) {
            Some((head, operands @ [first, second])) if is_identity(&head) => {
                let is_search = !head.ends_with('?');
                if !is_apart(first) && (is_search || !is_apart(second)) {
                    return true;
                }
                pending.extend_from_slice(operands);
            }
            _ if form.name().is_some_and(|name| is_identity(name.text())) => return true,
            _ => pending.extend_from_slice(form.items().unwrap_or_default()),
        }
    }
    changed_names(code, false).is_none()
}

/// For a form that binds variables: those, the code that gives their first values, and its body.
pub(super) fn scope(form: &Syntax) -> Option<(Vec<&Syntax>, Vec<&Syntax>, Vec<&Syntax>)> {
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
