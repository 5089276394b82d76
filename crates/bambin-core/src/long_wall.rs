use crate::{Direction, Position, World};

/// Walls that follow one another in a straight line, towards greater x or y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongWall {
    /// The first cell that it runs along.
    pub at: Position,
    /// The side of that cell.
    pub side: Direction,
    /// How many cells it runs along.
    pub length: i32,
}

impl LongWall {
    /// Whether it runs from west to east.
    pub fn is_horizontal(&self) -> bool {
        matches!(self.side, Direction::North | Direction::South)
    }

    /// The cell that lies `steps` further along it.
    pub fn cell(&self, steps: i32) -> Position {
        let (dx, dy) = if self.is_horizontal() { (steps, 0) } else { (0, steps) };
        Position::new(self.at.x + dx, self.at.y + dy)
    }

    /// The last cell that it runs along.
    pub fn last(&self) -> Position {
        self.cell(self.length - 1)
    }

    /// The sort key: its side, the row or column that it runs along, and where it starts on that line.
    #[doc(hidden)]
    pub fn order(&self) -> (Direction, i32, i32) {
        let Position { x, y } = self.at;
        if self.is_horizontal() { (self.side, y, x) } else { (self.side, x, y) }
    }

    /// Extends it over `next`, which sorts after it, if they touch or overlap. Returns whether so.
    #[doc(hidden)]
    pub fn absorb(&mut self, next: &Self) -> bool {
        let ((side, line, start), (next_side, next_line, next_start)) =
            (self.order(), next.order());
        let joined = (side, line) == (next_side, next_line) && next_start <= start + self.length;
        if joined {
            self.length = self.length.max(next_start - start + next.length);
        }
        joined
    }
}

/// The walls of a world, joined into the longest straight lines.
pub fn long_walls(world: &World) -> Vec<LongWall> {
    let walls = world.walls().into_iter();
    let mut long_walls: Vec<_> =
        walls.map(|wall| LongWall { at: wall.at, side: wall.side, length: 1 }).collect();
    long_walls.sort_unstable_by_key(LongWall::order);
    long_walls.dedup_by(|next, kept| kept.absorb(next));
    long_walls
}
