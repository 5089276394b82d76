use std::ops::RangeInclusive;

use super::author::Author;
use super::pupil::{Attempt, Pupil};
use super::{Exercise, Report, Trial};
use crate::{Builder, Error, Files, Interpreter, Language, Source, Trace, World};

/// Checks programs against one exercise. Keep it for the next program: nothing of the last is left.
pub struct Checker {
    pub(super) exercise: Exercise,
    pub(super) author: Author,
    pupil: Pupil,
    pub(super) language: Language,
}

/// One trial in full, to show to the pupil.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The verdict, and the error that ended the program.
    pub trial: Trial,
    /// The start world, then all that the program did and wrote.
    pub trace: Trace,
    /// The world that it left.
    pub end: World,
    /// The world that it should have left, when a `monde-final` is not met.
    pub expected: Option<World>,
    /// What looked like a slip without stopping it.
    pub warnings: Vec<Error>,
}

impl Checker {
    /// A checker for an exercise that loads no file.
    pub fn new(exercise: &Exercise, language: Language) -> Self {
        Self::from_builder(exercise, language, Interpreter::builder())
    }

    /// A checker whose exercise may load `files`. The pupil's program never reaches them.
    pub fn with_files(
        exercise: &Exercise,
        language: Language,
        files: impl Files + 'static,
    ) -> Self {
        Self::from_builder(exercise, language, Interpreter::builder().files(files))
    }

    fn from_builder(exercise: &Exercise, language: Language, builder: Builder) -> Self {
        let (author, pupil) =
            (Author::new(builder, language), Pupil::new(&exercise.rules, language));
        Self { exercise: exercise.clone(), author, pupil, language }
    }

    /// The exercise that it checks.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The world in which the trial of a seed starts.
    pub fn world(&mut self, seed: u64) -> Result<World, Error> {
        self.author.prepare(&self.exercise, seed)
    }

    /// Tries a program on every world of the exercise. A name that ends in `.gvr` makes it a
    /// Guido van Robot program.
    pub fn check(&mut self, program: impl Into<Source>) -> Result<Report, Error> {
        self.check_seeds(program, self.exercise.seeds())
    }

    /// As [`check`](Self::check), on the worlds of other seeds.
    pub fn check_seeds(
        &mut self,
        program: impl Into<Source>,
        seeds: RangeInclusive<u64>,
    ) -> Result<Report, Error> {
        let (program, world) = (program.into(), self.world(*seeds.start())?);
        if let Some(objection) = self.pupil.objection(&program, world) {
            return Ok(Report::refusal(objection, self.language));
        }
        let trials = seeds.map(|seed| self.replay(&program, seed).map(|run| run.trial));
        Ok(Report::of_trials(trials.collect::<Result<_, _>>()?, self.language))
    }

    /// Runs one trial exactly as [`check`](Self::check) does, and keeps all that happened.
    ///
    /// The rules on size and on required words are about the text, so only `check` applies them.
    pub fn replay(&mut self, program: impl Into<Source>, seed: u64) -> Result<Run, Error> {
        let world = self.world(seed)?;
        let attempt = self.pupil.attempt(&program.into(), world, seed);
        let (goals, expected) = self.author.judge(&self.exercise, &attempt)?;
        let Attempt { error, warnings, trace, end } = attempt;
        let passed = error.is_none() && goals.iter().all(|goal| goal.met);
        Ok(Run { trial: Trial { seed, passed, error, goals }, trace, end, expected, warnings })
    }
}

impl std::fmt::Debug for Checker {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Checker")
            .field("exercise", &self.exercise.source)
            .finish_non_exhaustive()
    }
}
