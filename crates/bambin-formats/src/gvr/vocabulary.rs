//! GvR's words, in English and French, and what each is in Bambin.

use crate::without_accents;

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

/// `sonnette` is quoted so that the program also runs where no world has bound it.
pub(super) const ACTIONS: &[Entry<&str>] = &[
    ("move", "avance", "(avancer)"),
    ("turnleft", "tourne_a_gauche", "(tourner-gauche)"),
    ("pickbeeper", "recupere_une_balise", "(prendre 'sonnette)"),
    ("putbeeper", "place_une_balise", "(poser 'sonnette)"),
    ("turnoff", "eteindre", "(arreter)"),
    ("pass", "pass", "(faire)"),
];

/// It takes the next word as its order.
pub(super) const CHEAT: &[Entry<()>] = &[("cheat", "triche", ())];

/// The one order of `cheat` that changes the world. The others drive GvR's window.
pub(super) const MAKE_BEEPER: &str = "makebeeper";

#[rustfmt::skip]
pub(super) const TESTS: &[Entry<&str>] = &[
    ("front_is_clear", "voie_frontale_libre", "(peut-avancer?)"),
    ("front_is_blocked", "voie_frontale_bloquee", "(pas (peut-avancer?))"),
    ("left_is_clear", "voie_gauche_libre", "(peut-aller? gauche)"),
    ("left_is_blocked", "voie_gauche_bloquee", "(pas (peut-aller? gauche))"),
    ("right_is_clear", "voie_droite_libre", "(peut-aller? droite)"),
    ("right_is_blocked", "voie_droite_bloquee", "(pas (peut-aller? droite))"),
    ("next_to_a_beeper", "proche_d_une_balise", "(objet-ici? 'sonnette)"),
    ("not_next_to_a_beeper", "pas_proche_d_une_balise", "(pas (objet-ici? 'sonnette))"),
    ("any_beepers_in_beeper_bag", "au_moins_une_balise_dans_le_sac", "(dans-le-sac? 'sonnette)"),
    ("no_beepers_in_beeper_bag", "plus_de_balise_dans_le_sac", "(pas (dans-le-sac? 'sonnette))"),
    ("facing_north", "face_au_nord", "(eq? (direction) nord)"),
    ("facing_south", "face_au_sud", "(eq? (direction) sud)"),
    ("facing_east", "face_a_l_est", "(eq? (direction) est)"),
    ("facing_west", "face_a_l_ouest", "(eq? (direction) ouest)"),
    ("not_facing_north", "pas_face_au_nord", "(pas (eq? (direction) nord))"),
    ("not_facing_south", "pas_face_au_sud", "(pas (eq? (direction) sud))"),
    ("not_facing_east", "pas_face_a_l_est", "(pas (eq? (direction) est))"),
    ("not_facing_west", "pas_face_a_l_ouest", "(pas (eq? (direction) ouest))"),
];

/// The meaning of `word` in `table`. It may have accents, and hyphens for its underscores.
pub(super) fn look_up<T: Copy>(table: &[Entry<T>], word: &str) -> Option<T> {
    let find = |word: &str| table.iter().find(|entry| entry.0 == word || entry.1 == word);
    find(word).or_else(|| find(&without_accents(word).replace('-', "_"))).map(|entry| entry.2)
}

pub(super) fn spellings<T>(table: &[Entry<T>]) -> impl Iterator<Item = &str> {
    table.iter().flat_map(|entry| [entry.0, entry.1])
}
