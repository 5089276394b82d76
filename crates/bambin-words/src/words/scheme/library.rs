//! The procedures that scripts take from SLIB and SRFI-1. Most are written in the prelude.

use bambin_messages::key;
use num_bigint::BigInt;

use super::characters::{lower, upper};
use super::procedures::procedure_and_lists;
use crate::datum::Datum;
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime};
use crate::{Error, number};

pub(in crate::words) const WORDS: &[Entry] = &[
    library!("last-pair", 1..=1, anything),
    library!("last", 1..=2, anything),
    library!("append!", 0..=ANY, anything).also(&["nconc"]),
    library!("reverse!", 1..=1, lists).also(&["nreverse"]),
    library!("list-copy", 1..=1, anything).also(&["copy-list"]),
    library!("list-head", 2..=2, anything),
    library!("make-list", 1..=2, |arguments| arguments.natural(0).map(drop)),
    library!("cons*", 1..=ANY, anything).also(&["list*"]),
    library!("iota", 1..=3, |arguments| arguments.natural(0).map(drop)),
    library!("atom?", 1..=1, anything),
    library!("list-index", 2..=ANY, anything),
    library!("filter", 2..=2, procedure_and_lists).also(&["remove-if-not"]),
    library!("remove", 2..=2, anything),
    library!("remove-if", 2..=2, procedure_and_lists),
    library!("delete", 2..=3, anything),
    library!("delete-duplicates", 1..=2, anything),
    library!("find", 2..=2, procedure_and_lists).also(&["find-if"]),
    library!("reduce", 2..=3, procedure_first),
    library!("reduce-init", 3..=3, procedure_first),
    library!("fold", 3..=ANY, procedure_start_and_lists),
    library!("fold-left", 3..=ANY, procedure_start_and_lists),
    library!("fold-right", 3..=ANY, procedure_start_and_lists),
    library!("append-map", 2..=ANY, procedure_and_lists),
    library!("any", 2..=ANY, procedure_and_lists),
    library!("some", 2..=ANY, procedure_and_lists),
    library!("every", 2..=ANY, procedure_and_lists),
    library!("sort", 2..=3, |arguments| arguments.procedure(1).map(drop)),
    library!("sort!", 2..=3, |arguments| arguments.procedure(1).map(drop)),
    library!("merge", 3..=3, |arguments| arguments.procedure(2).map(drop)),
    library!("string-index", 2..=2, |arguments| arguments.text(0).map(drop)),
    Entry::procedure("string-upcase", 1..=1, |runtime, arguments| {
        with_case(runtime, arguments, upper)
    })
    .library(),
    Entry::procedure("string-downcase", 1..=1, |runtime, arguments| {
        with_case(runtime, arguments, lower)
    })
    .library(),
    Entry::procedure("logand", 0..=ANY, |runtime, arguments| {
        bits(runtime, arguments, -1, |a, b| a & b, |a, b| a & b)
    })
    .also(&["bitwise-and"])
    .library(),
    Entry::procedure("logior", 0..=ANY, |runtime, arguments| {
        bits(runtime, arguments, 0, |a, b| a | b, |a, b| a | b)
    })
    .also(&["bitwise-ior", "bitwise-or"])
    .library(),
    Entry::procedure("logxor", 0..=ANY, |runtime, arguments| {
        bits(runtime, arguments, 0, |a, b| a ^ b, |a, b| a ^ b)
    })
    .also(&["bitwise-xor"])
    .library(),
    library!("lognot", 1..=1, integers).also(&["bitwise-not"]),
    library!("ash", 2..=2, integers).also(&["arithmetic-shift"]),
    library!("logtest", 2..=2, integers),
    library!("logbit?", 2..=2, integers),
    library!("logcount", 1..=1, integers).also(&["bit-count"]),
    library!("integer-length", 1..=1, integers),
];

fn anything(_: Arguments<'_>) -> Result<(), Error> {
    Ok(())
}

fn lists(arguments: Arguments<'_>) -> Result<(), Error> {
    arguments.lists_from(0)
}

fn procedure_first(arguments: Arguments<'_>) -> Result<(), Error> {
    arguments.procedure(0).map(drop)
}

fn procedure_start_and_lists(arguments: Arguments<'_>) -> Result<(), Error> {
    procedure_first(arguments).and_then(|()| arguments.lists_from(2))
}

fn integers(arguments: Arguments<'_>) -> Result<(), Error> {
    let is_exact_integer = |value: &Datum| matches!(value, Datum::IntV(_) | Datum::BigNum(_));
    let other = arguments.iter().find(|value| !is_exact_integer(value));
    other.map_or(Ok(()), |other| Err(arguments.wrong(other, key!("kind-integer"))))
}

fn with_case(runtime: &mut Runtime, arguments: Arguments<'_>, change: fn(char) -> char) -> Answer {
    let text = arguments.text(0)?;
    runtime.meter.spend(text.len() / 4)?;
    runtime.reserve(text.len())?;
    runtime.copy_string(&text.chars().map(change).collect::<String>())
}

fn bits(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    unit: isize,
    small: fn(isize, isize) -> isize,
    big: fn(BigInt, BigInt) -> BigInt,
) -> Answer {
    integers(arguments)?;
    arguments.iter().try_fold(Datum::IntV(unit), |total, next| match (&total, next) {
        (Datum::IntV(a), Datum::IntV(b)) => Ok(Datum::IntV(small(*a, *b))),
        _ => {
            runtime.reserve(number::bytes(&total) + number::bytes(next))?;
            let [a, b] = [&total, next].map(|value| number::to_big(value).unwrap_or_default());
            runtime.adopt_number(number::from_big(big(a, b)), &[])
        }
    })
}
