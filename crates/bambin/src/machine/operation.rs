//! The operations of a stretch, which is code that makes no procedure, so that one hook can run all of it.

use crate::datum::Datum;
use crate::runtime::SiteId;
use crate::runtime::word::{Calculation, Comparison};

/// What the assembler makes of an expression, on a stack of values. A stretch keeps it as it is.
/// Elsewhere it becomes a few of Steel's instructions, most often a call of the hook of that name.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Operation {
    Void,
    Truth(bool),
    /// Pushes a copy of that slot of the stack.
    Local(u32),
    /// Pops a value into that slot.
    SetLocal(u32),
    Drop,
    /// Drops so many values from under the top one.
    DropUnder(u32),
    Jump(u32),
    /// Pops a value, and jumps if it is `#f`.
    JumpUnless(u32),
    /// Jumps if the top value, which counts the turns left in a loop, is not zero.
    JumpIfPositive(u32),
    /// The same, after subtracting one from it.
    CountDown(u32),
    /// Pushes the value of a global or of a constant.
    Fetch(SiteId),
    /// Defines or assigns a global.
    Store(SiteId),
    NewCell,
    /// Pushes the value of the cell in that slot.
    ReadCell {
        slot: u32,
        site: SiteId,
    },
    /// Moves the top value into the cell in that slot, and leaves no value in its place.
    WriteCell(u32),
    // One for each kind of `Shortcut`.
    Arithmetic(Attempt, Operand, Calculation),
    Comparison(Attempt, Operand, Comparison),
    Predicate(Attempt, fn(&Datum) -> bool),
    Selector(Attempt, fn(&Datum) -> Option<&Datum>),
    Word(WordCall),
    /// As `Word`, for the `pas` round the call of another word.
    Not(WordCall),
    /// Calls that global, or else the top value. The site names it too, but is one more load away.
    Call(SiteId, Option<u32>),
    /// Starts the next turn of a `do` or of a named `let` at once. If the run may have to pause
    /// there, it does nothing, and the operations after it make the same call in full.
    Turn(SiteId),
    /// Ends a call that was not a tail call.
    Leave,
    /// Pays for code that calls nothing.
    Pay(SiteId),
    /// Tells the watch that a word does its work.
    Report(SiteId),
    /// Records a detail of an explained run, from a value and the `locals` above it.
    Note {
        note: u32,
        locals: u8,
    },
}

impl Operation {
    /// Gives its site its number in the runtime, which is known once the whole form is assembled.
    pub(super) fn place(&mut self, first_site: SiteId) {
        match self {
            Self::Fetch(site)
            | Self::Store(site)
            | Self::ReadCell { site, .. }
            | Self::Word(WordCall { site, .. })
            | Self::Not(WordCall { site, .. })
            | Self::Call(site, _)
            | Self::Turn(site)
            | Self::Pay(site)
            | Self::Report(site) => *site += first_site,
            Self::Arithmetic(attempt, ..)
            | Self::Comparison(attempt, ..)
            | Self::Predicate(attempt, _)
            | Self::Selector(attempt, _) => attempt.site += first_site,
            _ => {}
        }
    }
}

// A long program has millions of them.
const _: () = assert!(size_of::<Operation>() <= 16);

/// The call of a native word.
#[derive(Clone, Copy)]
pub(super) struct WordCall {
    pub(super) site: SiteId,
    /// The slot of the first argument. The others follow it.
    pub(super) first: u32,
    /// The slot that the value takes. It is `first`, unless a stretch lends the word its variables.
    pub(super) result: u32,
}

/// The call of a word by its shortcut, which reads the last arguments where they are. If that has
/// no answer, they are pushed and the word is called in full.
#[derive(Clone, Copy)]
#[repr(Rust, packed)]
pub(super) struct Attempt {
    pub(super) site: SiteId,
    /// The slot of the first argument.
    pub(super) first: u8,
    /// The slot that the value takes. The arguments that were pushed start there.
    pub(super) result: u8,
}

/// The second argument of an attempt.
#[derive(Clone, Copy)]
pub(super) enum Operand {
    Slot(u8),
    Integer(i16),
}

#[derive(Default)]
pub(super) struct Stretch {
    pub(super) operations: Box<[Operation]>,
    /// How many values it starts with: those of the local variables that it uses. For the whole
    /// body of a procedure, they are the arguments. A closure's go on with a slot that keeps it
    /// alive, as Steel's frame would, and then with its variables.
    pub(super) inputs: u8,
    /// How many of them are arguments.
    pub(super) parameters: u8,
    /// Whether it is the whole body of a procedure that captures no variable.
    pub(super) is_self_contained: bool,
}
