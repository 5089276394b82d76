//! GvR's words, in English and French, and what each is in Bambin.

use std::fmt;

use bambin_formats::without_accents;

use self::Code::{Beeper, Call, Facing, Not, One, Word};
use crate::Id;

/// The English word, the French word, and their meaning.
type Entry<T> = (&'static str, &'static str, T);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    Define,
    Do,
    While,
    If,
    Elif,
    Else,
}

pub(super) const KEYWORDS: &[Entry<Keyword>] = &[
    ("define", "definis", Keyword::Define),
    ("do", "repete", Keyword::Do),
    ("while", "tant_que", Keyword::While),
    ("if", "si", Keyword::If),
    ("elif", "sinon_si", Keyword::Elif),
    ("else", "sinon", Keyword::Else),
];

/// What an action or a test is in Bambin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Code {
    Call(Id, &'static [Code]),
    Not(&'static Code),
    Facing(Id),
    Word(Id),
    Beeper,
    One,
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call(word, operands) => {
                write!(formatter, "({word}")?;
                operands.iter().try_for_each(|operand| write!(formatter, " {operand}"))?;
                formatter.write_str(")")
            }
            Not(test) => write!(formatter, "({} {test})", Id::PAS),
            Facing(direction) => write!(formatter, "({} ({}) {direction})", Id::EQ, Id::DIRECTION),
            Word(word) => word.fmt(formatter),
            // It is quoted so that the program also runs where no world has bound it.
            Beeper => write!(formatter, "'{BEEPER}"),
            One => formatter.write_str("1"),
        }
    }
}

pub(super) const BEEPER: &str = "sonnette";
pub(super) const PASS: Code = Call(Id::FAIRE, &[]);
pub(super) const ADD_BEEPER: Code = Call(Id::REMPLIR_LE_SAC, &[Beeper, One]);
const FRONT_IS_CLEAR: Code = Call(Id::PEUT_AVANCER, &[]);
const LEFT_IS_CLEAR: Code = Call(Id::PEUT_ALLER, &[Word(Id::GAUCHE)]);
const RIGHT_IS_CLEAR: Code = Call(Id::PEUT_ALLER, &[Word(Id::DROITE)]);
const BEEPER_HERE: Code = Call(Id::OBJET_ICI, &[Beeper]);
const BEEPER_IN_BAG: Code = Call(Id::DANS_LE_SAC, &[Beeper]);

pub(super) const ACTIONS: &[Entry<Code>] = &[
    ("move", "avance", Call(Id::AVANCER, &[])),
    ("turnleft", "tourne_a_gauche", Call(Id::TOURNER_GAUCHE, &[])),
    ("pickbeeper", "recupere_une_balise", Call(Id::PRENDRE, &[Beeper])),
    ("putbeeper", "place_une_balise", Call(Id::POSER, &[Beeper])),
    ("turnoff", "eteindre", Call(Id::ARRETER, &[])),
    ("pass", "pass", PASS),
];

/// It takes the next word as its order.
pub(super) const CHEAT: &[Entry<()>] = &[("cheat", "triche", ())];

/// The one order of `cheat` that changes the world. The others drive GvR's window.
pub(super) const MAKE_BEEPER: &str = "makebeeper";

pub(super) const TESTS: &[Entry<Code>] = &[
    ("front_is_clear", "voie_frontale_libre", FRONT_IS_CLEAR),
    ("front_is_blocked", "voie_frontale_bloquee", Not(&FRONT_IS_CLEAR)),
    ("left_is_clear", "voie_gauche_libre", LEFT_IS_CLEAR),
    ("left_is_blocked", "voie_gauche_bloquee", Not(&LEFT_IS_CLEAR)),
    ("right_is_clear", "voie_droite_libre", RIGHT_IS_CLEAR),
    ("right_is_blocked", "voie_droite_bloquee", Not(&RIGHT_IS_CLEAR)),
    ("next_to_a_beeper", "proche_d_une_balise", BEEPER_HERE),
    ("not_next_to_a_beeper", "pas_proche_d_une_balise", Not(&BEEPER_HERE)),
    ("any_beepers_in_beeper_bag", "au_moins_une_balise_dans_le_sac", BEEPER_IN_BAG),
    ("no_beepers_in_beeper_bag", "plus_de_balise_dans_le_sac", Not(&BEEPER_IN_BAG)),
    ("facing_north", "face_au_nord", Facing(Id::NORD)),
    ("facing_south", "face_au_sud", Facing(Id::SUD)),
    ("facing_east", "face_a_l_est", Facing(Id::EST)),
    ("facing_west", "face_a_l_ouest", Facing(Id::OUEST)),
    ("not_facing_north", "pas_face_au_nord", Not(&Facing(Id::NORD))),
    ("not_facing_south", "pas_face_au_sud", Not(&Facing(Id::SUD))),
    ("not_facing_east", "pas_face_a_l_est", Not(&Facing(Id::EST))),
    ("not_facing_west", "pas_face_a_l_ouest", Not(&Facing(Id::OUEST))),
];

/// The meaning of `word` in `table`. It may have accents, and hyphens for its underscores.
pub(super) fn look_up<T: Copy>(table: &[Entry<T>], word: &str) -> Option<T> {
    let find = |word: &str| table.iter().find(|entry| entry.0 == word || entry.1 == word);
    find(word).or_else(|| find(&without_accents(word).replace('-', "_"))).map(|entry| entry.2)
}

pub(super) fn spellings<T>(table: &[Entry<T>]) -> impl Iterator<Item = &str> {
    table.iter().flat_map(|entry| [entry.0, entry.1])
}
