//! What the page shows of an exercise.

use bambin::exercise::{Checker, Exercise, Guess, Run, Trial};
use bambin::{Error, Language, Source, draw};
use bambin_syntax::layout::utf16_range;
use serde::Serialize;

use crate::fault::{Fault, fault};
use crate::text::Range;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brief {
    title: String,
    instructions: String,
    hints: Vec<String>,
    starter: String,
    goals: Vec<String>,
    rules: Vec<String>,
    /// How many worlds a program must pass.
    worlds: usize,
    /// Whether only a part of the starter may change.
    locked: bool,
    prediction: Option<Prediction>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Prediction {
    /// It is shown in the place of the pupil's, whose text is then her answer.
    program: String,
    is_cell: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    passed: bool,
    /// From 0 to 1.
    score: f64,
    /// For a prediction, the answer that she has given.
    answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    passed: bool,
    /// For each trial, whether it met its goals.
    trials: Vec<bool>,
    /// The trial whose run was kept, from 0.
    shown: usize,
    /// The goals in that trial.
    goals: Vec<Goal>,
    /// A rule that the text breaks, such as a word that it must use.
    objection: Option<Fault>,
    summary: String,
    advice: Option<String>,
    /// A picture, in SVG, of the world that the trial should have ended in. A hidden model
    /// comes with a success.
    expected: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    met: bool,
    detail: Option<String>,
}

pub fn brief(exercise: &Exercise, language: Language) -> Brief {
    let owned = |texts: Vec<&str>| texts.into_iter().map(str::to_owned).collect();
    Brief {
        title: exercise.title(language).to_owned(),
        instructions: exercise.instructions(language).to_owned(),
        hints: owned(exercise.hints(language)),
        starter: exercise.starter(language).to_owned(),
        goals: owned(exercise.goals(language)),
        rules: exercise.rules(language),
        worlds: exercise.seeds().count(),
        locked: exercise.free_in_starter(language).is_some(),
        prediction: exercise
            .prediction()
            .map(|it| Prediction { program: it.program().to_owned(), is_cell: it.is_cell() }),
    }
}

/// The page counts trials from 0.
pub fn seed_of(checker: &Checker, trial: usize) -> u64 {
    checker.exercise().seeds().start() + trial as u64
}

pub fn model(
    checker: &mut Checker,
    trial: usize,
    language: Language,
) -> Result<Option<String>, Error> {
    let model = checker.model(seed_of(checker, trial))?;
    Ok(model.map(|world| draw::svg(&world, language)))
}

pub fn score(checker: &mut Checker, program: &Source) -> Result<Score, Error> {
    let report = checker.check(program)?;
    let is_answer = checker.exercise().prediction().is_some() && report.error.is_none();
    let answer = is_answer.then(|| Guess::read(program.text()).answer().to_owned());
    Ok(Score { passed: report.passed, score: checker.score(&report)?, answer })
}

pub fn free(exercise: &Exercise, program: &Source) -> Result<Option<Vec<Range>>, Error> {
    let in_units = |bytes| utf16_range(program.text(), bytes);
    Ok(exercise.free_in(program)?.map(|free| free.into_iter().map(in_units).collect()))
}

pub fn predict(checker: &mut Checker, answer: &str, time: u64) -> Result<String, Error> {
    let text = Guess::new(answer, time).to_string();
    checker.check(&*text)?.error.map_or(Ok(text), Err)
}

pub fn supersedes(checker: &mut Checker, kept: &str, offered: &str) -> Result<Option<bool>, Error> {
    if checker.exercise().prediction().is_none() {
        return Ok(None);
    }
    let mut is_answer = |text: &str| checker.check(text).map(|report| report.error.is_none());
    let is_earlier = Guess::read(offered).precedes(&Guess::read(kept));
    Ok(Some(is_answer(offered)? && (is_earlier || !is_answer(kept)?)))
}

/// The verdict, and the run of `trial` or else of the first that fails.
///
/// A program that breaks a rule on its text is run all the same, so that the turtle still moves.
pub fn check(
    checker: &mut Checker,
    program: &Source,
    trial: Option<usize>,
    language: Language,
) -> Result<(Verdict, Run), Error> {
    let report = checker.check(program)?;
    let first_failure = report.trials.iter().position(|trial| !trial.meets_goals());
    let shown = trial.filter(|trial| *trial < report.trials.len()).or(first_failure).unwrap_or(0);
    let seed = seed_of(checker, shown);
    let run = checker.explain(program, seed)?;
    let is_revealed = report.passed && checker.exercise().hides_model();
    let revealed = if is_revealed { checker.revealed_model(seed)? } else { None };
    let goals =
        run.trial.goals.iter().map(|goal| Goal { met: goal.met, detail: goal.detail.clone() });
    let verdict = Verdict {
        passed: report.passed,
        trials: report.trials.iter().map(Trial::meets_goals).collect(),
        shown,
        goals: goals.collect(),
        objection: report.error.as_ref().map(|error| fault(error, language)),
        summary: report.summary(),
        advice: report.advice().or_else(|| run.remark(language)),
        expected: run
            .expected
            .as_ref()
            .or(revealed.as_ref())
            .map(|world| draw::svg(world, language)),
    };
    Ok((verdict, run))
}
