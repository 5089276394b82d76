use serde::{Deserialize, Serialize};

use crate::Direction;

/// A cell, in the [`Coordinates`](crate::Coordinates) of its world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The column or avenue.
    pub x: i32,
    /// The row or street.
    pub y: i32,
}

impl Position {
    /// The cell `(x, y)`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Position {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

/// Where an actor stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pose {
    /// The cell.
    pub at: Position,
    /// The direction faced.
    pub facing: Direction,
}
