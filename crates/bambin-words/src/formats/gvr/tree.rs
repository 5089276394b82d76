//! A parsed program.

use std::ops::Range;

use super::line::Note;
use super::vocabulary::Code;

/// Where a statement was written, and the comments around it.
#[derive(Clone)]
pub(super) struct Place<'a> {
    pub span: Range<usize>,
    pub notes: &'a [Note<'a>],
    pub comment: Option<&'a str>,
}

pub(super) enum Statement<'a> {
    /// A built-in action.
    Action(Place<'a>, Code),
    /// A call of the defined name of that number.
    Call(Place<'a>, usize),
    /// A definition or a loop.
    Block(Block<'a>),
    /// An `if`, then its `elif`s and its `else`.
    Choice(Vec<Block<'a>>),
}

impl Statement<'_> {
    /// Whether an `elif` or an `else` may follow.
    pub fn takes_branch(&self) -> bool {
        matches!(self, Self::Choice(branches) if !matches!(branches.last(), Some(Block { head: Head::Else, .. })))
    }
}

pub(super) struct Block<'a> {
    pub place: Place<'a>,
    pub head: Head,
    pub body: Vec<Statement<'a>>,
}

pub(super) enum Head {
    Define(usize),
    Repeat(u64),
    While(Test),
    If(Test),
    Else,
}

/// A test, and its place.
pub(super) type Test = (Code, Range<usize>);
