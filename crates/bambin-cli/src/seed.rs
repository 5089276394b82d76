//! The seed of a run, and how to see that run again.

use std::hash::{BuildHasher, RandomState};

use bambin::Error;
use bambin_messages::message;

use crate::problem::Problem;

/// A fresh seed is short enough to type again.
const FRESH_SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Seed {
    pub number: u64,
    /// Whether the same command would have another the next time.
    pub is_fresh: bool,
    /// Whether the starting world depends on it.
    pub has_made_world: bool,
}

impl Seed {
    pub fn fixed(number: u64) -> Self {
        Self { number, is_fresh: false, has_made_world: false }
    }

    pub fn fresh() -> Self {
        Self { is_fresh: true, ..Self::fixed(RandomState::new().hash_one(0) % FRESH_SEEDS) }
    }

    /// What to say after a failure, if chance played a part in the run or in its world.
    pub fn reminder(self, has_drawn: bool) -> Option<Problem> {
        let message = message!("seed-reminder", seed = self.number.to_string());
        let reminder = Error::new("chance", message).into_warning();
        (self.is_fresh && (has_drawn || self.has_made_world)).then(|| reminder.into())
    }
}
