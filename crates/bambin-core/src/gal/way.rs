use serde::{Deserialize, Serialize};

use crate::{Direction, Heading, Turn};

/// A direction, as a condition or an action names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Way {
    /// `N`, `SE`, `H` and the like.
    Absolute(Heading),
    /// `F`, `R`, `B` or `L`.
    Relative(Turn),
    /// `_`: any side in a condition, and a random one in an action.
    Any,
    /// The side that a variable stands for, by its index in the transition's variables.
    Variable(u8),
    /// The side opposite to a variable's.
    Opposite(u8),
}

impl Way {
    /// Straight ahead.
    pub const FRONT: Self = Self::Relative(Turn::Front);

    /// The order in which a variable, or `_`, tries the sides.
    pub(crate) const SIDES: [Turn; 4] = [Turn::Front, Turn::Left, Turn::Right, Turn::Back];

    /// The index of the variable that it names.
    pub fn variable(self) -> Option<u8> {
        match self {
            Self::Variable(index) | Self::Opposite(index) => Some(index),
            _ => None,
        }
    }
}

impl From<Turn> for Way {
    fn from(turn: Turn) -> Self {
        Self::Relative(turn)
    }
}

impl From<Heading> for Way {
    fn from(heading: Heading) -> Self {
        Self::Absolute(heading)
    }
}

impl From<Direction> for Way {
    fn from(direction: Direction) -> Self {
        Self::Absolute(direction.into())
    }
}
