use std::fmt;

use crate::{Object, Position};

/// What stands in the way of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The edge of the world.
    Edge,
    /// A wall between two cells.
    Wall,
    /// A solid object, such as `mur`, in the next cell.
    Solid,
}

/// Why a change was not made. The world is exactly as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The way is not clear.
    Blocked(Obstacle),
    /// The cell holds no such object.
    NothingToTake {
        /// The cell.
        at: Position,
        /// What was asked for.
        object: Object,
    },
    /// The bag holds no such object.
    NotInBag(Object),
    /// Fewer moves and turns are remembered than were to be undone.
    NothingToUndo,
    /// The cell is not in the world.
    Outside(Position),
    /// A side of the world would have no cell.
    EmptySide,
    /// A side would be longer than [`MAX_SIDE`](crate::MAX_SIDE).
    SideTooLong,
    /// There would be more than [`MAX_WALLS`](crate::MAX_WALLS) walls.
    TooManyWalls,
    /// More than [`MAX_COUNT`](crate::MAX_COUNT) objects would be added at once.
    TooManyObjects,
}

/// For developers only: the `bambin` crate words a refusal for users, in their language.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for Refusal {}
