use bambin_core::{Bounds, World};

use super::grid::{CELL_WIDTH, Grid, number_width};
use super::ink::{Ink, arrow};
use super::view::{Axis, View};

/// Draws the successive states of a world for a terminal, to be shown in the same place.
///
/// It remembers which cells it showed last, and scrolls only when the turtle nears their edge.
///
/// ```
/// use bambin_draw::{Ink, Screen};
///
/// let world = bambin_core::World::board(500, 500)?;
/// let lines = Screen::new(Ink::Plain).lines(&world, 80, 24);
/// assert_eq!(lines.len(), 24);
/// assert!(lines.iter().all(|line| line.chars().count() <= 80));
/// # Ok::<(), bambin_core::Refusal>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Screen {
    ink: Ink,
    is_tight: bool,
    last: Option<(Bounds, View)>,
}

/// No terminal is larger.
const LARGEST: usize = 2_000;

impl Screen {
    /// A screen that has shown nothing yet.
    pub fn new(ink: Ink) -> Self {
        Self { ink, is_tight: false, last: None }
    }

    /// Draws a world without walls a quarter narrower, for one that must share the width.
    #[must_use]
    pub fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }

    /// The world in at most `height` lines of at most `width` columns, without line ends.
    pub fn lines(&mut self, world: &World, width: usize, height: usize) -> Vec<String> {
        let (width, height) = (width.min(LARGEST), height.min(LARGEST));
        let (turtle, mut whole) = (world.turtle(), View::whole(world));
        let is_same = |(bounds, view): &(Bounds, View)| {
            (*bounds, view.coordinates) == (world.bounds(), world.coordinates())
        };
        let last = self.last.filter(is_same).map(|(_, view)| view);
        if let Some(last) = last {
            // An open world does not shrink when its farthest object is taken.
            whole.x.length = whole.x.length.max(last.x.last() - whole.x.first + 1);
            whole.y.length = whole.y.length.max(last.y.last() - whole.y.first + 1);
        }
        let rows =
            if world.has_walls() { height.saturating_sub(2) / 2 } else { height.saturating_sub(3) };
        let y = follow(whole.y, last.map(|last| last.y), turtle.at.y, rows);
        let columns = width.saturating_sub(number_width(y.last()) + 2) / CELL_WIDTH;
        if columns == 0 || rows == 0 {
            return Vec::from_iter(
                (width.min(height) > 0).then(|| arrow(turtle.facing).to_string()),
            );
        }
        let view =
            View { x: follow(whole.x, last.map(|last| last.x), turtle.at.x, columns), y, ..whole };
        self.last = Some((world.bounds(), view));
        Grid { world, view, ink: self.ink, is_tight: self.is_tight && !world.has_walls() }.lines()
    }
}

/// The part of `whole` nearest to `last` that leaves a quarter of `room` on each side of the turtle.
fn follow(whole: Axis, last: Option<Axis>, turtle: i32, room: usize) -> Axis {
    let room = (room as i32).max(1);
    let margin = room / 4;
    let first = match last {
        Some(last) if last.contains(turtle) => last.first,
        _ if turtle - whole.first < room - margin => whole.first,
        _ => turtle - room / 2,
    };
    whole.part(first.clamp(turtle + margin + 1 - room, turtle - margin), room)
}
