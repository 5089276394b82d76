//! What the page shows of an exercise.

use bambin::exercise::{Checker, Exercise, Run};
use bambin::{Error, Language, Source, draw};
use serde::Serialize;

use crate::fault::{Fault, fault};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brief {
    title: String,
    instructions: String,
    hints: Vec<String>,
    starter: String,
    goals: Vec<String>,
    rules: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    passed: bool,
    /// For each trial, whether it was passed.
    trials: Vec<bool>,
    /// The trial whose run was kept, from 0.
    shown: usize,
    /// The goals in that trial.
    goals: Vec<Goal>,
    /// A rule that the text breaks, such as a word that it must use. There is then no trial.
    objection: Option<Fault>,
    summary: String,
    advice: Option<String>,
    /// A picture, in SVG, of the world that the trial should have ended in.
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
    }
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
    let first_failure = report.trials.iter().position(|trial| !trial.passed);
    let shown = trial.filter(|trial| *trial < report.trials.len()).or(first_failure).unwrap_or(0);
    let run = checker.replay(program, checker.exercise().seeds().start() + shown as u64)?;
    let goals =
        run.trial.goals.iter().map(|goal| Goal { met: goal.met, detail: goal.detail.clone() });
    let verdict = Verdict {
        passed: report.passed,
        trials: report.trials.iter().map(|trial| trial.passed).collect(),
        shown,
        goals: goals.collect(),
        objection: report.error.as_ref().map(|error| fault(error, language)),
        summary: report.summary(),
        advice: report.advice().or_else(|| run.remark(language)),
        expected: run.expected.as_ref().map(|world| draw::svg(world, language)),
    };
    Ok((verdict, run))
}
