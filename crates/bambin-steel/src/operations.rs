//! The natives that translated code calls. Most take a site first.
//!
//! Steel is twice as quick to call a native that cannot reach its machine. So the common ones
//! leave what they cannot do in the session, and the code after them calls [`go_on`].

use bambin_messages::Error;
use bambin_words::datum::{Custom, Datum, custom, custom_mut, is_unassigned};
use bambin_words::dispatch::{self, Entered, Next, variables};
use bambin_words::runtime::{GlobalSlot, GlobalUse, Reply, Runtime, SiteId, Target};

use crate::vm::{NOTHING, Tool, Vm, items, list};

#[inline(always)]
pub(crate) fn site(arguments: &[Datum]) -> SiteId {
    match arguments {
        [Datum::IntV(site), ..] => *site as SiteId,
        _ => unreachable!("the translation puts a site first"),
    }
}

#[inline(always)]
pub(crate) fn call_word(
    runtime: &mut Runtime,
    id: SiteId,
    arguments: &[Datum],
) -> Result<Next, Error> {
    let destination = runtime.sites.get(id).destination;
    match dispatch::call_word(runtime, id, arguments)? {
        Reply::Value(value) if dispatch::is_final(runtime, destination, &value) => {
            Ok(Next::Value(value))
        }
        reply => dispatch::conclude(runtime, id, reply, None),
    }
}

/// Gives the word's value, or else Steel's empty list, which no program can make.
#[inline(always)]
pub(crate) fn word(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    match vm.play(|runtime| call_word(runtime, site(arguments), &arguments[1..]))? {
        value @ Next::Value(_) => Ok(value),
        rest => Ok(postpone(vm, rest, list([]))),
    }
}

/// As [`word`], for one that seldom has a value. Tells whether there is more to do.
#[inline(always)]
pub(crate) fn action(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    match vm.play(|runtime| call_word(runtime, site(arguments), &arguments[1..]))? {
        Next::Value(Datum::Void) => Ok(Next::Value(Datum::BoolV(false))),
        rest => Ok(postpone(vm, rest, Datum::BoolV(true))),
    }
}

#[cold]
fn postpone(vm: &mut Vm<'_>, rest: Next, sign: Datum) -> Next {
    vm.session(|session| session.postponed = Some(rest));
    Next::Value(sign)
}

pub(crate) fn go_on(vm: &mut Vm<'_>, _: &[Datum]) -> Result<Next, Error> {
    Ok(vm.session(|session| session.postponed.take()).unwrap_or(NOTHING))
}

pub(crate) fn pay(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| dispatch::pay(runtime, site(arguments)))
}

/// The global that a site names, if the program has given it no value.
fn undefined(vm: &mut Vm<'_>, id: SiteId) -> Result<Option<(GlobalSlot, GlobalUse)>, Error> {
    vm.runtime(|runtime| match runtime.sites.get(id).target {
        Target::Global(slot, role) if runtime.globals.value(slot).is_none() => {
            Ok(Some((slot, role)))
        }
        _ => Ok(None),
    })
}

/// The application's value for the global that a site names, if the program has none.
fn application_value(vm: &mut Vm<'_>, id: SiteId) -> Result<Option<Datum>, Error> {
    undefined(vm, id)?.map_or(Ok(None), |(slot, _)| vm.application_value(slot))
}

/// Gives the procedure for Steel to call. For any but the program's own, that leads to [`call_other`].
#[inline(always)]
pub(crate) fn enter(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, computed) = (site(arguments), arguments.get(1));
    let entered = vm.runtime(|runtime| match dispatch::operator(runtime, id, computed) {
        Some(own @ (Datum::Closure(_) | Datum::ContinuationFunction(_))) => {
            dispatch::enter(runtime, id, Some(own.clone())).map(|(own, _)| Some(own))
        }
        _ => Ok(None),
    })?;
    Ok(Next::Value(entered.unwrap_or_else(|| {
        vm.session(|session| session.callee = (id, computed.cloned()));
        vm.tool(Tool::CallOther)
    })))
}

/// `(operands)`: calls a word that is held as a value, or a function of the application's.
pub(crate) fn call_other(vm: &mut Vm<'_>, operands: &[Datum]) -> Result<Next, Error> {
    let (id, computed) = vm.session(|session| std::mem::take(&mut session.callee));
    let own =
        vm.runtime(|runtime| Ok(dispatch::operator(runtime, id, computed.as_ref()).cloned()))?;
    let operator = if own.is_some() { own } else { application_value(vm, id)? };
    let operands = items(&operands[0]);
    vm.play(|runtime| match dispatch::enter(runtime, id, operator)? {
        (function, Entered::Plain) => Ok(dispatch::apply(function, operands)),
        (word, Entered::Pending) => dispatch::pending_call(runtime, word, &operands, None),
    })
}

#[inline(always)]
pub(crate) fn leave(vm: &mut Vm<'_>, value: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| {
        dispatch::leave(runtime, &value[0]);
        Ok(Next::Value(value[0].clone()))
    })
}

/// For a constant, or a global that the program has already defined.
#[inline(always)]
pub(crate) fn fetch(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| variables::fetch(runtime, site(arguments)).cloned()).map(Next::Value)
}

/// For a global that may turn out to be the application's.
pub(crate) fn fetch_any(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    fetch(vm, arguments)
        .or_else(|unknown| application_value(vm, site(arguments))?.map(Next::Value).ok_or(unknown))
}

pub(crate) fn store(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, value) = (site(arguments), &arguments[1]);
    if let Some((slot, GlobalUse::Assigned)) = undefined(vm, id)? {
        vm.runtime(|runtime| runtime.pay_at(id))?;
        if vm.assign_application(slot, value)? {
            return Ok(NOTHING);
        }
    }
    vm.play(|runtime| variables::store(runtime, id, value.clone())).map(Next::Value)
}

/// A vector of one item. Steel's collector would go round a cycle of its own boxes for ever.
pub(crate) fn cell(vm: &mut Vm<'_>, value: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| runtime.vector(value.iter().cloned())).map(Next::Value)
}

pub(crate) fn read(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let value = custom(&arguments[1]).and_then(|cell| Custom::children(&cell).first().cloned());
    match value.filter(|value| !is_unassigned(value)) {
        Some(value) => Ok(Next::Value(value)),
        None => vm.runtime(|runtime| Err(variables::used_too_early(runtime, site(arguments)))),
    }
}

pub(crate) fn write(_: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    if let Some(mut cell) = custom_mut(&arguments[0]) {
        cell.slots()[0] = arguments[1].clone();
    }
    Ok(NOTHING)
}

pub(crate) fn adopt(vm: &mut Vm<'_>, closure: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| runtime.adopt_closure(&closure[0])).map(Next::Value)
}

/// Steel gathers the rest of the arguments in a list of its own kind.
pub(crate) fn rest(vm: &mut Vm<'_>, rest: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| runtime.list(items(&rest[0]))).map(Next::Value)
}
