//! Which names some code uses.

use std::collections::BTreeSet;

use bambin_messages::without_accents;

use crate::exercise::clause::{operands_of, split};
use crate::reader::read_source;
use crate::runtime::Definition;
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Id, Limits};

/// Names, without their accents.
pub(super) type Names = BTreeSet<String>;

/// The global names that some code uses. A quoted one, as that of the pupil's own function, only
/// counts beside an `eval`.
pub(super) fn names_in(code: &str) -> Names {
    let forms = read_source(&code.into(), Limits::default().nesting).unwrap_or_default();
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
