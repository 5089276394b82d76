//! Tells the printer when circular data comes back on itself.
//!
//! A part that is only shared is written each time. The parts of a ring are written once each until
//! the whole ring is done, since following every path through a grid of cells would take for ever.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Datum;

#[derive(Default)]
pub(super) struct Rings {
    /// The addresses of the pairs and vectors that are being written, or are in an unfinished ring.
    met: IndexSet<usize, FxBuildHasher>,
    brackets: Vec<Bracket>,
}

/// A list or a vector that is being written. Both fields are ranks in `met`.
struct Bracket {
    start: usize,
    /// The earliest part that its contents come back to, or else `start`.
    earliest: usize,
}

impl Rings {
    /// Starts a list or a vector, or answers false if it must not be written again.
    pub(super) fn open(&mut self, part: &Datum) -> bool {
        let (start, is_new) = (self.met.len(), self.enter(part));
        if is_new {
            self.brackets.push(Bracket { start, earliest: start });
        }
        is_new
    }

    /// The same, for a later pair of the open list.
    pub(super) fn enter(&mut self, part: &Datum) -> bool {
        let address = match part {
            Datum::Pair(pair) => pair.as_ptr().addr(),
            Datum::Custom(custom) => custom.as_ptr().addr(),
            _ => return true,
        };
        let (rank, is_new) = self.met.insert_full(address);
        self.come_back_to(rank);
        is_new
    }

    pub(super) fn close(&mut self) {
        match self.brackets.pop() {
            Some(Bracket { start, earliest }) if earliest < start => self.come_back_to(earliest),
            Some(Bracket { start, .. }) => (start..self.met.len()).for_each(|_| _ = self.met.pop()),
            None => {}
        }
    }

    fn come_back_to(&mut self, rank: usize) {
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.earliest = bracket.earliest.min(rank);
        }
    }
}
