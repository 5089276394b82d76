//! The interpreter in which the author's code builds worlds and judges goals.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use bambin_core::Random;
use bambin_messages::{MessageKey, error, key, message};

use super::answers::Answers;
use super::calls::{self, Calls};
use super::ending::Aspects;
use super::ending_on_sheet::Undecided;
use super::expectation::Expectation;
use super::names::Names;
use super::pupil::{Attempt, Pupil};
use super::record::{self, RunRecord, Spaces};
use super::writing::Writing;
use super::{Exercise, Goal, GoalSpec, MISTAKE, rectangles, wrong_answer};
use crate::sharing::HostCell;
use crate::{Builder, Error, Interpreter, Language, Limits, Span, Trace, Value, World};

const MEMORY: usize = 128 << 20;

pub(super) struct Author {
    pub(super) interpreter: Interpreter,
    record: Arc<HostCell<RunRecord>>,
    pub(super) answers: Answers,
    pupil: Arc<HostCell<Pupil>>,
    /// The calls of `appeler` that the last goal made.
    calls: Calls,
    /// Worked out when a goal first needs them.
    names: Option<Names>,
    /// That of the world that was last prepared.
    seed: u64,
    /// As `preparer` and the models have left it. What a goal draws must not change a model.
    random: Random,
    language: Language,
}

/// Each goal's verdict, and the world that the first unmet `monde-final` expected.
type Verdicts = (Vec<Goal>, Option<World>);

impl Author {
    pub(super) fn new(
        builder: Builder,
        answers: Answers,
        pupil: Arc<HostCell<Pupil>>,
        language: Language,
    ) -> Self {
        let record = Arc::default();
        let builder = builder.language(language).limits(Limits::default().memory(MEMORY));
        let builder = answers.serve(answers.add_word(builder, language));
        let builder =
            calls::add_word(rectangles::add_words(builder, language), pupil.clone(), language);
        Self {
            interpreter: record::add_words(builder, &record, language).build(),
            record,
            answers,
            pupil,
            calls: Calls::default(),
            names: None,
            seed: 0,
            random: Random::new(0),
            language,
        }
    }

    /// Starts afresh and builds the world of a seed. Its definitions stay for [`Self::judge`].
    pub(super) fn prepare(&mut self, exercise: &Exercise, seed: u64) -> Result<World, Error> {
        self.seed = seed;
        self.record.take();
        self.answers.clear();
        self.interpreter.reset(World::default(), seed);
        self.check_setup()?;
        if let Some(forms) = &exercise.preparation {
            self.interpreter.eval_span::<()>(self.of_this_world(forms, &exercise.starts)?)?;
        }
        self.random = self.interpreter.random_mut().clone();
        let mut world = self.interpreter.world().clone();
        // If the author drove the turtle, `revenir` must not undo it.
        let start = world.turtle();
        match world.sheet().map(|sheet| sheet.unrounded_turtle()) {
            Some((x, y, degrees)) => world.place_on_sheet(x, y, degrees).ok(),
            None => world.place_turtle(start.at, start.facing).ok(),
        };
        Ok(world)
    }

    /// Reports a mistake in the host's words or prelude, which would otherwise fail the pupil's
    /// program.
    fn check_setup(&self) -> Result<(), Error> {
        self.pupil.lock().interpreter.check_setup()?;
        self.interpreter.check_setup()
    }

    /// The world that the first `monde-final` asks for.
    pub(super) fn model(&mut self, exercise: &Exercise, seed: u64) -> Result<Option<World>, Error> {
        let Some(spec) = exercise.models().next() else { return Ok(None) };
        let start = self.prepare_for_models(exercise, seed)?;
        self.expected(spec, &start).map(Some)
    }

    /// As [`Self::prepare`], for models that are built before any program has run.
    pub(super) fn prepare_for_models(
        &mut self,
        exercise: &Exercise,
        seed: u64,
    ) -> Result<World, Error> {
        let start = self.prepare(exercise, seed)?;
        self.record.replace(RunRecord::of(&Trace::new(start.clone())));
        Ok(start)
    }

    /// Whether any code has asked about the pupil's run since the world was prepared.
    pub(super) fn has_read_run(&self) -> bool {
        self.record.lock().was_used
    }

    /// The names that an answer may choose among. It takes the objects of every trial's world, since
    /// one world may hold only the right answer.
    pub(super) fn names(&mut self, exercise: &Exercise) -> Names {
        let names = self.names.take().unwrap_or_else(|| {
            let mut names = Names::default();
            let worlds = exercise.seeds().filter_map(|seed| self.prepare(exercise, seed).ok());
            worlds.for_each(|world| names.add_objects(&world));
            names
        });
        self.names.insert(names).clone()
    }

