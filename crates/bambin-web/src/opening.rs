//! What a file is for, found by reading it. A `.scm` may be an exercise, a game, a world or a program.

use bambin::exercise::Exercise;
use bambin::formats::{self, Format, Reading};
use bambin::tokens::{Piece, pieces};
use bambin::{Analysis, Error, Group, Language, Word};
use bambin_classroom::{Course, HandIn};
use bambin_messages::error;
use serde::Serialize;

use crate::attached::Files;
use crate::fault::{Fault, fault};
use crate::setting::{TextFile, analyse, builder};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    role: Role,
    /// Without the `.txt` that an editor may have added to its name.
    file: TextFile,
    /// The text for the editor: a Guido van Robot program comes translated.
    program: Option<String>,
    warnings: Vec<Fault>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Exercise,
    Free,
    Game,
    Program,
    /// It builds a world and teaches words, and never moves the turtle.
    ProgramOrWorld,
    Automata,
    Plan,
    HandIn,
}

pub fn open(file: TextFile, language: Language) -> Result<Opened, Error> {
    let file = TextFile { name: true_name(&file), ..file };
    let (source, mut warnings) = (&file.source(), Vec::new());
    if file.text.trim().is_empty() {
        return Err(error!("file-error", "file-empty", file = source.name()));
    }
    let (role, program) = match Format::of(&file.name) {
        _ if HandIn::is_named(&file.name) => (Role::HandIn, None),
        _ if Exercise::is_in(source) => Exercise::parse(source).map(|_| (Role::Exercise, None))?,
        _ if Course::is_plan(source) => (Role::Plan, None),
        Some(Format::Gvr) => {
            (Role::Program, Some(accept(formats::translate_gvr(source), &mut warnings)?))
        }
        Some(Format::Gal) => {
            accept(formats::read_automata(source), &mut warnings).map(|_| (Role::Automata, None))?
        }
        Some(Format::Script) => {
            let analysis = analyse(builder(&Files::new(), language), source);
            let role = role_of_script(&file.text, &analysis);
            // Other faults may only come from its world or its files not being here.
            warnings
                .extend(analysis.diagnostics.into_iter().filter(|error| error.code() == "syntax"));
            (role, matches!(role, Role::Program | Role::ProgramOrWorld).then(|| file.text.clone()))
        }
        _ => accept(formats::read_world(source), &mut warnings).map(|_| (Role::Free, None))?,
    };
    let warnings = warnings.iter().map(|warning| fault(warning, language)).collect();
    Ok(Opened { role, file, program, warnings })
}

/// `tour.scm.txt` is `tour.scm`, and so is a `tour.txt` that starts as Scheme does.
fn true_name(TextFile { name, text }: &TextFile) -> String {
    let stem = name.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("txt"));
    match stem {
        Some((stem, _)) if Format::of(stem).is_some() || HandIn::is_named(stem) => stem.to_owned(),
        Some((stem, _)) if text.trim_start().starts_with(['(', ';']) => format!("{stem}.scm"),
        _ => name.clone(),
    }
}

fn accept<T>(reading: Reading<T>, warnings: &mut Vec<Error>) -> Result<T, Error> {
    warnings.clone_from(&reading.diagnostics);
    reading.into_result()
}

fn uses(analysis: &Analysis, names: &[&str]) -> bool {
    analysis.words.iter().any(|word| names.contains(&word.name()))
}

/// A game leaves the ticks to whoever plays it.
fn is_game(analysis: &Analysis) -> bool {
    uses(analysis, &["piloter-tortue", "a-chaque-tic"]) && !uses(analysis, &["tic"])
}

/// The scene that plays a program, if it is a game. It starts in `world` unless it makes its own.
pub fn as_game(program: &str, analysis: &Analysis, world: &TextFile) -> Option<String> {
    is_game(analysis).then(|| {
        match uses(analysis, &["creer-monde", "dessiner-monde", "charger-monde"]) {
            true => program.to_owned(),
            false => {
                format!("(charger-monde \"{}\")\n{program}", world.name.replace(['"', '\\'], ""))
            }
        }
    })
}

fn role_of_script(text: &str, analysis: &Analysis) -> Role {
    let builds = |word: &Word| matches!(word.group(), Group::Building | Group::Scene);
    let acts = |word: &Word| {
        matches!(word.group(), Group::Turtle | Group::Living)
            && !word.is_constant()
            && !["voir-le-monde", "baisser-crayon"].contains(&word.name())
    };
    let talks = uses(analysis, &["ecrire", "demander", "display", "tic"]);
    if is_game(analysis) {
        Role::Game
    } else if !analysis.words.iter().any(builds) || analysis.words.iter().any(acts) || talks {
        Role::Program
    } else if uses(analysis, &["apprendre"]) || defines_procedure(text) {
        Role::ProgramOrWorld
    } else {
        Role::Free
    }
}

fn defines_procedure(text: &str) -> bool {
    let next = pieces(text).skip(1);
    pieces(text).zip(next).any(|((_, bytes), (next, _))| {
        next == Piece::Open && text[bytes].eq_ignore_ascii_case("define")
    })
}
