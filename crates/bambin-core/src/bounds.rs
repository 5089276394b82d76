use serde::{Deserialize, Serialize};

use crate::{Direction, Heading, Position};

/// The longest side of a bounded world, in cells.
pub const MAX_SIDE: u32 = 10_000;

/// Where an open side ends, so that arithmetic on positions cannot overflow.
const OPEN_SIDE: u32 = 1_000_000_000;

/// How a world numbers its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coordinates {
    /// Bambin's: `(0, 0)` is the top left cell, and y grows southwards.
    #[default]
    Board,
    /// Guido van Robot's: `(1, 1)` is the bottom left cell, and y grows northwards.
    Streets,
    /// No cells, but the points of a [`Sheet`](crate::Sheet): `(0, 0)` is its centre, and y grows
    /// upwards.
    Sheet,
}

impl Coordinates {
    /// The cell with the smallest numbers, where the turtle starts.
    #[inline]
    pub fn origin(self) -> Position {
        match self {
            Self::Board | Self::Sheet => Position::new(0, 0),
            Self::Streets => Position::new(1, 1),
        }
    }

    /// The cell next to `at` on that side, which may lie outside the world.
    #[inline]
    pub fn neighbour(self, at: Position, side: Direction) -> Position {
        let north = self.northwards();
        let (x, y) = (at.x, at.y);
        match side {
            Direction::North => Position::new(x, y.saturating_add(north)),
            Direction::East => Position::new(x.saturating_add(1), y),
            Direction::South => Position::new(x, y.saturating_sub(north)),
            Direction::West => Position::new(x.saturating_sub(1), y),
        }
    }

    /// The cell that a heading leads to from `at`, which may lie outside the world.
    pub fn towards(self, at: Position, heading: Heading) -> Position {
        let (east, north) = heading.offset();
        Position::new(at.x.saturating_add(east), at.y.saturating_add(north * self.northwards()))
    }

    /// What a step north adds to y.
    #[inline]
    pub(crate) fn northwards(self) -> i32 {
        match self {
            Self::Board => -1,
            Self::Streets | Self::Sheet => 1,
        }
    }
}

/// The size of a world. A missing side is open: the world goes on away from its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    /// The number of columns.
    pub width: Option<u32>,
    /// The number of rows.
    pub height: Option<u32>,
}

impl Bounds {
    /// Open on both sides.
    pub const OPEN: Self = Self { width: None, height: None };

    /// Closed on both sides.
    pub const fn closed(width: u32, height: u32) -> Self {
        Self { width: Some(width), height: Some(height) }
    }
}

/// The cells that some [`Bounds`] enclose, in the form that each step tests most quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    first: Position,
    width: u32,
    height: u32,
}

impl Area {
    pub(crate) fn new(coordinates: Coordinates, Bounds { width, height }: Bounds) -> Self {
        let [width, height] = [width, height].map(|side| side.unwrap_or(OPEN_SIDE));
        Self { first: coordinates.origin(), width, height }
    }

    pub(crate) fn bounds(self) -> Bounds {
        let closed = |side: u32| (side != OPEN_SIDE).then_some(side);
        Bounds { width: closed(self.width), height: closed(self.height) }
    }

    /// The cell with the largest numbers.
    pub(crate) fn last(self) -> Position {
        Position::new(self.first.x + self.width as i32 - 1, self.first.y + self.height as i32 - 1)
    }

    #[inline]
    pub(crate) fn contains(self, at: Position) -> bool {
        // A value below `first` wraps round to more than any side.
        let within = |value: i32, first: i32, side: u32| (value.wrapping_sub(first) as u32) < side;
        within(at.x, self.first.x, self.width) && within(at.y, self.first.y, self.height)
    }
}
