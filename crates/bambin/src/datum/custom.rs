use std::any::Any;
use std::cell::{Ref, RefMut};

use bambin_core::World;
use steel::gc::Gc;
use steel::rvals::{CustomType, as_underlying_type, as_underlying_type_mut};

use super::Datum;

/// The kinds of value that we add to Steel's.
pub(crate) enum Custom {
    Vector(Vec<Datum>),
    Procedure(Box<dyn NativeProcedure>),
    /// What `creer-monde` returns: a stored world, or nothing while that world is the current one.
    World(Option<Datum>),
    StoredWorld(Box<World>),
    /// The procedure that gives, and remembers, the value of a `delay`.
    Promise(Datum),
    /// The list of what `values` was given, unless that was one value.
    Values(Datum),
    Environment,
    OutputPort,
    /// Something that a word hands to the prelude and gets back. No program sees it.
    Opaque(Box<dyn Any>),
}

/// A procedure written in Rust. The runtime knows how to call it.
pub(crate) trait NativeProcedure: Any {
    fn name(&self) -> &str;
}

impl steel::rvals::Custom for Custom {}

impl Custom {
    /// Whatever holds other values must be made by `Runtime::keep` instead.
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

    /// What a native procedure or an opaque value holds, if it has that type.
    pub(crate) fn downcast<T: Any>(&self) -> Option<&T> {
        match self {
            Self::Procedure(procedure) => (&**procedure as &dyn Any).downcast_ref(),
            Self::Opaque(content) => content.downcast_ref(),
            _ => None,
        }
    }
}

pub(crate) fn custom(datum: &Datum) -> Option<Ref<'_, Custom>> {
    let Datum::Custom(cell) = datum else { return None };
    Ref::filter_map(cell.borrow(), |custom| as_underlying_type(custom.as_ref())).ok()
}

pub(crate) fn custom_mut(datum: &Datum) -> Option<RefMut<'_, Custom>> {
    let Datum::Custom(cell) = datum else { return None };
    RefMut::filter_map(cell.borrow_mut(), |custom| as_underlying_type_mut(custom.as_mut())).ok()
}
