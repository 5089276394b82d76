//! What a file is for, found by reading it. A `.scm` may be an exercise, a game, a world or a program.

mod pairing;

use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::formats::{self, Format, Reading};
use bambin::{
    Analysis, Builder, Error, Group, Id, Interpreter, Language, Limits, Source, Word, World,
};
use bambin_messages::error;
use bambin_syntax::{Piece, pieces};
use serde::{Deserialize, Serialize};

pub use self::pairing::{Kind, Pairing, Work, pair};
use crate::attached::{Attached, TextFile, Texts};
use crate::course::Course;
use crate::hand_in::HandIn;
use crate::names::{without_added_txt, without_ending};

/// A tablet has less to spare than the machines that the library's default suits.
const MEMORY: usize = 192 << 20;

/// A text is analysed again after each pause in typing.
const ANALYSIS_TIME: Duration = Duration::from_secs(1);

/// A file whose use is known.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opened {
    /// What it is for.
    pub role: Role,
    /// Without the `.txt` that an editor may have added to its name.
    pub file: TextFile,
    /// The text for an editor: a Guido van Robot program comes translated.
    pub program: Option<String>,
}

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It opens with `(exercice`.
    Exercise,
    /// A world to play in.
    World,
    /// A scene that waits for keys or ticks.
    Game,
    /// Orders for the turtle, or plain Scheme.
    Program,
    /// It builds a world and teaches words, and never moves the turtle.
    ProgramOrWorld,
    /// A `.gal` file.
    Automata,
    /// It opens with `(cours`.
    Plan,
    /// A `.bambin` file.
    HandIn,
}

/// The limits under which opened files run.
pub fn limits() -> Limits {
    Limits::default().memory(MEMORY)
}

/// An interpreter under those limits, with no file to load yet.
pub fn builder(language: Language) -> Builder {
    Interpreter::builder().language(language).limits(limits()).files(Attached(Texts::new()))
}

/// What a text uses and what is wrong with it, as far as a moment's reading tells.
pub fn analyse(builder: Builder, source: &Source) -> Analysis {
    let mut analysis = builder.limits(limits().time(Some(ANALYSIS_TIME))).build().analyse(source);
    analysis.diagnostics.retain(|error| error.code() != "time-limit");
    analysis
}

/// Finds what a file is for without running it, and gives its warnings.
pub fn open(file: TextFile, language: Language) -> Result<(Opened, Vec<Error>), Error> {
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
            let analysis = analyse(builder(language), source);
            let role = role_of_script(&file.text, &analysis);
            // Other faults may only come from its world or its files not being here.
            warnings
                .extend(analysis.diagnostics.into_iter().filter(|error| error.code() == "syntax"));
            (role, matches!(role, Role::Program | Role::ProgramOrWorld).then(|| file.text.clone()))
        }
        _ => accept(formats::read_world(source), &mut warnings).map(|_| (Role::World, None))?,
    };
    Ok((Opened { role, file, program }, warnings))
}

/// `tour.scm.txt` is `tour.scm`, and so is a `tour.txt` that starts as Scheme does.
fn true_name(TextFile { name, text }: &TextFile) -> String {
    let name = without_added_txt(name);
    match without_ending(name, ".txt") {
        Some(stem) if text.trim_start().starts_with(['(', ';']) => format!("{stem}.scm"),
        _ => name.to_owned(),
    }
}

fn accept<T>(reading: Reading<T>, warnings: &mut Vec<Error>) -> Result<T, Error> {
    warnings.clone_from(&reading.diagnostics);
    reading.into_result()
}

fn uses(analysis: &Analysis, words: &[Id]) -> bool {
    analysis.words.iter().any(|word| words.contains(&word.id()))
}

/// A game leaves the ticks to whoever plays it.
fn is_game(analysis: &Analysis) -> bool {
    uses(analysis, &[Id::PILOTER_TORTUE, Id::A_CHAQUE_TIC]) && !uses(analysis, &[Id::TIC])
}

/// The scene that plays a program, if it is a game. It starts in `world` unless it makes its own.
///
/// It builds that world itself, so that it is whole in one file.
pub fn as_game(program: &str, analysis: &Analysis, world: &World) -> Option<String> {
    is_game(analysis).then(|| {
        if uses(analysis, &[Id::CREER_MONDE, Id::DESSINER_MONDE, Id::CHARGER_MONDE]) {
            return program.to_owned();
        }
        let script = formats::write_script(world);
        let forms = script.lines().filter(|line| !line.starts_with(';'));
        Vec::from_iter(forms.chain(["", program])).join("\n")
    })
}

fn role_of_script(text: &str, analysis: &Analysis) -> Role {
    let builds = |word: &Word| matches!(word.group(), Group::Building | Group::Scene);
    let acts = |word: &Word| {
        matches!(word.group(), Group::Turtle | Group::Living)
            && !word.is_constant()
            && ![Id::VOIR_LE_MONDE, Id::BAISSER_CRAYON].contains(&word.id())
    };
    let talks = uses(analysis, &[Id::ECRIRE, Id::DEMANDER, Id::DISPLAY, Id::TIC]);
    if is_game(analysis) {
        Role::Game
    } else if !analysis.words.iter().any(builds) || analysis.words.iter().any(acts) || talks {
        Role::Program
    } else if uses(analysis, &[Id::APPRENDRE]) || defines_procedure(text) {
        Role::ProgramOrWorld
    } else {
        Role::World
    }
}

fn defines_procedure(text: &str) -> bool {
    let next = pieces(text).skip(1);
    pieces(text).zip(next).any(|((_, bytes), (next, _))| {
        next == Piece::Open && text[bytes].eq_ignore_ascii_case(Id::DEFINE.name())
    })
}
