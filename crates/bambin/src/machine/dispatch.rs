//! The hooks through which compiled code calls words and procedures.

use bambin_messages::error;

use super::hooks::{PENDING_CALL, fetch, split_site};
use super::requests::{Framing, Next, call_value, check_call, give, settle};
use crate::Error;
use crate::datum::Datum;
use crate::runtime::{Destination, Reply, Role, Runtime, SiteId, Target, faults};
use crate::words::as_condition;

pub(super) fn word(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Next, Error> {
    match quick_word(runtime, arguments)? {
        Datum::ListV(_) => settle_pending(runtime, &[]),
        value => Ok(Next::Value(value)),
    }
}

/// Gives the word's value, or Steel's empty list if `settle_pending` has work to do.
#[inline(always)]
pub(super) fn quick_word(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, arguments) = split_site(arguments);
    runtime.pay_at(id, 1)?;
    let site = runtime.sites.get(id);
    let Target::Word(word, guard) = &site.target else { unreachable!("a word's site names it") };
    let fetched;
    let arguments = if site.fetches_argument {
        fetched = [fetch(runtime, id - 1)?];
        &fetched
    } else {
        arguments
    };
    if let Some(slot) = guard.filter(|slot| !runtime.globals.is_original(*slot)) {
        let call = Reply::call(global_operator(runtime, slot)?, arguments.to_vec());
        return Ok(postpone(runtime, id, call));
    }
    let destination = site.destination;
    // Rebuilding the common values is quicker than moving them.
    match (word.clone().call(runtime, arguments)?, destination) {
        (reply, _) if runtime.meter.checkpoint_due => Ok(postpone(runtime, id, reply)),
        (Reply::Value(Datum::BoolV(truth)), Destination::NegatedCondition(pas))
            if runtime.globals.is_original(pas) =>
        {
            Ok(Datum::BoolV(!truth))
        }
        (reply, Destination::NegatedCondition(_)) => Ok(postpone(runtime, id, reply)),
        (Reply::Value(Datum::BoolV(truth)), _) => Ok(Datum::BoolV(truth)),
        (Reply::Value(value), Destination::Condition) => as_condition(runtime, &value),
        (Reply::Value(Datum::Void), _) => Ok(Datum::Void),
        (Reply::Value(value), _) => Ok(value),
        (request, _) => Ok(postpone(runtime, id, request)),
    }
}

/// Whatever is not plain, such as a redefined word or a pause, is left to the loop's own code.
pub(super) fn repeat(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, count) = split_site(arguments);
    repeat_with(runtime, id, count, |_| {})
}

#[inline(always)]
pub(super) fn repeat_with(
    runtime: &mut Runtime,
    id: SiteId,
    count: &[Datum],
    begin_turn: impl Fn(&mut Runtime),
) -> Result<Next, Error> {
    runtime.pay_at(id, 2)?;
    let (Target::Word(word, guard), &[Datum::IntV(mut left)]) =
        (&runtime.sites.get(id).target, count)
    else {
        return Ok(Next::Value(count[0].clone()));
    };
    let (word, guard) = (word.clone(), *guard);
    while left > 0 && guard.is_none_or(|slot| runtime.globals.is_original(slot)) {
        runtime.meter.spend(1)?;
        left -= 1;
        begin_turn(runtime);
        match word.call(runtime, &[])? {
            Reply::Value(_) if runtime.meter.checkpoint_due => break,
            Reply::Value(_) => {}
            request => {
                return settle(
                    runtime,
                    request.then(move |_, _| Ok(Reply::Value(Datum::IntV(left)))),
                    Framing::Missing,
                );
            }
        }
    }
    give(runtime, Datum::IntV(left))
}

#[cold]
fn postpone(runtime: &mut Runtime, site: SiteId, reply: Reply) -> Datum {
    runtime.handover.reply = Some(Box::new((reply, runtime.sites.get(site).destination)));
    Datum::ListV(Default::default())
}

pub(super) fn settle_pending(runtime: &mut Runtime, _: &[Datum]) -> Result<Next, Error> {
    let condition =
        |runtime: &mut Runtime, value: Datum| as_condition(runtime, &value).map(Reply::Value);
    let reply = match *runtime.handover.reply.take().expect("`quick_word` left a reply") {
        (reply, Destination::Tail) => return settle(runtime, reply, Framing::Tail),
        (reply, Destination::Operand) => reply,
        (reply, Destination::Condition) => reply.then(condition),
        (reply, Destination::NegatedCondition(pas)) => reply.then(move |runtime, value| {
            Ok(Reply::call(global_operator(runtime, pas)?, vec![value]).then(condition))
        }),
    };
    settle(runtime, reply, Framing::Missing)
}

#[inline(always)]
pub(super) fn enter(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, operator) = split_site(arguments);
    runtime.pay_at(id, 2)?;
    let site = runtime.sites.get(id);
    let (count, height, destination) =
        (site.arguments as usize, site.height as usize, site.destination);
    let procedure = match site.target {
        Target::Global(slot, _) => global_operator(runtime, slot)?,
        _ => operator[0].clone(),
    };
    if matches!(procedure, Datum::ContinuationFunction(_)) {
        return Ok(procedure);
    }
    let is_native = check_call(runtime, &procedure, count)?.is_some();
    if destination == Destination::Tail {
        runtime.calls.enter_in_place();
    } else if runtime.calls.depth() < runtime.limits.depth {
        runtime.calls.enter(height);
    } else {
        return Err(error!("depth-limit", "depth-limit", limit = runtime.limits.depth));
    }
    if is_native || (runtime.meter.checkpoint_due && runtime.checkpoint()?) {
        runtime.meter.checkpoint_due |= !is_native;
        runtime.handover.procedure = Some(procedure);
        return Ok(PENDING_CALL);
    }
    Ok(procedure)
}

/// Calls a native word, or a procedure before which the run must pause.
pub(super) fn pending_call(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Next, Error> {
    let procedure = runtime.handover.procedure.take().unwrap_or(Datum::Void);
    let reply = match check_call(runtime, &procedure, arguments.len())? {
        Some(word) => call_value(runtime, &word, arguments)?,
        None => {
            let arguments = arguments.to_vec();
            Reply::NOTHING.then(move |_, _| Ok(Reply::call(procedure.clone(), arguments.clone())))
        }
    };
    settle(runtime, reply, Framing::Entered)
}

pub(super) fn pay(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Next, Error> {
    runtime.pay_at(split_site(arguments).0, 2)?;
    give(runtime, Datum::Void)
}

#[inline]
fn global_operator(runtime: &Runtime, slot: usize) -> Result<Datum, Error> {
    runtime
        .globals
        .value(slot)
        .cloned()
        .ok_or_else(|| faults::unknown(runtime, slot, Role::Operator, None))
}
