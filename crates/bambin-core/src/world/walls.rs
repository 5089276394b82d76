//! Walls on the edges between cells.

use serde::{Deserialize, Serialize};

use super::World;
use crate::{Coordinates, Direction, Event, Position, Refusal};

/// The most walls that a world holds.
pub const MAX_WALLS: usize = 1_000_000;

/// A wall, named by the cell with the smaller numbers of the two that it separates.
///
/// The side is therefore east, or else south on a board and north among streets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Wall {
    /// The cell.
    #[serde(flatten)]
    pub at: Position,
    /// The side of that cell.
    pub side: Direction,
}

impl World {
    /// Whether a wall stands on that side of the cell. The edge of the world is not a wall.
    #[inline]
    pub fn has_wall(&self, at: impl Into<Position>, side: Direction) -> bool {
        self.has_walls() && self.look_up_wall(at.into(), side)
    }

    /// Hashing is long code, which would slow down its callers even in a world without walls.
    #[inline(never)]
    fn look_up_wall(&self, at: Position, side: Direction) -> bool {
        self.walls.contains(&self.wall(at, side))
    }

    /// Whether any wall stands between two cells.
    #[inline]
    pub fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    /// How many walls there are.
    pub fn wall_count(&self) -> usize {
        self.walls.len()
    }

    /// Every wall, sorted by position.
    pub fn walls(&self) -> Vec<Wall> {
        let mut walls: Vec<Wall> = self.walls.iter().copied().collect();
        walls.sort_unstable();
        walls
    }

    /// Builds a wall on that side of the cell. It blocks both ways.
    ///
    /// Where a wall or the edge of the world already stands, nothing changes.
    pub fn add_wall(&mut self, at: impl Into<Position>, side: Direction) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if self.is_between_two_cells(at, side) && !self.has_wall(at, side) {
            if self.walls.len() >= MAX_WALLS {
                return Err(Refusal::TooManyWalls);
            }
            self.commit(Event::WallAdded { at, side });
        }
        Ok(())
    }

    /// Removes the wall on that side of the cell. Where none stands, nothing changes.
    pub fn remove_wall(&mut self, at: impl Into<Position>, side: Direction) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if self.has_wall(at, side) {
            self.commit(Event::WallRemoved { at, side });
        }
        Ok(())
    }

    pub(super) fn delete_wall(&mut self, at: Position, side: Direction) {
        let wall = self.wall(at, side);
        if self.walls.swap_remove(&wall) {
            self.reindex(wall.at);
        }
    }

    pub(super) fn insert_wall(&mut self, at: Position, side: Direction) {
        if self.is_between_two_cells(at, side) {
            let wall = self.wall(at, side);
            self.walls.insert(wall);
            self.reindex(wall.at);
        }
    }

    pub(super) fn is_between_two_cells(&self, at: Position, side: Direction) -> bool {
        self.contains(at) && self.contains(self.coordinates.neighbour(at, side))
    }

    #[inline]
    fn wall(&self, at: Position, side: Direction) -> Wall {
        match (side, self.coordinates) {
            (Direction::East, _)
            | (Direction::South, Coordinates::Board)
            | (Direction::North, Coordinates::Streets) => Wall { at, side },
            _ => Wall { at: self.coordinates.neighbour(at, side), side: side.opposite() },
        }
    }
}
