//! Guido van Robot programs, in English or French, translated to Bambin.

mod line;
mod names;
mod parser;
mod printer;
mod tree;
mod vocabulary;

use std::ops::Range;

use bambin_formats::{Fault, Faults, Parsed};
use bambin_messages::message;

use self::line::{excess_word, lines, mixed_indentation};
use self::names::Names;
use self::parser::parse;

/// Bounds the memory that a translation takes, as a word may be as short as one letter.
const MOST_WORDS: usize = 250_000;

/// A `.gvr` program as Bambin text, and where each part of that text came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translation {
    /// The Bambin program.
    pub text: String,
    /// Where each call starts in `text`, in order, and its place in the `.gvr` text.
    origins: Vec<(usize, Range<usize>)>,
}

impl Translation {
    /// The place in the `.gvr` text of the statement or test that produced those bytes of `text`.
    pub fn origin(&self, bytes: Range<usize>) -> Range<usize> {
        let after = self.origins.partition_point(|(start, _)| *start <= bytes.start);
        self.origins.get(after.saturating_sub(1)).map_or(0..0, |(_, origin)| origin.clone())
    }
}

/// Translates a `.gvr` program, comments included.
///
/// ```
/// let translation = bambin_words::formats::gvr::translate("do 2:\n  move\n").value.unwrap();
/// assert_eq!(translation.text, "(repeter 2\n  (avancer))\n");
/// assert_eq!(translation.origin(13..22), 8..12);
/// ```
pub fn translate(text: &str) -> Parsed<Translation> {
    if let Some(excess) = excess_word(text, MOST_WORDS) {
        let fault = Fault::new("size-limit", message!("gvr-too-long", most = MOST_WORDS), excess);
        return Parsed { value: None, faults: vec![fault] };
    }
    let Some(mixed) = mixed_indentation(text) else { return translate_with(text, 8, None).0 };
    // The width of a tab matters only here, and the file does not say it.
    let attempt = |tab: usize| {
        let message = message!("gvr-tabs-and-spaces", width = tab);
        translate_with(
            text,
            tab,
            Some(Fault::new("indentation", message, mixed.clone()).into_warning()),
        )
    };
    // An editor's usual widths come first, if every line then aligns. GvR itself counts one column.
    if let (wide @ Parsed { value: Some(_), .. }, true) = attempt(8) {
        return wide;
    }
    match attempt(4) {
        (narrow @ Parsed { value: Some(_), .. }, true) => narrow,
        (Parsed { value: Some(_), .. }, false) => attempt(1).0,
        (faulty, _) => Some(attempt(1).0).filter(|gvr| gvr.value.is_some()).unwrap_or(faulty),
    }
}

/// Also tells whether each `elif` and `else` stands under its `if`.
fn translate_with(text: &str, tab: usize, warning: Option<Fault>) -> (Parsed<Translation>, bool) {
    let mut faults = Faults::default();
    warning.into_iter().for_each(|warning| faults.push(warning));
    let (lines, last_notes) = lines(text, tab);
    let mut names = Names::defined_in(&lines);
    let (program, is_aligned) = parse(&lines, &mut names, &mut faults);
    let translation =
        (!faults.has_errors()).then(|| printer::print(&program, &last_notes, &names.in_bambin()));
    (faults.finish(translation), is_aligned)
}
