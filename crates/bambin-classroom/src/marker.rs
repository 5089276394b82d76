//! Marking programs against one exercise.

use std::time::Duration;

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Language, Source};

use crate::mark::{Mark, Standing};

/// The search for unseen worlds gives up after so many seeds for each that it wants.
const SEEDS_PER_WORLD: usize = 4;

/// Gives the [`Mark`] of each program. Keep it for the next one.
#[derive(Debug)]
pub struct Marker {
    checker: Checker,
    language: Language,
    unseen: Vec<u64>,
}

impl Marker {
    /// The usual first seed of unseen worlds. It is past those that any exercise shows.
    pub const FIRST_UNSEEN: u64 = 1_001;

    /// How long to wait for one mark.
    ///
    /// Fuel gives the verdicts. This clock is for a worker that hangs, so it is very patient.
    pub fn deadline(exercise: &Exercise) -> Duration {
        exercise.computing_time() * 30 + Duration::from_secs(30 + exercise.seeds().end())
    }

    /// Plays every world with no program, to refuse a faulty exercise before it fails a whole class.
    pub fn rehearse(checker: &mut Checker) -> Result<(), Error> {
        checker.exercise().seeds().try_for_each(|seed| checker.replay("", seed).map(drop))
    }

    /// `language` is that of the checker.
    pub fn new(checker: Checker, language: Language) -> Self {
        Self { checker, language, unseen: Vec::new() }
    }

    /// Also tries each program that passes on as many other worlds, from the seed `first` on.
    ///
    /// Those that the solution fails are skipped. An exercise with one world has no other.
    #[must_use]
    pub fn with_unseen_worlds(mut self, first: u64, solution: Option<&Source>) -> Self {
        let seen = self.checker.exercise().seeds();
        let wanted = Some(seen.clone().count()).filter(|count| *count > 1).unwrap_or(0);
        let seeds = (first..=u64::MAX).filter(|seed| !seen.contains(seed));
        let is_fair = |seed: &u64| match solution {
            Some(solution) => {
                self.checker.replay(solution, *seed).is_ok_and(|run| run.trial.passed)
            }
            None => self.checker.world(*seed).is_ok(),
        };
        self.unseen = seeds.take(wanted * SEEDS_PER_WORLD).filter(is_fair).take(wanted).collect();
        self
    }

    /// A mistake of the exercise's author gives [`Standing::Ungraded`].
    pub fn mark(&mut self, program: &Source) -> Mark {
        let mut mark = Mark::of(&mut self.checker, program, self.language);
        if mark.standing == Standing::Passed {
            let fails =
                |seed: &u64| self.checker.replay(program, *seed).is_ok_and(|run| !run.trial.passed);
            mark.failed_unseen = self.unseen.iter().copied().find(fails);
        }
        mark
    }
}
