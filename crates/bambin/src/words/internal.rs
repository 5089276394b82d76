//! The words that lowering and the prelude's library use. No program can name them.

use super::control::is_true;
use super::entry::{Answer, Entry, Meaning};
use super::{Arguments, Reply, building, help};
use crate::datum::{Datum, Extra, brief, extra, is_procedure, number};
use crate::host::{Halt, Host};
use crate::{Error, Word};

pub(super) const WORDS: &[Entry] = &[
    Entry::procedure("%condition", 1..=1, |host, arguments| as_condition(host, &arguments[0])),
    Entry::procedure("%count", 1..=1, count),
    Entry::procedure("%unused", 1..=1, unused),
    Entry::procedure("%operator", 1..=1, |host, arguments| match &arguments[0] {
        procedure if is_procedure(procedure) => Ok(procedure.clone()),
        other => Err(host.not_a_procedure(other)),
    }),
    Entry::procedure("%object", 1..=1, |host, arguments| {
        let name = building::object(host, arguments, 0)?;
        host.stage.world.declare(name);
        Ok(arguments[0].clone())
    }),
    Entry::procedure("%help", 0..=1, help::help),
    Entry::new("%delay", 1..=1, Meaning::Prelude("%make-promise", |_| Ok(()))),
    Entry::procedure("%promise", 1..=1, |host, arguments| {
        host.keep(Extra::Promise(arguments[0].clone()), 0)
    }),
    Entry::procedure("%values->list", 1..=1, |host, arguments| {
        match extra(&arguments[0]).as_deref() {
            Some(Extra::Values(list)) => Ok(list.clone()),
            _ => host.list([arguments[0].clone()]),
        }
    }),
    Entry::command("%continue", 2..=2, |host, arguments| {
        let sequel = match extra(&arguments[0]).as_deref() {
            Some(Extra::Sequel(sequel)) => sequel.clone(),
            _ => unreachable!("`%then` passes a sequel"),
        };
        sequel(host, arguments[1].clone())
    }),
    Entry::command("%capture", 0..=0, capture),
    Entry::procedure("%continuation?", 1..=1, |_, arguments| {
        Ok(matches!(arguments[0], Datum::ContinuationFunction(_)).into())
    }),
    Entry::procedure("%park", 1..=1, |host, arguments| {
        host.halt = Some(Halt::Parked(arguments[0].clone()));
        Err(Error::stop())
    }),
    Entry::procedure("%linked", 0..=0, |host, _| {
        Ok(std::mem::replace(&mut host.linked_procedure, Datum::Void))
    }),
    Entry::procedure("%save-calls", 0..=0, save_calls),
    Entry::procedure("%restore-calls", 1..=1, |host, arguments| {
        if let Some(Extra::Calls(calls)) = extra(&arguments[0]).as_deref() {
            host.meter.spend(calls.bytes() / 32)?;
            host.calls.clone_from(calls);
        }
        Ok(Datum::Void)
    }),
];

/// The boolean for a condition that stands where the program now is.
pub(crate) fn as_condition(host: &Host, value: &Datum) -> Answer {
    is_true(value, || host.here().map(|span| span.text())).map(Datum::BoolV)
}

/// The number of turns of a `repeter`, exact. No run could finish more than the largest.
fn count(_: &mut Host, arguments: Arguments<'_>) -> Answer {
    match &arguments[0] {
        turns @ Datum::IntV(0..) => Ok(turns.clone()),
        other => arguments.natural(0).map(number::integer).map_err(|_| {
            let key =
                if matches!(other, Datum::Void) { "count-without-value" } else { "bad-count" };
            Error::new("wrong-type", key).with("found", brief(other))
        }),
    }
}

/// The value of a bare name that nothing uses: if it is a procedure, its brackets were forgotten.
fn unused(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    if !is_procedure(&arguments[0]) {
        return Ok(arguments[0].clone());
    }
    let name = host.here().map_or("", |span| span.text());
    Err(match extra(&arguments[0]).as_deref() {
        Some(Extra::Word(word)) => bare_word(name, Some(word)),
        _ => bare_word(name, None),
    })
}

/// `name` stands without brackets. `word` is what it means, if that is native.
pub(crate) fn bare_word(name: &str, word: Option<&Word>) -> Error {
    let usage = word.filter(|word| !word.takes(0)).map_or_else(|| format!("({name})"), Word::usage);
    Error::new("bare-word", "bare-word").with("word", name).with("usage", usage)
}

/// Steel copies its whole stack.
fn capture(host: &mut Host, _: Arguments<'_>) -> Result<Reply, Error> {
    host.reserve(host.calls.bytes())?;
    host.meter.spend(20 + host.calls.bytes() / 16)?;
    Ok(Reply::Capture)
}

/// The program keeps this continuation, and with it the code of the form that is running.
fn save_calls(host: &mut Host, _: Arguments<'_>) -> Answer {
    host.sites.keep_all();
    host.keep(Extra::Calls(host.calls.clone()), host.calls.bytes() + 256)
}
