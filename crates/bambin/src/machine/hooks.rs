//! The only natives that the engine has. Compiled code reaches everything else through them.

use bambin_messages::error;
use steel::SteelVal;
use steel::gc::shared::ShareableMut;
use steel::rerrs::{ErrorKind, SteelErr};

use super::dispatch;
use super::natives::{APPLY, CALL_CC};
use super::requests::Next;
use crate::Error;
use crate::datum::{Datum, is_unassigned};
use crate::runtime::{Role, Runtime, SiteId, Target, faults, with_runtime};

#[derive(Clone, Copy)]
pub(crate) enum Hook {
    /// `(argument… site)`: calls a native word.
    Word,
    /// As `Word`, but it leaves any request to `Settle`.
    QuickWord,
    Settle,
    /// `(count site)`: does an action up to `count` times, and gives how many are left.
    Repeat,
    /// `([operator] site)`: checks a call and gives what Steel must call.
    Enter,
    /// `(value)`: ends a call that was not a tail call.
    Leave,
    /// `(site)`: pays for code that calls nothing.
    Pay,
    /// `(site)`: the value of a global or of a constant.
    Fetch,
    /// `(value site)`: defines or assigns a global.
    Store,
    NewCell,
    ReadCell,
    WriteCell,
    /// `(closure)`: enters it in the heap's ledger.
    Adopt,
    /// `(list)`: turns the rest arguments that Steel gathered into pairs.
    RestList,
    /// `()`: the value for the next site's slot in the engine.
    NextSlot,
    /// `()`: the continuation of the run to resume.
    Parked,
    /// `(site)`: tells the watch that a word does its work. It costs no fuel, so that a program
    /// ends in the same way whether or not it is watched.
    Report,
    /// `(value local… 0 -note)`: records a detail and gives the value back, also for no fuel.
    Note,
    /// `Leave` and `Repeat` in an explained run. The latter takes `(count 0 -note site)`.
    NotedLeave,
    NotedRepeat,
}

/// A hook that only gives a value.
macro_rules! plain {
    ($hook:expr) => {
        SteelVal::MutFunc(|arguments| {
            with_runtime(|runtime| halting($hook(runtime, arguments), runtime))
        })
    };
}

/// A hook that may hand over to a procedure, and so is a point where a run can pause.
macro_rules! safe_point {
    ($hook:expr) => {
        SteelVal::BuiltIn(|vm, arguments| {
            match with_runtime(|runtime| halting($hook(runtime, arguments), runtime)) {
                Ok(Next::Value(value)) => Some(Ok(value)),
                Ok(Next::Apply(call)) => {
                    let (procedure, arguments) = *call;
                    steel_function!(APPLY)(vm, &[procedure, SteelVal::ListV(arguments.into())])
                }
                Ok(Next::Capture(receiver)) => steel_function!(CALL_CC)(vm, &[*receiver]),
                Err(halt) => Some(Err(halt)),
            }
        })
    };
}

/// A macro, since Steel does not export the type of these functions.
macro_rules! steel_function {
    ($key:ident) => {
        $key.with(|value| match value {
            Some(SteelVal::BuiltIn(function)) => *function,
            _ => unreachable!("this version of Steel has `apply` and `call/cc`"),
        })
    };
}

/// What `Enter` gives in the place of a procedure that Steel cannot simply call.
pub(super) const PENDING_CALL: SteelVal = safe_point!(dispatch::pending_call);

/// In the order of [`Hook`].
pub(super) const HOOKS: [SteelVal; 20] = [
    safe_point!(dispatch::word),
    plain!(dispatch::quick_word),
    safe_point!(dispatch::settle_pending),
    safe_point!(dispatch::repeat),
    plain!(dispatch::enter),
    plain!(leave),
    safe_point!(dispatch::pay),
    plain!(|runtime: &mut Runtime, site: &[Datum]| fetch(runtime, split_site(site).0)),
    plain!(store),
    plain!(|runtime: &mut Runtime, value: &[Datum]| runtime.cell(value[0].clone())),
    plain!(read_cell),
    plain!(write_cell),
    plain!(|runtime: &mut Runtime, closure: &[Datum]| runtime.adopt_closure(&closure[0])),
    plain!(rest_list),
    plain!(next_slot),
    plain!(|runtime: &mut Runtime, _| Ok(runtime.handover.procedure.take().unwrap_or(Datum::Void))),
    plain!(report),
    plain!(note),
    plain!(noted_leave),
    safe_point!(noted_repeat),
];

