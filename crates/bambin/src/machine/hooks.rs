//! The only natives that the engine has. Compiled code reaches everything else through them.

use steel::SteelVal;
use steel::rerrs::{ErrorKind, SteelErr};
use steel::steel_vm::primitives::{LIST_MODULE, META_MODULE};

use super::dispatch;
use super::loan::with_host;
use super::requests::Next;
use crate::Error;
use crate::datum::{Datum, is_unassigned};
use crate::host::{Halt, Host, Role, SiteId, Target};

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
}

/// A hook that only gives a value.
macro_rules! plain {
    ($hook:expr) => {
        SteelVal::MutFunc(|arguments| with_host(|host| halting($hook(host, arguments), host)))
    };
}

/// A hook that may hand over to a procedure, and so is a point where a run can pause.
macro_rules! safe_point {
    ($hook:expr) => {
        SteelVal::BuiltIn(|vm, arguments| {
            match with_host(|host| halting($hook(host, arguments), host)) {
                Ok(Next::Value(value)) => Some(Ok(value)),
                Ok(Next::Apply(call)) => {
                    let (procedure, arguments) = *call;
                    steel_function!(STEEL_APPLY)(
                        vm,
                        &[procedure, SteelVal::ListV(arguments.into())],
                    )
                }
                Ok(Next::Capture(receiver)) => steel_function!(STEEL_CALL_CC)(vm, &[*receiver]),
                Err(halt) => Some(Err(halt)),
            }
        })
    };
}

thread_local! {
    static STEEL_APPLY: Option<SteelVal> = LIST_MODULE.with(|list| list.try_get_ref("apply"));
    static STEEL_CALL_CC: Option<SteelVal> = META_MODULE.with(|meta| meta.try_get_ref("call/cc"));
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
pub(super) const HOOKS: [SteelVal; 16] = [
    safe_point!(dispatch::word),
    plain!(dispatch::quick_word),
    safe_point!(dispatch::settle_pending),
    safe_point!(dispatch::repeat),
    plain!(dispatch::enter),
    plain!(leave),
    safe_point!(dispatch::pay),
    plain!(|host: &mut Host, site: &[Datum]| fetch(host, split_site(site).0)),
    plain!(store),
    plain!(|host: &mut Host, value: &[Datum]| host.cell(value[0].clone())),
    plain!(read_cell),
    plain!(write_cell),
    plain!(|host: &mut Host, closure: &[Datum]| host.adopt_closure(&closure[0])),
    plain!(rest_list),
    plain!(next_slot),
    plain!(|host: &mut Host, _| Ok(std::mem::replace(&mut host.parked, Datum::Void))),
];

/// Our error stays in the host. Steel's only unwinds its stack.
#[inline]
fn halting<T>(result: Result<T, Error>, host: &mut Host) -> Result<T, SteelErr> {
    result.map_err(|error| halt(error, host))
}

#[cold]
fn halt(error: Error, host: &mut Host) -> SteelErr {
    if host.halt.is_none() {
        host.halt =
            Some(if error.is_stop() { Halt::Stopped } else { Halt::Failed(host.locate(error)) });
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

fn leave(host: &mut Host, value: &[Datum]) -> Result<Datum, Error> {
    host.calls.leave();
    Ok(value[0].clone())
}

#[inline]
pub(super) fn fetch(host: &Host, site: SiteId) -> Result<Datum, Error> {
    let site = host.sites.get(site);
    match &site.target {
        Target::Global(slot, role) => host
            .globals
            .value(*slot)
            .cloned()
            .ok_or_else(|| host.unknown(*slot, *role, site.span.as_ref())),
        Target::Constant(datum) => Ok(datum.clone()),
        _ => unreachable!("only globals and constants are fetched"),
    }
}

fn store(host: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, value) = split_site(arguments);
    host.arrive_at(id);
    let site = host.sites.get(id);
    let slot = match site.target {
        Target::Global(slot, Role::Assigned) if host.globals.value(slot).is_none() => {
            return Err(host.unknown(slot, Role::Assigned, site.span.as_ref()));
        }
        Target::Global(slot, Role::Assigned) => host.globals.leader(slot),
        Target::Global(slot, _) => slot,
        _ => unreachable!("only globals are stored"),
    };
    host.define(slot, value[0].clone()).map(|()| Datum::Void)
}

fn read_cell(host: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let (id, [Datum::Boxed(cell)]) = split_site(arguments) else { unreachable!("a cell is read") };
    let value = cell.borrow().clone();
    if is_unassigned(&value) {
        host.arrive_at(id);
        let Target::Local(name) = &host.sites.get(id).target else {
            unreachable!("a cell has a name")
        };
        return Err(Error::new("unknown-word", "used-too-early").with("word", &**name));
    }
    Ok(value)
}

fn write_cell(_: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let [value, Datum::Boxed(cell)] = arguments else { unreachable!("a cell is written") };
    cell.replace(value.clone());
    Ok(Datum::Void)
}

fn rest_list(host: &mut Host, arguments: &[Datum]) -> Result<Datum, Error> {
    let [Datum::ListV(rest)] = arguments else { unreachable!("Steel gathers the rest in a list") };
    host.list(rest.iter().cloned().collect::<Vec<_>>())
}

fn next_slot(host: &mut Host, _: &[Datum]) -> Result<Datum, Error> {
    let id = host.sites.next_unbound();
    Ok(match &host.sites.get(id).target {
        Target::Atom(datum) => datum.clone(),
        _ => Datum::IntV(id as isize),
    })
}
