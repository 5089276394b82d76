//! A sheet of paper: a world with lengths and angles in the place of cells.

mod exact_pose;
mod geometry;

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub(crate) use self::exact_pose::ExactPose;
pub(crate) use self::geometry::Decimal;
pub use self::geometry::{Angle, MAX_DEGREES, MAX_REACH, Point, SheetPose, Stroke};
use crate::Refusal;

/// The most different strokes on a sheet.
pub const MAX_STROKES: usize = 100_000;

/// The turtle and the ink of a world whose coordinates are [`Sheet`](crate::Coordinates::Sheet).
///
/// ```
/// use bambin_core::{Colour, Point, World};
///
/// let mut world = World::blank_sheet();
/// world.set_pen(Some(Colour::Blue));
/// for _ in 0..3 {
///     world.advance_by(100.0)?;
///     world.turn_left_by(120.0)?;
/// }
/// let sheet = world.sheet().unwrap();
/// assert_eq!((sheet.turtle().at, sheet.strokes().len()), (Point::new(0.0, 0.0)?, 3));
/// # Ok::<(), bambin_core::Refusal>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    turtle: SheetPose,
    pub(crate) exact: ExactPose,
    /// The pose before each move or turn, and which of the two it was.
    pub(crate) history: Vec<(ExactPose, Motion)>,
    /// By [`Stroke::undirected`], so that going over a stroke again takes no room.
    strokes: IndexMap<Stroke, LastDrawn, FxBuildHasher>,
    drawn: u64,
    pub(crate) guide: Option<Arc<Guide>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Move,
    Turn,
}

#[derive(Clone, Copy, Debug)]
struct LastDrawn {
    rank: u64,
    is_reversed: bool,
}

/// What pictures show with a sheet's ink, to guide a pupil. It is neither stored nor compared.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Guide {
    /// The figure to draw, which lies under the ink.
    pub model: Vec<Stroke>,
    /// The parts of the model that the ink lacks.
    pub missing: Vec<Stroke>,
    /// The parts of the ink that the model lacks.
    pub extra: Vec<Stroke>,
}

impl Sheet {
    /// Where the turtle stands and faces.
    pub fn turtle(&self) -> SheetPose {
        self.turtle
    }

    /// The turtle's `x`, `y` and degrees, with the digits that [`turtle`](Self::turtle) rounds off.
    /// A turtle that is [placed](crate::World::place_on_sheet) there goes on as this one would.
    pub fn unrounded_turtle(&self) -> (f64, f64, f64) {
        self.exact.numbers()
    }

    /// The ink, from the bottom up. A stroke that was drawn again is listed once, as it last was.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes = Vec::from_iter(&self.strokes);
        strokes.sort_unstable_by_key(|(_, last)| last.rank);
        let as_drawn = |(&stroke, last): (&Stroke, &LastDrawn)| match last.is_reversed {
            true => Stroke { from: stroke.to, to: stroke.from, ..stroke },
            false => stroke,
        };
        strokes.into_iter().map(as_drawn).collect()
    }

    /// How many [`strokes`](Self::strokes) there are.
    pub fn stroke_count(&self) -> usize {
        self.strokes.len()
    }

    /// Whether that very stroke was drawn, in either direction.
    pub fn has_stroke(&self, stroke: Stroke) -> bool {
        self.strokes.contains_key(&stroke.undirected())
    }

    /// The model and the marks that pictures show with the ink.
    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_deref()
    }

    /// A remembered pose takes a quarter of the memory of a stroke.
    pub(crate) fn weight(&self) -> usize {
        self.strokes.len() + self.history.len() / 4
    }

    pub(crate) fn set_turtle(&mut self, pose: SheetPose) {
        (self.turtle, self.exact) = (pose, pose.into());
    }

    pub(crate) fn check_room_for(&self, stroke: Stroke) -> Result<(), Refusal> {
        let is_full = self.strokes.len() >= MAX_STROKES;
        if is_full && stroke.from != stroke.to && !self.has_stroke(stroke) {
            return Err(Refusal::TooManyStrokes);
        }
        Ok(())
    }

    /// A stroke of no length leaves no ink.
    pub(crate) fn draw(&mut self, stroke: Stroke) {
        if stroke.from != stroke.to && self.check_room_for(stroke).is_ok() {
            let last = LastDrawn { rank: self.drawn, is_reversed: stroke.from > stroke.to };
            self.strokes.insert(stroke.undirected(), last);
            self.drawn += 1;
        }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.turtle == other.turtle
            && self.strokes.len() == other.strokes.len()
            && self.strokes.keys().all(|stroke| other.strokes.contains_key(stroke))
    }
}
