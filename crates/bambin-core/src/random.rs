use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded random number generator that gives the same numbers on every platform.
#[derive(Clone, Debug)]
pub struct Random {
    numbers: ChaCha8Rng,
    has_drawn: bool,
}

impl Random {
    /// The sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self { numbers: ChaCha8Rng::seed_from_u64(seed), has_drawn: false }
    }

    /// A number from 0 to `bound - 1`, or 0 when `bound` is 0.
    ///
    /// Stored exercises name their worlds by seed, so this mapping must never change.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.has_drawn |= bound > 1;
        ((u128::from(self.numbers.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// Whether another seed could have given other numbers so far.
    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }
}
