//! The hooks through which compiled code calls words and procedures.

use super::hooks::{PENDING_CALL, fetch, split_site};
use super::requests::{Framing, Next, check_call, give, settle};
use crate::Error;
use crate::datum::Datum;
use crate::host::{Host, Position, Role, SiteId, Target};
use crate::words::{Reply, as_condition};

pub(super) fn word(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    match quick_word(host, arguments)? {
        Datum::ListV(_) => settle_pending(host, &[]),
        value => Ok(Next::Value(value)),
    }
}

/// Gives the word's value, or Steel's empty list if `settle_pending` has work to do.
#[inline(always)]
pub(super) fn quick_word(host: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, arguments) = split_site(arguments);
    host.pay_at(id, 1)?;
    let site = host.sites.get(id);
    let Target::Word(word, guard) = &site.target else { unreachable!("a word's site names it") };
    let fetched;
    let arguments = if site.fetches_argument {
        fetched = [fetch(host, id - 1)?];
        &fetched
    } else {
        arguments
    };
    if let Some(slot) = guard.filter(|slot| !host.globals.is_original(*slot)) {
        let call = Reply::call(global_operator(host, slot)?, arguments.to_vec());
        return Ok(postpone(host, id, call));
    }
    let position = site.position;
    // Rebuilding the common values is quicker than moving them.
    match (word.clone().call(host, arguments)?, position) {
        (reply, _) if host.meter.chores_due => Ok(postpone(host, id, reply)),
        (Reply::Value(Datum::BoolV(truth)), Position::NegatedCondition(pas))
            if host.globals.is_original(pas) =>
        {
            Ok(Datum::BoolV(!truth))
        }
        (reply, Position::NegatedCondition(_)) => Ok(postpone(host, id, reply)),
        (Reply::Value(Datum::BoolV(truth)), _) => Ok(Datum::BoolV(truth)),
        (Reply::Value(value), Position::Condition) => as_condition(host, &value),
        (Reply::Value(Datum::Void), _) => Ok(Datum::Void),
        (Reply::Value(value), _) => Ok(value),
        (request, _) => Ok(postpone(host, id, request)),
    }
}

/// Whatever is not plain, such as a redefined word or a pause, is left to the loop's own code.
pub(super) fn repeat(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, count) = split_site(arguments);
    host.pay_at(id, 2)?;
    let (Target::Word(word, guard), &[Datum::IntV(mut left)]) = (&host.sites.get(id).target, count)
    else {
        return Ok(Next::Value(count[0].clone()));
    };
    let (word, guard) = (word.clone(), *guard);
    while left > 0 && guard.is_none_or(|slot| host.globals.is_original(slot)) {
        host.meter.spend(1)?;
        left -= 1;
        match word.call(host, &[])? {
            Reply::Value(_) if host.meter.chores_due => break,
            Reply::Value(_) => {}
            request => {
                return settle(
                    host,
                    request.then(move |_, _| Ok(Reply::Value(Datum::IntV(left)))),
                    Framing::Missing,
                );
            }
        }
    }
    give(host, Datum::IntV(left))
}

#[cold]
fn postpone(host: &mut Host, site: SiteId, reply: Reply) -> Datum {
    host.pending_reply = Some(Box::new((reply, host.sites.get(site).position)));
    Datum::ListV(Default::default())
}

pub(super) fn settle_pending(host: &mut Host, _: &[Datum]) -> Result<Next, Error> {
    let condition = |host: &mut Host, value: Datum| as_condition(host, &value).map(Reply::Value);
    let reply = match *host.pending_reply.take().expect("`quick_word` left a reply") {
        (reply, Position::Tail) => return settle(host, reply, Framing::Tail),
        (reply, Position::Operand) => reply,
        (reply, Position::Condition) => reply.then(condition),
        (reply, Position::NegatedCondition(pas)) => reply.then(move |host, value| {
            Ok(Reply::call(global_operator(host, pas)?, vec![value]).then(condition))
        }),
    };
    settle(host, reply, Framing::Missing)
}

#[inline(always)]
pub(super) fn enter(host: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, operator) = split_site(arguments);
    host.pay_at(id, 2)?;
    let site = host.sites.get(id);
    let (count, height, position) = (site.arguments as usize, site.height as usize, site.position);
    let procedure = match site.target {
        Target::Global(slot, _) => global_operator(host, slot)?,
        _ => operator[0].clone(),
    };
    if matches!(procedure, Datum::ContinuationFunction(_)) {
        return Ok(procedure);
    }
    let is_native = check_call(host, &procedure, count)?.is_some();
    if position == Position::Tail {
        host.calls.enter_in_place();
    } else if host.calls.depth() < host.limits.depth {
        host.calls.enter(height);
    } else {
        return Err(Error::new("depth-limit", "depth-limit").with("limit", host.limits.depth));
    }
    if is_native || (host.meter.chores_due && host.do_chores()?) {
        host.meter.chores_due |= !is_native;
        host.pending_call = procedure;
        return Ok(PENDING_CALL);
    }
    Ok(procedure)
}

/// Calls a native word, or a procedure before which the run must pause.
pub(super) fn pending_call(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    let procedure = std::mem::replace(&mut host.pending_call, Datum::Void);
    let reply = match check_call(host, &procedure, arguments.len())? {
        Some(word) => word.call(host, arguments)?,
        None => {
            let arguments = arguments.to_vec();
            Reply::NOTHING.then(move |_, _| Ok(Reply::call(procedure.clone(), arguments.clone())))
        }
    };
    settle(host, reply, Framing::Entered)
}

pub(super) fn pay(host: &mut Host, arguments: &[Datum]) -> Result<Next, Error> {
    host.pay_at(split_site(arguments).0, 2)?;
    give(host, Datum::Void)
}

#[inline]
fn global_operator(host: &Host, slot: usize) -> Result<Datum, Error> {
    host.globals.value(slot).cloned().ok_or_else(|| host.unknown(slot, Role::Operator, None))
}
