//! Marking programs against one exercise. This is the part that runs them, so it belongs in a worker.

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Files, Language, Source};
use serde::{Deserialize, Serialize};

use crate::attached::TextFile;
use crate::mark::{Mark, Status};

/// The search for unseen worlds gives up after so many seeds for each that it wants.
const SEEDS_PER_WORLD: usize = 4;

/// An exercise, and how its programs are marked. It serialises for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Assignment {
    /// The exercise's file.
    pub exercise: TextFile,
    /// It rules out the unseen worlds that nobody could pass.
    pub solution: Option<TextFile>,
    /// Each program that passes is also tried on as many other worlds, from this seed on. An
    /// exercise with one world has no other.
    pub first_unseen: Option<u64>,
}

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

    /// The exercise may load `files`.
    pub fn new(
        assignment: &Assignment,
        files: impl Files + 'static,
        language: Language,
    ) -> Result<Self, Error> {
        let exercise = Exercise::parse(assignment.exercise.source())?;
        let mut checker = Checker::with_files(&exercise, language, files);
        let (seen, solution) =
            (exercise.seeds(), assignment.solution.as_ref().map(TextFile::source));
        let wanted = match seen.clone().count() {
            1 => 0,
            count => count,
        };
        let seeds = assignment.first_unseen.into_iter().flat_map(|first| first..=u64::MAX);
        let seeds = seeds.filter(|seed| !seen.contains(seed)).take(wanted * SEEDS_PER_WORLD);
        let is_fair = |seed: &u64| match &solution {
            Some(solution) => checker.replay(solution, *seed).is_ok_and(|run| run.trial.passed),
            None => checker.world(*seed).is_ok(),
        };
        let unseen = seeds.filter(is_fair).take(wanted).collect();
        Ok(Self { checker, language, unseen })
    }

    /// A mistake of the exercise's author gives [`Status::Ungraded`].
    pub fn mark(&mut self, program: &Source) -> Mark {
        let mut mark = Mark::of(&mut self.checker, program, self.language);
        if mark.status() == Status::Right {
            let fails =
                |seed: &u64| self.checker.replay(program, *seed).is_ok_and(|run| !run.trial.passed);
            mark.verdict.failed_unseen = self.unseen.iter().copied().find(fails);
        }
        mark
    }
}
