//! Sections 6.1, 6.3.1 and 6.3.3: equivalence, booleans and symbols, and the searches of a list.

use bambin_messages::key;

use crate::datum::{Datum, equal, eqv, halves, is_nil, items, symbol_name};
use crate::runtime::{Answer, Arguments, Entry, Runtime};
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("eq?", 2..=2, |runtime, arguments| {
        same(runtime, &arguments[0], &arguments[1]).map(Datum::BoolV)
    }),
    Entry::procedure("eqv?", 2..=2, |runtime, arguments| {
        same(runtime, &arguments[0], &arguments[1]).map(Datum::BoolV)
    }),
    Entry::procedure("equal?", 2..=2, |runtime, arguments| {
        alike(runtime, &arguments[0], &arguments[1]).map(Datum::BoolV)
    }),
    Entry::procedure("not", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::BoolV(false)).into())
    }),
    Entry::procedure("boolean?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::BoolV(_)).into())
    }),
    Entry::procedure("symbol?", 1..=1, |_, arguments| {
        Ok(symbol_name(&arguments[0]).is_some().into())
    }),
    Entry::procedure("symbol->string", 1..=1, |runtime, arguments| {
        runtime.copy_string(arguments.read(0, key!("kind-symbol"), symbol_name)?)
    }),
    Entry::procedure("string->symbol", 1..=1, |runtime, arguments| {
        runtime.symbol(arguments.text(0)?)
    }),
    Entry::procedure("memq", 2..=2, |runtime, arguments| member(runtime, arguments, same)),
    Entry::procedure("memv", 2..=2, |runtime, arguments| member(runtime, arguments, same)),
    Entry::procedure("member", 2..=2, |runtime, arguments| member(runtime, arguments, alike)),
    Entry::procedure("assq", 2..=2, |runtime, arguments| associated(runtime, arguments, same)),
    Entry::procedure("assv", 2..=2, |runtime, arguments| associated(runtime, arguments, same)),
    Entry::procedure("assoc", 2..=2, |runtime, arguments| associated(runtime, arguments, alike)),
];

type Test = fn(&mut Runtime, &Datum, &Datum) -> Result<bool, Error>;

fn same(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Result<bool, Error> {
    let bytes =
        symbol_name(left).map_or_else(|| number::bytes(left) + number::bytes(right), str::len);
    runtime.meter.spend(1 + bytes / 256)?;
    Ok(eqv(left, right))
}

fn alike(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Result<bool, Error> {
    equal(left, right, &mut runtime.meter)
}

/// An empty cell looks like `rien`, so `(member pomme (regarder))` takes that for an empty list.
fn member(runtime: &mut Runtime, arguments: Arguments<'_>, test: Test) -> Answer {
    let mut rest = &arguments[1];
    while let Some((item, tail)) = halves(rest) {
        if test(runtime, &arguments[0], item)? {
            return Ok(rest.clone());
        }
        rest = tail;
    }
    let is_empty = is_nil(rest) || symbol_name(&arguments[1]) == Some("rien");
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
