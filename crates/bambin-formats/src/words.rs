//! The names and checks that Bambin's words have in the interpreter and in the Steel module alike.

use bambin_core::{Colour, Coordinates, Direction, Object, Turn, World};
use bambin_messages::{Error, error, without_accents};

use crate::school::same_text;

/// What an empty cell shows.
pub const NOTHING: &str = "rien";

/// The count of a supply that never runs out.
pub const ENDLESS: &str = "infini";

/// The sides of the turtle, in each of their spellings.
pub const SIDES: [(&str, Turn); 5] = [
    ("devant", Turn::Front),
    ("droite", Turn::Right),
    ("derriere", Turn::Back),
    (spellings::DERRIERE[0], Turn::Back),
    ("gauche", Turn::Left),
];

/// A world keeps the name of each kind of object, and weighs them all alike.
const LONGEST_OBJECT_NAME: usize = 100;

/// The other spellings of each word that has some.
#[allow(missing_docs)]
pub mod spellings {
    pub const ARRETER: &[&str] = &["arrêter"];
    pub const CREER_MONDE: &[&str] = &["créer-monde"];
    pub const CREER_OBJET: &[&str] = &["créer-objet"];
    pub const DECRIRE: &[&str] = &["décrire"];
    pub const DERRIERE: &[&str] = &["derrière"];
    pub const ECRIRE: &[&str] = &["écrire"];
    pub const EGAL: &[&str] = &["égal?"];
    pub const JUSQU_A: &[&str] = &["jusqu'à", "jusqu'a", "jusqu-à"];
    pub const REPETER: &[&str] = &["répéter"];
    pub const REVENIR_AU_DEPART: &[&str] = &["revenir-au-départ"];
}

/// Whether a condition takes the symbol of that name as false.
#[inline]
pub fn is_false_symbol(name: &str) -> bool {
    matches!(name, NOTHING | "non")
}

/// Whether a condition takes that text as false: it is `non`, as a pupil types it.
#[inline]
pub fn is_false_text(text: &str) -> bool {
    text.eq_ignore_ascii_case("non")
}

/// How `oui` and `non` are written.
pub fn truth_name(truth: bool) -> &'static str {
    if truth { "oui" } else { "non" }
}

/// The numbering that `creer-monde` knows by that name.
pub fn coordinates(name: &str) -> Option<Coordinates> {
    match name {
        "plateau" => Some(Coordinates::Board),
        "rues" => Some(Coordinates::Streets),
        _ => None,
    }
}

/// Whether a name, which a pupil may have typed with any case and accents, is that word.
pub fn is_name_of(name: &str, word: &str) -> bool {
    // A letter and its accent take three bytes at most, so a long text is refused at once.
    name.len() <= 3 * word.len() && same_text(name, word)
}

/// The side of the turtle that has that name.
#[inline]
pub fn side(name: &str) -> Option<Turn> {
    let exact = SIDES.iter().find(|(word, _)| *word == name);
    exact.or_else(|| SIDES.iter().find(|(word, _)| is_name_of(name, word))).map(|(_, side)| *side)
}

/// The direction that has that name.
pub fn direction(name: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| is_name_of(name, direction.word()))
}

/// The colour that has that name.
pub fn colour(name: &str) -> Option<Colour> {
    Colour::ALL.iter().copied().find(|colour| is_name_of(name, colour.word()))
}

/// The paint that a name stands for: a colour, or none for `rien`.
pub fn paint(name: &str) -> Option<Option<Colour>> {
    colour(name).map(Some).or_else(|| is_name_of(name, NOTHING).then_some(None))
}

/// The symbol for a cell's paint.
pub fn paint_name(paint: Option<Colour>) -> &'static str {
    paint.map_or(NOTHING, Colour::word)
}

/// An answer to `demander` as Scheme writes numbers, if it may be one: `2,5` gives `2.5`.
pub fn numeral(answer: &str) -> Option<String> {
    let numeral = answer.replace(',', ".").replace('−', "-").to_ascii_lowercase();
    numeral.chars().all(|sign| sign.is_ascii_digit() || "+-./e".contains(sign)).then_some(numeral)
}

/// A name without its accents and ligatures: `trésor` is `tresor`, and `œuf` is `oeuf`.
pub fn plain_spelling(name: &str) -> String {
    if name.is_ascii() {
        return name.to_owned();
    }
    without_accents(name).replace('œ', "oe").replace('æ', "ae")
}

/// The kind of object that `name` is another spelling of, if the world has no kind of that name.
///
/// It looks at every kind.
pub fn respelt_object(world: &World, name: &str) -> Option<Object> {
    if world.knows(name) {
        return None;
    }
    let plain = plain_spelling(name);
    let is_meant =
        |kind: &str| if kind.is_ascii() { kind == plain } else { plain_spelling(kind) == plain };
    world.kinds().find(|kind| is_meant(kind.name())).cloned()
}

/// Refuses a name that is too long for an object.
pub fn check_object_name(name: &str) -> Result<(), Error> {
    if name.chars().nth(LONGEST_OBJECT_NAME).is_some() {
        return Err(error!("size-limit", "word-too-long", limit = LONGEST_OBJECT_NAME));
    }
    Ok(())
}

/// Refuses to go back further than the turtle remembers, before it takes any step.
///
/// A turtle that remembers nothing passes, since the world refuses its first step.
pub fn check_steps_back(world: &World, steps: usize) -> Result<(), Error> {
    match world.remembered() {
        remembered @ 1.. if steps > remembered => {
            Err(error!("nothing-to-undo", "too-little-to-undo", remembered))
        }
        _ => Ok(()),
    }
}
