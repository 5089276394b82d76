use crate::{Coordinates, Heading, Headings, Position};

/// The cells nearest to `from`, among those offered so far.
pub(crate) struct Nearest {
    pub(crate) from: Position,
    coordinates: Coordinates,
    /// Squared, so that ties are exact.
    distance: i64,
    /// How far east and north the last nearest cell lies. Its headings are computed only when
    /// needed, because a nearer cell is often offered next.
    latest: Option<(i64, i64)>,
    /// The headings of the earlier cells at the same distance.
    tied: Headings,
    /// How many nodes of the index were looked into.
    pub(crate) work: u64,
}

impl Nearest {
    pub(crate) fn new(from: Position, coordinates: Coordinates) -> Self {
        Self {
            from,
            coordinates,
            distance: i64::MAX,
            latest: None,
            tied: Headings::default(),
            work: 1,
        }
    }

    #[inline]
    pub(crate) fn offer(&mut self, at: Position) {
        let east = i64::from(at.x - self.from.x);
        let north = i64::from((at.y - self.from.y) * self.coordinates.northwards());
        let distance = east * east + north * north;
        if self.may_improve(distance) {
            self.tied =
                if distance == self.distance { self.headings() } else { Headings::default() };
            (self.distance, self.latest) = (distance, Some((east, north)));
        }
    }

    /// The headings that have one of the nearest cells within 45°.
    pub(crate) fn headings(&self) -> Headings {
        let Some((east, north)) = self.latest else { return self.tied };
        let is_towards = |heading: &Heading| {
            let (x, y) = heading.offset();
            let along = east * i64::from(x) + north * i64::from(y);
            let across = east * i64::from(y) - north * i64::from(x);
            along >= across.abs() && (*heading == Heading::Here) == (self.distance == 0)
        };
        Heading::ALL.into_iter().filter(is_towards).fold(self.tied, Headings::with)
    }

    pub(crate) fn may_improve(&self, distance: i64) -> bool {
        distance <= self.distance
    }

    pub(crate) fn distance_to_box(&self, first: Position, last: Position) -> i64 {
        let gap = |at: i32, first: i32, last: i32| i64::from((first - at).max(at - last).max(0));
        gap(self.from.x, first.x, last.x).pow(2) + gap(self.from.y, first.y, last.y).pow(2)
    }
}
