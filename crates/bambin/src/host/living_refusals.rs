//! The refusals that only entities and the turtle's further words meet.

use bambin_core::{MAX_ENTITIES, Refusal};

use crate::Error;

pub(super) fn error_for(refusal: Refusal) -> Error {
    match refusal {
        Refusal::TooManyEntities => {
            Error::new("size-limit", "too-many-entities").with("limit", MAX_ENTITIES)
        }
        Refusal::Occupied(at) => Error::new("occupied", "occupied").with("x", at.x).with("y", at.y),
        Refusal::NoSuchEntity(id) => {
            Error::new("no-such-entity", "no-such-entity").with("number", id.0)
        }
        Refusal::NoSuchState => Error::new("wrong-value", "no-automaton"),
        Refusal::FixedCategory => Error::new("wrong-value", "fixed-category"),
        Refusal::NoLife => Error::new("no-life", "no-life"),
        Refusal::NoEnergy => Error::new("no-energy", "no-energy"),
        Refusal::WrongWay => Error::new("wrong-value", "wrong-way"),
        Refusal::NothingThere(at) => {
            Error::new("nothing-to-take", "nothing-there").with("x", at.x).with("y", at.y)
        }
        Refusal::NoRoom => Error::new("occupied", "no-room"),
        Refusal::HandFull(object) => {
            Error::new("hand-full", "hand-full").with("object", object.name())
        }
        Refusal::HandEmpty => Error::new("hand-empty", "hand-empty"),
        Refusal::BagEmpty => Error::new("not-in-bag", "bag-empty"),
        _ => Error::new("refused", "refused"),
    }
}
