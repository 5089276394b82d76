//! A run pauses for a stepper, or for work that no word can do.

use crate::datum::Datum;
use crate::syntax::{Syntax, Use};
use crate::{Source, World};

/// Work that needs the compiler, so that a word must ask its engine for it.
pub enum Request {
    /// Answered in [`Pause::procedure`], with one that runs the form at the top level.
    Evaluate(Syntax, Use),
    /// Answered in [`Pause::world`], with the world that the script builds.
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
pub struct Pause {
    /// Whether the run pauses after each action and each slice of fuel.
    pub is_stepping: bool,
    /// The rest of a run that is leaving its engine.
    pub continuation: Option<Datum>,
    pub dialogue: Dialogue,
    pub request: Option<Request>,
    pub procedure: Option<Datum>,
    pub world: Option<Box<World>>,
}
