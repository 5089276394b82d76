//! What one hook leaves for the next, or for the interpreter once Steel has stopped.

use std::rc::Rc;

use super::ValueStack;
use crate::datum::Datum;
use crate::meter::STOP;
use crate::syntax::{Syntax, Use};
use crate::{Error, Source, World};

/// Why Steel stopped before the end of its code.
pub enum Halt {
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

/// Work that needs the compiler or an idle engine, so that a word must ask the interpreter for it.
pub enum Request {
    /// Answered with a procedure that runs the form at the top level, for `eval` and `load`.
    Evaluate(Syntax, Use),
    /// Answered in [`Handover::world`], with the world that the script builds.
    BuildWorld(Source),
}

/// Where `demander` stands with the host of a stepper.
#[derive(Default)]
pub enum Dialogue {
    #[default]
    Idle,
    Asked(String),
    Answered(String),
}

impl Dialogue {
    pub fn into_answer(self) -> Option<String> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }
}

#[derive(Default)]
pub struct Handover {
    /// Whether the run pauses after each action and each slice of fuel.
    pub is_stepping: bool,
    pub halt: Option<Halt>,
    /// Whether the program took a continuation since the machine last stopped.
    pub has_captured: bool,
    /// The procedures that Steel is about to call, and their arguments. The last is taken first.
    pub pending: Vec<Datum>,
    /// The machine's own procedures, through which it makes those calls.
    pub relays: Rc<[Datum]>,
    /// Each suspended stretch holds a reference, so that their memory can be counted.
    pub suspensions: Rc<()>,
    /// The stack of values that stretches use. It is only here to be allocated once.
    pub values: ValueStack,
    pub dialogue: Dialogue,
    pub request: Option<Request>,
    pub answer: Option<Datum>,
    /// How deep the lowerings are that wait for a macro's procedure, which may start another.
    pub lowering_depth: usize,
    pub world: Option<Box<World>>,
}

impl Handover {
    /// What suspended stretches take, beyond what `Calls` counts for their frames.
    pub(super) fn bytes(&self) -> usize {
        const BYTES_PER_SUSPENSION: usize = 128;
        (Rc::strong_count(&self.suspensions) - 1) * BYTES_PER_SUSPENSION
    }
}
