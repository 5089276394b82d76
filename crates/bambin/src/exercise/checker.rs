use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::author::Author;
use super::pupil::{Attempt, Inspection, Pupil};
use super::rules::idle_word_error;
use super::technique::{Tally, Technique, Use};
use super::{Aspects, Differences, Exercise, GoalSpec, Report, Trial};
use crate::draw::Difference;
use crate::interpreter::Template;
use crate::sharing::HostCell;
use crate::{Error, Guide, Id, Language, Source, Trace, Value, Word, World};

/// Checks programs against one exercise. Keep it for the next program: nothing of the last is left.
pub struct Checker {
    pub(super) exercise: Exercise,
    pub(super) author: Author,
    /// Shared with the author's `appeler`.
    pub(super) pupil: Arc<HostCell<Pupil>>,
    pub(super) language: Language,
    pub(super) template: Template,
    /// By seed, how the empty program and each starter fare, unless a goal breaks on them.
    pub(super) baseline_trials: BTreeMap<u64, Vec<Option<Trial>>>,
    /// Whether [`Self::find_drawings`] has run.
    pub(super) knows_drawings: bool,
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
    /// The world that it should have left, when a `monde-final` is not met and not hidden.
    pub expected: Option<World>,
    /// What looked like a slip without stopping it.
    pub warnings: Vec<Error>,
    /// Whether the program is the one that a prediction shows, and not the pupil's.
    pub is_prediction: bool,
    /// What the goal of `expected` compares.
    pub(super) aspects: Option<Aspects>,
}

impl Run {
    pub(super) fn new(trial: Trial, trace: Trace, end: World) -> Self {
        Self {
            trial,
            trace,
            end,
            expected: None,
            warnings: Vec::new(),
            is_prediction: false,
            aspects: None,
        }
    }

    /// How `end` differs from `expected`, and since when. It is empty if nothing was expected.
    pub fn differences(&self) -> Differences {
        let Some((aspects, expected)) = self.aspects.as_ref().zip(self.expected.as_ref()) else {
            return Differences::default();
        };
        Differences::new(aspects.differences(self.trace.start(), &self.end, expected), &self.trace)
    }

    /// Marks on the sheet that the program left what it lacks, and what it has too much.
    fn with_marks(mut self) -> Self {
        if let Some(mut guide) = self.expected.as_ref().and_then(guide_to) {
            for difference in self.differences().all {
                match difference {
                    Difference::MissingInk(part) => guide.missing.push(part),
                    Difference::ExtraInk(part) => guide.extra.push(part),
                    _ => {}
                }
            }
            self.end.set_guide(Some(guide));
        }
        self
    }
}

fn guide_to(model: &World) -> Option<Guide> {
    let mut guide = Guide::default();
    guide.model = model.sheet()?.strokes();
    (!guide.model.is_empty()).then_some(guide)
}

impl Checker {
    /// The exercise that it checks.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The world in which the trial of a seed starts. A sheet has the model as its
    /// [`Guide`](crate::Guide).
    pub fn world(&mut self, seed: u64) -> Result<World, Error> {
        let world = self.author.prepare(&self.exercise, seed)?;
        if world.sheet().is_none() {
            return Ok(world);
        }
        // A model that fails is reported when the goal is judged.
        let guide = self.model(seed).ok().flatten().and_then(|model| guide_to(&model));
        // Drawing the model may have changed the author's variables.
        let mut world = self.author.prepare(&self.exercise, seed)?;
        world.set_guide(guide);
        Ok(world)
    }

    /// What `demander` is answered in the trial of a seed, in order, for
    /// [`Builder::answer_values`](crate::Builder::answer_values).
    pub fn answers(&mut self, seed: u64) -> Result<Vec<Value>, Error> {
        self.world(seed).map(|_| self.author.answers.values())
    }

    /// The world that the first `monde-final` asks for in the trial of a seed, to show before any
    /// run. An exercise with no such goal has none, nor has one that hides it.
    pub fn model(&mut self, seed: u64) -> Result<Option<World>, Error> {
        Ok(self.revealed_model(seed)?.filter(|_| !self.exercise.hides_model))
    }

    /// The model even if it is hidden: for its author, or for a pupil who has passed.
    pub fn revealed_model(&mut self, seed: u64) -> Result<Option<World>, Error> {
        self.author.model(&self.exercise, seed)
    }

    /// Tries a program on every world of the exercise. A name that ends in `.gvr` makes it a
    /// Guido van Robot program.
    pub fn check(&mut self, program: impl Into<Source>) -> Result<Report, Error> {
        self.check_seeds(program, self.exercise.seeds())
    }