    /// Judges the attempt on the world that was last prepared, which is that of `seed`.
    pub(super) fn judge(
        &mut self,
        exercise: &Exercise,
        attempt: &Attempt,
        seed: u64,
    ) -> Result<Verdicts, Error> {
        let record = || RunRecord::of(&attempt.trace);
        self.record.replace(record());
        let verdicts = self.verdicts(exercise, attempt);
        if !self.record.lock().was_searched {
            return verdicts;
        }
        // `a-ecrit?` can only reply once it knows what all the goals want. A goal may change the
        // author's variables, so they are made anew each time.
        let mut names = self.names(exercise);
        names.add_objects(&self.prepare(exercise, seed)?);
        self.record.replace(record());
        let (mut expectations, mut unasked) = (Vec::new(), 0);
        for spec in &exercise.goals {
            let goal = self.expectation(spec, attempt);
            unasked += usize::from(spec.uses_a_ecrit && goal.asked.is_empty() && !goal.can_be_met);
            expectations.push(goal);
        }
        self.prepare(exercise, seed)?;
        let mut record = record();
        let (text, given) = (RunRecord::screen(&attempt.trace), self.answers.all());
        let is_on_sheet = attempt.end.sheet().is_some();
        record.writing = Writing::new(&text, &given, names, expectations, unasked, is_on_sheet);
        self.record.replace(record);
        self.verdicts(exercise, attempt)
    }

    /// The values that the goals wanted written in the trial that was last judged.
    pub(super) fn wanted(&self) -> BTreeSet<String> {
        self.record.lock().writing.wanted().map(|sought| sought.text.clone()).collect()
    }

    fn expectation(&mut self, spec: &GoalSpec, attempt: &Attempt) -> Expectation {
        Expectation::of(|assumed| {
            spec.aspects.is_none().then_some(())?;
            self.record.lock().assumed = Some(assumed);
            let verdict = self.holds(&spec.code, &attempt.end);
            let assumed = self.record.lock().assumed.take()?;
            let is_endless = verdict.as_ref().is_err_and(|error| error.code().ends_with("-limit"));
            (!is_endless).then_some((verdict.unwrap_or(false), assumed))
        })
    }

    fn verdicts(&mut self, exercise: &Exercise, attempt: &Attempt) -> Result<Verdicts, Error> {
        let (mut goals, mut first_expected) = (Vec::new(), None);
        for (rank, spec) in exercise.goals.iter().enumerate() {
            let mut goal = Goal::unmet(spec.text.get(self.language));
            match &spec.aspects {
                None => self.judge_condition(&mut goal, rank, spec, attempt)?,
                Some(aspects) => {
                    let expected = self.expected(spec, attempt.trace.start())?;
                    self.judge_ending(&mut goal, aspects, &expected, attempt).map_err(
                        |Undecided| self.mistake(key!("ending-too-intricate"), &spec.code),
                    )?;
                    first_expected = first_expected.or((!goal.met).then_some(expected));
                }
            }
            if goal.met {
                goal.credit = 1.0;
            }
            goals.push(goal);
        }
        self.credit_near_misses(&mut goals, exercise, &attempt.trace);
        if exercise.hides_model {
            let endings = goals.iter_mut().zip(&exercise.goals).filter(|it| it.1.aspects.is_some());
            let told = key!("ending-hidden").text(self.language);
            endings.for_each(|(goal, _)| goal.detail = (!goal.met).then(|| told.clone()));
            first_expected = None;
        }
        Ok((goals, first_expected))
    }

    /// A goal that only the last action has undone earns half, as it would if that action had
    /// failed. Looking further back would reward a turtle that sweeps the board.
    fn credit_near_misses(&mut self, goals: &mut [Goal], exercise: &Exercise, trace: &Trace) {
        let Some(last) = trace.moments().iter().rposition(|it| it.event.is_action()) else {
            return;
        };
        let before = LazyCell::new(|| {
            let mut world = trace.start().clone();
            for event in trace.events().take(last) {
                world.apply(event);
            }
            world
        });
        for (goal, spec) in goals.iter_mut().zip(&exercise.goals) {
            let is_about_world = spec.aspects.is_none() && !spec.uses_a_ecrit && !goal.is_answer;
            if !goal.met && is_about_world && self.holds(&spec.code, &before).unwrap_or(false) {
                goal.credit = 0.5;
            }
        }
    }

    fn judge_ending(
        &self,
        goal: &mut Goal,
        aspects: &Aspects,
        model: &World,
        attempt: &Attempt,
    ) -> Result<(), Undecided> {
        let difference = match aspects.difference(attempt.trace.start(), &attempt.end, model) {
            // The error is reason enough to fail, and is what the pupil has to mend.
            Err(Undecided) if attempt.error.is_some() => return Ok(()),
            difference => difference?,
        };
        goal.met = difference.is_none();
        if let Some(difference) = difference {
            let lacks_pen = attempt.error.is_none() && aspects.lack_the_pen(&attempt.trace, model);
            let difference =
                if lacks_pen { message!("ending-pen-up", difference) } else { difference };
            goal.detail = Some(difference.text(self.language));
            goal.credit = aspects.progress(attempt.trace.start(), &attempt.end, model) / 2.0;
        }
        Ok(())
    }

