use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A seeded random number generator that gives the same numbers on every platform.
///
/// A serialised one goes on where it was.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Random {
    seed: u64,
    numbers: ChaCha8Rng,
    has_drawn: bool,
}

impl Random {
    /// The sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, numbers: ChaCha8Rng::seed_from_u64(seed), has_drawn: false }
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

    /// How many numbers it has given.
    pub fn draws(&self) -> u64 {
        // Each takes two of the generator's words.
        (self.numbers.get_word_pos() / 2) as u64
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    seed: u64,
    draws: u64,
    has_drawn: bool,
}

impl From<Random> for Stored {
    fn from(random: Random) -> Self {
        Self { seed: random.seed, draws: random.draws(), has_drawn: random.has_drawn }
    }
}

impl From<Stored> for Random {
    fn from(Stored { seed, draws, has_drawn }: Stored) -> Self {
        let mut random = Self { has_drawn, ..Self::new(seed) };
        random.numbers.set_word_pos(u128::from(draws) * 2);
        random
    }
}
