//! Sequences, bindings, choices and loops.

use steel::core::opcode::OpCode;

use super::calls::ValueUse;
use super::{Assembler, Hook, Instruction};
use crate::lowering::{Clause, Expr, Local, Loop, Turns};
use crate::runtime::Point;

/// A jump whose destination is not known yet.
#[must_use]
pub(super) struct Jump(usize);

impl Assembler<'_> {
    pub(super) fn sequence(&mut self, mut steps: Vec<Expr>, is_tail: bool) {
        let last = steps.pop().unwrap_or(Expr::VOID);
        steps.into_iter().for_each(|step| self.effect(step));
        self.expression(last, is_tail);
    }

    /// Leaves nothing on the stack.
    fn effect(&mut self, expr: Expr) {
        let height = self.procedure.height;
        self.nested(expr, |this, expr| match expr {
            Expr::Call(call) => this.call(*call, ValueUse::Dropped),
            Expr::Sequence(steps) => steps.into_iter().for_each(|step| this.effect(step)),
            Expr::Loop(cycle) => this.loop_(*cycle),
            other => {
                this.expression(other, false);
                this.emit(OpCode::POPSINGLE, 0);
            }
        });
        self.procedure.height = height;
    }

    pub(super) fn let_(&mut self, bindings: Vec<(Local, Expr)>, body: Expr, is_tail: bool) {
        let (count, mut is_shown) = (bindings.len(), false);
        self.level += 1;
        for (local, mut value) in bindings {
            value.name_procedure(&self.variables[local].name);
            self.procedure.locals.insert(local, self.procedure.height);
            self.expression(value, false);
            if self.variables[local].is_assigned {
                self.hook(Hook::NewCell, 1);
            }
            is_shown |= self.note_binding(local, Point::Bind);
        }
        self.expression(body, is_tail);
        self.end_level(is_shown);
        self.emit(OpCode::POPN, count);
    }

    pub(super) fn choice(&mut self, clauses: Vec<Clause>, otherwise: Expr, is_tail: bool) {
        let height = self.procedure.height;
        let mut exits = Vec::with_capacity(clauses.len());
        for Clause { test, receiver, then } in clauses {
            self.expression(test, false);
            match receiver {
                Some(local) => {
                    self.procedure.locals.insert(local, height);
                    self.emit(OpCode::READLOCAL, height);
                }
                None => self.procedure.height = height,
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
            self.procedure.height = height;
        }
        self.expression(otherwise, is_tail);
        exits.into_iter().for_each(|exit| self.land(exit));
    }

    /// Leaves nothing on the stack.
    pub(super) fn loop_(&mut self, Loop { turns, body, size, span }: Loop) {
        self.level += 1;
        let turn = self.add_note(Point::Turn, Some(span.clone()));
        match turns {
            Turns::Count(count) => {
                let counter = self.procedure.height;
                self.expression(count, false);
                self.repeat_natively(&body, turn);
                let to_test = self.jump(OpCode::JMP);
                let start = self.start_turn(size, span);
                if let Some(turn) = turn {
                    self.call_note(turn, counter, &[]);
                }
                self.effect(body);
                self.end_turn();
                // These two read their constant from the next instruction.
                self.emit(OpCode::SUBIMMEDIATE, counter);
                self.emit(OpCode::PASS, 1);
                self.emit(OpCode::POPN, 1);
                self.land(to_test);
                self.emit(OpCode::LTEIMMEDIATEIF, counter);
                self.emit(OpCode::PASS, 0);
                self.emit(OpCode::IF, start);
                self.emit(OpCode::POPSINGLE, 0);
                self.procedure.height = counter;
            }
            Turns::While(test) => {
                let start = self.start_turn(size, span);
                self.expression(test, false);
                self.procedure.height -= 1;
                let if_over = self.jump(OpCode::IF);
                self.note(turn, &[]);
                self.effect(body);
                self.end_turn();
                self.emit(OpCode::JMP, start);
                self.land(if_over);
            }
        }
        self.end_level(true);
    }

    fn end_level(&mut self, is_shown: bool) {
        let end = if is_shown { self.add_note(Point::End, None) } else { None };
        self.note(end, &[]);
        self.level -= 1;
    }

    /// Returns where a turn starts.
    fn start_turn(&mut self, size: usize, span: crate::Span) -> usize {
        self.pay_debt();
        self.procedure.repeats += 1;
        self.owe(size, Some(span));
        self.procedure.code.len()
    }

    fn end_turn(&mut self) {
        self.pay_debt();
        self.procedure.repeats -= 1;
    }

    pub(super) fn jump(&mut self, code: OpCode) -> Jump {
        self.pay_debt();
        self.emit(code, 0);
        Jump(self.procedure.code.len() - 1)
    }

    pub(super) fn land(&mut self, Jump(at): Jump) {
        let here = self.procedure.code.len();
        if let Instruction::Plain(_, destination) = &mut self.procedure.code[at] {
            *destination = here;
        }
    }
}
