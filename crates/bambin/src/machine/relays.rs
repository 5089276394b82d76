//! How a hook has Steel call a procedure.
//!
//! Steel is much quicker to call a hook that can only give a value. So when there is more to do,
//! the hook gives Steel's empty list, which no program can make, and leaves a relay in
//! `State::pending`. The code after the hook calls that small procedure, which takes the
//! operands of the real call from the same place.

use steel::core::opcode::OpCode;

use super::instruction::{Hook, Instruction, invocation};
use super::natives::{APPLY, CALL_CC};
use super::state::State;
use crate::datum::Datum;
use crate::dispatch::Next;

/// Calls with fewer arguments than this have a relay. The others go through `apply`.
const ARITIES: usize = 4;

/// One relay for each number of arguments, and one in which a suspended stretch waits.
pub(super) const RELAYS: usize = ARITIES + 1;

/// Steel gives the number of a procedure 24 bits. No site's procedure comes near the last ones.
const LAST_NUMBER: usize = (1 << 24) - 1;

const TAKE_PENDING: [Instruction; 2] =
    [Instruction::Hook(Hook::Pending), Instruction::Plain(OpCode::FUNC, 0)];

/// The value for a hook to give, so that Steel does `next`.
#[inline]
pub(super) fn postpone(state: &mut State, next: Next) -> Datum {
    let (procedure, arguments) = match next {
        Next::Value(value) => return value,
        Next::Apply(call) if call.1.len() < ARITIES => *call,
        Next::Apply(call) => (APPLY.with(Datum::clone), vec![call.0, Datum::ListV(call.1.into())]),
        Next::Capture(receiver) => (CALL_CC.with(Datum::clone), vec![*receiver]),
    };
    let relay = state.relays[arguments.len()].clone();
    state.pending.push(procedure);
    state.pending.extend(arguments.into_iter().rev().chain([relay]));
    Datum::ListV(Default::default())
}

/// Has Steel resume a suspended stretch, with the value of all that is postponed so far.
pub(super) fn resume_afterwards(state: &mut State, suspended: Datum) {
    state.pending.extend([suspended, state.relays[ARITIES].clone()]);
}

/// The code after a hook that may postpone, whose value is in `slot`. It stands at `position`.
pub(super) fn after_hook(slot: usize, is_tail: bool, position: usize) -> [Instruction; 7] {
    [
        Instruction::Plain(OpCode::READLOCAL, slot),
        Instruction::Plain(OpCode::NULLIF, 0),
        Instruction::Plain(OpCode::PASS, 0),
        Instruction::Plain(OpCode::IF, position + 7),
        TAKE_PENDING[0],
        TAKE_PENDING[1],
        Instruction::Plain(invocation(is_tail), 1),
    ]
}

/// Code that makes the relay of that number. Each takes one argument, which it ignores.
pub(super) fn relay(number: usize) -> Vec<Instruction> {
    let plain = Instruction::Plain;
    let mut body = Vec::new();
    if number < ARITIES {
        body.extend(TAKE_PENDING.repeat(number + 1));
        body.push(plain(OpCode::TAILCALL, number));
    } else {
        body.extend(TAKE_PENDING);
        body.push(plain(OpCode::VOID, 0));
        body.extend(TAKE_PENDING);
        body.extend([
            plain(OpCode::FUNC, 1),
            Instruction::Hook(Hook::Resume),
            plain(OpCode::FUNC, 2),
        ]);
        body.extend(after_hook(1, true, body.len()));
    }
    body.push(plain(OpCode::POPPURE, 0));
    let header = [
        plain(OpCode::PUREFUNC, 3 + body.len()),
        plain(OpCode::PASS, 0),
        plain(OpCode::PASS, LAST_NUMBER - number),
    ];
    [&header[..], &body, &[plain(OpCode::ECLOSURE, 1), plain(OpCode::POPPURE, 0)]].concat()
}
