//! What compiled code tells the host about itself: each call, name and constant has a site.

use std::rc::Rc;

use super::globals::Slot;
use crate::datum::Datum;
use crate::{Span, Word};

/// A site, its slot in Steel's table of globals, and the instructions round it.
const BYTES_PER_SITE: usize = size_of::<Site>() + 160;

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

#[derive(Default)]
pub(crate) struct Sites {
    sites: Vec<Site>,
    /// The text that sites keep alive off the heap.
    literal_bytes: usize,
    /// The sites before this one may be used again, by a procedure or a continuation.
    lasting: usize,
    /// The sites before this one have their slot in the engine.
    bound: usize,
}

impl Sites {
    pub(crate) fn add(&mut self, site: Site) -> SiteId {
        self.literal_bytes += site.literal_bytes();
        self.sites.push(site);
        (self.sites.len() - 1) as SiteId
    }

    #[inline]
    pub(crate) fn get(&self, id: SiteId) -> &Site {
        &self.sites[id as usize]
    }

    pub(crate) fn len(&self) -> usize {
        self.sites.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.sites.len() * BYTES_PER_SITE + self.literal_bytes
    }

    pub(crate) fn unbound(&self) -> std::ops::Range<usize> {
        self.bound..self.sites.len()
    }

    pub(crate) fn next_unbound(&mut self) -> SiteId {
        self.bound += 1;
        (self.bound - 1) as SiteId
    }

    /// For a new engine.
    pub(crate) fn unbind_all(&mut self) {
        self.bound = 0;
    }

    /// Counts what lasts as long as the sites do: a loaded file's text, or a procedure's code.
    pub(crate) fn charge(&mut self, bytes: usize) {
        self.literal_bytes += bytes;
    }

    pub(crate) fn keep_all(&mut self) {
        self.lasting = self.sites.len();
    }

    /// Forgets the sites of code that has run and cannot run again.
    pub(crate) fn forget_spent(&mut self) {
        self.literal_bytes -=
            self.sites.drain(self.lasting..).map(|site| site.literal_bytes()).sum::<usize>();
        self.bound = self.bound.min(self.lasting);
    }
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

    fn literal_bytes(&self) -> usize {
        match &self.target {
            Target::Atom(Datum::StringV(text) | Datum::SymbolV(text)) => text.len().min(1 << 10),
            _ => 0,
        }
    }
}
