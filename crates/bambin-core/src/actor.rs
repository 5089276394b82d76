use serde::{Deserialize, Serialize};

use crate::{EntityId, Position};

/// The turtle or an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Actor {
    /// The turtle.
    Turtle,
    /// An entity.
    Entity(EntityId),
}

/// Where an object can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Place {
    /// On a cell.
    Cell(Position),
    /// In an actor's hand.
    Hand(Actor),
    /// In an actor's bag.
    Bag(Actor),
    /// Out of the world.
    Nowhere,
}
