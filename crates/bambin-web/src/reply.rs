//! What a request gets back.

use bambin::{Group, Language};
use bambin_assist::blocks::Palette;
use bambin_classroom::opening::Pairing;
use bambin_classroom::{HandIn, Needs, Standing, TextFile};
use serde::Serialize;

use crate::catalogue::Catalogue;
use crate::course::Syllabus;
use crate::desk::DeskAnswer;
use crate::editing::Edited;
use crate::fault::Fault;
use crate::frame::Frame;
use crate::game::Tick;
use crate::lesson::{Brief, Score, Verdict};
use crate::opening::{Batch, OpenedFile};
use crate::setting::Setting;
use crate::text::Range;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[expect(clippy::large_enum_variant, reason = "one is made at a time, and written at once")]
pub enum Reply {
    Ok(Answer),
    /// For the user to read.
    Fault(Fault),
    /// The request made no sense.
    Crash(String),
}

/// The answer to the call of the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "call", content = "value", rename_all = "kebab-case")]
pub enum Answer {
    Catalogue(Catalogue),
    Read(Batch),
    Open(OpenedFile),
    Pair(Pairing<Fault>),
    Needs(Needs),
    Share(Setting),
    Course(Syllabus),
    HandIn(TextFile),
    TakeUp(HandIn),
    Brief(Brief),
    Model(Option<String>),
    Words(Vec<Word>),
    Palette(Palette),
    /// Below zero if there are too many, and `null` if there is no limit.
    Room(Option<i64>),
    Analyse(Vec<Fault>),
    Check(Score),
    Standing(Standing),
    Free(Option<Vec<Range>>),
    Predict(String),
    /// `null` for any other exercise.
    Supersedes(Option<bool>),
    Show(()),
    Run(Run),
    Frame(Frame),
    Grain(usize),
    Reach(Option<usize>),
    Difference(Option<usize>),
    Trace(String),
    Edit(Edited),
    Save(String),
    Start(Tick),
    Tick(Tick),
    View(Tick),
    Desk(DeskAnswer),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub steps: usize,
    pub fine_steps: usize,
    pub fault: Option<Fault>,
    /// What the program asked when the answers ran out. Running it again with one more goes on.
    pub question: Option<String>,
    /// If the program is a game, the scene that plays it.
    pub game: Option<String>,
    pub verdict: Option<Verdict>,
    /// Whether `difference` has a step to give.
    pub differs: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Word {
    name: String,
    aliases: Vec<String>,
    group: WordGroup,
    usage: String,
    help: String,
    icon: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WordGroup {
    Turtle,
    Control,
    Other,
}

impl Word {
    pub fn new(word: &bambin::Word, language: Language) -> Self {
        let group = match word.group() {
            Group::Turtle | Group::Living => WordGroup::Turtle,
            Group::Control => WordGroup::Control,
            // The others are good names for variables, which the blocks must not refuse.
            Group::School if word.is_syntax() => WordGroup::Control,
            _ => WordGroup::Other,
        };
        Self {
            name: word.name().to_owned(),
            aliases: word.aliases().iter().map(|alias| (*alias).to_owned()).collect(),
            group,
            usage: word.usage(),
            help: word.help(language),
            icon: word.icon(),
        }
    }
}
