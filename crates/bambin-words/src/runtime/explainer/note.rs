use crate::Span;
use crate::runtime::{GlobalSlot, GlobalUse};
use crate::sharing::Shared;

/// A point of the code at which an explained run records a detail.
///
/// Its hook gets the value that was just computed, then the local variables that it names.
pub struct Note {
    pub point: Point,
    pub span: Option<Span>,
    /// How many loops and scopes enclose it in the text.
    pub level: u32,
}

pub enum Point {
    /// The value is that of a test.
    Test,
    /// The value is that of a sensor.
    Sensor,
    /// Nothing takes the value.
    Unused,
    /// The value is the number of turns left, if the loop counts them.
    Turn,
    /// The loop or the scope of this level is over.
    End,
    DefineGlobal(GlobalSlot),
    ChangeGlobal(GlobalSlot),
    Bind(Shared<str>),
    /// Binds a variable of `do`, or moves it on after a turn.
    Step(Shared<str>),
    Assign(Shared<str>),
    /// The start of a procedure's body. The first names are its parameters.
    Enter {
        word: Shared<str>,
        names: Vec<Shared<str>>,
        parameters: usize,
    },
}

impl Point {
    pub(crate) fn storing(slot: GlobalSlot, role: GlobalUse) -> Self {
        if role == GlobalUse::Assigned {
            Self::ChangeGlobal(slot)
        } else {
            Self::DefineGlobal(slot)
        }
    }
}

impl Note {
    /// With its instructions, and the room that a growing table leaves.
    pub(super) fn bytes(&self) -> usize {
        let names = if let Point::Enter { names, .. } = &self.point { names.len() } else { 0 };
        2 * size_of::<Self>() + 192 + 48 * names
    }
}
