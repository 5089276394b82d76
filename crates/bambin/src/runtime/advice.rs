//! Errors about names and calls, each with the fix that a beginner most likely needs.

use bambin_formats::nearest;
use bambin_messages::{Message, error, message};

use super::{Arity, Binding, Role, Runtime, Slot};
use crate::datum::{Datum, brief, is_procedure, is_unassigned, symbol_name};
use crate::tokens::{Piece, fold, pieces};
use crate::{Error, Span};

/// Words that children slip into a sentence.
const FILLERS: [&str; 7] = ["fois", "alors", "sinon", "fin", "puis", "case", "cases"];

/// What children try, and what they mean, where the spelling gives no clue.
const SYNONYMS: [(&str, &[&str]); 9] = [
    ("avancer", &["marcher", "aller", "av", "move", "forward"]),
    ("tourner-droite", &["tourner", "tourne", "td", "right"]),
    ("tourner-gauche", &["tg", "left", "turnleft"]),
    ("prendre", &["ramasser", "attraper", "cueillir", "take"]),
    ("poser", &["lacher", "lâcher", "mettre", "put"]),
    ("ecrire", &["afficher", "dire", "print"]),
    ("revenir", &["reculer", "annuler", "undo"]),
    ("tant-que", &["while"]),
    ("aide", &["help", "?"]),
];

/// A shorter built-in procedure, such as `car`, is too near to the name of any object.
const DISTINCTIVE_LENGTH: usize = 6;

/// The global has no value.
#[cold]
pub(crate) fn unknown(runtime: &Runtime, slot: Slot, role: Role, span: Option<&Span>) -> Error {
    let global = runtime.globals.get(slot);
    let error = match &global.binding {
        Binding::Forbidden(word) => word.forbidden(),
        Binding::Original(word, _) => {
            error!("syntax", "bare-keyword", word = word.name(), usage = word.usage())
        }
        Binding::Macro(_) => {
            error!("unknown-word", "macro-defined-later", word = &*global.name)
        }
        _ => Error::new("unknown-word", advice_for_unknown(runtime, &global.name, role, span)),
    };
    span.into_iter().fold(error, |error, span| error.at(span.clone()))
}

fn advice_for_unknown(runtime: &Runtime, name: &str, role: Role, span: Option<&Span>) -> Message {
    let known = known_names(runtime, role);
    let is_known = |name: &str| known.iter().any(|other| other == name);
    let joined = span.and_then(next_name).map(|next| format!("{name}-{next}"));
    let joined = joined.and_then(|joined| {
        nearest(&joined, known.iter().map(String::as_str)).filter(|near| near.contains('-'))
    });
    let synonym = SYNONYMS.iter().find(|(word, tried)| tried.contains(&name) && is_known(word));
    let near =
        synonym.map(|(word, _)| *word).or_else(|| nearest(name, known.iter().map(String::as_str)));
    match (joined, near, role) {
        (Some(joined), ..)
            if role == Role::Operator && near.is_none_or(|near| !is_slip(name, near)) =>
        {
            message!("unknown-split", word = name, near = joined)
        }
        _ if FILLERS.contains(&name) => message!("unknown-filler", word = name),
        (_, Some(near), Role::Statement) => {
            message!("unknown-near", word = name, near = format!("({near})"))
        }
        (_, Some(near), _) => message!("unknown-near", word = name, near),
        (.., Role::Assigned) => message!("unknown-variable", word = name),
        (.., Role::Value) if is_known("creer-objet") && !span.is_some_and(is_to_be_written) => {
            message!("unknown-object", word = name)
        }
        (.., Role::Value) => message!("unknown-name", word = name),
        _ => message!("unknown-word", word = name),
    }
}

/// The names worth suggesting in that role, the program's own first.
pub(crate) fn known_names(runtime: &Runtime, role: Role) -> Vec<String> {
    let wants_procedure = matches!(role, Role::Operator | Role::Statement);
    let own = runtime.globals.defined().into_iter().filter(|global| match &global.binding {
        Binding::Value(value) => !wants_procedure || is_procedure(value) || is_unassigned(value),
        _ => true,
    });
    let vocabulary = &runtime.globals.vocabulary;
    let words = vocabulary.words().filter(|word| vocabulary.is_taught(word));
    let words = words.filter(|word| !word.is_library()).filter(|word| {
        if wants_procedure {
            !word.is_constant()
        } else {
            word.is_constant() || word.name().len() >= DISTINCTIVE_LENGTH
        }
    });
    own.map(|global| global.name.to_string())
        .chain(words.map(|word| word.name().to_owned()))
        .collect()
}

#[cold]
pub(crate) fn not_a_procedure(runtime: &Runtime, value: &Datum) -> Error {
    let (code, found) = ("not-a-procedure", brief(value));
    let has_list_first = runtime
        .here()
        .is_some_and(|call| matches!(pieces(call.text()).nth(1), Some((Piece::Open, _))));
    match (value, symbol_name(value)) {
        _ if has_list_first => error!(code, "double-brackets"),
        (_, Some("droite" | "gauche")) => error!(code, "side-as-procedure", found),
        (Datum::IntV(_), _) => error!(code, "number-as-procedure", found),
        _ => error!(code, "not-a-procedure", found),
    }
}

/// A procedure of the program's own was given `count` arguments.
#[cold]
pub(crate) fn wrong_count(runtime: &Runtime, arity: Arity, count: usize) -> Error {
    let called_by_name = runtime.calls.here.is_some_and(|site| {
        let site = runtime.sites.get(site);
        site.arguments as usize == count && !matches!(site.target, super::Target::Word(_, None))
    });
    let name = runtime.here().and_then(operator_of).filter(|name| {
        called_by_name
            && runtime
                .globals
                .vocabulary
                .find(name, super::Namespace::Program)
                .is_none_or(|_| is_own(runtime, name))
    });
    match name {
        Some(name) => arity.mismatch(&name, count),
        None => error!("wrong-count", "wrong-count-unnamed", takes = arity.phrase(), given = count),
    }
}

fn is_own(runtime: &Runtime, name: &str) -> bool {
    runtime.globals.defined().iter().any(|global| &*global.name == name)
}

/// `repeter 4` is not a split `repeter-4`, and neither is `repetr n`.
fn is_slip(name: &str, near: &str) -> bool {
    !near.contains('-') && nearest(name, [near]).is_some()
}

/// In `(ecrire bonjour)`, the quotation marks are what is missing.
fn is_to_be_written(span: &Span) -> bool {
    let before = span.source().text()[..span.bytes().start].trim_end();
    ["(ecrire", "(écrire", "(display"].iter().any(|start| before.ends_with(start))
}

fn next_name(span: &Span) -> Option<String> {
    let rest = &span.source().text()[span.bytes().end..];
    pieces(rest)
        .next()
        .filter(|(piece, _)| *piece == Piece::Name)
        .map(|(_, bytes)| fold(&rest[bytes]))
}

fn operator_of(call: &Span) -> Option<String> {
    pieces(call.text())
        .nth(1)
        .filter(|(piece, _)| *piece == Piece::Name)
        .map(|(_, bytes)| fold(&call.text()[bytes]))
}
