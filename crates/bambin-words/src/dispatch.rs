//! Calling words and procedures. The compiled code of every engine comes through here, so that
//! fuel, depth and errors are the same in each.

mod requests;
pub mod variables;

use bambin_messages::error;

use self::requests::{
    Framing, Remainder, apply_change, call_value, check_call, give, pause, settle,
};
pub use self::requests::{Next, apply, go_on};
use crate::Error;
use crate::datum::Datum;
use crate::datum::mutation::Mutation;
use crate::runtime::{
    Destination, GlobalSlot, GlobalUse, Reply, Runtime, Site, SiteId, Target, faults,
};
use crate::words::as_condition;

#[inline(always)]
pub fn call_word(runtime: &mut Runtime, id: SiteId, arguments: &[Datum]) -> Result<Reply, Error> {
    if let Target::Word(word, guard) = &runtime.sites.get(id).target
        && !runtime.globals.is_replaced(*guard)
        && let Some(entry) = word.entry()
    {
        runtime.pay_at(id)?;
        return entry.call(runtime, arguments);
    }
    call_other_word(runtime, id, arguments)
}

/// Does what [`call_word`] does round a word whose [`Shortcut`](crate::runtime::Shortcut) has given
/// its value. If the call is less plain than that, it does nothing and returns false.
#[inline(always)]
pub fn pay_for_shortcut(runtime: &mut Runtime, id: SiteId) -> bool {
    let site = runtime.sites.get(id);
    let is_replaced = runtime.globals.has_replaced_word()
        && matches!(site.target, Target::Word(_, guard) if runtime.globals.is_replaced(guard));
    !is_replaced && !runtime.meter.is_checkpoint_due_after(site.price) && runtime.pay_at(id).is_ok()
}

/// A word of the host's, or what the program has put in the place of a word.
#[inline(never)]
fn call_other_word(runtime: &mut Runtime, id: SiteId, arguments: &[Datum]) -> Result<Reply, Error> {
    runtime.pay_at(id)?;
    match runtime.sites.get(id).target {
        Target::Word(_, guard @ Some(slot)) if runtime.globals.is_replaced(guard) => {
            let own = runtime.globals.value(slot).ok_or_else(|| unknown_operator(runtime, slot))?;
            Ok(Reply::call(own.clone(), arguments.to_vec()))
        }
        Target::Word(ref word, _) => word.clone().call(runtime, arguments),
        _ => unreachable!("a word's site names it"),
    }
}

/// Whether [`conclude`] would only give a word's value back.
#[inline(always)]
pub fn is_final(runtime: &Runtime, destination: Destination, value: &Datum) -> bool {
    !runtime.meter.checkpoint_due
        && (matches!(value, Datum::BoolV(_)) || destination != Destination::Condition)
}

/// Takes a word's reply to the destination of its site.
#[inline(never)]
pub fn conclude(
    runtime: &mut Runtime,
    id: SiteId,
    reply: Reply,
    mut mutation: Option<&mut Mutation>,
) -> Result<Next, Error> {
    match (apply_change(reply, &mut mutation)?, runtime.sites.get(id).destination) {
        (Reply::Value(value), Destination::Condition) => {
            give(runtime, as_condition(runtime, &value)?)
        }
        (Reply::Value(value), _) => give(runtime, value),
        (request, Destination::Tail) => settle(runtime, request, Framing::Tail, mutation),
        (request, Destination::Operand) => settle(runtime, request, Framing::Missing, mutation),
        (request, Destination::Condition) => {
            let condition =
                request.then(|runtime, value| as_condition(runtime, &value).map(Reply::Value));
            settle(runtime, condition, Framing::Missing, mutation)
        }
    }
}

/// How to make a call that [`enter`] has let through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entered {
    Plain,
    /// With [`pending_call`]: the procedure is a native word, or the run must pause first.
    Pending,
}

