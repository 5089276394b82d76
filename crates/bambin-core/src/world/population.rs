//! The entities of a world, the turtle's traits, and the categories of objects.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::World;
use crate::entity::{Body, Controller};
use crate::gal::{Automaton, Category};
use crate::{Actor, Entity, EntityId, Marks, Object, Pile, Pose, Position, Traits};

/// The turtle's team and looks, unless a scene says otherwise.
pub(super) const TURTLE: &str = "tortue";

#[derive(Clone, Debug)]
pub(super) struct Population {
    /// Events name an automaton by its index here.
    pub(super) automata: IndexSet<Automaton, FxBuildHasher>,
    /// Unordered, so that a removal takes constant time.
    pub(super) entities: IndexMap<EntityId, Entity, FxBuildHasher>,
    pub(super) cells: FxHashMap<Position, EntityId>,
    pub(super) last_id: u32,
    /// Objects of the default category, `P`, are left out.
    pub(super) categories: IndexMap<Object, Category, FxBuildHasher>,
    pub(super) turtle: Body,
    pub(super) driver: Option<Controller>,
}

impl Default for Population {
    fn default() -> Self {
        Self {
            automata: IndexSet::default(),
            entities: IndexMap::default(),
            cells: FxHashMap::default(),
            last_id: 0,
            categories: IndexMap::default(),
            turtle: Body::new(Traits::default().with_defaults(TURTLE)),
            driver: None,
        }
    }
}

impl Population {
    pub(super) fn in_order(&self) -> Vec<&Entity> {
        let mut entities: Vec<&Entity> = self.entities.values().collect();
        entities.sort_by_key(|entity| entity.id);
        entities
    }

    pub(super) fn is_lively(&self) -> bool {
        !self.entities.is_empty()
            || !self.categories.is_empty()
            || self.driver.is_some()
            || self.turtle.traits.life == 0
            || self.turtle.marks != Marks::default()
    }
}

impl PartialEq for Population {
    fn eq(&self, other: &Self) -> bool {
        (&self.categories, &self.turtle, &self.driver, self.in_order())
            == (&other.categories, &other.turtle, &other.driver, other.in_order())
    }
}

impl World {
    /// Whether a tick could change anything. While this is false, the turtle's actions need none.
    #[inline]
    pub fn is_lively(&self) -> bool {
        self.lively
    }

    /// Whether it has entities, categories of objects, or a turtle that is not the default one.
    pub fn has_population(&self) -> bool {
        self.lively || self.population.turtle != Population::default().turtle
    }

    /// Every entity, in the order of creation.
    pub fn entities(&self) -> Vec<&Entity> {
        self.population.in_order()
    }

    /// How many entities there are.
    pub fn entity_count(&self) -> usize {
        self.population.entities.len()
    }

    /// The entity of that number, while it lives.
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.population.entities.get(&id)
    }

    /// The entity on that cell.
    pub fn entity_at(&self, at: impl Into<Position>) -> Option<&Entity> {
        self.entity(*self.population.cells.get(&at.into())?)
    }

    /// The actor on that cell.
    pub fn actor_at(&self, at: impl Into<Position>) -> Option<Actor> {
        let at = at.into();
        let entity = || self.population.cells.get(&at).copied().map(Actor::Entity);
        (at == self.turtle.at).then_some(Actor::Turtle).or_else(entity)
    }

    /// The turtle's team, life, energy and hand.
    pub fn turtle_traits(&self) -> &Traits {
        &self.population.turtle.traits
    }

    /// The automaton that drives an actor, and the name of its state.
    pub fn mind_of(&self, actor: Actor) -> Option<(&Automaton, &str)> {
        self.controller(actor).map(|controller| (&controller.automaton, controller.state_name()))
    }

    /// The category of the objects of that name: `O` for `mur`, and `P` unless one was given.
    pub fn category(&self, name: &str) -> Category {
        let default = if name == Object::WALL { Category::Obstacle } else { Category::Pickable };
        self.population.categories.get(name).copied().unwrap_or(default)
    }

    /// The kinds of object that were given a category other than `P`.
    pub fn categories(&self) -> impl Iterator<Item = (&Object, Category)> {
        self.population.categories.iter().map(|(object, category)| (object, *category))
    }

    /// Where an actor stands and faces. `None` for an entity that was removed.
    pub fn pose_of(&self, actor: Actor) -> Option<Pose> {
        match actor {
            Actor::Turtle => Some(self.turtle),
            Actor::Entity(id) => self.entity(id).map(Entity::pose),
        }
    }

    /// An actor's team, category, looks, life, energy and hand.
    pub fn traits(&self, actor: Actor) -> Option<&Traits> {
        self.body(actor).map(|body| &body.traits)
    }

    /// The sides that an actor guards, and those from which it was just struck or pushed.
    pub fn marks(&self, actor: Actor) -> Option<Marks> {
        self.body(actor).map(|body| body.marks)
    }

    /// What an actor has stored.
    pub fn bag_of(&self, actor: Actor) -> Option<&Pile> {
        match actor {
            Actor::Turtle => Some(&self.bag),
            Actor::Entity(id) => self.entity(id).map(Entity::bag),
        }
    }

    pub(super) fn body(&self, actor: Actor) -> Option<&Body> {
        match actor {
            Actor::Turtle => Some(&self.population.turtle),
            Actor::Entity(id) => self.entity(id).map(|entity| &entity.body),
        }
    }

    pub(super) fn controller(&self, actor: Actor) -> Option<&Controller> {
        match actor {
            Actor::Turtle => self.population.driver.as_ref(),
            Actor::Entity(id) => self.entity(id).map(|entity| &entity.controller),
        }
    }
}
