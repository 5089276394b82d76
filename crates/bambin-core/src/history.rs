use crate::{Direction, Pose, Position};

/// No single move goes further than this along an axis.
const MAX_SHIFT: i32 = 2;
/// How many values a shift along one axis can take.
const SHIFTS: i32 = 2 * MAX_SHIFT + 1;

/// The turtle's moves and turns, one byte each, for `revenir`.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(Vec<u8>);

impl History {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Records a move or a turn from the pose `before` to the cell `now`.
    #[inline]
    pub(crate) fn remember(&mut self, before: Pose, now: Position) {
        let (dx, dy) = (before.at.x - now.x, before.at.y - now.y);
        debug_assert!(dx.abs() <= MAX_SHIFT && dy.abs() <= MAX_SHIFT);
        let shift = (dx + MAX_SHIFT) * SHIFTS + dy + MAX_SHIFT;
        self.0.push(shift as u8 * 4 + before.facing as u8);
    }

    /// The pose before the last move or turn, for a turtle that stands on `now`.
    pub(crate) fn previous(&self, now: Position) -> Option<Pose> {
        let step = *self.0.last()?;
        let shift = i32::from(step / 4);
        Some(Pose {
            at: Position::new(
                now.x + shift / SHIFTS - MAX_SHIFT,
                now.y + shift % SHIFTS - MAX_SHIFT,
            ),
            facing: Direction::ALL[usize::from(step % 4)],
        })
    }

    pub(crate) fn forget_last(&mut self) {
        self.0.pop();
    }
}
