//! A run in progress: its forms, one after another, with pauses in between or inside.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Interpreter, Outcome};
use crate::Error;
use crate::datum::Datum;
use crate::host::{Calls, Halt, Namespace};
use crate::machine::{Code, resumption};
use crate::syntax::Syntax;

pub(super) struct Run {
    /// An error of the reader is the first thing that the run gives.
    forms: Result<std::vec::IntoIter<Syntax>, Error>,
    namespace: Namespace,
    /// The continuation of a paused form.
    parked: Option<Datum>,
    last_value: Datum,
}

pub(super) type Ending = (Outcome, Datum);

impl Run {
    pub(super) fn new(forms: Result<Vec<Syntax>, Error>) -> Self {
        Self::in_namespace(forms, Namespace::Program)
    }

    pub(super) fn in_namespace(forms: Result<Vec<Syntax>, Error>, namespace: Namespace) -> Self {
        Self { forms: forms.map(Vec::into_iter), namespace, parked: None, last_value: Datum::Void }
    }
}

impl Interpreter {
    pub(super) fn complete(&mut self, mut run: Run) -> Result<Ending, Error> {
        let ending = self.drive_to_end(&mut run);
        let flushed = self.host.outlets.flush();
        ending
            .and_then(|ending| flushed.map(|()| ending))
            .map_err(|error| error.in_language(self.host.language))
    }

    pub(super) fn drive_to_end(&mut self, run: &mut Run) -> Result<Ending, Error> {
        loop {
            if let Some(ending) = self.drive(run)? {
                return Ok(ending);
            }
        }
    }

    /// Goes on until the run pauses, or a form ends, or the run does.
    pub(super) fn drive(&mut self, run: &mut Run) -> Result<Option<Ending>, Error> {
        let code = match (run.parked.take(), &mut run.forms) {
            (Some(continuation), _) => Ok(resumption(&mut self.host, continuation)),
            (None, Err(error)) => Err(error.clone()),
            (None, Ok(forms)) => match forms.next() {
                Some(form) => self.compile(&form, run.namespace),
                None => {
                    return Ok(Some((
                        Outcome::Finished,
                        std::mem::replace(&mut run.last_value, Datum::Void),
                    )));
                }
            },
        };
        let result = match code.map_err(Halt::Failed).and_then(|code| self.execute(&code)) {
            Err(Halt::Parked(continuation)) => {
                run.parked = Some(continuation);
                return Ok(None);
            }
            Ok(value) => {
                run.last_value = value;
                Ok(None)
            }
            Err(Halt::Stopped) => Ok(Some((Outcome::Stopped, Datum::Void))),
            Err(Halt::Failed(error)) => Err(error),
        };
        self.host.calls = Calls::default();
        self.host.sites.forget_spent();
        result
    }

    fn compile(&mut self, form: &Syntax, namespace: Namespace) -> Result<Code, Error> {
        let compiled = catch_unwind(AssertUnwindSafe(|| self.host.compile(form, namespace)));
        compiled.unwrap_or_else(|_| Err(Error::new("internal", "internal").at(form.span.clone())))
    }

    /// A run that parked for `eval` or `load` gets its procedure before it goes on.
    fn execute(&mut self, code: &Code) -> Result<Datum, Halt> {
        let result = self.machine.run(&mut self.host, code);
        if let (Err(Halt::Parked(_)), Some(code)) = (&result, self.host.code_to_link.take()) {
            self.host.linked_procedure = self.machine.run(&mut self.host, &code)?;
        }
        result
    }
}
