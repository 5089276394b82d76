use serde::{Deserialize, Serialize};

use crate::gal::{Automaton, Category};
use crate::{Marks, Pile, Pose, Traits};

/// The most entities that a world holds. Past it, none can be created and `Egg` cannot be done.
pub const MAX_ENTITIES: usize = 20_000;

/// The number of an entity in its world. They start at 1, in the order of creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntityId(pub u32);

/// An actor other than the turtle, such as a guard or a ghost. An automaton drives it.
#[derive(Clone, Debug)]
pub struct Entity {
    pub(crate) id: EntityId,
    pub(crate) pose: Pose,
    pub(crate) controller: Controller,
    pub(crate) body: Body,
    pub(crate) bag: Pile,
}

/// The state that both entities and the turtle have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) traits: Traits,
    pub(crate) marks: Marks,
    /// The life and energy that it started with, and that its eggs get.
    pub(crate) born: (u32, u32),
}

impl Body {
    pub(crate) fn new(traits: Traits) -> Self {
        Self { born: (traits.life, traits.energy), traits, marks: Marks::default() }
    }
}

/// The automaton that drives an actor, and the index of its current state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Controller {
    pub(crate) automaton: Automaton,
    pub(crate) state: usize,
}

impl Controller {
    pub(crate) fn state_name(&self) -> &str {
        self.automaton.state_name(self.state).unwrap_or_default()
    }
}

impl Entity {
    /// Its number.
    pub fn id(&self) -> EntityId {
        self.id
    }

    /// Where it stands and faces.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// What drives it.
    pub fn automaton(&self) -> &Automaton {
        &self.controller.automaton
    }

    /// The name of the state that it is in.
    pub fn state(&self) -> &str {
        self.controller.state_name()
    }

    /// Its team, category, looks, life, energy and hand, as they are now.
    pub fn traits(&self) -> &Traits {
        &self.body.traits
    }

    /// The traits with which an egg of its kind starts.
    pub fn inheritance(&self) -> Traits {
        let (life, energy) = self.body.born;
        Traits { life, energy, hand: None, ..self.body.traits.clone() }
    }

    /// The name of its team.
    pub fn team(&self) -> &str {
        self.traits().team.as_deref().unwrap_or_default()
    }

    /// The name of its picture, such as `garde`.
    pub fn looks(&self) -> &str {
        self.traits().looks.as_deref().unwrap_or_default()
    }

    /// The category that the scene gave it.
    pub fn category(&self) -> Option<Category> {
        self.traits().category
    }

    /// The sides that it guards, and those from which it was just struck or pushed.
    pub fn marks(&self) -> Marks {
        self.body.marks
    }

    /// What it has stored.
    pub fn bag(&self) -> &Pile {
        &self.bag
    }
}

/// Entities are equal when they are alike in all but their number.
impl PartialEq for Entity {
    fn eq(&self, other: &Self) -> bool {
        (self.pose, &self.controller, &self.body, &self.bag)
            == (other.pose, &other.controller, &other.body, &other.bag)
    }
}
