//! The words that the prompt knows, to complete and to explain.

use std::collections::BTreeMap;

use bambin::{Group, Interpreter};
use bambin_syntax::{Piece, outline, pieces};

const MOST_GUESSES: usize = 3;

pub(super) struct Lexicon(BTreeMap<String, Known>);

struct Known {
    /// `None` for a name that the user defined.
    group: Option<Group>,
    operands: String,
    is_alias: bool,
}

impl Known {
    /// A child's own words and the turtle's come before those for building worlds, and Scheme's.
    fn rank(&self) -> u8 {
        match self.group {
            Some(Group::Scheme) => 2,
            Some(Group::Turtle | Group::Control | Group::Host) | None => 0,
            Some(_) => 1,
        }
    }
}

impl Lexicon {
    pub(super) fn of(interpreter: &Interpreter) -> Self {
        let mut names = BTreeMap::new();
        for word in interpreter.words() {
            let usage = word.usage();
            let operands = usage.split_once(' ').map_or("", |(_, operands)| operands);
            for name in word.aliases().iter().copied().chain([word.name()]) {
                let (group, is_alias) = (Some(word.group()), name != word.name());
                names.insert(name.to_owned(), Known { group, operands: operands.into(), is_alias });
            }
        }
        let own = |name| (name, Known { group: None, operands: String::new(), is_alias: false });
        let typable = |name: &String| !name.contains(|letter: char| letter.is_control());
        names.extend(interpreter.defined_names().into_iter().filter(typable).map(own));
        Self(names)
    }

    /// `Some(None)` for a name of the user's own.
    pub(super) fn group(&self, name: &str) -> Option<Option<Group>> {
        self.0.get(&name.to_lowercase()).map(|known| known.group)
    }

    /// The likeliest names that start so. Accented spellings wait for an accent.
    pub(super) fn completions(&self, start: &str) -> Vec<&str> {
        let start = start.to_lowercase();
        let later = self.0.range(start.clone()..);
        let found = later.take_while(|(name, _)| name.starts_with(&start));
        let key = |known: &Known| (known.is_alias, known.rank());
        let best = found.clone().map(|(_, known)| key(known)).min();
        found.filter(|(_, known)| Some(key(known)) == best).map(|(name, _)| name.as_str()).collect()
    }

    /// The completions of a word that is under way, when they are few enough to show.
    pub(super) fn guesses(&self, start: &str) -> Vec<&str> {
        let names = self.completions(start);
        let is_under_way = start.chars().count() >= 2 && self.group(start).is_none();
        if is_under_way && names.len() <= MOST_GUESSES { names } else { Vec::new() }
    }

    /// What to write next, when the entry ends with a bracket, a word and a space.
    pub(super) fn operands_after(&self, entry: &str) -> Option<String> {
        let (_, name) = entry.strip_suffix(' ')?.rsplit_once('(')?;
        Some(self.0.get(&name.to_lowercase())?.operands.clone())
    }
}

/// Where the word that ends `text` starts.
pub(super) fn word_start(text: &str) -> usize {
    match pieces(text).last() {
        Some((Piece::Name, bytes)) if bytes.end == text.len() => bytes.start,
        _ => text.len(),
    }
}

/// Whether `text` ends inside a string.
pub(super) fn is_in_text(text: &str) -> bool {
    let last = pieces(text).last();
    last.is_some_and(|(piece, bytes)| {
        piece == Piece::Text && outline(&text[bytes]).forms.is_empty()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lexicon() -> Lexicon {
        let mut interpreter = Interpreter::new();
        interpreter.run("(apprendre zigzag (avancer))").unwrap();
        Lexicon::of(&interpreter)
    }

    #[test]
    fn the_turtles_words_and_ones_own_come_before_scheme() {
        let lexicon = lexicon();
        assert_eq!(lexicon.completions("TOUR"), ["tourner-droite", "tourner-gauche"]);
        assert_eq!(lexicon.completions("z"), ["zigzag"]);
        assert_eq!(lexicon.completions("ze"), ["zero?"]);
        assert_eq!(lexicon.completions("rép"), ["répéter"]);
    }

    #[test]
    fn hints_finish_a_word_then_name_its_operands() {
        let lexicon = lexicon();
        assert_eq!(lexicon.guesses("ava"), ["avancer"]);
        assert!(lexicon.guesses("poser").is_empty() && lexicon.guesses("string-").is_empty());
        assert_eq!(lexicon.operands_after("(si oui (prendre ").as_deref(), Some("objet)"));
    }

    #[test]
    fn a_closed_string_is_left() {
        assert!(is_in_text("(load \"a\\\""));
        assert!(!is_in_text("(load \"a\""));
    }
}
