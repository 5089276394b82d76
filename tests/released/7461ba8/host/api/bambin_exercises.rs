use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use bambin::exercise::{Checker, Exercise, Goal, Report, Run, Trial};
use bambin::{Error, Files, Language, Source, Trace, Word, World};
use serde::Serialize;

fn parse(source: impl Into<Source>) -> Result<Exercise, Error> {
    Exercise::parse(source)
}
const _: fn(&Source) -> bool = Exercise::is_in;
const _: fn(&Exercise, Language) -> &str = Exercise::title;
const _: fn(&Exercise, Language) -> &str = Exercise::instructions;
const _: fn(&Exercise, Language) -> Vec<&str> = Exercise::hints;
const _: fn(&Exercise, Language) -> &str = Exercise::starter;
const _: fn(&Exercise, Language) -> Vec<&str> = Exercise::goals;
const _: fn(&Exercise, Language) -> Vec<String> = Exercise::rules;
const _: fn(&Exercise, &Word) -> bool = Exercise::allows;
const _: fn(&Exercise) -> RangeInclusive<u64> = Exercise::seeds;
const _: fn(&Exercise) -> Duration = Exercise::computing_time;
implements!(Exercise: Send + Sync + Clone + Debug);

fn with_files(exercise: &Exercise, files: impl Files + 'static) -> Checker {
    Checker::with_files(exercise, Language::French, files)
}
fn checks(checker: &mut Checker, program: impl Into<Source> + Copy) {
    let _: Result<Report, Error> = checker.check(program);
    let _: Result<Report, Error> = checker.check_seeds(program, 1..=2_u64);
    let _: Result<Run, Error> = checker.replay(program, 1_u64);
    let _: Result<(), Error> = checker.verify(program);
}
const _: fn(&Exercise, Language) -> Checker = Checker::new;
const _: fn(&Checker) -> &Exercise = Checker::exercise;
const _: fn(&mut Checker, u64) -> Result<World, Error> = Checker::world;
const _: fn(&mut Checker) -> Vec<Error> = Checker::lint;
implements!(Checker: Debug);

const _: fn(Run) -> Trial = |it| it.trial;
const _: fn(Run) -> Trace = |it| it.trace;
const _: fn(Run) -> World = |it| it.end;
const _: fn(Run) -> Option<World> = |it| it.expected;
const _: fn(Run) -> Vec<Error> = |it| it.warnings;
const _: fn(&Run, Language) -> Option<String> = Run::remark;
implements!(Run: Send + Sync + Clone + Debug);

const _: fn(Report) -> bool = |it| it.passed;
const _: fn(Report) -> Option<Error> = |it| it.error;
const _: fn(Report) -> Vec<Trial> = |it| it.trials;
const _: fn(Error, Language) -> Report = Report::refusal;
const _: fn(&Report) -> usize = Report::trials_passed;
const _: fn(&Report) -> Option<&Trial> = Report::first_failure;
const _: fn(&Report) -> Option<&Error> = Report::first_error;
const _: fn(&Report) -> Vec<Goal> = Report::goals;
const _: fn(&Report) -> String = Report::summary;
const _: fn(&Report) -> Option<String> = Report::advice;
implements!(Report: Send + Sync + Clone + Debug + PartialEq + Serialize);

const _: fn(Trial) -> u64 = |it| it.seed;
const _: fn(Trial) -> bool = |it| it.passed;
const _: fn(Trial) -> Option<Error> = |it| it.error;
const _: fn(Trial) -> Vec<Goal> = |it| it.goals;
implements!(Trial: Send + Sync + Clone + Debug + PartialEq + Serialize);

const _: fn(Goal) -> String = |it| it.text;
const _: fn(Goal) -> bool = |it| it.met;
const _: fn(Goal) -> Option<String> = |it| it.detail;
implements!(Goal: Send + Sync + Clone + Debug + PartialEq + Serialize);
