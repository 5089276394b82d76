use bambin::Language;
use bambin_classroom::opening::{Opened, Work};
use bambin_classroom::{Achievement, CourseFolder, HandIn, Level, TextFile, Texts};
use serde::{Deserialize, Deserializer};

use crate::desk::DeskCall;
use crate::editing::Change;
use crate::setting::Setting;
use crate::text::Range;

#[derive(Deserialize)]
pub struct Request {
    #[serde(deserialize_with = "language")]
    pub language: Language,
    #[serde(flatten)]
    pub call: Call,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    pub setting: Setting,
    pub program: String,
    pub seed: u64,
    pub trial: Option<usize>,
    /// For `demander`, in order. An exercise has its own.
    #[serde(default)]
    pub answers: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "call", rename_all = "kebab-case")]
pub enum Call {
    Catalogue,
    Desk {
        request: Box<DeskCall>,
    },
    /// Opens the file whose bytes come with the request, or each file of an archive.
    Read {
        name: String,
    },
    /// Finds what a file is for.
    Open {
        file: TextFile,
    },
    /// Finds what files that are opened together become.
    Pair {
        opened: Vec<Opened>,
        current: Box<Work>,
        workshop: Box<Work>,
    },
    /// Finds which of the files those texts load.
    Needs {
        texts: Vec<String>,
        files: Texts,
    },
    /// Gives what a link holds of a setting, for that program.
    Share {
        setting: Setting,
        program: String,
    },
    Course(CourseFolder),
    HandIn(HandIn),
    TakeUp {
        file: TextFile,
    },
    Brief {
        setting: Setting,
    },
    /// A picture, in SVG, of the world that a trial should end in.
    Model {
        setting: Setting,
        trial: usize,
    },
    Words {
        setting: Setting,
    },
    /// The blocks to offer.
    Palette {
        setting: Setting,
    },
    /// How many more calls an exercise lets the program hold.
    Room {
        setting: Setting,
        program: String,
    },
    Analyse {
        setting: Setting,
        program: String,
    },
    /// Gives the mark that grading would give.
    Check {
        setting: Setting,
        program: String,
    },
    /// Counts the exercises that have these results. One with no level is a task by itself.
    Standing {
        results: Vec<(Option<Level>, Achievement)>,
    },
    /// Finds the stretches of a program that may change, if its exercise locks the rest.
    Free {
        setting: Setting,
        program: String,
    },
    /// Gives the text to store for an answer to a prediction, unless that cannot be an answer.
    Predict {
        setting: Setting,
        answer: String,
        time: u64,
    },
    /// For a prediction, tells whether the `offered` text must take the place of the `kept` one.
    Supersedes {
        setting: Setting,
        kept: String,
        offered: String,
    },
    /// Keeps the start world as a run with no step: in an exercise, that of `trial`.
    Show {
        setting: Setting,
        trial: usize,
    },
    /// Runs to the end and keeps the run: in an exercise, that of `trial` or else of the first
    /// that fails.
    Run(Attempt),
    /// This call and the next four are about the run that was kept, in `fine` steps or ordinary ones.
    Frame {
        step: usize,
        fine: bool,
    },
    /// Finds the step that matches `step` of the other grain.
    Grain {
        step: usize,
        fine: bool,
    },
    /// Finds the next step after `step`, going round, whose form starts in the range.
    Reach {
        range: Range,
        step: usize,
        fine: bool,
    },
    /// Finds the step that first made a lasting difference with the world that was expected.
    Difference {
        fine: bool,
    },
    Trace {
        fine: bool,
    },
    Edit {
        setting: Setting,
        change: Change,
    },
    /// Writes the world as the run that was kept leaves it.
    Save {
        /// The name of the file to write, whose extension tells the format.
        name: String,
    },
    /// Sets up a game.
    Start {
        setting: Setting,
        seed: u64,
    },
    Tick {
        keys: Vec<String>,
    },
    /// The game as it stands, in the language of this request.
    View,
}

fn language<'de, D: Deserializer<'de>>(tag: D) -> Result<Language, D::Error> {
    Ok(Language::from_tag(&String::deserialize(tag)?).unwrap_or_default())
}
