//! What a file is for. A `.scm` may be an exercise, a game, a world or a program.

use std::ops::ControlFlow;
use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::formats::{self, Reading};
use bambin::{Actor, Error, Event, Group, Language, Outcome, Source, Word};
use serde_json::{Value, json};

use crate::fault::fault;
use crate::setting::{Files, builder, limits};

/// A script that computes for longer is taken for a program.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn open(source: &Source, files: &Files, language: Language) -> Result<Value, Error> {
    let mut warnings = Vec::new();
    let (role, program) = if Exercise::is_in(source) {
        Exercise::parse(source).map(|_| ("exercise", None))?
    } else if source.has_extension("gvr") {
        ("program", Some(accept(formats::translate_gvr(source), &mut warnings)?))
    } else if source.has_extension("gal") {
        accept(formats::read_automata(source), &mut warnings).map(|_| ("automata", None))?
    } else if source.has_extension("scm") {
        let role = role_of_script(source, files);
        (role, (role == "program").then(|| source.text().to_owned()))
    } else {
        accept(formats::read_world(source), &mut warnings).map(|_| ("free", None))?
    };
    let warnings: Vec<_> = warnings.iter().map(|warning| fault(warning, language)).collect();
    Ok(json!({ "role": role, "program": program, "warnings": warnings }))
}

fn accept<T>(reading: Reading<T>, warnings: &mut Vec<Error>) -> Result<T, Error> {
    warnings.clone_from(&reading.diagnostics);
    reading.into_result()
}

/// A world or a game is a script that builds, and ends before anyone has acted.
fn role_of_script(source: &Source, files: &Files) -> &'static str {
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
        "program"
    } else if script.world().mind_of(Actor::Turtle).is_some() {
        "game"
    } else {
        "free"
    }
}
