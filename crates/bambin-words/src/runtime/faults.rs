//! Errors about names and calls, as far as the running program can tell what went wrong.

use bambin_messages::error;
use bambin_syntax::{Piece, fold, pieces};

use super::{Arity, Binding, GlobalSlot, GlobalUse, Group, Runtime};
use crate::datum::{Datum, brief, symbol_name};
use crate::{Error, Id, Span};

/// The global has no value.
#[cold]
pub fn unknown(runtime: &Runtime, slot: GlobalSlot, role: GlobalUse, span: Option<&Span>) -> Error {
    let global = runtime.globals.get(slot);
    let error = match &global.binding {
        Binding::Forbidden(word) => word.forbidden(),
        Binding::Original(word, _) => {
            error!("syntax", "bare-keyword", word = word.name(), usage = word.usage())
        }
        Binding::Macro(_) => {
            error!("unknown-word", "macro-defined-later", word = &*global.name)
        }
        _ if role == GlobalUse::Assigned => {
            error!("unknown-word", "unknown-variable", word = &*global.name)
        }
        _ => match (runtime.globals.file_hiding(&global.name), runtime.loader.lacked.as_deref()) {
            (Some(file), _)
                if runtime.globals.find(&global.name) == Some(runtime.globals.leader(slot)) =>
            {
                error!("unknown-word", "word-not-exported", word = &*global.name, file)
            }
            (_, Some(feature)) => {
                error!("unknown-word", "unknown-word-of-feature", word = &*global.name, feature)
            }
            _ => error!("unknown-word", "unknown-word", word = &*global.name),
        },
    };
    error.at(span.cloned())
}

#[cold]
pub fn not_a_procedure(runtime: &Runtime, value: &Datum) -> Error {
    let (code, found) = ("not-a-procedure", brief(value));
    let has_list_first = runtime
        .here()
        .is_some_and(|call| matches!(pieces(call.text()).nth(1), Some((Piece::Open, _))));
    match (value, symbol_name(value)) {
        _ if has_list_first => error!(code, "double-brackets"),
        (_, Some(side)) if side == Id::DROITE || side == Id::GAUCHE => {
            let turn = if side == Id::DROITE { Id::TOURNER_DROITE } else { Id::TOURNER_GAUCHE };
            error!(code, "side-as-procedure", found, turn = turn.name())
        }
        (Datum::Void, _) => error!(code, "nothing-as-procedure"),
        (Datum::IntV(_), _) => error!(code, "number-as-procedure", found),
        _ => error!(code, "not-a-procedure", found),
    }
}

/// A procedure of the program's own was given `count` arguments.
#[cold]
pub fn wrong_count(runtime: &Runtime, arity: Arity, count: usize) -> Error {
    let called_by_name = runtime.calls.here.site().is_some_and(|site| {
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

/// An error about a value inside a word of a library or of the host names that word, and not one that it calls.
pub(super) fn blaming_the_call(runtime: &Runtime, error: Error, call: &Span) -> Error {
    let is_about_value = matches!(error.key(), "wrong-type" | "out-of-range" | "value-refused");
    let Some(word) = error.argument("word").filter(|_| is_about_value) else { return error };
    let is_of_library = |name: &String| {
        let definition = runtime.globals.find(name).and_then(|it| runtime.globals.definition(it));
        let is_hosts = |it| matches!(&runtime.globals.get(it).binding, Binding::Original(word, Some(_)) if word.group() == Group::Host);
        definition.is_some_and(|it| !it.is_macro())
            || runtime.globals.find(name).is_some_and(is_hosts)
    };
    // As the `car` of `(vector-map car items)` is.
    let is_given = || {
        let text = call.text();
        let mut before = None;
        pieces(text).any(|(piece, bytes)| {
            let is_name = piece == Piece::Name && fold(&text[bytes]) == word;
            !matches!(before.replace(piece), Some(Piece::Open)) && is_name
        })
    };
    match operator_of(call).filter(is_of_library) {
        Some(name) if !is_given() => error.with_argument("word", name),
        _ => error,
    }
}

fn is_own(runtime: &Runtime, name: &str) -> bool {
    runtime.globals.defined().iter().any(|global| &*global.name == name)
}

fn operator_of(call: &Span) -> Option<String> {
    pieces(call.text())
        .nth(1)
        .filter(|(piece, _)| *piece == Piece::Name)
        .map(|(_, bytes)| fold(&call.text()[bytes]))
}
