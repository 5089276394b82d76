use serde::{Deserialize, Serialize};

use crate::Direction;

/// One of the eight cells around an actor, or the cell itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    /// Up.
    North,
    /// Up and right.
    NorthEast,
    /// Right.
    East,
    /// Down and right.
    SouthEast,
    /// Down.
    South,
    /// Down and left.
    SouthWest,
    /// Left.
    West,
    /// Up and left.
    NorthWest,
    /// The cell itself.
    Here,
}

impl Heading {
    /// Clockwise from north, then [`Here`](Self::Here).
    pub const ALL: [Self; 9] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::Here,
    ];

    /// The Bambin word, such as `nord-est` or `ici`.
    pub fn word(self) -> &'static str {
        ["nord", "nord-est", "est", "sud-est", "sud", "sud-ouest", "ouest", "nord-ouest", "ici"]
            [self as usize]
    }

    /// The facing that points this way. Diagonals have none.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| Self::from(*side) == self)
    }

    /// The heading on the other side.
    #[must_use]
    pub fn opposite(self) -> Self {
        if self == Self::Here { self } else { Self::ALL[(self as usize + 4) % 8] }
    }

    /// How far east and how far north it leads.
    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 0)]
            [self as usize]
    }

    /// The two sides that a diagonal lies between.
    pub(crate) fn halves(self) -> Option<[Direction; 2]> {
        let index = self as usize;
        (index % 2 == 1).then(|| [Direction::ALL[index / 2], Direction::ALL[(index / 2 + 1) % 4]])
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize * 2]
    }
}

/// A set of [`Heading`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Headings(u16);

impl Headings {
    /// Whether it holds no heading.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds that heading.
    pub fn contains(self, heading: Heading) -> bool {
        self.0 & 1 << heading as u16 != 0
    }

    /// The same set, and that heading.
    #[must_use]
    pub fn with(self, heading: Heading) -> Self {
        Self(self.0 | 1 << heading as u16)
    }

    /// Its headings, in the order of [`Heading::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |heading| self.contains(*heading))
    }
}
