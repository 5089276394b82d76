//! Sections 6.1, 6.3.1 and 6.3.3: equivalence, booleans and symbols, and the searches of a list.

use bambin_messages::{error, key};

use crate::datum::{
    Datum, Likeness, brief, equal, halves, is_nil, items, likeness, paid_eqv, symbol_name,
};
use crate::runtime::word::{Gives, Slot};
use crate::runtime::{Answer, Arguments, Entry, Namespace, Runtime};
use crate::{Error, Id};

pub(in crate::words) const WORDS: &[Entry] = &[
    with_id!(
        EQ = Entry::procedure("eq?", 2..=2, |runtime, arguments| {
            same(runtime, &arguments[0], &arguments[1]).map(Datum::BoolV)
        })
        .ignoring_contents()
    ),
    Entry::procedure("eqv?", 2..=2, |runtime, arguments| {
        same(runtime, &arguments[0], &arguments[1]).map(Datum::BoolV)
    })
    .ignoring_contents(),
    with_id!(
        EQUAL = Entry::procedure("equal?", 2..=2, |runtime, arguments| {
            let likeness =
                likeness(&arguments[0], &arguments[1], runtime.is_on_sheet(), &mut runtime.meter)?;
            if likeness == Likeness::Close {
                suggest_egal(runtime, arguments.word(), [&arguments[0], &arguments[1]]);
            }
            Ok((likeness == Likeness::Equal).into())
        })
        .ignoring_contents()
    ),
    with_id!(
        NOT = predicate!("not", |value| matches!(value, Datum::BoolV(false)))
            .taking(Slot::Condition)
            .giving(Gives::Answer)
    ),
    Entry::procedure("boolean?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::BoolV(_)).into())
    })
    .ignoring_contents(),
    Entry::procedure("symbol?", 1..=1, |_, arguments| {
        Ok(symbol_name(&arguments[0]).is_some().into())
    })
    .ignoring_contents(),
    Entry::procedure("symbol->string", 1..=1, |runtime, arguments| {
        runtime.copy_string(arguments.read(0, key!("kind-symbol"), symbol_name)?)
    }),
    with_id!(
        STRING_TO_SYMBOL = Entry::procedure("string->symbol", 1..=1, |runtime, arguments| {
            runtime.symbol(arguments.text(0)?)
        })
    ),
    Entry::procedure("memq", 2..=2, |runtime, arguments| member(runtime, arguments, same))
        .ignoring_contents(),
    with_id!(
        MEMV =
            Entry::procedure("memv", 2..=2, |runtime, arguments| member(runtime, arguments, same))
                .ignoring_contents()
    ),
    Entry::procedure("member", 2..=2, |runtime, arguments| member(runtime, arguments, alike))
        .ignoring_contents(),
    Entry::procedure("assq", 2..=2, |runtime, arguments| associated(runtime, arguments, same))
        .ignoring_contents(),
    Entry::procedure("assv", 2..=2, |runtime, arguments| associated(runtime, arguments, same))
        .ignoring_contents(),
    with_id!(
        ASSOC = Entry::procedure("assoc", 2..=2, |runtime, arguments| {
            associated(runtime, arguments, alike)
        })
        .ignoring_contents()
    ),
];

/// Warns, once for each place, that `word` has told apart two values that `egal?` does not.
#[cold]
pub(super) fn suggest_egal(runtime: &mut Runtime, word: &str, values: [&Datum; 2]) {
    const CODE: &str = "nearly-equal";
    let vocabulary = &runtime.globals.vocabulary;
    let is_told = |warning: &Error| warning.code() == CODE && warning.span() == runtime.here();
    if !runtime.warnings.iter().any(is_told)
        && vocabulary
            .find(Id::EGAL.name(), Namespace::Program)
            .is_some_and(|egal| vocabulary.allows(&egal))
    {
        let [left, right] = values.map(brief);
        runtime.warn(match word.starts_with(['<', '>']) {
            true => error!(CODE, "nearly-equal-order", word, left, right),
            false => error!(CODE, "nearly-equal", word, left, right),
        });
    }
}

type Test = fn(&mut Runtime, &Datum, &Datum) -> Result<bool, Error>;

fn same(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Result<bool, Error> {
    paid_eqv(left, right, &mut runtime.meter)
}

fn alike(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Result<bool, Error> {
    equal(left, right, &mut runtime.meter)
}

/// An empty cell looks like `rien`, so `(member pomme (regarder))` takes that for an empty list.
fn member(runtime: &mut Runtime, arguments: Arguments<'_>, test: Test) -> Answer {
    let mut walk = items(&arguments[1]);
    while let (rest, Some(item)) = (walk.rest, walk.next()) {
        if test(runtime, &arguments[0], item)? {
            return Ok(rest.clone());
        }
    }
    let is_empty = is_nil(walk.rest) || symbol_name(&arguments[1]) == Some(Id::RIEN.name());
    if is_empty {
        Ok(Datum::BoolV(false))
    } else {
        Err(arguments.wrong(&arguments[1], key!("kind-list")))
    }
}

fn associated(runtime: &mut Runtime, arguments: Arguments<'_>, test: Test) -> Answer {
    let mut entries = items(&arguments[1]);
    for entry in entries.by_ref() {
        let (key, _) = halves(entry)
            .ok_or_else(|| arguments.wrong(&arguments[1], key!("kind-association-list")))?;
        if test(runtime, &arguments[0], key)? {
            return Ok(entry.clone());
        }
    }
    if is_nil(entries.rest) {
        Ok(Datum::BoolV(false))
    } else {
        Err(arguments.wrong(&arguments[1], key!("kind-list")))
    }
}
