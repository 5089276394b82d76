//! Cells, sides and sizes, as the page writes them.

use bambin::{Direction, Position, SheetPose};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Side {
    N,
    E,
    S,
    W,
}

/// `null` is an open side.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Size {
    pub width: Option<u32>,
    pub height: Option<u32>,
}

/// Where the turtle is on a sheet.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stand {
    pub x: f64,
    pub y: f64,
    pub degrees: f64,
}

impl From<SheetPose> for Stand {
    fn from(SheetPose { at, facing }: SheetPose) -> Self {
        Self { x: at.x(), y: at.y(), degrees: facing.degrees() }
    }
}

impl From<Cell> for Position {
    fn from(Cell { x, y }: Cell) -> Self {
        Self::new(x, y)
    }
}

impl From<Side> for Direction {
    fn from(side: Side) -> Self {
        match side {
            Side::N => Self::North,
            Side::E => Self::East,
            Side::S => Self::South,
            Side::W => Self::West,
        }
    }
}
