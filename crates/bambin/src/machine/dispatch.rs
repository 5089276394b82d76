//! Calls at run time.
//!
//! A native word never calls a procedure itself: it replies with a request, and Steel makes the
//! call. So the native stack never grows, and `call/cc` and pausing work through every word.

use super::hooks::{PENDING_WORD, split_site};
use crate::datum::{Datum, Extra, extra, number};
use crate::host::{Host, Role, Target};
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
enum Framing {
    /// `enter` made one already.
    Entered,
    Tail,
    /// It has none, and no `Leave` follows.
    Missing,
}

#[inline]
pub(super) fn word(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, arguments) = split_site(arguments);
    host.arrive_at(id);
    host.meter.spend(1)?;
    let site = host.sites.get(id);
    let framing = if site.is_tail { Framing::Tail } else { Framing::Missing };
    let reply = match &site.target {
        Target::Word(_, Some(slot)) if !host.globals.is_original(*slot) => {
            Reply::call(global_operator(host, *slot)?, arguments.to_vec())
        }
        Target::Word(word, _) => {
            let word = word.clone();
            match word.call(host, arguments)? {
                Reply::Value(value) if !host.meter.chores_due => {
                    return Ok(Next::Value(value));
                }
                reply => reply,
            }
        }
        _ => unreachable!("the site of a word names it"),
    };
    settle(host, reply, framing)
}

#[inline]
pub(super) fn enter(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, operator) = split_site(arguments);
    host.arrive_at(id);
    host.meter.spend(2)?;
    let site = host.sites.get(id);
    let (count, height, is_tail) = (site.arguments as usize, site.height as usize, site.is_tail);
    let mut procedure = match site.target {
        Target::Global(slot, _) => global_operator(host, slot)?,
        _ => operator[0].clone(),
    };
    if matches!(procedure, Datum::ContinuationFunction(_)) {
        return Ok(Next::Value(procedure));
    }
    if let Some(word) = check_call(host, &procedure, count)? {
        host.pending_word = Some(word);
        procedure = PENDING_WORD;
    }
    if is_tail {
        host.calls.enter_in_place();
    } else if host.calls.depth() < host.limits.depth {
        host.calls.enter(height);
    } else {
        return Err(Error::new("depth-limit", "depth-limit").with("limit", host.limits.depth));
    }
    give(host, procedure)
}

pub(super) fn pending_word(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let word = host.pending_word.take().expect("`enter` left a word");
    let reply = word.call(host, arguments)?;
    settle(host, reply, Framing::Entered)
}

/// The counter is a number for `repeter`, and the condition's boolean for `tant-que`.
#[inline]
pub(super) fn turn(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, counter) = split_site(arguments);
    host.arrive_at(id);
    let Target::Fuel(price) = host.sites.get(id).target else { unreachable!("a turn has a price") };
    host.meter.spend(price)?;
    let left = match &counter[0] {
        Datum::IntV(0) => Datum::BoolV(false),
        Datum::IntV(left) => Datum::IntV(left - 1),
        Datum::BigNum(left) => number::from_big(&**left - 1),
        condition => condition.clone(),
    };
    give(host, left)
}

#[inline]
fn global_operator(host: &Host, slot: usize) -> Result<Datum, Error> {
    host.globals.value(slot).cloned().ok_or_else(|| host.unknown(slot, Role::Operator, None))
}

/// Checks that `procedure` takes `count` arguments, and returns it if it is a native word.
#[inline]
fn check_call(host: &Host, procedure: &Datum, count: usize) -> Result<Option<Word>, Error> {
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
fn give(host: &mut Host, value: Datum) -> Result<Next, Error> {
    if host.meter.chores_due && host.do_chores()? {
        return Ok(apply(host.prelude("%pause"), vec![value]));
    }
    Ok(Next::Value(value))
}

fn apply(procedure: Datum, arguments: Vec<Datum>) -> Next {
    Next::Apply(Box::new((procedure, arguments)))
}

/// Follows a word's requests until only Steel can go on.
fn settle(host: &mut Host, mut reply: Reply, framing: Framing) -> Result<Next, Error> {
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
