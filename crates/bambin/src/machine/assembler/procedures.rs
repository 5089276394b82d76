//! `lambda`, in the layout that Steel's `PUREFUNC` and `NEWSCLOSURE` read.

use steel::core::opcode::OpCode;

use super::{Assembler, Code, Hook, Instruction, Procedure};
use crate::lowering::Lambda;

/// What an engine keeps of each procedure, beyond its sites.
const BYTES_PER_PROCEDURE: usize = 512;

impl Assembler<'_> {
    pub(super) fn lambda(&mut self, lambda: Lambda) {
        self.has_procedures = true;
        self.runtime.sites.charge(BYTES_PER_PROCEDURE);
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
        self.procedure.code.push(Instruction::FreshProcedureId);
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

    fn body(&mut self, Lambda { parameters, has_rest, captures, body, size }: Lambda) -> Code {
        let procedure = Procedure {
            code: Code::new(),
            height: parameters.len(),
            debt: None,
            repeats: 1,
            locals: parameters.iter().copied().zip(0..).collect(),
            captures: captures.into_iter().zip(0..).collect(),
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
        self.owe(size, None);
        self.expression(body, true);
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
