use crate::{Direction, Pose, Position};

/// No single move goes further than this along an axis.
const REACH: i32 = 2;
const SPREAD: i32 = 2 * REACH + 1;

/// The turtle's moves and turns, one byte each, for `revenir`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Vec<u8>);

impl Memory {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes how to get back to `before` from the cell `now`.
    #[inline]
    pub(crate) fn remember(&mut self, before: Pose, now: Position) {
        let (dx, dy) = (before.at.x - now.x, before.at.y - now.y);
        debug_assert!(dx.abs() <= REACH && dy.abs() <= REACH);
        let shift = (dx + REACH) * SPREAD + dy + REACH;
        self.0.push(shift as u8 * 4 + before.facing as u8);
    }

    /// The pose before the last move or turn, for a turtle that stands on `now`.
    pub(crate) fn previous(&self, now: Position) -> Option<Pose> {
        let step = *self.0.last()?;
        let shift = i32::from(step / 4);
        Some(Pose {
            at: Position::new(now.x + shift / SPREAD - REACH, now.y + shift % SPREAD - REACH),
            facing: Direction::ALL[usize::from(step % 4)],
        })
    }

    pub(crate) fn forget_last(&mut self) {
        self.0.pop();
    }
}
