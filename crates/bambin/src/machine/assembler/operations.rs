//! Steel's instructions for each operation that lies outside a stretch.

use steel::core::opcode::OpCode;

use super::Assembler;
use crate::datum::Datum;
use crate::machine::instruction::{Hook, Instruction, invocation};
use crate::machine::operation::{Operation, WordCall};
use crate::machine::relays::after_hook;
use crate::runtime::{Destination, SiteId, Target};

/// A jump whose destination is not known yet.
#[must_use]
pub(super) struct Jump(usize);

impl Assembler<'_> {
    pub(super) fn emit(&mut self, operation: Operation) {
        if let Some(stretch) = &mut self.procedure.stretch {
            return stretch.push(operation);
        }
        let height = self.procedure.height;
        match operation {
            Operation::Void => self.instruction(OpCode::VOID, 0),
            Operation::Truth(true) => self.instruction(OpCode::TRUE, 0),
            Operation::Truth(false) => self.instruction(OpCode::FALSE, 0),
            Operation::Local(slot) => self.instruction(OpCode::READLOCAL, slot as usize),
            Operation::SetLocal(slot) => {
                self.instruction(OpCode::SETLOCAL, slot as usize);
                self.instruction(OpCode::POPSINGLE, 0);
            }
            Operation::Drop => self.instruction(OpCode::POPSINGLE, 0),
            Operation::DropUnder(count) => self.instruction(OpCode::POPN, count as usize),
            Operation::Jump(to) => self.instruction(OpCode::JMP, to as usize),
            Operation::JumpUnless(to) => self.instruction(OpCode::IF, to as usize),
            Operation::CountDown(to) => {
                self.with_constant(OpCode::SUBIMMEDIATE, height - 1, 1);
                self.instruction(OpCode::POPN, 1);
                self.emit(Operation::JumpIfPositive(to));
            }
            Operation::JumpIfPositive(to) => {
                self.with_constant(OpCode::LTEIMMEDIATEIF, height - 1, 0);
                self.instruction(OpCode::IF, to as usize);
            }
            Operation::Fetch(site) => match self.sites[site as usize].target {
                Target::Atom(Datum::IntV(0)) => self.instruction(OpCode::LOADINT0, 0),
                Target::Atom(Datum::IntV(1)) => self.instruction(OpCode::LOADINT1, 0),
                Target::Atom(Datum::IntV(2)) => self.instruction(OpCode::LOADINT2, 0),
                _ => self.hook_at(site, Hook::Fetch, 0),
            },
            Operation::Store(site) => self.hook_at(site, Hook::Store, 1),
            Operation::NewCell => self.hook(Hook::NewCell, 1),
            Operation::Word(WordCall { site, .. }) | Operation::Not(WordCall { site, .. }) => {
                let (is_tail, arguments) = self.call_at(site);
                self.hook_at(site, Hook::Word, arguments);
                self.settle(height - arguments, is_tail);
            }
            Operation::ReadCell { .. }
            | Operation::WriteCell(_)
            | Operation::Arithmetic(..)
            | Operation::Comparison(..)
            | Operation::Predicate(..)
            | Operation::Selector(..) => unreachable!("only a stretch lends its slots"),
            Operation::Call(site, _) => {
                let is_computed = self.sites[site as usize].is_computed();
                self.hook_at(site, Hook::Enter, usize::from(is_computed));
                let (is_tail, arguments) = self.call_at(site);
                self.instruction(invocation(is_tail), arguments);
            }
            Operation::Turn(_) => {}
            Operation::Leave => self.hook(Hook::Leave, 1),
            Operation::Pay(site) => {
                self.hook_at(site, Hook::Pay, 0);
                self.settle(height, false);
            }
            Operation::Report(site) => self.hook_at(site, Hook::Report, 0),
            // Pushes 0 and minus the note's number. Steel's other ways to push one would take a site.
            Operation::Note { note, locals } => {
                self.instruction(OpCode::LOADINT0, 0);
                self.with_constant(OpCode::SUBIMMEDIATE, height, note as usize);
                self.hook(Hook::Note, usize::from(locals) + 3);
            }
        }
    }

    /// Where the next operation will be, for a jump to it.
    pub(super) fn position(&self) -> u32 {
        self.procedure.stretch.as_ref().map_or(self.procedure.code.len(), Vec::len) as u32
    }

    pub(super) fn jump(&mut self, operation: fn(u32) -> Operation) -> Jump {
        self.emit(operation(0));
        Jump(self.position() as usize - 1)
    }

    pub(super) fn land(&mut self, Jump(at): Jump) {
        let here = self.position();
        if let Some(stretch) = &mut self.procedure.stretch {
            if let Operation::Jump(to) | Operation::JumpUnless(to) | Operation::JumpIfPositive(to) =
                &mut stretch[at]
            {
                *to = here;
            }
        } else if let Instruction::Plain(_, to) = &mut self.procedure.code[at] {
            *to = here as usize;
        }
    }

    pub(super) fn instruction(&mut self, code: OpCode, operand: usize) {
        self.procedure.code.push(Instruction::Plain(code, operand));
    }

    /// An instruction that works on a slot of the stack, and on the operand of the next one.
    fn with_constant(&mut self, code: OpCode, slot: usize, constant: usize) {
        self.instruction(code, slot);
        self.instruction(OpCode::PASS, constant);
    }

    /// Whether the site's call is a tail call, and its number of arguments.
    fn call_at(&self, site: SiteId) -> (bool, usize) {
        let site = &self.sites[site as usize];
        (site.destination == Destination::Tail, site.arguments as usize)
    }

    pub(super) fn hook(&mut self, hook: Hook, arguments: usize) {
        self.procedure.code.push(Instruction::Hook(hook));
        self.instruction(OpCode::FUNC, arguments);
    }

    /// Follows a hook that may postpone some work, and whose value is in `slot`.
    pub(super) fn settle(&mut self, slot: usize, is_tail: bool) {
        self.procedure.code.extend(after_hook(slot, is_tail, self.procedure.code.len()));
    }

    /// Calls a hook with `arguments` and then the site.
    pub(super) fn hook_at(&mut self, site: SiteId, hook: Hook, arguments: usize) {
        self.site_code[site as usize].is_pushed = true;
        self.procedure.code.push(Instruction::Site(site));
        self.hook(hook, arguments + 1);
    }
}
