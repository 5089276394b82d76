//! `lambda`, in the layout that Steel's `PUREFUNC` and `NEWSCLOSURE` read.

use steel::core::opcode::OpCode;

use super::{Assembler, Hook, Instruction, Procedure};
use crate::lowering::Lambda;
use crate::runtime::{Site, Target};

impl Assembler<'_> {
    #[inline(never)]
    pub(super) fn lambda(&mut self, lambda: Lambda) {
        let id = self.add_site(Site::new(None, Target::Procedure));
        let (arity, has_rest, captures) =
            (lambda.parameters.len(), lambda.has_rest, lambda.captures.clone());
        let body = self.body(lambda);
        let (opening, header) = if captures.is_empty() {
            (OpCode::PUREFUNC, 3)
        } else {
            (OpCode::NEWSCLOSURE, 4 + captures.len())
        };
        self.emit(opening, header + body.len());
        self.emit(OpCode::PASS, usize::from(has_rest));
        self.procedure.code.push(Instruction::ProcedureId(id));
        if !captures.is_empty() {
            self.emit(OpCode::NDEFS, captures.len());
        }
        for local in &captures {
            match self.procedure.locals.get(local) {
                Some(index) => self.emit(OpCode::COPYCAPTURESTACK, *index),
                None => self.emit(OpCode::COPYCAPTURECLOSURE, self.procedure.captures[local]),
            }
        }
        self.procedure.code.extend(body);
        self.emit(OpCode::ECLOSURE, arity);
        if !captures.is_empty() {
            self.hook(Hook::Adopt, 1);
        }
    }

    fn body(
        &mut self,
        Lambda { parameters, has_rest, captures, body, size, title }: Lambda,
    ) -> Vec<Instruction> {
        let procedure = Procedure {
            code: Vec::new(),
            height: parameters.len(),
            debt: None,
            repeats: 1,
            locals: parameters.iter().copied().zip(0..).collect(),
            captures: captures.iter().copied().zip(0..).collect(),
        };
        let outer = std::mem::replace(&mut self.procedure, procedure);
        if has_rest {
            self.convert_parameter(parameters.len() - 1, Hook::RestList);
        }
        for (index, local) in parameters.iter().enumerate() {
            if self.variables[*local].is_assigned {
                self.convert_parameter(index, Hook::NewCell);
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
        self.emit(OpCode::POPPURE, 0);
        std::mem::replace(&mut self.procedure, outer).code
    }

    fn convert_parameter(&mut self, index: usize, hook: Hook) {
        self.emit(OpCode::READLOCAL, index);
        self.hook(hook, 1);
        self.emit(OpCode::SETLOCAL, index);
        self.emit(OpCode::POPSINGLE, 0);
    }
}
