//! The search behind `Closest`: branch and bound in a quadtree, outwards from the seeker.

use crate::census::Square;
use crate::{Coordinates, Heading, Headings, Position};

/// The nearest cells found so far.
pub(crate) struct Nearest {
    from: Position,
    coordinates: Coordinates,
    /// Squared, so that ties are exact.
    distance: i64,
    /// The headings that have one of those cells within 45°.
    pub(crate) headings: Headings,
    /// How many squares were looked into.
    pub(crate) work: u64,
}

impl Nearest {
    pub(crate) fn new(from: Position, coordinates: Coordinates) -> Self {
        Self { from, coordinates, distance: i64::MAX, headings: Headings::default(), work: 1 }
    }

    pub(crate) fn offer(&mut self, at: Position) {
        let east = i64::from(at.x - self.from.x);
        let north = i64::from((at.y - self.from.y) * self.coordinates.northwards());
        let distance = east * east + north * north;
        if distance > self.distance {
            return;
        }
        if distance < self.distance {
            (self.distance, self.headings) = (distance, Headings::default());
        }
        for heading in Heading::ALL {
            let (x, y) = heading.offset();
            let along = east * i64::from(x) + north * i64::from(y);
            let across = east * i64::from(y) - north * i64::from(x);
            if along >= across.abs() && (heading == Heading::Here) == (distance == 0) {
                self.headings = self.headings.with(heading);
            }
        }
    }

    /// Calls `found` on the cells for which `holds` is true, save those that are too far to matter.
    ///
    /// `holds` is true of a square when it is of one of its cells.
    pub(crate) fn search(
        &mut self,
        top: u32,
        holds: &impl Fn(Square) -> bool,
        found: &impl Fn(&mut Self, Position),
    ) {
        if !holds(Square::around(self.from, top)) {
            return;
        }
        let mut searched = Square::around(self.from, 0);
        if holds(searched) {
            found(self, self.from);
        }
        while searched.level < top && !self.is_within(searched) {
            let parent = Square::around(self.from, searched.level + 1);
            self.visit_quarters(parent, Some(searched), holds, found);
            searched = parent;
        }
    }

    fn visit_quarters(
        &mut self,
        square: Square,
        except: Option<Square>,
        holds: &impl Fn(Square) -> bool,
        found: &impl Fn(&mut Self, Position),
    ) {
        let mut quarters = square.quarters().map(|quarter| (self.distance_to(quarter), quarter));
        quarters.sort_unstable_by_key(|(distance, _)| *distance);
        for (distance, quarter) in quarters {
            if distance > self.distance {
                break;
            }
            self.work += 1;
            if Some(quarter) == except || !holds(quarter) {
                continue;
            }
            match quarter.level {
                0 => found(self, Position::new(quarter.x, quarter.y)),
                _ => self.visit_quarters(quarter, None, holds, found),
            }
        }
    }

    fn distance_to(&self, square: Square) -> i64 {
        let (first, last) = square.corners();
        let gap = |at: i32, first: i32, last: i32| i64::from(at - at.clamp(first, last));
        gap(self.from.x, first.x, last.x).pow(2) + gap(self.from.y, first.y, last.y).pow(2)
    }

    /// Whether every cell outside a square around the seeker is further than the best so far.
    fn is_within(&self, square: Square) -> bool {
        let ((first, last), Position { x, y }) = (square.corners(), self.from);
        let margin = (x - first.x).min(last.x - x).min(y - first.y).min(last.y - y);
        i64::from(margin + 1).pow(2) > self.distance
    }
}
