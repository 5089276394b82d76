//! What compiled code tells the host about itself: each call, name and constant has a site.

mod table;

use std::rc::Rc;

pub(crate) use self::table::{Lifetime, Sites};
use super::globals::Slot;
use crate::datum::Datum;
use crate::{Span, Word};

pub(crate) type SiteId = u32;

pub(crate) struct Site {
    /// `None` in the prelude, whose places mean nothing to a child.
    pub(crate) span: Option<Span>,
    pub(crate) target: Target,
    pub(crate) arguments: u32,
    /// How many slots of the stack its procedure uses at that point.
    pub(crate) height: u32,
    /// The fuel for the code round it that calls nothing.
    pub(crate) surcharge: u32,
    pub(crate) destination: Destination,
    /// Whether the call's one argument is the global of the site before, which saves a hook.
    pub(crate) fetches_argument: bool,
}

/// What happens to a call's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Destination {
    Operand,
    /// The procedure returns it.
    Tail,
    /// It is the condition of `si` or its kin, so it must become a boolean.
    Condition,
    /// The same, after a call of `pas`, whose global this is.
    NegatedCondition(Slot),
}

pub(crate) enum Target {
    /// Only a place: that of a call of the value on the stack, or of a loop.
    Place,
    /// Only a number, under which Steel remembers the code of a `lambda`.
    Procedure,
    /// A constant that holds no other value, which Steel pushes by itself.
    Atom(Datum),
    Constant(Datum),
    Global(Slot, Role),
    Local(Rc<str>),
    /// A native word, and the global through which the program may have redefined it.
    Word(Word, Option<Slot>),
}

/// What a name was meant to be, which decides the advice when it is unknown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Operator,
    Statement,
    Value,
    Assigned,
}

impl Site {
    pub(crate) fn new(span: Option<Span>, target: Target) -> Self {
        Self {
            span,
            target,
            arguments: 0,
            height: 0,
            surcharge: 0,
            destination: Destination::Operand,
            fetches_argument: false,
        }
    }

    /// The site, its slot in Steel's table of globals, the instructions round it, and its text.
    fn bytes(&self) -> usize {
        // What an engine keeps of each procedure.
        let code = if matches!(self.target, Target::Procedure) { 512 } else { 0 };
        size_of::<Self>() + 160 + code + self.literal_bytes()
    }

    fn literal_bytes(&self) -> usize {
        match &self.target {
            // In characters, which no change to a string alters.
            Target::Atom(Datum::StringV(text) | Datum::SymbolV(text)) => {
                text.chars().take(1 << 10).count()
            }
            _ => 0,
        }
    }
}
