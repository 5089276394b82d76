//! Steel's virtual machine, which runs every program.

mod assembler;
mod dispatch;
mod hooks;
mod natives;
mod requests;

use std::panic::{AssertUnwindSafe, catch_unwind};

use bambin_messages::error;
use steel::compiler::constants::ConstantMap;
use steel::compiler::program::RawProgramWithSymbols;
use steel::core::instructions::{Instruction as SteelInstruction, u24};
use steel::core::opcode::OpCode;
use steel::steel_vm::engine::Engine;

use self::assembler::Instruction;
pub(crate) use self::assembler::{Code, assemble, resumption};
use self::hooks::{HOOKS, Hook};
use crate::datum::Datum;
use crate::runtime::{Halt, Lendable};

/// An engine never forgets a procedure's code, so it is replaced after meeting this many.
const PROCEDURES_PER_ENGINE: usize = 1 << 14;

/// An engine with no library, whose globals are our hooks and then one slot for each site.
pub(crate) struct Machine {
    engine: Engine,
    first_hook: usize,
    procedures: usize,
    /// Steel takes them when it is handed code, though ours has none.
    no_constants: ConstantMap,
}

impl Machine {
    pub(crate) fn new() -> Self {
        let mut engine = Engine::new_raw_no_kernel();
        let first_hook = engine.globals().len();
        for (index, hook) in HOOKS.into_iter().enumerate() {
            engine.register_value(&format!("hook {index}"), hook);
        }
        Self { engine, first_hook, procedures: 0, no_constants: ConstantMap::new() }
    }

    /// Readies the machine for a new runtime. The engine holds nothing of the old one but dead code.
    pub(crate) fn renew(&mut self) {
        if self.procedures > PROCEDURES_PER_ENGINE {
            *self = Self::new();
        }
    }

    pub(crate) fn run(&mut self, runtime: &mut Lendable, code: &Code) -> Result<Datum, Halt> {
        let first_site = self.first_hook + HOOKS.len();
        let bind = |site: usize| {
            [
                Instruction::Hook(Hook::NextSlot),
                Instruction::Plain(OpCode::FUNC, 0),
                Instruction::Plain(OpCode::BIND, first_site + site),
            ]
        };
        let end = [Instruction::Plain(OpCode::VOID, 0), Instruction::Plain(OpCode::POPPURE, 0)];
        let binding = runtime.sites.unbound().flat_map(bind).chain(end);
        let parts = vec![self.encode(binding), self.encode(code.iter().copied())];
        let program = RawProgramWithSymbols::new(parts, self.no_constants.clone(), String::new());
        let result = runtime
            .lend(|| catch_unwind(AssertUnwindSafe(|| self.engine.run_raw_program(program))));
        match (result, runtime.handover.halt.take()) {
            (Ok(Ok(mut values)), _) => Ok(values.pop().unwrap_or(Datum::Void)),
            (Ok(Err(_)), Some(halt)) => Err(halt),
            _ => {
                // Procedures carry their own code, so they outlive an engine left in disorder.
                *self = Self { procedures: self.procedures, ..Self::new() };
                runtime.sites.unbind_all();
                Err(Halt::Failed(runtime.locate(error!("internal", "internal"))))
            }
        }
    }

    fn encode(&mut self, code: impl Iterator<Item = Instruction>) -> Vec<SteelInstruction> {
        let encode = |instruction: Instruction| {
            let (code, operand) = match instruction {
                Instruction::Plain(code, operand) => (code, operand),
                Instruction::Hook(hook) => (OpCode::CALLGLOBAL, self.first_hook + hook as usize),
                Instruction::Site(site) => (OpCode::PUSH, self.first_hook + HOOKS.len() + site),
                Instruction::FreshProcedureId => {
                    self.procedures += 1;
                    (OpCode::PASS, self.procedures)
                }
            };
            SteelInstruction::new_from_parts(code, u24::from_usize(operand), None)
        };
        code.map(encode).collect()
    }
}
