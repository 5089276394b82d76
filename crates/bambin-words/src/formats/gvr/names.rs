//! The names that a program defines.

use std::collections::{HashMap, HashSet};

use bambin_formats::{Fault, nearest, without_accents};
use bambin_messages::message;
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::line::{Line, Word};
use super::vocabulary::{ACTIONS, BEEPER, KEYWORDS, Keyword, TESTS, look_up, spellings};
use crate::Id;

/// Words that a translation uses or that Bambin watches, and the syntax that a pupil would add.
#[rustfmt::skip]
const RESERVED: &[Id] = &[
    Id::AVANCER, Id::TOURNER_GAUCHE, Id::PRENDRE, Id::POSER, Id::ARRETER, Id::FAIRE, Id::REPETER,
    Id::TANT_QUE, Id::SI, Id::COND, Id::PAS, Id::APPRENDRE, Id::PEUT_AVANCER, Id::PEUT_ALLER,
    Id::OBJET_ICI, Id::DANS_LE_SAC, Id::EQ, Id::DIRECTION, Id::GAUCHE, Id::DROITE, Id::NORD,
    Id::EST, Id::SUD, Id::OUEST, Id::VOIR_LE_MONDE, Id::MONDE, Id::LIMITE_X, Id::LIMITE_Y, Id::OUI,
    Id::NON, Id::RIEN, Id::ET, Id::OU, Id::QUOTE, Id::DEFINE, Id::LAMBDA, Id::BEGIN, Id::IF,
    Id::LET, Id::SET,
];

/// A suggestion is looked for among so many defined names.
const MOST_SUGGESTED: usize = 1000;

pub(super) struct Names {
    /// Every name that the program defines, and whether the parser has passed its `define`.
    defined: IndexMap<String, bool>,
    /// The words that this translation uses, besides [`RESERVED`].
    reserved: HashSet<Id>,
}

impl Names {
    pub fn defined_in(lines: &[Line]) -> Self {
        let defines = |line: &&Line| look_up(KEYWORDS, line.words[0].text) == Some(Keyword::Define);
        let names = lines.iter().filter(defines).filter_map(|line| line.words.get(1));
        let names = names.filter(|name| is_name(name.text));
        let defined = names.map(|name| (name.text.nfc().collect(), false)).collect();
        Self { defined, reserved: HashSet::new() }
    }

    pub fn reserve(&mut self, word: Id) {
        self.reserved.insert(word);
    }

    /// The number of a defined name, and whether its `define` has been passed.
    pub fn find(&self, name: &str) -> Option<(usize, bool)> {
        let (number, _, passed) = self.defined.get_full(&name.nfc().collect::<String>())?;
        Some((number, *passed))
    }

    pub fn pass(&mut self, number: usize) {
        self.defined[number] = true;
    }

    /// The fault for a word that is neither an action nor defined.
    pub fn unknown(&self, word: Word, suggest: bool) -> Fault {
        let fault = |message| Fault::new("unknown-word", message, word.span());
        if !suggest {
            return fault(message!("gvr-unknown", word = word.text));
        }
        let bare = word.text.trim_matches(['(', ')', ';', ',', '.']);
        let defined = self.defined.keys().map(String::as_str).take(MOST_SUGGESTED);
        let is_right_turn =
            nearest(bare, ["turnright", "tourne_a_droite", "turnleft", "tourne_a_gauche"])
                .is_some_and(|turn| look_up(ACTIONS, turn).is_none());
        let known = spellings(ACTIONS).chain(spellings(KEYWORDS)).filter(|_| !is_right_turn);
        match nearest(bare, defined.chain(known)) {
            _ if look_up(TESTS, bare).is_some() => {
                fault(message!("gvr-test-alone", word = word.text))
            }
            Some(nearest) => fault(message!("gvr-misspelt", word = word.text, nearest)),
            None if is_right_turn => fault(message!("gvr-no-right-turn", word = word.text)),
            None => fault(message!("gvr-unknown", word = word.text)),
        }
    }

    /// The Bambin spelling of each name, by number: its own wherever that is free.
    pub fn in_bambin(&self) -> Vec<String> {
        let reserved: HashSet<_> = RESERVED
            .iter()
            .chain(&self.reserved)
            .map(|id| id.name())
            .chain(["else", BEEPER])
            .collect();
        let mut taken = HashSet::new();
        let mut tries = HashMap::<String, usize>::new();
        let mut spell = |name: &String| {
            let mut stem: String = name.to_lowercase().nfc().collect();
            let could_be_number =
                !stem.starts_with(|first: char| first.is_alphabetic() || first == '_');
            if could_be_number || reserved.contains(without_accents(&stem).as_str()) {
                stem.insert_str(0, "mon-");
            }
            let tried = tries.entry(without_accents(&stem)).or_default();
            loop {
                *tried += 1;
                let spelling = if *tried == 1 { stem.clone() } else { format!("{stem}-{tried}") };
                if taken.insert(without_accents(&spelling)) {
                    return spelling;
                }
            }
        };
        self.defined.keys().map(&mut spell).collect()
    }
}

/// Whether the word is made of what a Scheme name may hold.
fn is_name(word: &str) -> bool {
    word.chars().all(|letter| {
        letter.is_alphanumeric() || is_combining_mark(letter) || "_-?!*<>=+/.$%&^~".contains(letter)
    })
}
