//! A run's warnings about code that works, and is hardly ever what a child meant.

use bambin_messages::{error, message};
use bambin_syntax::layout::call;
use bambin_syntax::{Kind, Node, Tree, fold};

use crate::datum::{Datum, is_procedure, symbol_name};
use crate::runtime::word::{Gives, Slot};
use crate::runtime::{Group, MOST_WARNINGS, Namespace, Runtime};
use crate::{Error, Id, Span, Word};

/// Longer code is not read again.
const LONGEST_CODE: usize = 400;

/// Warns if a true condition is a constant. The current place is the condition itself, or the call of
/// `pas` if `is_operand`.
#[cold]
pub(super) fn check_condition(runtime: &mut Runtime, value: &Datum, is_operand: bool) {
    let Some(here) = runtime.here().filter(|it| it.text().len() <= LONGEST_CODE) else { return };
    let written = match is_operand {
        true => here.text().trim_end_matches([')', ']']).split_once(char::is_whitespace),
        false => Some(("", here.text())),
    };
    let Some(word) = written.map(|(_, operand)| operand.trim()) else { return };
    let name = name_to_look_up(value);
    let is_constant = word
        .starts_with(|first: char| first.is_ascii_digit() || "\"'".contains(first))
        || name
            .is_some_and(|name| !word.starts_with('(') && stands_for_itself(runtime, word, name));
    if !is_constant || name.is_some_and(|name| name == Id::OUI) || is_told(runtime, here) {
        return;
    }
    let warning = error!("constant-condition", "constant-condition", word);
    let question = name.and_then(|name| question_about(runtime, name, word));
    let help = question.map(|code| message!("help-ask", code));
    runtime.warn(help.into_iter().fold(warning, Error::with_help));
}

/// A longer name is not in the code that is read, and hashing it at each turn of a loop would take
/// time that no fuel pays for.
fn name_to_look_up(value: &Datum) -> Option<&str> {
    symbol_name(value).filter(|name| name.len() <= LONGEST_CODE)
}

fn stands_for_itself(runtime: &Runtime, written: &str, name: &str) -> bool {
    let global = runtime.globals.find(name).and_then(|slot| runtime.globals.value(slot));
    global.and_then(symbol_name) == Some(name) && crate::names::is_name_of(&fold(written), name)
}

/// The question that a constant most likely stands for, if the pupil knows its word.
fn question_about(runtime: &Runtime, name: &str, written: &str) -> Option<String> {
    let vocabulary = &runtime.globals.vocabulary;
    let constant = vocabulary.find(name, Namespace::Program).filter(Word::is_constant);
    let is_object = || runtime.stage.world.kinds().any(|object| object.name() == name);
    let written = written.to_owned();
    let (word, operands) = match constant.as_ref().map(Word::slot) {
        _ if name == Id::MUR => (Id::PEUT_AVANCER, vec![]),
        Some(Slot::Side) => (Id::PEUT_ALLER, vec![written]),
        Some(Slot::Colour) => (Id::EGAL, vec![call(Id::COULEUR, []), written]),
        Some(Slot::Direction) => (Id::EGAL, vec![call(Id::DIRECTION, []), written]),
        _ => (is_object().then_some(Id::OBJET_ICI)?, vec![written]),
    };
    let is_known = vocabulary.allows(&word.word()) && vocabulary.is_taught(&word.word());
    is_known.then(|| call(word, operands))
}

/// Warns if `ecrire` is given a word without its brackets, or a text in single quotes.
#[inline]
pub(super) fn check_written(runtime: &mut Runtime, values: &[Datum]) {
    let is_odd = |value: &Datum| {
        is_procedure(value) || symbol_name(value).is_some_and(|name| name.ends_with('\''))
    };
    if let Some(index) = values.iter().position(is_odd)
        && let Some(warning) = odd_operand(runtime, index, &values[index])
    {
        runtime.warn(warning);
    }
}

#[cold]
fn odd_operand(runtime: &mut Runtime, index: usize, value: &Datum) -> Option<Error> {
    let here =
        runtime.here().filter(|it| it.text().len() <= LONGEST_CODE && !is_told(runtime, it))?;
    let tree = Tree::of_part(here);
    let is_ours = |list: &Node<'_>| list.head_name().and_then(Id::of) == Some(Id::ECRIRE);
    let operand = tree.root().item(0).filter(is_ours)?.item(index + 1)?;
    let word = operand.text();
    let warning = match (operand.kind(), Word::of(value)) {
        (Kind::Quoted, _) => {
            error!("syntax", "single-quotes", text = word.trim_matches(['\'', '’']))
        }
        (Kind::Name(_), Some(sign)) if sign.id() == Id::PLUS => error!("bare-word", "written-plus"),
        (Kind::Name(_), Some(_)) if !word.contains(char::is_alphabetic) => {
            error!("bare-word", "sign-without-brackets", sign = word)
        }
        (Kind::Name(_), Some(own)) if own.gives() == Gives::Nothing => {
            error!("bare-word", "written-action", word)
        }
        (Kind::Name(_), Some(own)) if own.group() == Group::School => {
            error!("bare-word", "word-as-variable", word, usage = own.usage())
        }
        (Kind::Name(_), own) => {
            let usage = own.filter(|it| !it.takes(0));
            let takes_values = matches!(value, Datum::Closure(code) if code.arity() > 0);
            let blanks = takes_values.then(|| "…".to_owned());
            let usage = usage.map_or_else(|| call(word, blanks), |it| it.usage());
            error!("bare-word", "written-not-called", word, usage)
        }
        _ => return None,
    };
    Some(warning.at(operand.span()))
}

/// Whether a place already has its warning, so that a loop does not read its code again at each turn.
fn is_told(runtime: &Runtime, place: &Span) -> bool {
    let mut told = runtime.warnings.iter().filter_map(Error::span);
    runtime.warnings.len() >= MOST_WARNINGS
        || told.any(|it| place.bytes().contains(&it.bytes().start) && it.source() == place.source())
}

#[cfg(test)]
mod tests {
    use super::{Datum, name_to_look_up};

    #[test]
    fn a_long_symbol_is_not_looked_up() {
        let symbol = |length| Datum::SymbolV("a".repeat(length).into());
        assert_eq!(name_to_look_up(&symbol(3)), Some("aaa"));
        assert_eq!(name_to_look_up(&symbol(100_000)), None);
    }
}