    /// As [`check`](Self::check), on the worlds of other seeds. A required word may do its work
    /// in one of these, or in one of the exercise's own.
    pub fn check_seeds(
        &mut self,
        program: impl Into<Source>,
        seeds: RangeInclusive<u64>,
    ) -> Result<Report, Error> {
        if self.exercise.prediction.is_some() {
            let trial = self.replay(program, *seeds.start())?.trial;
            return Ok(Report::of_prediction(trial, self.language));
        }
        let (program, world) = (program.into(), self.world(*seeds.start())?);
        let Inspection { fatal, mut breach, mut warnings, words } =
            self.pupil.lock().inspect(&program, world);
        warnings.retain(|warning| self.exercise.heeds(warning));
        if let Some(fault) = fatal {
            return Ok(Report::refusal(fault, self.language));
        }
        let (mut trials, mut worked) = (Vec::new(), Vec::new());
        for seed in seeds.clone() {
            trials.push(self.try_on(&program, seed, &mut worked)?.trial);
        }
        // A program that always crashes may never get to the word: the crash is what to mend.
        if breach.is_none() && trials.iter().any(|trial| trial.error.is_none()) {
            breach = self.check_required_words(&program, &words, worked, &seeds)?;
            for technique in self.exercise.rules.techniques.clone() {
                if breach.is_none() {
                    breach = technique.breach(self.use_of(technique, &program, &seeds)?);
                }
            }
        }
        Ok(Report::of_trials(trials, breach, warnings, self.language))
    }

    /// Looks for a required word that does no work, in the worlds `tried` or in the exercise's
    /// others.
    fn check_required_words(
        &mut self,
        program: &Source,
        words: &[Word],
        mut worked: Vec<Id>,
        tried: &RangeInclusive<u64>,
    ) -> Result<Option<Error>, Error> {
        let is_gvr = program.has_extension("gvr");
        let mut others = self.exercise.seeds().filter(|seed| !tried.contains(seed));
        while let Some(word) = self.exercise.rules.first_idle_word(words, &worked, is_gvr) {
            let Some(seed) = others.next() else { return Ok(Some(idle_word_error(word, is_gvr))) };
            self.try_on(program, seed, &mut worked)?;
        }
        Ok(None)
    }

    /// How far a program uses a technique, in the worlds `tried` and in the exercise's others.
    fn use_of(
        &mut self,
        technique: Technique,
        program: &Source,
        tried: &RangeInclusive<u64>,
    ) -> Result<Use, Error> {
        let others = self.exercise.seeds().filter(|seed| !tried.contains(seed));
        let (mut seeds, mut tally) = (tried.clone().chain(others), Tally::new(technique));
        while let Some(seed) = seeds.next().filter(|_| !tally.is_settled()) {
            tally.add(&self.explain(program, seed)?.trace);
            self.pupil.lock().evidence.traces.iter().for_each(|calls| tally.add(calls));
        }
        Ok(tally.result())
    }

    /// Runs one trial exactly as [`check`](Self::check) does, and keeps all that happened.
    ///
    /// The rules on size and on what is required are about the whole program, so only `check`
    /// applies them.
    pub fn replay(&mut self, program: impl Into<Source>, seed: u64) -> Result<Run, Error> {
        self.try_on(&program.into(), seed, &mut Vec::new()).map(Run::with_marks)
    }

    /// As [`replay`](Self::replay), with the details of [`Builder::explain`](crate::Builder::explain) in the trace.
    pub fn explain(&mut self, program: impl Into<Source>, seed: u64) -> Result<Run, Error> {
        self.pupil.lock().set_explaining(true);
        let run = self.replay(program, seed);
        self.pupil.lock().set_explaining(false);
        run
    }

    /// Settles which models on a sheet are drawings, so that a goal compares the same in each world.
    fn find_drawings(&mut self) -> Result<(), Error> {
        let is_unsettled = |spec: &GoalSpec| matches!(spec.aspects, Some(Aspects::Usual));
        let mut seeds = self.exercise.seeds();
        while let Some(seed) = seeds.next().filter(|_| self.exercise.goals.iter().any(is_unsettled))
        {
            let start = self.author.prepare_for_models(&self.exercise, seed)?;
            for spec in self.exercise.goals.iter_mut().filter(|spec| spec.aspects.is_some()) {
                let model = self.author.expected(spec, &start)?;
                spec.aspects.iter_mut().for_each(|aspects| aspects.note_model(&start, &model));
            }
        }
        Ok(())
    }

    /// Adds to `worked` the required words that do their work in this trial.
    fn try_on(&mut self, program: &Source, seed: u64, worked: &mut Vec<Id>) -> Result<Run, Error> {
        if let Some(prediction) = self.exercise.prediction.clone() {
            return self.predict(&prediction, program, seed);
        }
        let mut world = self.world(seed)?;
        if world.sheet().is_some() && !self.knows_drawings {
            match self.find_drawings() {
                Err(error) if error.code() == "interrupted" => return Err(error),
                // A model's mistake is reported when its goal is judged.
                _ => self.knows_drawings = true,
            }
            // The author's variables must be those of this seed again.
            world = self.world(seed)?;
        }
        let attempt = self.pupil.lock().attempt(program, world, seed);
        let (goals, expected) = self.author.judge(&self.exercise, &attempt, seed)?;
        let Attempt { error, warnings, trace, end, worked: mut more, .. } = attempt;
        more.append(&mut self.pupil.lock().evidence.worked);
        more.retain(|word| !worked.contains(word));
        worked.append(&mut more);
        let mut trial = Trial { seed, passed: false, error, goals };
        trial.passed = trial.meets_goals();
        let unmet = self.exercise.goals.iter().zip(&trial.goals).filter(|(_, goal)| !goal.met);
        let aspects = unmet.filter_map(|(spec, _)| spec.aspects.clone()).next();
        Ok(Run { expected, warnings, aspects, ..Run::new(trial, trace, end) })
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
