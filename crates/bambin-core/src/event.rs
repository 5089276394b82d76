use serde::{Deserialize, Serialize};

use crate::{Count, Direction, Object, Pose, Position, World};

/// Who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Actor {
    /// The turtle.
    Turtle,
}

/// One change to a world. [`World::apply`] makes the same change again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// Someone went to another cell.
    Moved {
        /// Who moved.
        actor: Actor,
        /// The cell left.
        from: Position,
        /// The cell reached.
        to: Position,
    },
    /// Someone turned on the spot.
    Turned {
        /// Who turned.
        actor: Actor,
        /// The new way ahead.
        facing: Direction,
    },
    /// The turtle moved an object from its cell to its bag.
    Took {
        /// The object.
        object: Object,
    },
    /// The turtle moved an object from its bag to its cell.
    Put {
        /// The object.
        object: Object,
    },
    /// Objects were added to a cell.
    ObjectsAdded {
        /// The cell.
        at: Position,
        /// Their kind.
        object: Object,
        /// How many.
        count: u64,
    },
    /// An object was removed from a cell.
    ObjectRemoved {
        /// The cell.
        at: Position,
        /// The object.
        object: Object,
    },
    /// A wall was built.
    WallAdded {
        /// A cell that the wall touches.
        at: Position,
        /// The side of that cell.
        side: Direction,
    },
    /// Objects were added to the turtle's bag.
    BagFilled {
        /// Their kind.
        object: Object,
        /// How many.
        count: Count,
    },
    /// The turtle's bag was emptied.
    BagEmptied,
    /// The turtle was set down somewhere, and forgot its way.
    TurtlePlaced {
        /// Where it now stands.
        pose: Pose,
    },
    /// Another world took the place of this one.
    WorldReplaced {
        /// The new world.
        world: Box<World>,
    },
}

impl Event {
    /// Whether this is one of the turtle's actions: a move, a turn, a take or a put.
    pub fn is_action(&self) -> bool {
        self.is_turtle_motion() || matches!(self, Self::Took { .. } | Self::Put { .. })
    }

    /// Whether the turtle moved or turned, which is when a frame is drawn.
    pub fn is_turtle_motion(&self) -> bool {
        matches!(
            self,
            Self::Moved { actor: Actor::Turtle, .. } | Self::Turned { actor: Actor::Turtle, .. }
        )
    }
}
