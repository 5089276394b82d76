//! The names and checks that Bambin's words have in the interpreter and in the Steel module alike.

use bambin_core::{Coordinates, Turn, World};
use bambin_messages::{Error, error};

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
    pub const REPETER: &[&str] = &["répéter"];
    pub const REVENIR_AU_DEPART: &[&str] = &["revenir-au-départ"];
}

/// Whether a condition takes the symbol of that name as false.
#[inline]
pub fn is_false_symbol(name: &str) -> bool {
    matches!(name, NOTHING | "non")
}

/// The numbering that `creer-monde` knows by that name.
pub fn coordinates(name: &str) -> Option<Coordinates> {
    match name {
        "plateau" => Some(Coordinates::Board),
        "rues" => Some(Coordinates::Streets),
        _ => None,
    }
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
