//! Steel's instructions for each step that lies outside a stretch.

use steel::core::opcode::OpCode;

use super::Assembler;
use crate::machine::instruction::{Hook, Instruction, invocation};
use crate::machine::relays::after_hook;
use crate::runtime::{Destination, SiteId, Step, Target};

/// A jump whose destination is not known yet.
#[must_use]
pub(super) struct Jump(usize);

impl Assembler<'_> {
    pub(super) fn step(&mut self, step: Step) {
        if let Some(stretch) = &mut self.procedure.stretch {
            return stretch.push(step);
        }
        let height = self.procedure.height;
        match step {
            Step::Void => self.instruction(OpCode::VOID, 0),
            Step::Truth(true) => self.instruction(OpCode::TRUE, 0),
            Step::Truth(false) => self.instruction(OpCode::FALSE, 0),
            Step::Local(slot) => self.instruction(OpCode::READLOCAL, slot as usize),
            Step::SetLocal(slot) => {
                self.instruction(OpCode::SETLOCAL, slot as usize);
                self.instruction(OpCode::POPSINGLE, 0);
            }
            Step::Drop => self.instruction(OpCode::POPSINGLE, 0),
            Step::DropUnder(count) => self.instruction(OpCode::POPN, count as usize),
            Step::Jump(to) => self.instruction(OpCode::JMP, to as usize),
            Step::JumpUnless(to) => self.instruction(OpCode::IF, to as usize),
            Step::CountDown(to) => {
                self.with_constant(OpCode::SUBIMMEDIATE, height - 1, 1);
                self.instruction(OpCode::POPN, 1);
                self.step(Step::JumpIfPositive(to));
            }
            Step::JumpIfPositive(to) => {
                self.with_constant(OpCode::LTEIMMEDIATEIF, height - 1, 0);
                self.instruction(OpCode::IF, to as usize);
            }
            Step::Fetch(site) if matches!(self.sites[site as usize].target, Target::Atom(_)) => {
                self.push_site(site);
            }
            Step::Fetch(site) => self.hook_at(site, Hook::Fetch, 0),
            Step::Store(site) => self.hook_at(site, Hook::Store, 1),
            Step::NewCell => self.hook(Hook::NewCell, 1),
            Step::ReadCell(site) => self.hook_at(site, Hook::ReadCell, 1),
            Step::WriteCell => self.hook(Hook::WriteCell, 2),
            Step::Word(site) | Step::Not(site) => {
                let (is_tail, arguments) = self.call_at(site);
                self.hook_at(site, Hook::Word, arguments);
                self.settle(height - arguments, is_tail);
            }
            Step::Call(site) => {
                let is_computed = self.sites[site as usize].is_computed();
                self.hook_at(site, Hook::Enter, usize::from(is_computed));
                let (is_tail, arguments) = self.call_at(site);
                self.instruction(invocation(is_tail), arguments);
            }
            Step::Turn(_) => {}
            Step::Leave => self.hook(Hook::Leave, 1),
            Step::Pay(site) => {
                self.hook_at(site, Hook::Pay, 0);
                self.settle(height, false);
            }
            Step::Report(site) => self.hook_at(site, Hook::Report, 0),
            // Pushes 0 and minus the note's number. Steel's other ways to push one would take a site.
            Step::Note { note, locals } => {
                self.instruction(OpCode::LOADINT0, 0);
                self.with_constant(OpCode::SUBIMMEDIATE, height, note as usize);
                self.hook(Hook::Note, usize::from(locals) + 3);
            }
        }
    }

    /// Where the next step will be, for a jump to it.
    pub(super) fn position(&self) -> u32 {
        self.procedure.stretch.as_ref().map_or(self.procedure.code.len(), Vec::len) as u32
    }

    pub(super) fn jump(&mut self, step: fn(u32) -> Step) -> Jump {
        self.step(step(0));
        Jump(self.position() as usize - 1)
    }

    pub(super) fn land(&mut self, Jump(at): Jump) {
        let here = self.position();
        if let Some(stretch) = &mut self.procedure.stretch {
            if let Step::Jump(to) | Step::JumpUnless(to) | Step::JumpIfPositive(to) =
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
        self.push_site(site);
        self.hook(hook, arguments + 1);
    }

    fn push_site(&mut self, site: SiteId) {
        self.sites[site as usize].has_slot = true;
        self.procedure.code.push(Instruction::Site(site));
    }
}
