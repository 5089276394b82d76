//! Calls. Each has a site, which knows its place and its price.

use super::Assembler;
use crate::Span;
use crate::lowering::{Call, Callee, Expr};
use crate::machine::operation::{Operation, WordCall};
use crate::runtime::{Destination, GlobalUse, Site, SiteId, Target};

/// Stored verdicts depend on these prices, which may fall but never rise.
const FUEL_PER_WORD: u32 = 1;
const FUEL_PER_CALL: u32 = 2;
const NODES_PER_FUEL: usize = 8;

impl Assembler<'_> {
    pub(super) fn call(&mut self, call: Call, is_tail: bool) {
        let (at, note) = (self.procedure.height, self.note_after(&call));
        self.bare_call(call, is_tail);
        if let Some(note) = note {
            self.note_value(at, *note);
        }
    }

    fn bare_call(&mut self, call: Call, is_tail: bool) {
        let Call { callee, arguments, destination, is_negation, span } = call;
        self.report_call(&callee);
        let result = self.next_slot() as u32;
        let count = arguments.len() as u32;
        let site = |target: Target| Site {
            arguments: count,
            destination: if is_tail { Destination::Tail } else { destination },
            ..Site::new(Some(span), target)
        };
        if let (Callee::Word(word, guard), false) = (&callee, is_negation) {
            let target = || Target::Word(word.clone(), *guard);
            if let Some(shortcut) = self.shortcut_of(word, arguments.len(), destination) {
                return self.call_by_shortcut(shortcut, site(target()), arguments);
            }
            if let Some(first) = self.first_of_adjacent_locals(&arguments) {
                let operation = |site| Operation::Word(WordCall { site, first, result });
                return self.word_call(operation, site(target()));
            }
        }
        for argument in arguments {
            match (argument, &callee) {
                (Expr::Lambda(lambda), Callee::Store(slot, _)) => self.lambda(lambda, Some(*slot)),
                (argument, _) => self.expression(argument, false),
            }
        }
        match callee {
            Callee::Store(slot, role) => {
                self.emit_at(Operation::Store, site(Target::Global(slot, role)))
            }
            Callee::Word(word, guard) => {
                let site = site(Target::Word(word, guard));
                let call = |site| WordCall { site, first: result, result };
                if is_negation {
                    self.emit_at(|site| Operation::Not(call(site)), site);
                } else {
                    self.word_call(|site| Operation::Word(call(site)), site);
                }
            }
            Callee::Global(slot) => {
                self.procedure_call(site(Target::Global(slot, GlobalUse::Operator)));
            }
            Callee::Computed(operator) => {
                if matches!(operator, Expr::Local(name, _) if self.procedure.itself == Some((name, count)))
                    && is_tail
                {
                    // The site of the call comes after the one that reads the variable.
                    self.emit(Operation::Turn(self.sites.len() as SiteId + 1));
                }
                self.expression(operator, false);
                self.procedure_call(site(Target::Place));
            }
        }
    }

    /// The slot of the first argument, if a stretch already holds them all side by side.
    fn first_of_adjacent_locals(&self, arguments: &[Expr]) -> Option<u32> {
        let first = self.slot_of_value(arguments.first()?)?;
        let mut slots = arguments.iter().map(|argument| self.slot_of_value(argument)).zip(first..);
        slots.all(|(slot, next)| slot == Some(next)).then_some(first as u32)
    }

    /// The slot in which a stretch already holds the value of an expression.
    pub(super) fn slot_of_value(&self, expr: &Expr) -> Option<usize> {
        match expr {
            Expr::Local(local, _) if !self.variables[*local].is_assigned => {
                self.slot_in_stretch(*local).map(|slot| slot as usize)
            }
            _ => None,
        }
    }

    pub(super) fn word_call(&mut self, operation: impl FnOnce(SiteId) -> Operation, site: Site) {
        self.emit_paying(operation, site, FUEL_PER_WORD);
    }

    fn procedure_call(&mut self, site: Site) {
        let is_tail = site.destination == Destination::Tail;
        let global =
            if let Target::Global(slot, _) = site.target { Some(slot as u32) } else { None };
        self.emit_paying(|site| Operation::Call(site, global), site, FUEL_PER_CALL);
        if !is_tail {
            self.emit(Operation::Leave);
        }
    }

    /// Reports a watched word that the program's own text calls here. One that is called as a value
    /// is noted by `call_value`.
    #[inline(never)]
    fn report_call(&mut self, callee: &Callee) {
        if let Callee::Word(word, guard @ Some(_)) = callee
            && self.is_located
            && self.watch.covers(word)
        {
            self.report(word.clone(), *guard);
            self.emit(Operation::Drop);
        }
    }

    /// Makes the next call pay for `nodes` expressions, since those that call nothing are not free.
    pub(super) fn owe(&mut self, nodes: usize, span: Option<Span>) {
        self.procedure.debt = Some((nodes / NODES_PER_FUEL, span));
    }

    /// Before a jump, no call is sure to come, so a debt is paid by an operation of its own.
    pub(super) fn pay_debt(&mut self) {
        match self.procedure.debt.clone() {
            Some((0, None)) | None => self.procedure.debt = None,
            Some((_, span)) => {
                self.emit_paying(Operation::Pay, Site::new(span, Target::Place), FUEL_PER_CALL);
                self.emit(Operation::Drop);
            }
        }
    }

    fn emit_paying(&mut self, operation: impl FnOnce(SiteId) -> Operation, site: Site, price: u32) {
        let price = price + self.procedure.debt.take().map_or(0, |(fuel, _)| fuel as u32);
        self.emit_at(operation, Site { height: self.procedure.height as u32, price, ..site });
    }
}
