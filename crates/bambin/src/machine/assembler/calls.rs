//! Calls. Each passes through a hook, which pays for it and knows its place.

use steel::core::opcode::OpCode;

use super::{Assembler, Hook, Instruction};
use crate::host::{Role, Target};
use crate::lowering::{Call, Callee};

impl Assembler<'_> {
    pub(super) fn call(&mut self, Call { callee, arguments, span }: Call, is_tail: bool) {
        let count = arguments.len();
        arguments.into_iter().for_each(|argument| self.expression(argument, false));
        let invocation = if is_tail { OpCode::TAILCALL } else { OpCode::FUNC };
        match callee {
            Callee::Store(slot, role) => {
                self.site(Some(span), Target::Global(slot, role));
                return self.hook(Hook::Store, 2);
            }
            // A word may hand over to a procedure, and Steel reads here whether that is a tail call.
            Callee::Word(word, guard) => {
                self.call_site(Some(span), Target::Word(word, guard), count, is_tail);
                let invocation = Instruction::Plain(invocation, count + 1);
                return self.frame.code.extend([Instruction::Hook(Hook::Word), invocation]);
            }
            Callee::Global(slot) => {
                self.call_site(Some(span), Target::Global(slot, Role::Operator), count, is_tail);
                self.hook(Hook::Enter, 1);
            }
            Callee::Computed(operator) => {
                self.expression(operator, false);
                self.call_site(Some(span), Target::Computed, count, is_tail);
                self.hook(Hook::Enter, 2);
            }
        }
        self.emit(invocation, count);
        if !is_tail {
            self.hook(Hook::Leave, 1);
        }
    }
}
