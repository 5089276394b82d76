//! Sequences, bindings, choices and loops.

use super::Assembler;
use super::operations::Jump;
use crate::Span;
use crate::datum::Datum;
use crate::lowering::{Clause, Expr, Local, Loop, Turns};
use crate::machine::operation::Operation;
use crate::runtime::Point;

/// What the code round a choice wants of it.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Effect,
    Value { is_tail: bool },
}

impl Assembler<'_> {
    pub(super) fn sequence(&mut self, mut steps: Vec<Expr>, is_tail: bool) {
        let last = steps.pop().unwrap_or(Expr::VOID);
        let mut steps = steps.into_iter();
        while !steps.as_slice().is_empty() {
            let (begun, count) = self.begin_stretch_for_some(steps.as_slice()).unzip();
            steps.by_ref().take(count.unwrap_or(1)).for_each(|step| self.effect(step));
            if let Some(begun) = begun {
                self.emit(Operation::Void);
                self.end_stretch(*begun, false);
                self.emit(Operation::Drop);
            }
        }
        self.expression(last, is_tail);
    }

    /// Leaves nothing on the stack.
    fn effect(&mut self, expr: Expr) {
        let (height, is_in_stretch) = (self.procedure.height, self.procedure.stretch.is_some());
        self.nested(expr, |this, expr| match expr {
            Expr::Constant(Datum::Void) => {}
            // Outside a stretch, `expression` may begin one.
            Expr::Sequence(steps) if is_in_stretch => {
                steps.into_iter().for_each(|it| this.effect(it))
            }
            Expr::Loop(cycle) if is_in_stretch => this.loop_(*cycle),
            Expr::Choice(clauses, otherwise) if is_in_stretch => {
                this.choice(clauses, *otherwise, Wanted::Effect)
            }
            other => {
                this.expression(other, false);
                this.emit(Operation::Drop);
            }
        });
        self.procedure.height = height;
    }

    pub(super) fn let_(&mut self, bindings: Vec<(Local, Expr)>, body: Expr, is_tail: bool) {
        let (count, mut is_shown) = (bindings.len(), false);
        self.level += 1;
        for (local, mut value) in bindings {
            value.name_procedure(&self.variables[local].name);
            self.place_variable(local);
            self.expression(value, false);
            if self.variables[local].is_assigned {
                self.emit(Operation::NewCell);
            }
            is_shown |= self.note_binding(local, Point::Bind);
        }
        self.expression(body, is_tail);
        self.end_level(is_shown);
        self.emit(Operation::DropUnder(count as u32));
    }

    pub(super) fn choice(&mut self, clauses: Vec<Clause>, otherwise: Expr, wanted: Wanted) {
        let branch = |this: &mut Self, expr| match wanted {
            Wanted::Value { is_tail } => this.expression(expr, is_tail),
            Wanted::Effect => this.effect(expr),
        };
        let height = self.procedure.height;
        let mut exits = Vec::with_capacity(clauses.len());
        let mut clauses = clauses.into_iter();
        let has_no_else =
            matches!((wanted, &otherwise), (Wanted::Effect, Expr::Constant(Datum::Void)));
        while let Some(Clause { test, receiver, then }) = clauses.next() {
            let slot = receiver.map(|local| self.place_variable(local));
            self.test(test);
            match slot {
                Some(slot) => self.emit(Operation::Local(slot)),
                None => self.procedure.height = height,
            }
            let if_false = self.jump(Operation::JumpUnless);
            branch(self, then);
            if receiver.is_some() {
                self.emit(match wanted {
                    Wanted::Value { .. } => Operation::DropUnder(1),
                    Wanted::Effect => Operation::Drop,
                });
            }
            let is_at_end = has_no_else && clauses.len() == 0 && receiver.is_none();
            if !is_at_end {
                exits.push(self.jump(Operation::Jump));
            }
            self.land(if_false);
            if receiver.is_some() {
                self.emit(Operation::Drop);
            }
            self.procedure.height = height;
        }
        branch(self, otherwise);
        exits.into_iter().for_each(|exit| self.land(exit));
    }

    /// Leaves nothing on the stack.
    pub(super) fn loop_(&mut self, Loop { turns, body, until, size, span }: Loop) {
        self.level += 1;
        let turn = self.add_note(Point::Turn, Some(span.clone()));
        match turns {
            Turns::Count(count) => {
                let counter = self.procedure.height;
                self.test(count);
                let to_start = self.jump(Operation::JumpIfPositive);
                let if_none = self.jump(Operation::Jump);
                self.land(to_start);
                let start = self.start_turn(size, span);
                if let Some(turn) = turn {
                    self.call_note(turn, counter, &[]);
                }
                self.effect(body);
                let if_ended = until.map(|it| self.jump_if(it));
                self.pay_debt();
                self.emit(Operation::CountDown(start));
                if_ended.into_iter().for_each(|it| self.land(it));
                self.land(if_none);
                self.emit(Operation::Drop);
                self.procedure.height = counter;
            }
            Turns::While(test) => {
                self.pay_debt();
                let start = self.start_turn(size, span);
                self.test(test);
                self.procedure.height -= 1;
                let if_over = self.jump(Operation::JumpUnless);
                self.note(turn, &[]);
                self.effect(body);
                let if_ended = until.map(|it| self.jump_if(it));
                self.emit(Operation::Jump(start));
                if_ended.into_iter().for_each(|it| self.land(it));
                self.land(if_over);
            }
        }
        self.end_level(true);
    }

    fn jump_if(&mut self, test: Expr) -> Jump {
        self.test(test);
        self.procedure.height -= 1;
        let if_false = self.jump(Operation::JumpUnless);
        let if_true = self.jump(Operation::Jump);
        self.land(if_false);
        if_true
    }

    fn end_level(&mut self, is_shown: bool) {
        let end = if is_shown { self.add_note(Point::End, None) } else { None };
        self.note(end, &[]);
        self.level -= 1;
    }

    /// Returns where a turn starts.
    fn start_turn(&mut self, size: usize, span: Span) -> u32 {
        self.owe(size, Some(span));
        self.position()
    }

    /// Leaves the value on which a jump depends, and no debt.
    #[inline(always)]
    fn test(&mut self, test: Expr) {
        self.expression(test, false);
        self.pay_debt();
    }
}
