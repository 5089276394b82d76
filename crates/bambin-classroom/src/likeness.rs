//! Programs that are too alike to have been written apart.

use std::collections::{BTreeMap, BTreeSet};

use bambin::exercise::Exercise;
use bambin::{Interpreter, Language, Source, formats};
use bambin_syntax::{Piece, pieces};

use crate::names::folded;

/// What tells whether pupils could have found the same text each on their own.
pub(crate) struct Likeness {
    /// It knows the language's own names.
    interpreter: Interpreter,
    is_built_in: BTreeMap<String, bool>,
}

/// A text without its layout, which a copy does not always keep.
pub(crate) fn essence(program: &Source) -> String {
    let text = program.text();
    if program.has_extension("gvr") {
        return Vec::from_iter(text.lines().map(str::trim_end)).join("\n").trim().to_owned();
    }
    Vec::from_iter(pieces(text).map(|(_, bytes)| text[bytes].trim())).join("\n")
}

/// Whether a program holds no code, or only that of the starter.
pub(crate) fn is_untouched(exercise: &Exercise, program: &Source) -> bool {
    fn code(text: &str) -> Vec<&str> {
        pieces(text)
            .filter(|(piece, _)| *piece != Piece::Comment)
            .map(|(_, at)| &text[at])
            .collect()
    }
    let written = code(program.text());
    written.is_empty() || Language::ALL.iter().any(|it| code(exercise.starter(*it)) == written)
}

fn comments(program: &Source) -> Vec<&str> {
    let text = program.text();
    if program.has_extension("gvr") {
        return text.lines().filter_map(|line| Some(line.split_once('#')?.1)).collect();
    }
    pieces(text).filter(|(piece, _)| *piece == Piece::Comment).map(|(_, at)| &text[at]).collect()
}

/// The words of a text, in prose or in code, without case or accents.
fn words(text: &str) -> Vec<String> {
    let parts = text.split(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign));
    parts.filter(|part| !part.is_empty()).map(folded).collect()
}

impl Likeness {
    pub(crate) fn new() -> Self {
        Self {
            interpreter: Interpreter::new(),
            is_built_in: BTreeMap::from([("else".into(), true)]),
        }
    }

    /// Whether a program holds a comment or a name that neither its exercise nor the language gives.
    pub(crate) fn is_personal(&mut self, program: &Source, exercise: &Source) -> bool {
        let given = words(&exercise.text().replace("\\n", " "));
        let is_given = |text: &str| {
            let words = words(text);
            words.is_empty() || given.windows(words.len()).any(|run| run == words)
        };
        let translation = program.has_extension("gvr").then(|| formats::translate_gvr(program));
        let code =
            translation.as_ref().map_or(program.text(), |it| it.value.as_deref().unwrap_or(""));
        let names = pieces(code).filter(|(piece, _)| *piece == Piece::Name);
        let names = BTreeSet::from_iter(names.map(|(_, bytes)| &code[bytes]));
        comments(program).into_iter().any(|comment| !is_given(comment))
            || names.into_iter().any(|name| !is_given(name) && !self.is_built_in(name))
    }

    fn is_built_in(&mut self, name: &str) -> bool {
        *self.is_built_in.entry(name.to_lowercase()).or_insert_with(|| {
            let faults = self.interpreter.analyse(name).diagnostics;
            faults.iter().all(|fault| fault.code() != "unknown-word")
        })
    }
}
