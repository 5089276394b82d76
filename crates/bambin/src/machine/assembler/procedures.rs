//! `lambda`, in the layout that Steel's `PUREFUNC` and `NEWSCLOSURE` read.

use steel::core::opcode::OpCode;

use super::{Assembler, Hook, Instruction, Procedure};
use crate::lowering::Lambda;
use crate::machine::operation::{Operation, Stretch};
use crate::runtime::{GlobalSlot, Site, Target};
use crate::sharing::Shared;

impl Assembler<'_> {
    /// `name` is the global that it defines.
    #[inline(never)]
    pub(super) fn lambda(&mut self, lambda: Box<Lambda>, name: Option<GlobalSlot>) {
        let (arity, has_rest, captures) =
            (lambda.parameters.len(), lambda.has_rest, lambda.captures.clone());
        let (body, stretch) = self.body(lambda, name);
        let id = self.add_site(Site::new(None, Target::Procedure));
        self.site_code[id as usize].stretch = stretch;
        let (opening, header) = if captures.is_empty() {
            (OpCode::PUREFUNC, 3)
        } else {
            (OpCode::NEWSCLOSURE, 4 + captures.len())
        };
        self.instruction(opening, header + body.len());
        self.instruction(OpCode::PASS, usize::from(has_rest));
        self.procedure.code.push(Instruction::ProcedureId(id));
        if !captures.is_empty() {
            self.instruction(OpCode::NDEFS, captures.len());
        }
        for local in &captures {
            match self.procedure.locals.get(local) {
                Some(index) => self.instruction(OpCode::COPYCAPTURESTACK, *index),
                None => {
                    self.instruction(OpCode::COPYCAPTURECLOSURE, self.procedure.captures[local])
                }
            }
        }
        self.procedure.code.extend(body);
        self.instruction(OpCode::ECLOSURE, arity);
        if !captures.is_empty() {
            self.hook(Hook::Adopt, 1);
        }
    }

    fn body(
        &mut self,
        lambda: Box<Lambda>,
        name: Option<GlobalSlot>,
    ) -> (Vec<Instruction>, Option<Shared<Stretch>>) {
        let procedure = Procedure {
            height: lambda.parameters.len(),
            locals: lambda.parameters.iter().copied().zip(0..).collect(),
            captures: lambda.captures.iter().copied().zip(0..).collect(),
            ..Procedure::default()
        };
        let enclosing = std::mem::replace(&mut self.procedure, procedure);
        let begun = self.begin_stretch_for_body(&lambda);
        if begun.is_none() || !lambda.captures.is_empty() {
            self.left_to_steel.extend(name);
        }
        let Lambda { parameters, has_rest, captures, body, size, title, .. } = *lambda;
        if has_rest {
            self.convert_parameter(parameters.len() - 1, |this| this.hook(Hook::RestList, 1));
        }
        for (slot, local) in parameters.iter().enumerate() {
            if self.variables[*local].is_assigned {
                self.convert_parameter(slot, |this| this.emit(Operation::NewCell));
            }
        }
        self.level += 1;
        if let Some(title) = title {
            self.note_entry(title, &parameters, &captures);
        }
        self.owe(size, None);
        self.expression(body, true);
        self.level -= 1;
        self.pay_debt();
        self.procedure.height = parameters.len();
        let stretch = begun.map(|begun| self.end_stretch(*begun, true));
        self.instruction(OpCode::POPPURE, 0);
        (std::mem::replace(&mut self.procedure, enclosing).code, stretch)
    }

    fn convert_parameter(&mut self, slot: usize, convert: fn(&mut Self)) {
        self.emit(Operation::Local(slot as u32));
        convert(self);
        self.emit(Operation::SetLocal(slot as u32));
    }
}
