//! Calls. Each passes through a hook, which pays for it and knows its place.

use steel::core::opcode::OpCode;

use super::{Assembler, Hook, Instruction};
use crate::Span;
use crate::lowering::{Call, Callee, Expr};
use crate::runtime::{Destination, Role, Site, Target};
use crate::words::BUILT_IN;

/// Past this many instructions in a procedure, calls take the short form, to spare memory.
const LONG_CODE: usize = 1 << 14;

/// What happens to a call's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ValueUse {
    Kept,
    Returned,
    Dropped,
}

impl Assembler<'_> {
    pub(super) fn call(&mut self, call: Call, value_use: ValueUse) {
        let (at, is_dropped) = (self.procedure.height, value_use == ValueUse::Dropped);
        let Some(sequel) = self.sequel_of(&call) else { return self.bare_call(call, value_use) };
        self.bare_call(call, if is_dropped { ValueUse::Kept } else { value_use });
        self.note_value(at, *sequel);
        if is_dropped {
            self.emit(OpCode::POPSINGLE, 0);
        }
    }

    fn bare_call(
        &mut self,
        Call { callee, arguments, destination, span }: Call,
        value_use: ValueUse,
    ) {
        self.report_call(&callee, destination);
        let (mut count, height) = (arguments.len(), self.procedure.height);
        let fetches_argument = match (&callee, &arguments[..]) {
            (Callee::Word(..), [Expr::Global(slot, role, name)]) => {
                self.add_site(Site::new(Some(name.clone()), Target::Global(*slot, *role)));
                count = 0;
                true
            }
            _ => {
                arguments.into_iter().for_each(|argument| self.expression(argument, false));
                false
            }
        };
        let (destination, invocation) = match value_use {
            ValueUse::Returned => (Destination::Tail, OpCode::TAILCALL),
            _ => (destination, OpCode::FUNC),
        };
        let site = |target: Target| Site {
            arguments: count as u32,
            destination,
            fetches_argument,
            ..Site::new(Some(span.clone()), target)
        };
        match callee {
            Callee::Store(slot, role) => {
                self.push_site(site(Target::Global(slot, role)));
                self.hook(Hook::Store, 2);
            }
            Callee::Word(word, guard) => {
                self.paying_site(site(Target::Word(word, guard)));
                if self.procedure.repeats > 0 && self.procedure.code.len() < LONG_CODE {
                    return self.quick_word(count, height, invocation, value_use);
                }
                self.handing_over(Hook::Word, invocation, count + 1);
            }
            Callee::Global(slot) => {
                self.paying_site(site(Target::Global(slot, Role::Operator)));
                self.procedure_call(1, invocation, count);
            }
            Callee::Computed(operator) => {
                self.expression(operator, false);
                self.paying_site(site(Target::Place));
                self.procedure_call(2, invocation, count);
            }
        }
        if value_use == ValueUse::Dropped {
            self.emit(OpCode::POPSINGLE, 0);
        }
    }

    /// Reports the watched words that the program's own text calls here. Those that are called as
    /// values are noted by `call_value`.
    #[inline(never)]
    fn report_call(&mut self, callee: &Callee, destination: Destination) {
        let called = match callee {
            Callee::Word(word, Some(slot)) => Some((word.clone(), *slot)),
            _ => None,
        };
        let negation = match destination {
            Destination::NegatedCondition(slot) => BUILT_IN.find("pas").map(|pas| (pas, slot)),
            _ => None,
        };
        for (word, slot) in called.into_iter().chain(negation) {
            if self.is_located && self.watch.covers(&word) {
                self.report(word, Some(slot));
                self.emit(OpCode::POPSINGLE, 0);
            }
        }
    }

    /// Steel calls a plain function twice as fast as one that may hand over to a procedure. So a
    /// plain one calls the word, and gives Steel's empty list, which no program can make, in the
    /// rare case that leaves a request to settle.
    fn quick_word(&mut self, count: usize, height: usize, invocation: OpCode, value_use: ValueUse) {
        self.hook(Hook::QuickWord, count + 1);
        if value_use != ValueUse::Dropped {
            self.emit(OpCode::READLOCAL, height);
        }
        self.emit(OpCode::NULLIF, 0);
        self.emit(OpCode::PASS, 0);
        let if_settled = self.jump(OpCode::IF);
        self.handing_over(Hook::Settle, invocation, usize::from(value_use != ValueUse::Dropped));
        if value_use == ValueUse::Dropped {
            self.emit(OpCode::POPSINGLE, 0);
        }
        self.land(if_settled);
    }

    /// Steel reads in `invocation` whether a procedure that the hook hands over to is a tail call.
    fn handing_over(&mut self, hook: Hook, invocation: OpCode, arguments: usize) {
        self.procedure
            .code
            .extend([Instruction::Hook(hook), Instruction::Plain(invocation, arguments)]);
    }

    fn procedure_call(&mut self, hook_arguments: usize, invocation: OpCode, count: usize) {
        self.hook(Hook::Enter, hook_arguments);
        self.emit(invocation, count);
        if invocation != OpCode::TAILCALL {
            self.hook(if self.notes.is_some() { Hook::NotedLeave } else { Hook::Leave }, 1);
        }
    }

    /// Makes the next call pay for `nodes` expressions, since those that call nothing are not free.
    pub(super) fn owe(&mut self, nodes: usize, span: Option<Span>) {
        const NODES_PER_FUEL: usize = 8;
        self.procedure.debt = Some((nodes / NODES_PER_FUEL, span));
    }

    /// Before a jump, no call is sure to come, so a debt is paid by a hook of its own.
    pub(super) fn pay_debt(&mut self) {
        let Some((fuel, span)) = self.procedure.debt.take() else { return };
        if fuel > 0 || span.is_some() {
            self.push_site(Site { surcharge: fuel as u32, ..Site::new(span, Target::Place) });
            self.hook(Hook::Pay, 1);
            self.emit(OpCode::POPSINGLE, 0);
        }
    }

    fn paying_site(&mut self, site: Site) {
        let surcharge = self.procedure.debt.take().map_or(0, |(fuel, _)| fuel as u32);
        self.push_site(Site { height: self.procedure.height as u32, surcharge, ..site });
    }

    /// If `body` is one plain action, hands it to a hook that counts down the top of the stack.
    pub(super) fn repeat_natively(&mut self, body: &Expr, turn: Option<usize>) {
        if let Expr::Call(call) = body
            && let (Callee::Word(word, guard), []) = (&call.callee, &call.arguments[..])
            && word.is_action()
            && !self.watch.covers(word)
        {
            if let Some(turn) = turn {
                self.push_note(turn, self.procedure.height);
            }
            self.paying_site(Site::new(
                Some(call.span.clone()),
                Target::Word(word.clone(), *guard),
            ));
            match turn {
                Some(_) => self.handing_over(Hook::NotedRepeat, OpCode::FUNC, 4),
                None => self.handing_over(Hook::Repeat, OpCode::FUNC, 2),
            }
        }
    }
}