/// Our error stays in the runtime. Steel's only unwinds its stack.
#[inline]
fn halting<T>(result: Result<T, Error>, runtime: &mut Runtime) -> Result<T, SteelErr> {
    result.map_err(|error| halt(error, runtime))
}

#[cold]
fn halt(error: Error, runtime: &mut Runtime) -> SteelErr {
    if runtime.handover.halt.is_none() {
        runtime.handover.halt = Some(runtime.locate(error).into());
    }
    SteelErr::new(ErrorKind::Generic, String::new())
}

/// The site, which is a hook's last argument, and the others.
#[inline]
pub(super) fn split_site(arguments: &[Datum]) -> (SiteId, &[Datum]) {
    match arguments {
        [others @ .., Datum::IntV(site)] => (*site as SiteId, others),
        _ => unreachable!("the assembler pushes a site last"),
    }
}

fn report(runtime: &mut Runtime, site: &[Datum]) -> Result<Datum, Error> {
    if let Target::Word(word, guard) = &runtime.sites.get(split_site(site).0).target
        && guard.is_none_or(|slot| runtime.globals.is_original(slot))
    {
        runtime.watch.note(word, runtime.stage.trace.as_ref());
    }
    Ok(Datum::Void)
}

/// The number of the note that ends a hook's arguments, and the others.
fn split_note(arguments: &[Datum]) -> (usize, &[Datum]) {
    let [others @ .., _, Datum::IntV(note)] = arguments else { unreachable!("a note comes last") };
    (note.unsigned_abs(), others)
}

fn note(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let (note, values) = split_note(arguments);
    runtime.explain(note, values);
    Ok(values[0].clone())
}

fn noted_leave(runtime: &mut Runtime, value: &[Datum]) -> Result<Datum, Error> {
    runtime.explain_return(&value[0]);
    leave(runtime, value)
}

fn noted_repeat(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Next, Error> {
    let (site, arguments) = split_site(arguments);
    let (note, count) = split_note(arguments);
    dispatch::repeat_with(runtime, site, count, |runtime| runtime.explain(note, count))
}

fn leave(runtime: &mut Runtime, value: &[Datum]) -> Result<Datum, Error> {
    runtime.calls.leave();
    Ok(value[0].clone())
}

#[inline]
pub(super) fn fetch(runtime: &Runtime, site: SiteId) -> Result<Datum, Error> {
    let site = runtime.sites.get(site);
    match &site.target {
        Target::Global(slot, role) => runtime
            .globals
            .value(*slot)
            .cloned()
            .ok_or_else(|| faults::unknown(runtime, *slot, *role, site.span.as_ref())),
        Target::Constant(datum) => Ok(datum.clone()),
        _ => unreachable!("only globals and constants are fetched"),
    }
}

fn store(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, value) = split_site(arguments);
    runtime.arrive_at(id);
    let site = runtime.sites.get(id);
    let slot = match site.target {
        Target::Global(slot, Role::Assigned) if runtime.globals.value(slot).is_none() => {
            return Err(faults::unknown(runtime, slot, Role::Assigned, site.span.as_ref()));
        }
        Target::Global(slot, Role::Assigned) => runtime.globals.leader(slot),
        Target::Global(slot, _) => slot,
        _ => unreachable!("only globals are stored"),
    };
    runtime.define(slot, value[0].clone()).map(|()| Datum::Void)
}

fn read_cell(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, [Datum::Boxed(cell)]) = split_site(arguments) else { unreachable!("a cell is read") };
    let value = cell.read().clone();
    if is_unassigned(&value) {
        runtime.arrive_at(id);
        let Target::Local(name) = &runtime.sites.get(id).target else {
            unreachable!("a cell has a name")
        };
        return Err(error!("unknown-word", "used-too-early", word = &**name));
    }
    Ok(value)
}

fn write_cell(_: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let [value, Datum::Boxed(cell)] = arguments else { unreachable!("a cell is written") };
    *cell.write() = value.clone();
    Ok(Datum::Void)
}

fn rest_list(runtime: &mut Runtime, arguments: &[Datum]) -> Result<Datum, Error> {
    let [Datum::ListV(rest)] = arguments else { unreachable!("Steel gathers the rest in a list") };
    runtime.list(rest.iter().cloned().collect::<Vec<_>>())
}

fn next_slot(runtime: &mut Runtime, _: &[Datum]) -> Result<Datum, Error> {
    let id = runtime.sites.next_unbound();
    Ok(match &runtime.sites.get(id).target {
        Target::Atom(datum) => datum.clone(),
        _ => Datum::IntV(id as isize),
    })
}
