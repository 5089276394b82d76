//! Steel's instructions, before the machine numbers their hooks and sites.

use steel::core::opcode::OpCode;

use crate::runtime::SiteId;

#[derive(Clone, Copy)]
pub(crate) enum Instruction {
    Plain(OpCode, usize),
    Hook(Hook),
    /// Pushes a site's number, or its atom.
    Site(SiteId),
    /// The number under which Steel remembers a procedure's code, which is that of a site.
    ProcedureId(SiteId),
}

/// Those without a comment do the work of the `Operation` of the same name. A site is the last argument.
#[derive(Clone, Copy)]
pub(crate) enum Hook {
    /// `(input… site)`: runs a stretch.
    Stretch,
    /// `()`: takes the last value that a hook has left pending.
    Pending,
    /// `(suspended value)`: goes on with a stretch.
    Resume,
    Word,
    /// `([operator] site)`: checks a call and gives what Steel must call.
    Enter,
    Leave,
    Pay,
    Fetch,
    Store,
    NewCell,
    ReadCell,
    WriteCell,
    Report,
    Note,
    /// `(closure)`: enters it in the heap's ledger.
    Adopt,
    /// `(list)`: turns the rest arguments that Steel gathered into pairs.
    RestList,
    /// `()`: the value for the next site's slot in the engine.
    NextSlot,
}

pub(super) fn invocation(is_tail: bool) -> OpCode {
    if is_tail { OpCode::TAILCALL } else { OpCode::FUNC }
}
