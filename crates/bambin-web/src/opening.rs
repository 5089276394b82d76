//! What a file is for. A `.scm` may be an exercise, a game, a world or a program.

use serde::Serialize;
use std::ops::ControlFlow;
use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::formats::{self, Format, Reading};
use bambin::{Actor, Error, Event, Group, Language, Outcome, Source, Word};

use crate::fault::{Fault, fault};
use crate::setting::{Files, builder, limits};

/// A script that computes for longer is taken for a program.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    role: Role,
    /// The text for the editor: a Guido van Robot program comes translated.
    program: Option<String>,
    warnings: Vec<Fault>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Exercise,
    Free,
    Game,
    Program,
    Automata,
}

pub fn open(source: &Source, files: &Files, language: Language) -> Result<Opened, Error> {
    let (mut warnings, format) = (Vec::new(), Format::of(source.name()));
    let (role, program) = if Exercise::is_in(source) {
        Exercise::parse(source).map(|_| (Role::Exercise, None))?
    } else if format == Some(Format::Gvr) {
        (Role::Program, Some(accept(formats::translate_gvr(source), &mut warnings)?))
    } else if format == Some(Format::Gal) {
        accept(formats::read_automata(source), &mut warnings).map(|_| (Role::Automata, None))?
    } else if format == Some(Format::Script) {
        let role = role_of_script(source, files);
        (role, (role == Role::Program).then(|| source.text().to_owned()))
    } else {
        accept(formats::read_world(source), &mut warnings).map(|_| (Role::Free, None))?
    };
    let warnings: Vec<_> = warnings.iter().map(|warning| fault(warning, language)).collect();
    Ok(Opened { role, program, warnings })
}

fn accept<T>(reading: Reading<T>, warnings: &mut Vec<Error>) -> Result<T, Error> {
    warnings.clone_from(&reading.diagnostics);
    reading.into_result()
}

/// A world or a game is a script that builds, and ends before anyone has acted.
fn role_of_script(source: &Source, files: &Files) -> Role {
    let builder = builder(files, Language::default()).limits(limits().time(Some(PATIENCE)));
    let until_someone_acts = builder.observer(|event, _, _| {
        let has_acted = event.is_action() || *event == Event::Ticked;
        if has_acted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let mut script = until_someone_acts.build();
    let builds = |word: &Word| matches!(word.group(), Group::Building | Group::Scene);
    if !script.analyse(source).words.iter().any(builds)
        || script.run(source) != Ok(Outcome::Finished)
    {
        Role::Program
    } else if script.world().mind_of(Actor::Turtle).is_some() {
        Role::Game
    } else {
        Role::Free
    }
}
