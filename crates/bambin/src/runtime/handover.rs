//! What one hook leaves for the next, or for the interpreter once Steel has stopped.

use super::{Destination, Reply};
use crate::datum::Datum;
use crate::meter::STOP;
use crate::syntax::{Syntax, Use};
use crate::{Error, Source, World};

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

/// Work that needs the compiler or an idle engine, so that a word must ask the interpreter for it.
pub(crate) enum Request {
    /// Answered with a procedure that runs the form at the top level, for `eval` and `load`.
    Evaluate(Syntax, Use),
    /// Answered in [`Handover::world`], with the world that the script builds.
    BuildWorld(Source),
}

/// Where `demander` stands with the host of a stepper.
#[derive(Default)]
pub(crate) enum Dialogue {
    #[default]
    Idle,
    Asked(String),
    Answered(String),
}

impl Dialogue {
    pub(crate) fn into_answer(self) -> Option<String> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }
}

#[derive(Default)]
pub(crate) struct Handover {
    /// Whether the run pauses after each action and each slice of fuel.
    pub(crate) is_stepping: bool,
    pub(crate) halt: Option<Halt>,
    /// The procedure that the next hook calls, or the continuation that it resumes.
    pub(crate) procedure: Option<Datum>,
    /// Whether the program took a continuation since the machine last stopped.
    pub(crate) has_captured: bool,
    /// What a word replied in a hook that can only give a value.
    pub(crate) reply: Option<Box<(Reply, Destination)>>,
    pub(crate) dialogue: Dialogue,
    pub(crate) request: Option<Request>,
    pub(crate) answer: Option<Datum>,
    /// How deep the lowerings are that wait for a macro's procedure, which may start another.
    pub(crate) lowering_depth: usize,
    pub(crate) world: Option<Box<World>>,
}
