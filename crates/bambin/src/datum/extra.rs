use std::cell::{Ref, RefMut};

use bambin_core::World;
use steel::gc::Gc;
use steel::rvals::{Custom, CustomType, as_underlying_type, as_underlying_type_mut};

use super::Datum;
use crate::Word;
use crate::host::Calls;
use crate::words::Sequel;

/// The kinds of value that we add to Steel's.
pub(crate) enum Extra {
    Vector(Vec<Datum>),
    /// A native procedure.
    Word(Word),
    /// What `creer-monde` returns: a shelved world, or nothing while that world is the current one.
    World(Option<Datum>),
    Shelved(Box<World>),
    /// The procedure that gives, and remembers, the value of a `delay`.
    Promise(Datum),
    /// The list of what `values` was given, unless that was one value.
    Values(Datum),
    /// The calls in progress when a continuation was captured.
    Calls(Calls),
    /// The rest of a native word's work.
    Sequel(Sequel),
    Environment,
    OutputPort,
}

impl Custom for Extra {}

impl Extra {
    /// Whatever holds other values must be made by `Host::keep` instead.
    pub(crate) fn into_datum(self) -> Datum {
        let boxed: Box<dyn CustomType> = Box::new(self);
        Datum::Custom(Gc::new_mut(boxed))
    }

    /// The values that it visibly holds.
    pub(crate) fn children(&self) -> &[Datum] {
        match self {
            Self::Vector(items) => items,
            Self::Promise(child) | Self::Values(child) => std::slice::from_ref(child),
            _ => &[],
        }
    }
}

pub(crate) fn extra(datum: &Datum) -> Option<Ref<'_, Extra>> {
    let Datum::Custom(cell) = datum else { return None };
    Ref::filter_map(cell.borrow(), |custom| as_underlying_type(custom.as_ref())).ok()
}

pub(crate) fn extra_mut(datum: &Datum) -> Option<RefMut<'_, Extra>> {
    let Datum::Custom(cell) = datum else { return None };
    RefMut::filter_map(cell.borrow_mut(), |custom| as_underlying_type_mut(custom.as_mut())).ok()
}
