//! Sequences, bindings, choices and loops.

use steel::core::opcode::OpCode;

use super::{Assembler, Hook, Instruction};
use crate::host::Target;
use crate::lowering::{Clause, Expr, Local, Loop, Turns};

/// Expressions that call nothing are cheap, but not free.
pub(super) const NODES_PER_FUEL: usize = 8;

/// A jump whose destination is not known yet.
#[must_use]
struct Jump(usize);

impl Assembler<'_> {
    pub(super) fn sequence(&mut self, mut steps: Vec<Expr>, is_tail: bool) {
        let last = steps.pop().unwrap_or(Expr::VOID);
        steps.into_iter().for_each(|step| self.effect(step));
        self.expression(last, is_tail);
    }

    fn effect(&mut self, expr: Expr) {
        self.expression(expr, false);
        self.discard();
    }

    pub(super) fn discard(&mut self) {
        self.emit(OpCode::POPSINGLE, 0);
        self.frame.height -= 1;
    }

    pub(super) fn let_(&mut self, bindings: Vec<(Local, Expr)>, body: Expr, is_tail: bool) {
        let count = bindings.len();
        for (local, value) in bindings {
            self.frame.locals.insert(local, self.frame.height);
            self.expression(value, false);
            if self.variables[local].is_assigned {
                self.hook(Hook::NewCell, 1);
            }
        }
        self.expression(body, is_tail);
        self.emit(OpCode::POPN, count);
    }

    pub(super) fn choice(&mut self, clauses: Vec<Clause>, otherwise: Expr, is_tail: bool) {
        let height = self.frame.height;
        let mut exits = Vec::with_capacity(clauses.len());
        for Clause { test, receiver, then } in clauses {
            self.expression(test, false);
            match receiver {
                Some(local) => {
                    self.frame.locals.insert(local, height);
                    self.emit(OpCode::READLOCAL, height);
                }
                None => self.frame.height = height,
            }
            let if_false = self.jump(OpCode::IF);
            self.expression(then, is_tail);
            if receiver.is_some() {
                self.emit(OpCode::POPN, 1);
            }
            exits.push(self.jump(OpCode::JMP));
            self.land(if_false);
            if receiver.is_some() {
                self.emit(OpCode::POPSINGLE, 0);
            }
            self.frame.height = height;
        }
        self.expression(otherwise, is_tail);
        exits.into_iter().for_each(|exit| self.land(exit));
    }

    /// The top of the stack counts the turns that are left, and is `#f` once the loop is over.
    pub(super) fn loop_(&mut self, Loop { turns, body, size, span }: Loop) {
        let counter = self.frame.height;
        let price = Target::Fuel(1 + size / NODES_PER_FUEL);
        let start = match turns {
            Turns::Count(count) => {
                self.expression(count, false);
                self.frame.code.len()
            }
            Turns::While(test) => {
                self.emit(OpCode::VOID, 0);
                let start = self.frame.code.len();
                self.emit(OpCode::POPSINGLE, 0);
                self.expression(test, false);
                start
            }
        };
        self.site(Some(span), price);
        self.hook(Hook::Turn, 2);
        self.emit(OpCode::READLOCAL, counter);
        let if_over = self.jump(OpCode::IF);
        self.effect(body);
        self.emit(OpCode::JMP, start);
        self.land(if_over);
        self.discard();
        self.emit(OpCode::VOID, 0);
    }

    fn jump(&mut self, code: OpCode) -> Jump {
        self.emit(code, 0);
        Jump(self.frame.code.len() - 1)
    }

    fn land(&mut self, Jump(at): Jump) {
        let here = self.frame.code.len();
        if let Instruction::Plain(_, destination) = &mut self.frame.code[at] {
            *destination = here;
        }
    }
}
