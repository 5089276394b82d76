//! Steel's virtual machine, which runs every program.

mod assembler;
mod dispatch;
mod hooks;
mod instruction;
mod natives;
mod relays;
mod requests;
mod stretch;
mod suspension;
mod variables;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use bambin_messages::error;
use steel::compiler::constants::ConstantMap;
use steel::compiler::program::{Executable, RawProgramWithSymbols};
use steel::core::instructions::{Instruction as SteelInstruction, u24};
use steel::core::opcode::OpCode;
use steel::steel_vm::engine::Engine;

pub(crate) use self::assembler::{Code, assemble};
use self::hooks::HOOKS;
use self::instruction::{Hook, Instruction};
use self::relays::RELAYS;
use crate::datum::Datum;
use crate::runtime::{Halt, Lendable, Runtime};

/// An engine never forgets a procedure's code, so it is replaced once dead runtimes have left it
/// so many sites.
const MOST_DEAD_SITES: usize = 1 << 17;

const BYTES_PER_EXECUTABLE: usize = 512;

/// An engine with no library, whose globals are our hooks and then one slot for each site.
pub(crate) struct Machine {
    engine: Engine,
    first_hook: usize,
    relays: Rc<[Datum]>,
    /// Whether the engine has yet to run code of a runtime, so that no site has its slot.
    is_new: bool,
    /// Steel takes them when it is handed code, though ours has none.
    no_constants: ConstantMap,
    /// The code to which a continuation of the program may return.
    captured: Vec<Executable>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        let mut engine = Engine::new_raw_no_kernel();
        let first_hook = engine.globals().len();
        for (index, hook) in HOOKS.into_iter().enumerate() {
            engine.register_value(&format!("hook {index}"), hook);
        }
        let mut machine = Self {
            engine,
            first_hook,
            relays: Rc::default(),
            is_new: true,
            no_constants: ConstantMap::new(),
            captured: Vec::new(),
        };
        let parts =
            (0..RELAYS).map(|number| machine.encode(relays::relay(number).into_iter(), 0, 0));
        machine.relays =
            machine.execute(parts.collect(), &mut None).expect("a relay is made").into();
        machine
    }

    /// Readies the machine for a runtime that replaces `old`.
    pub(crate) fn switch(&mut self, old: &Runtime, new: &mut Runtime) {
        self.captured.clear();
        match old.sites.dead + old.sites.len() - old.sites.inherited {
            dead @ ..=MOST_DEAD_SITES => new.sites.dead = dead,
            _ => *self = Self::new(),
        }
    }

    /// Procedures and continuations carry their own code, so they outlive the engine.
    pub(crate) fn replace_engine(&mut self) {
        (self.engine, self.is_new) = (Self::new().engine, true);
    }

    pub(crate) fn run(&mut self, runtime: &mut Lendable, code: &mut Code) -> Result<Datum, Halt> {
        if std::mem::take(&mut self.is_new) {
            runtime.sites.unbind_all();
        }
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
        let mut parts =
            Vec::from_iter(runtime.sites.unbound().next().map(|_| self.encode(binding, 0, 0)));
        let instructions = code.instructions.iter().copied();
        parts.push(self.encode(instructions, code.first_site, runtime.sites.dead));
        runtime.handover.relays = self.relays.clone();
        let run = || self.execute(parts, &mut code.started);
        let result = runtime.lend(|| catch_unwind(AssertUnwindSafe(run)));
        if std::mem::take(&mut runtime.handover.has_captured) && !code.is_captured {
            code.is_captured = true;
            runtime.sites.charge(BYTES_PER_EXECUTABLE);
            self.captured.extend(code.started.take());
        }
        match (result, runtime.handover.halt.take()) {
            (Ok(Some(mut values)), _) => Ok(values.pop().unwrap_or(Datum::Void)),
            (Ok(None), Some(halt)) => Err(halt),
            _ => {
                runtime.handover.pending.clear();
                self.replace_engine();
                Err(Halt::Failed(runtime.locate(error!("internal", "internal"))))
            }
        }
    }

    /// The value of each part, unless one fails. `started` keeps the first executable.
    fn execute(
        &mut self,
        parts: Vec<Vec<SteelInstruction>>,
        started: &mut Option<Executable>,
    ) -> Option<Vec<Datum>> {
        let program = RawProgramWithSymbols::new(parts, self.no_constants.clone(), String::new());
        let executable = self.engine.raw_program_to_executable(program).ok()?;
        let values = self.engine.run_executable(&executable);
        started.get_or_insert(executable);
        values.ok()
    }

    fn encode(
        &self,
        code: impl Iterator<Item = Instruction>,
        first_site: usize,
        dead_sites: usize,
    ) -> Vec<SteelInstruction> {
        let encode = |instruction: Instruction| {
            let (code, operand) = match instruction {
                Instruction::Plain(code, operand) => (code, operand),
                Instruction::Hook(hook) => (OpCode::CALLGLOBAL, self.first_hook + hook as usize),
                Instruction::Site(site) => {
                    (OpCode::PUSH, self.first_hook + HOOKS.len() + first_site + site as usize)
                }
                Instruction::ProcedureId(site) => {
                    (OpCode::PASS, dead_sites + first_site + site as usize)
                }
            };
            SteelInstruction::new_from_parts(code, u24::from_usize(operand), None)
        };
        code.map(encode).collect()
    }
}
