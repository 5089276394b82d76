//! Carrying out what a native word asks for.
//!
//! A word never calls a procedure itself: it replies with a request, and Steel makes the call. So
//! the native stack never grows, and `call/cc` and pausing work through every word.

use crate::datum::{Datum, Extra, extra};
use crate::host::Host;
use crate::words::{Arity, Reply, Sequel};
use crate::{Error, Word};

/// What Steel does when a hook returns.
pub(super) enum Next {
    Value(Datum),
    Apply(Box<(Datum, Vec<Datum>)>),
    /// Calls this procedure with the current continuation.
    Capture(Box<Datum>),
}

/// How a procedure that a word hands over to gets its place in `Calls`.
#[derive(Clone, Copy)]
pub(super) enum Framing {
    /// `enter` made one already.
    Entered,
    Tail,
    /// It has none, and no `Leave` follows.
    Missing,
}

/// Checks that `procedure` takes `count` arguments, and returns it if it is a native word.
#[inline]
pub(super) fn check_call(
    host: &Host,
    procedure: &Datum,
    count: usize,
) -> Result<Option<Word>, Error> {
    if let Datum::Closure(code) = procedure {
        let arity = Arity::of_procedure(code.arity(), code.is_multi_arity());
        return if arity.takes(count) { Ok(None) } else { Err(host.wrong_count(arity, count)) };
    }
    match extra(procedure).as_deref() {
        Some(Extra::Word(word)) if word.takes(count) => Ok(Some(word.clone())),
        Some(Extra::Word(word)) => Err(word.wrong_count(count, host.here())),
        _ => Err(host.not_a_procedure(procedure)),
    }
}

/// Gives a value back, after a pause if one is due.
#[inline]
pub(super) fn give(host: &mut Host, value: Datum) -> Result<Next, Error> {
    if host.meter.chores_due && host.do_chores()? {
        return Ok(apply(host.prelude("%pause"), vec![value]));
    }
    Ok(Next::Value(value))
}

fn apply(procedure: Datum, arguments: Vec<Datum>) -> Next {
    Next::Apply(Box::new((procedure, arguments)))
}

/// Follows a word's requests until only Steel can go on.
pub(super) fn settle(host: &mut Host, mut reply: Reply, framing: Framing) -> Result<Next, Error> {
    loop {
        host.meter.spend(2)?;
        reply = match reply {
            Reply::Value(value) => return give(host, value),
            Reply::Capture => return Ok(Next::Capture(Box::new(host.prelude("%identity")))),
            Reply::Then(then) => continue_with(host, then.0, then.1)?,
            Reply::Call(call) => {
                let (procedure, arguments) = *call;
                host.meter.spend(4 + arguments.len())?;
                match check_call(host, &procedure, arguments.len())? {
                    Some(word) => word.call(host, &arguments)?,
                    None => return hand_over(host, procedure, arguments, framing),
                }
            }
        };
    }
}

fn hand_over(
    host: &mut Host,
    closure: Datum,
    arguments: Vec<Datum>,
    framing: Framing,
) -> Result<Next, Error> {
    match framing {
        Framing::Entered => {}
        Framing::Tail => host.calls.enter_in_place(),
        Framing::Missing => {
            let arguments = host.list(arguments)?;
            return Ok(apply(host.prelude("%call-apart"), vec![closure, arguments]));
        }
    }
    Ok(apply(closure, arguments))
}

fn continue_with(host: &mut Host, first: Reply, sequel: Sequel) -> Result<Reply, Error> {
    let (procedure, arguments) = match first {
        Reply::Value(value) if host.meter.chores_due && host.do_chores()? => {
            (host.prelude("%pause"), vec![value])
        }
        Reply::Value(value) => return sequel(host, value),
        Reply::Call(call) => *call,
        Reply::Then(then) => {
            let (first, middle) = *then;
            return Ok(first.then(move |host, value| {
                Ok(Reply::Then(Box::new((middle(host, value)?, sequel.clone()))))
            }));
        }
        Reply::Capture => unreachable!("only `%capture` captures, and it has no sequel"),
    };
    let arguments = vec![procedure, host.list(arguments)?, host.keep(Extra::Sequel(sequel), 0)?];
    Ok(Reply::call(host.prelude("%then"), arguments))
}