    fn judge_condition(
        &mut self,
        goal: &mut Goal,
        rank: usize,
        spec: &GoalSpec,
        attempt: &Attempt,
    ) -> Result<(), Error> {
        self.record.lock().was_read = false;
        goal.met = match self.holds_however_spaced(&spec.code, &attempt.end) {
            // A goal's own error is forgiven after a crash, which may leave the turtle anywhere.
            Err(_) if attempt.error.is_some() => false,
            verdict => verdict?,
        };
        if !self.calls.is_empty() {
            // `appeler` no longer works here, so an expected value that needs it is not shown.
            let code = spec.result.as_ref().filter(|_| !goal.met && !self.calls.has_failed());
            let wanted = code.and_then(|code| self.interpreter.eval_span(code).ok());
            goal.detail = (!goal.met).then(|| self.calls.told(wanted, self.language));
            goal.is_answer = true;
            return Ok(());
        }
        let listed = spec.lines.as_ref().filter(|_| !goal.met).and_then(|code| self.lines(code));
        let record = self.record.lock();
        let expectation = record.writing.expectations.get(rank);
        let expectation = expectation.filter(|it| it.can_be_met && !it.asked.is_empty());
        goal.is_answer = expectation.is_some() || record.was_read;
        if goal.is_answer && !goal.met {
            let faults = match expectation {
                Some(wanted) => wrong_answer::of_values(&record.writing, wanted, self.language),
                None => wrong_answer::of_lines(&record.lines(), listed.as_deref()),
            };
            let told = wrong_answer::told(&self.answers.all(), faults, self.language);
            goal.detail = Some(told).filter(|told| !told.is_empty());
        }
        Ok(())
    }

    fn lines(&mut self, code: &Span) -> Option<Vec<String>> {
        let Value::List(lines) = self.interpreter.eval_span(code).ok()? else { return None };
        Some(lines.iter().map(Value::unquoted).collect())
    }

    /// Tries the goal with the runs of spaces in the output collapsed, then with them as written,
    /// since it may expect a drawing made of signs.
    fn holds_however_spaced(&mut self, condition: &Span, world: &World) -> Result<bool, Error> {
        let verdict = self.holds(condition, world);
        if matches!(verdict, Ok(true)) || !self.record.lock().has_read_runs_of_spaces() {
            return verdict;
        }
        self.record.lock().spaces = Spaces::AsWritten;
        let verdict = self.holds(condition, world);
        self.record.lock().spaces = Spaces::Single;
        verdict
    }

    fn holds(&mut self, condition: &Span, world: &World) -> Result<bool, Error> {
        let truth = self.as_goal(world, |author| author.eval_condition(condition));
        let truth = self.calls.verdict(truth)?;
        truth.ok_or_else(|| self.mistake(key!("exercise-goal-no-answer"), condition))
    }

    /// The value of some code that sees what a goal sees.
    pub(super) fn value(&mut self, code: &Span, attempt: &Attempt) -> Result<Value, Error> {
        self.record.replace(RunRecord::of(&attempt.trace));
        self.as_goal(&attempt.end, |author| author.eval_span(code))
    }

    fn as_goal<T>(&mut self, world: &World, run: impl FnOnce(&mut Interpreter) -> T) -> T {
        self.interpreter.set_world(world.clone());
        self.answers.rewind();
        self.pupil.lock().begin_goal();
        let result = run(&mut self.interpreter);
        self.calls = self.pupil.lock().end_goal();
        result
    }

    /// The form of a `selon-le-monde` for the world that was last prepared, or else all the `code`.
    fn of_this_world<'a>(&self, code: &'a Span, by_world: &'a [Span]) -> Result<&'a Span, Error> {
        let form = (1..).zip(by_world).find(|it| it.0 == self.seed).map(|it| it.1);
        form.or(by_world.is_empty().then_some(code)).ok_or_else(|| {
            let error = error!(MISTAKE, "exercise-no-world", seed = self.seed);
            error.at(code.clone()).in_language(self.language)
        })
    }

    pub(super) fn expected(&mut self, spec: &GoalSpec, start: &World) -> Result<World, Error> {
        let forms = self.of_this_world(&spec.code, &spec.by_world)?;
        let mut blank = start.clone();
        blank.set_guide(None);
        self.interpreter.set_world(blank);
        self.answers.rewind();
        *self.interpreter.random_mut() = self.random.clone();
        self.interpreter.eval_span::<()>(forms)?;
        self.random = self.interpreter.random_mut().clone();
        match self.interpreter.world() {
            world if world.coordinates() == start.coordinates() => Ok(world.clone()),
            _ => Err(self.mistake(key!("exercise-ending-coordinates"), forms)),
        }
    }

    fn mistake(&self, key: MessageKey, span: &Span) -> Error {
        Error::new(MISTAKE, key).at(span.clone()).in_language(self.language)
    }
}
