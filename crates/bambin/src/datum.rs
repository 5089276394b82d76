//! Values at run time. They are Steel's, with the few kinds that it lacks in [`Custom`].
//!
//! Every pair is a `SteelVal::Pair`, never one of Steel's unrolled lists, and vectors and variable
//! cells stay off Steel's own heap. That lets the heap see and weigh them all.

mod custom;
mod equality;
mod printer;

use steel::SteelVal;

pub(crate) use self::custom::{Custom, NativeProcedure, Ref, RefMut, custom, custom_mut};
pub(crate) use self::equality::{equal, eqv};
pub(crate) use self::printer::{Style, brief, print, print_all};

/// A Scheme value.
pub(crate) type Datum = SteelVal;

/// Steel makes a plain pair only when the tail is not one of its lists, so `()` borrows a variant
/// that has no other use here.
pub(crate) const NIL: Datum = SteelVal::FuncV(|_| Ok(SteelVal::Void));

/// What a local definition holds until it has run. It borrows a variant as [`NIL`] does.
pub(crate) const UNASSIGNED: Datum = SteelVal::MutFunc(|_| Ok(SteelVal::Void));

pub(crate) fn is_nil(datum: &Datum) -> bool {
    matches!(datum, Datum::FuncV(_))
}

pub(crate) fn is_unassigned(datum: &Datum) -> bool {
    matches!(datum, Datum::MutFunc(_))
}

pub(crate) fn is_procedure(datum: &Datum) -> bool {
    match datum {
        Datum::Closure(_) => true,
        Datum::Custom(_) => matches!(custom(datum).as_deref(), Some(Custom::Procedure(_))),
        _ => false,
    }
}

pub(crate) fn symbol(name: &str) -> Datum {
    Datum::SymbolV(name.into())
}

pub(crate) fn symbol_name(datum: &Datum) -> Option<&str> {
    match datum {
        Datum::SymbolV(name) => Some(name.as_str()),
        _ => None,
    }
}

/// The head and the tail of a pair.
pub(crate) fn halves(datum: &Datum) -> Option<(&Datum, &Datum)> {
    match datum {
        Datum::Pair(pair) => Some((pair.car_ref(), pair.cdr_ref())),
        _ => None,
    }
}

/// Walks a list. Pairs cannot change, so every list ends.
pub(crate) fn items(list: &Datum) -> Items<'_> {
    Items { rest: list }
}

pub(crate) struct Items<'a> {
    /// What is left: `()` after the last item of a proper list.
    pub(crate) rest: &'a Datum,
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a Datum;

    fn next(&mut self) -> Option<&'a Datum> {
        let (head, tail) = halves(self.rest)?;
        self.rest = tail;
        Some(head)
    }
}