/// The procedure of a call: the value of the global that its site names, or else `computed`.
#[inline(always)]
pub fn operator<'a>(
    runtime: &'a Runtime,
    id: SiteId,
    computed: Option<&'a Datum>,
) -> Option<&'a Datum> {
    match runtime.sites.get(id).target {
        Target::Global(slot, _) => runtime.globals.value(slot),
        _ => computed,
    }
}

/// Pays for the call of an [`operator`], checks it, and enters it in `Calls`.
#[inline(always)]
pub fn enter(
    runtime: &mut Runtime,
    id: SiteId,
    operator: Option<Datum>,
) -> Result<(Datum, Entered), Error> {
    runtime.pay_at(id)?;
    let site = runtime.sites.get(id);
    let procedure = match (operator, &site.target) {
        (Some(raw @ Datum::ContinuationFunction(_)), _) => return Ok((raw, Entered::Plain)),
        (Some(procedure), _) => procedure,
        (None, Target::Global(slot, _)) => return Err(unknown_operator(runtime, *slot)),
        (None, _) => unreachable!("the assembler has pushed the operator"),
    };
    let is_native = check_call(runtime, &procedure, site.arguments as usize)?.is_some();
    note_call(runtime, site.destination, site.height)?;
    if is_native || (runtime.meter.checkpoint_due && runtime.checkpoint()?) {
        return Ok((procedure, Entered::Pending));
    }
    Ok((procedure, Entered::Plain))
}

#[inline(always)]
pub fn may_pause(runtime: &Runtime, id: SiteId) -> bool {
    runtime.pause.is_stepping && runtime.meter.is_checkpoint_due_after(runtime.sites.get(id).price)
}

/// As [`enter`], for a call that is known to be right and not to pause.
#[inline(always)]
pub fn enter_without_pause(runtime: &mut Runtime, id: SiteId) -> Result<(), Error> {
    let Site { destination, height, .. } = *runtime.sites.get(id);
    runtime.pay_at(id)?;
    note_call(runtime, destination, height)?;
    if runtime.meter.checkpoint_due {
        runtime.checkpoint()?;
    }
    Ok(())
}

#[inline(always)]
fn note_call(runtime: &mut Runtime, destination: Destination, height: u32) -> Result<(), Error> {
    if destination == Destination::Tail {
        runtime.calls.enter_in_place();
    } else if runtime.calls.depth() < runtime.limits.depth {
        runtime.calls.enter(height as usize);
    } else {
        return Err(too_deep(runtime));
    }
    Ok(())
}

#[cold]
fn too_deep(runtime: &Runtime) -> Error {
    error!("depth-limit", "depth-limit", limit = runtime.limits.depth)
}

pub fn pending_call(
    runtime: &mut Runtime,
    procedure: Datum,
    arguments: &[Datum],
    mutation: Option<&mut Mutation>,
) -> Result<Next, Error> {
    let reply = match check_call(runtime, &procedure, arguments.len())? {
        Some(word) => call_value(runtime, &word, arguments)?,
        None if runtime.pause.is_stepping => {
            return Ok(pause(Remainder::Call(procedure, arguments.to_vec())));
        }
        None => Reply::call(procedure, arguments.to_vec()),
    };
    settle(runtime, reply, Framing::Entered, mutation)
}

#[inline(always)]
pub fn leave(runtime: &mut Runtime, value: &Datum) {
    runtime.explain_return(value);
    runtime.calls.leave();
}

pub fn pay(runtime: &mut Runtime, id: SiteId) -> Result<Next, Error> {
    runtime.pay_at(id)?;
    give(runtime, Datum::Void)
}

/// It costs no fuel, so that a program ends in the same way whether or not it is watched.
pub fn report(runtime: &mut Runtime, id: SiteId) -> Datum {
    if let Target::Word(word, guard) = &runtime.sites.get(id).target
        && !runtime.globals.is_replaced(*guard)
    {
        runtime.watch.note_at(word, id);
    }
    Datum::Void
}

#[cold]
fn unknown_operator(runtime: &Runtime, slot: GlobalSlot) -> Error {
    faults::unknown(runtime, slot, GlobalUse::Operator, None)
}
