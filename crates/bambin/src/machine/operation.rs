//! The operations of a stretch, which is code that makes no procedure, so that one hook can run all of it.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::runtime::SiteId;

/// What the assembler makes of an expression, on a stack of values. A stretch keeps it as it is.
/// Elsewhere it becomes a few of Steel's instructions, most often a call of the hook of that name.
#[derive(Clone, Copy)]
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
    ReadCell(SiteId),
    WriteCell,
    /// Calls a native word.
    Word(SiteId),
    /// As `Word`, when its arguments are the slots of the stack from `first` on, which it leaves there.
    WordOnLocals {
        site: SiteId,
        first: u16,
    },
    /// As `Word`, for the `pas` round the call of another word.
    Not(SiteId),
    /// Calls the global that the site names, or else the top value.
    Call(SiteId),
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

#[derive(Default)]
pub(super) struct Stretch {
    pub(super) operations: Box<[Operation]>,
    /// What to add to the number of an operation's site. It is known once the whole form is assembled.
    pub(super) first_site: AtomicU32,
    /// How many values it starts with: those of the local variables that it uses. For the whole
    /// body of a procedure, they are the arguments and then the captured variables.
    pub(super) inputs: usize,
    /// How many of them are arguments.
    pub(super) parameters: u32,
    /// Whether it is the whole body of a procedure that captures no variable.
    pub(super) is_self_contained: bool,
}

impl Stretch {
    pub(super) fn place_at(&self, first_site: SiteId) {
        self.first_site.store(first_site, Ordering::Relaxed);
    }

    /// The runtime's number for the site of one of its operations.
    #[inline(always)]
    pub(super) fn site(&self, site: SiteId) -> SiteId {
        self.first_site.load(Ordering::Relaxed) + site
    }
}
