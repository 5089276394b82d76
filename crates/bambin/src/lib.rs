//! Bambin is a small French language in which children drive a turtle round a grid.

pub mod draw;
mod error;
pub mod formats;
mod language;
mod messages;
mod source;

pub use bambin_core::gal::{Action, Automaton, Category, Key, Way};
pub use bambin_core::{
    Actor, Bounds, Coordinates, Count, Direction, Entity, EntityId, Event, Heading, Headings,
    Marks, Object, Obstacle, Pile, Place, Pose, Position, Random, Refusal, Signal, Traits, Turn,
    Wall, World, WorldReport,
};
pub use error::Error;
pub use language::Language;
pub use source::{Source, Span};

/// What Bambin's own front ends share with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use bambin_formats::{Argument, Fault, MAX_FILE_SIZE, Message, nearest};

    pub use crate::draw::svg::sprites::{SPRITES, sprite_id};
    pub use crate::messages::{Catalogue, MESSAGES, printable};
}
