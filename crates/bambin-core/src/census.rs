//! How many things each square of a quadtree holds. Only squares that hold some are stored.

use rustc_hash::FxHashMap;

use crate::Position;

/// Every cell of every world has coordinates below two to this power.
const DEEPEST: u32 = 30;

/// A square of `2^level` cells a side, numbered among the squares of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) level: u32,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Square {
    pub(crate) fn around(at: Position, level: u32) -> Self {
        Self { level, x: at.x >> level, y: at.y >> level }
    }

    pub(crate) fn contains(self, at: Position) -> bool {
        Self::around(at, self.level) == self
    }

    /// Its cells with the smallest and the largest numbers.
    pub(crate) fn corners(self) -> (Position, Position) {
        let first = Position::new(self.x << self.level, self.y << self.level);
        let extent = (1 << self.level) - 1;
        (first, Position::new(first.x + extent, first.y + extent))
    }

    pub(crate) fn quarters(self) -> [Self; 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Self {
            level: self.level - 1,
            x: self.x * 2 + x,
            y: self.y * 2 + y,
        })
    }

    /// A bit just above `x` tells the level.
    fn key(self) -> u64 {
        ((self.x | 1 << (DEEPEST - self.level)) as u64) << 32 | self.y as u64
    }
}

#[derive(Debug)]
pub(crate) struct Census {
    /// The level of the square that covers the world.
    top: u32,
    counts: FxHashMap<u64, u32>,
}

impl Census {
    pub(crate) fn new(top: u32) -> Self {
        Self { top, counts: FxHashMap::default() }
    }

    pub(crate) fn count(&self, square: Square) -> u32 {
        self.counts.get(&square.key()).copied().unwrap_or(0)
    }

    /// Notes that a thing left a cell, reached one, or both.
    pub(crate) fn shift(&mut self, from: Option<Position>, to: Option<Position>) {
        for level in 0..=self.top {
            let [left, reached] = [from, to].map(|at| at.map(|at| Square::around(at, level).key()));
            if left == reached {
                break;
            }
            if let Some(key) = reached {
                *self.counts.entry(key).or_default() += 1;
            }
            if let Some((key, count)) = left.and_then(|key| Some((key, self.counts.get_mut(&key)?)))
            {
                *count -= 1;
                if *count == 0 {
                    self.counts.remove(&key);
                }
            }
        }
    }

    /// For a census of cells: counts this one once, or not at all.
    pub(crate) fn mark(&mut self, at: Position, counted: bool) {
        match (self.count(Square::around(at, 0)) > 0, counted) {
            (false, true) => self.shift(None, Some(at)),
            (true, false) => self.shift(Some(at), None),
            _ => {}
        }
    }
}
