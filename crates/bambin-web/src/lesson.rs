//! What the page shows of an exercise.

use bambin::exercise::{Checker, Exercise, Run};
use bambin::{Error, Language, Source, draw};
use serde_json::{Value, json};

use crate::fault::fault;

pub fn brief(exercise: &Exercise, language: Language) -> Value {
    json!({
        "title": exercise.title(language),
        "instructions": exercise.instructions(language),
        "hints": exercise.hints(language),
        "starter": exercise.starter(language),
        "goals": exercise.goals(language),
        "rules": exercise.rules(language),
    })
}

/// The verdict, and the run of `trial` or else of the first that fails.
///
/// A program that breaks a rule on its text is run all the same, so that the turtle still moves.
pub fn check(
    checker: &mut Checker,
    program: &Source,
    trial: Option<usize>,
    language: Language,
) -> Result<(Value, Run), Error> {
    let report = checker.check(program)?;
    let first_failure = report.trials.iter().position(|trial| !trial.passed);
    let shown = trial.filter(|trial| *trial < report.trials.len()).or(first_failure).unwrap_or(0);
    let run = checker.replay(program, checker.exercise().seeds().start() + shown as u64)?;
    let verdict = json!({
        "passed": report.passed,
        "trials": report.trials.iter().map(|trial| trial.passed).collect::<Vec<_>>(),
        "shown": shown,
        "goals": run.trial.goals,
        "objection": report.error.as_ref().map(|error| fault(error, language)),
        "summary": report.summary(),
        "advice": report.advice().or_else(|| run.remark(language)),
        "expected": run.expected.as_ref().map(|world| draw::svg(world, language)),
    });
    Ok((verdict, run))
}
