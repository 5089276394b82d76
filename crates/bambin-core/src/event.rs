use serde::{Deserialize, Serialize};

use crate::gal::{Automaton, Category};
use crate::{
    Actor, Count, Direction, EntityId, Marks, Object, Place, Pose, Position, Traits, World,
};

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
    /// An automaton came into use. Later events name it by its rank among these, from 0.
    AutomatonAdded {
        /// The automaton.
        automaton: Automaton,
    },
    /// An entity was created or laid.
    EntityAdded {
        /// Its number.
        id: EntityId,
        /// The rank of its automaton.
        automaton: usize,
        /// Where it stands.
        pose: Pose,
        /// What it starts with.
        traits: Box<Traits>,
    },
    /// An entity is gone.
    EntityRemoved {
        /// Its number.
        id: EntityId,
    },
    /// An automaton took over the turtle, or let go of it.
    TurtleDriven {
        /// The rank of the automaton.
        automaton: Option<usize>,
    },
    /// Someone's automaton went to another state.
    StateChanged {
        /// Whose.
        actor: Actor,
        /// The rank of the state in [`Automaton::states`].
        state: usize,
    },
    /// A scene changed someone's traits.
    TraitsChanged {
        /// Whose.
        actor: Actor,
        /// The new ones.
        traits: Box<Traits>,
    },
    /// Someone dealt a blow. What it did comes in the next events.
    Hit {
        /// Who dealt it.
        actor: Actor,
        /// The cell that it reached.
        at: Position,
    },
    /// Someone lost life.
    LifeChanged {
        /// Who did.
        actor: Actor,
        /// What is left.
        life: u32,
    },
    /// Someone spent or regained energy.
    EnergyChanged {
        /// Who did.
        actor: Actor,
        /// What they now have.
        energy: u32,
    },
    /// Someone put up or let down a guard, or was struck or pushed.
    Marked {
        /// Who did.
        actor: Actor,
        /// Their marks from now on.
        marks: Marks,
    },
    /// Objects were added to someone's bag.
    Given {
        /// Whose.
        actor: Actor,
        /// Their kind.
        object: Object,
        /// How many.
        count: u64,
    },
    /// An object was picked, thrown, stored, taken out or pushed.
    Carried {
        /// The object.
        object: Object,
        /// Where it was.
        from: Place,
        /// Where it is.
        to: Place,
    },
    /// A kind of object was given a category.
    CategoryGiven {
        /// The kind.
        object: Object,
        /// The category.
        category: Category,
    },
    /// A tick ended: everyone has had their turn.
    Ticked,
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
