//! The code that a help shows, known without wording it.
//!
//! The French files write it as a Fluent string: `{"(avancer)"}`. Every language shows the same.

use crate::{Argument, Message};

/// What the value or the `.help` of a message holds, besides prose.
struct Shown {
    key: &'static str,
    is_help: bool,
    code: &'static [&'static str],
    /// Only listed for a `.help`, since a value is taken to show them all.
    arguments: &'static [&'static str],
}

static SHOWN: &[Shown] = include!(concat!(env!("OUT_DIR"), "/shown.rs"));

impl Message {
    /// The code and the arguments that its value or its `.help` shows, with those of its phrases.
    pub(crate) fn shown(&self, is_help: bool) -> Vec<&str> {
        let row = SHOWN.iter().find(|row| row.key == self.key && row.is_help == is_help);
        let mut shown = row.map_or(Vec::new(), |row| row.code.to_vec());
        for (name, argument) in &self.arguments {
            match argument {
                _ if is_help && !row.is_some_and(|row| row.arguments.contains(name)) => {}
                Argument::Text(text) => shown.push(text),
                Argument::Phrase(phrase) => shown.extend(phrase.shown(false)),
                Argument::Number(_) => {}
            }
        }
        shown
    }
}
