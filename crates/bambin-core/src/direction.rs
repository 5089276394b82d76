use serde::{Deserialize, Serialize};

/// A point of the compass. North is always the top of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Up.
    #[serde(rename = "N")]
    North,
    /// Right.
    #[serde(rename = "E")]
    East,
    /// Down.
    #[serde(rename = "S")]
    South,
    /// Left.
    #[serde(rename = "W")]
    West,
}

/// A direction relative to where an actor faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    /// No turn.
    Front,
    /// A quarter turn clockwise.
    Right,
    /// A half turn.
    Back,
    /// A quarter turn anticlockwise.
    Left,
}

impl Turn {
    /// The side across from this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        [Self::Back, Self::Left, Self::Front, Self::Right][self as usize]
    }
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Where one faces after `turn`.
    #[must_use]
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }

    /// The direction behind this one.
    #[must_use]
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(Turn::Back)
    }

    /// The Bambin word: `nord`, `est`, `sud` or `ouest`.
    pub const fn word(self) -> &'static str {
        ["nord", "est", "sud", "ouest"][self as usize]
    }
}
