//! Steel's virtual machine, which runs every program.

mod assembler;
mod code_table;
mod hooks;
mod instruction;
mod natives;
mod operation;
mod relays;
mod state;
mod stretch;
mod suspension;
mod value_stack;

use std::panic::{AssertUnwindSafe, catch_unwind};

use bambin_messages::error;
use steel::compiler::constants::ConstantMap;
use steel::compiler::program::{Executable, RawProgramWithSymbols};
use steel::core::instructions::{Instruction as SteelInstruction, u24};
use steel::core::opcode::OpCode;
use steel::steel_vm::engine::Engine;

pub(crate) use self::assembler::Code;
use self::hooks::HOOKS;
use self::instruction::{Hook, Instruction};
use self::relays::RELAYS;
use self::state::State;
use crate::Error;
use crate::datum::Datum;
use crate::lowering::Unit;
use crate::meter::STOP;
use crate::runtime::{Lendable, Runtime};

/// An engine never forgets a procedure's code, so it is replaced once dead runtimes have left it
/// so many sites.
const MOST_DEAD_SITES: usize = 1 << 17;

const BYTES_PER_EXECUTABLE: usize = 512;

/// Why Steel stopped before the end of its code.
pub(crate) enum Halt {
    Failed(Error),
    /// By `arreter` or by an observer.
    Stopped,
    /// The run goes on when this continuation is called.
    Parked(Datum),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        if error.code() == STOP { Self::Stopped } else { Self::Failed(error) }
    }
}

pub(crate) struct Machine {
    steel: Steel,
    /// Away only while Steel runs.
    state: Option<Box<State>>,
    makes_stretches: bool,
    /// The code to which a continuation of the program may return.
    captured: Vec<Executable>,
}

impl Machine {
    pub(crate) fn new(makes_stretches: bool) -> Self {
        let (mut steel, mut state) = (Steel::new(), State::new());
        let parts = (0..RELAYS).map(|number| steel.encode(relays::relay(number).into_iter(), 0, 0));
        state.relays = steel.execute(parts.collect(), &mut None).expect("a relay is made");
        Self { steel, state: Some(state), makes_stretches, captured: Vec::new() }
    }

    fn state(&mut self) -> &mut State {
        self.state.as_mut().expect("Steel is not running")
    }

    /// Readies the machine for a runtime that has only the prelude's code.
    pub(crate) fn switch(&mut self, runtime: &Runtime) {
        self.captured.clear();
        let code = &mut self.state().code;
        code.restart(runtime.sites.count());
        if code.dead > MOST_DEAD_SITES {
            code.dead = 0;
            self.replace_engine();
        }
    }

    /// Procedures and continuations carry their own code, so they outlive the engine.
    pub(crate) fn replace_engine(&mut self) {
        self.steel = Steel::new();
        self.state().code.unbind_all();
    }

    /// Code that leaves the unit's value. `is_located` says that errors can point into its text.
    pub(crate) fn assemble(
        &mut self,
        runtime: &mut Runtime,
        unit: Unit,
        is_located: bool,
    ) -> Result<Code, Error> {
        let makes_stretches = self.makes_stretches;
        assembler::assemble(runtime, &mut self.state().code, unit, is_located, makes_stretches)
    }

    pub(crate) fn run(&mut self, runtime: &mut Lendable, code: &mut Code) -> Result<Datum, Halt> {
        let (steel, state) = (&mut self.steel, self.state.as_mut().expect("Steel is not running"));
        let first_site = steel.first_hook + HOOKS.len();
        let bind = |site: &u32| {
            [
                Instruction::Hook(Hook::NextSlot),
                Instruction::Plain(OpCode::FUNC, 0),
                Instruction::Plain(OpCode::BIND, first_site + *site as usize),
            ]
        };
        let end = [Instruction::Plain(OpCode::VOID, 0), Instruction::Plain(OpCode::POPPURE, 0)];
        let unbound = &state.code.unbound;
        let binding = unbound.iter().flat_map(bind).chain(end);
        let mut parts = Vec::from_iter(unbound.front().map(|_| steel.encode(binding, 0, 0)));
        let instructions = code.instructions.iter().copied();
        parts.push(steel.encode(instructions, code.first_site, state.code.dead));
        state.pending.extend(code.continuation.take());
        let run = || steel.execute(parts, &mut code.started);
        let result = state::lend(runtime, &mut self.state, || catch_unwind(AssertUnwindSafe(run)));
        if runtime.sites.take_kept() && !code.is_captured {
            code.is_captured = true;
            runtime.sites.charge(BYTES_PER_EXECUTABLE);
            self.captured.extend(code.started.take());
        }
        match (result, runtime.pause.continuation.take(), self.state().error.take()) {
            (Ok(Some(mut values)), ..) => Ok(values.pop().unwrap_or(Datum::Void)),
            (Ok(None), Some(continuation), _) => Err(Halt::Parked(continuation)),
            (Ok(None), None, Some(error)) => Err(error.into()),
            _ => {
                self.state().pending.clear();
                self.replace_engine();
                Err(Halt::Failed(runtime.locate(error!("internal", "internal"))))
            }
        }
    }
}

/// An engine with no library, whose globals are our hooks and then one slot for each site.
struct Steel {
    engine: Engine,
    first_hook: usize,
    /// Steel takes them when it is handed code, though ours has none.
    no_constants: ConstantMap,
}

impl Steel {
    fn new() -> Self {
        let mut engine = Engine::new_raw_no_kernel();
        let first_hook = engine.globals().len();
        for (index, hook) in HOOKS.into_iter().enumerate() {
            engine.register_value(&format!("hook {index}"), hook);
        }
        Self { engine, first_hook, no_constants: ConstantMap::new() }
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
