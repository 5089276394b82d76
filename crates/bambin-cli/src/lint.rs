//! `bambin lint`.

use std::path::{Path, PathBuf};

use bambin::exercise::Exercise;
use bambin::formats::{self, Format};
use bambin::{Automaton, Error, Interpreter, Source, World};
use bambin_classroom::{Course, HandIn};
use bambin_messages::message;
use clap::Args;
use serde::Serialize;

use crate::failure::{Exit, Status};
use crate::limits::LimitOptions;
use crate::messages::say;
use crate::problem::{Problem, problems};
use crate::setup::refuse_other_language;
use crate::{courses, exercises, files, json, output, worlds};

#[derive(Args)]
pub struct Lint {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(short, long, alias = "monde", value_name = "WORLD")]
    world: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    format: u32,
    diagnostics: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    automata: Option<Vec<Summary>>,
}

#[derive(Serialize)]
struct Summary {
    name: String,
    initial: String,
    transitions: usize,
}

impl Summary {
    fn of(automaton: &Automaton) -> Self {
        let (name, initial) = (automaton.name().to_owned(), automaton.initial().to_owned());
        Self { name, initial, transitions: automaton.transitions() }
    }
}

impl Lint {
    pub fn execute(self) -> Exit {
        let world = match &self.world {
            Some(path) => worlds::load(path, &LimitOptions::default(), None)?.0,
            None => World::default(),
        };
        let mut answer = Answer { format: json::FORMAT, diagnostics: Vec::new(), automata: None };
        let mut status = Status::Success;
        for path in &self.files {
            let (found, if_faulty) = examine(path, &world, &mut answer.automata);
            if found.iter().any(|problem| !problem.is_warning()) {
                status = status.max(if_faulty);
            }
            if !self.json {
                found.iter().for_each(Problem::report);
                output::print(&verdict(path, &found))?;
            }
            answer.diagnostics.extend(found);
        }
        if self.json {
            answer.diagnostics.extend(files::take_notices());
            json::print(&answer)?;
        }
        Ok(status)
    }
}

/// The problems of a file, and the status that an error among them gives.
fn examine(
    path: &Path,
    world: &World,
    automata: &mut Option<Vec<Summary>>,
) -> (Vec<Problem>, Status) {
    if courses::is_course(path) || courses::built_in_name(path).is_some() {
        let found = courses::open(path).map(|course| problems(faults_of_course(&course)));
        return (found.unwrap_or_else(|problem| vec![problem]), Status::Unusable);
    }
    let format = Format::of(path);
    let automata = (format == Some(Format::Gal)).then(|| automata.get_or_insert_default());
    let source = match files::read(path) {
        Ok(source) => source,
        Err(problem) => return (vec![problem], Status::Unusable),
    };
    let (found, status) = match (format, automata) {
        (_, Some(automata)) => {
            let reading = formats::read_automata(&source);
            automata.extend(reading.value.iter().flatten().map(Summary::of));
            (reading.diagnostics, Status::Unusable)
        }
        (Some(format), _) if format.is_plain_world() => {
            (formats::read_world(&source).diagnostics, Status::Unusable)
        }
        (Some(Format::Gvr), _) => (formats::translate_gvr(&source).diagnostics, Status::Failed),
        (Some(Format::Svg | Format::Dot), _) => {
            let problem = Problem::new("usage", message!("lint-extension", file = source.name()));
            return (vec![problem], Status::Unusable);
        }
        _ if Exercise::is_in(&source) => (faults_of_exercise(&source), Status::Unusable),
        _ if HandIn::is_named(source.name()) => {
            let reading = HandIn::read(source.name(), source.text().as_bytes());
            (Vec::from_iter(reading.err()), Status::Unusable)
        }
        _ => {
            if let Err(problem) = refuse_other_language(&source) {
                return (vec![problem], Status::Unusable);
            }
            let interpreter =
                Interpreter::builder().world(world.clone()).files(files::Replaceable).build();
            (interpreter.analyse(&source).diagnostics, Status::Failed)
        }
    };
    (problems(found), status)
}

fn faults_of_course(course: &Course) -> Vec<Error> {
    let faults = course.lessons().flat_map(|lesson| faults_of_exercise(lesson.source()));
    course.warnings().iter().cloned().chain(faults).collect()
}

fn faults_of_exercise(source: &Source) -> Vec<Error> {
    exercises::checker(source).map_or_else(|mistake| vec![mistake], |mut checker| checker.lint())
}

fn verdict(path: &Path, found: &[Problem]) -> String {
    let warnings = found.iter().filter(|problem| problem.is_warning()).count();
    say(message!("lint-verdict", file = path, errors = found.len() - warnings, warnings)) + "\n"
}
