//! A run in progress: its forms, one after another, with pauses in between or inside.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bambin_messages::error;

use super::{Outcome, world_script};
use crate::Error;
use crate::datum::Datum;
use crate::lowering::{Unit, lower};
use crate::machine::{Code, Machine, assemble, resumption};
use crate::runtime::{Calls, Halt, Lendable, Namespace, Request, Runtime};
use crate::syntax::{Syntax, Use};

pub(super) struct Execution {
    /// An error of the reader is the first thing that the run gives.
    forms: Result<std::vec::IntoIter<Syntax>, Error>,
    namespace: Namespace,
    /// The continuation of a paused form.
    parked: Option<Datum>,
    last_value: Datum,
}

/// How a run ended, and the value of its last form.
pub(super) type Completion = (Outcome, Datum);

impl Execution {
    pub(super) fn new(forms: Result<Vec<Syntax>, Error>) -> Self {
        Self::in_namespace(forms, Namespace::Program)
    }

    pub(super) fn in_namespace(forms: Result<Vec<Syntax>, Error>, namespace: Namespace) -> Self {
        Self { forms: forms.map(Vec::into_iter), namespace, parked: None, last_value: Datum::Void }
    }

    pub(super) fn finish(
        &mut self,
        machine: &mut Machine,
        runtime: &mut Lendable,
    ) -> Result<Completion, Error> {
        loop {
            if let Some(completion) = self.advance(machine, runtime)? {
                return Ok(completion);
            }
        }
    }

    /// Goes on until the run pauses, or a form ends, or the run does.
    pub(super) fn advance(
        &mut self,
        machine: &mut Machine,
        runtime: &mut Lendable,
    ) -> Result<Option<Completion>, Error> {
        let code = match (self.parked.take(), &mut self.forms) {
            (Some(continuation), _) => Ok(resumption(runtime, continuation)),
            (None, Err(error)) => Err(error.clone()),
            (None, Ok(forms)) => match forms.next() {
                Some(form) => compile(runtime, &form, self.namespace, Use::Effect, |unit| unit),
                None => {
                    let value = std::mem::replace(&mut self.last_value, Datum::Void);
                    return Ok(Some((Outcome::Finished, value)));
                }
            },
        };
        let result = match code.map_err(Halt::Failed).and_then(|code| run(machine, runtime, code)) {
            Err(Halt::Parked(continuation)) => {
                self.parked = Some(continuation);
                return Ok(None);
            }
            Ok(value) => {
                self.last_value = value;
                Ok(None)
            }
            Err(Halt::Stopped) => Ok(Some((Outcome::Stopped, Datum::Void))),
            Err(Halt::Failed(error)) => Err(error),
        };
        runtime.calls = Calls::default();
        runtime.sites.forget_spent();
        result
    }
}

fn compile(
    runtime: &mut Runtime,
    form: &Syntax,
    namespace: Namespace,
    used: Use,
    wrap: fn(Unit) -> Unit,
) -> Result<Code, Error> {
    let compiled = catch_unwind(AssertUnwindSafe(|| {
        let unit = wrap(lower(runtime, form, namespace, used, None)?);
        let code = assemble(runtime, unit, namespace == Namespace::Program);
        runtime.check_memory().and(code)
    }));
    compiled
        .unwrap_or_else(|_| Err(error!("internal", "internal")))
        .map_err(|error| error.at(form.span.clone()))
}

/// Runs code, and answers the requests for which it pauses.
fn run(machine: &mut Machine, runtime: &mut Lendable, mut code: Code) -> Result<Datum, Halt> {
    loop {
        match (machine.run(runtime, &code), runtime.handover.request.take()) {
            (Err(Halt::Parked(continuation)), Some(request)) => {
                answer(machine, runtime, request)?;
                code = resumption(runtime, continuation);
            }
            (result, _) => return result,
        }
    }
}

fn answer(machine: &mut Machine, runtime: &mut Lendable, request: Request) -> Result<(), Halt> {
    match request {
        Request::Evaluate(form, used) => {
            let code = compile(runtime, &form, Namespace::Program, used, Unit::delayed);
            let code = code.map_err(|error| Halt::Failed(runtime.locate(error)))?;
            runtime.handover.answer = Some(machine.run(runtime, &code)?);
        }
        Request::BuildWorld(script) => {
            let world = world_script::run_for(runtime, &script);
            runtime.handover.world =
                Some(Box::new(world.map_err(|error| Halt::Failed(runtime.locate(error)))?));
        }
    }
    Ok(())
}
