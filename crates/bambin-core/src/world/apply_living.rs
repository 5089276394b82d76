//! The part of [`World::apply`] that concerns entities, and the turtle's life among them.

use super::World;
use super::index::Index;
use super::population::TURTLE;
use crate::entity::{Body, Mind};
use crate::gal::Category;
use crate::{Actor, Count, Entity, EntityId, Event, Object, Pile, Place, Pose, Position, Traits};

impl World {
    pub(super) fn apply_to_living(&mut self, event: &Event) {
        match event {
            Event::Moved { actor: Actor::Entity(id), to, .. } => self.move_entity(*id, *to),
            Event::Turned { actor: Actor::Entity(id), facing } => {
                if let Some(entity) = self.population.entities.get_mut(id) {
                    entity.pose.facing = *facing;
                }
            }
            Event::AutomatonAdded { automaton } => {
                self.population.automata.insert(automaton.clone());
            }
            Event::EntityAdded { id, automaton, pose, traits } => {
                self.insert_entity(*id, *automaton, *pose, traits);
            }
            Event::EntityRemoved { id } => self.delete_entity(*id),
            Event::TurtleDriven { automaton } => {
                self.population.driver = automaton.and_then(|rank| self.fresh_mind(rank));
            }
            Event::StateChanged { actor, state } => self.enter_state(*actor, *state),
            Event::TraitsChanged { actor, traits } => self.replace_traits(*actor, traits),
            Event::LifeChanged { actor, life } => {
                self.edit(*actor, |body| body.traits.life = *life)
            }
            Event::EnergyChanged { actor, energy } => {
                self.edit(*actor, |body| body.traits.energy = *energy);
            }
            Event::Marked { actor, marks } => self.edit(*actor, |body| body.marks = *marks),
            Event::Given { actor, object, count } => {
                self.add_to(Place::Bag(*actor), object, *count)
            }
            Event::Carried { object, from, to } => {
                self.remove_from(*from, object);
                self.add_to(*to, object, 1);
            }
            Event::CategoryGiven { object, category } => {
                let object = self.declare(object.name());
                match category {
                    Category::Pickable => self.population.categories.swap_remove(&object),
                    _ => self.population.categories.insert(object, *category),
                };
                self.index = Index::default();
            }
            _ => {}
        }
        self.lively = self.population.is_lively();
    }

    fn fresh_mind(&self, rank: usize) -> Option<Mind> {
        Some(Mind { automaton: self.population.automata.get_index(rank)?.clone(), state: 0 })
    }

    fn is_vacant(&self, at: Position) -> bool {
        self.contains(at) && !self.population.cells.contains_key(&at)
    }

    fn insert_entity(&mut self, id: EntityId, automaton: usize, pose: Pose, traits: &Traits) {
        let Some(mind) = self.fresh_mind(automaton) else { return };
        if self.is_vacant(pose.at) && self.entity(id).is_none() {
            let body = Body::new(traits.clone().settled(mind.automaton.name()));
            self.population.entities.insert(id, Entity { id, pose, mind, body, bag: Pile::EMPTY });
            self.population.last_id = self.population.last_id.max(id.0);
            self.relocate(id, None, Some(pose.at));
            self.declare_hand(traits);
        }
    }

    fn move_entity(&mut self, id: EntityId, to: Position) {
        if self.is_vacant(to)
            && let Some(entity) = self.population.entities.get_mut(&id)
        {
            let from = std::mem::replace(&mut entity.pose.at, to);
            self.relocate(id, Some(from), Some(to));
        }
    }

    fn delete_entity(&mut self, id: EntityId) {
        if let Some(pose) = self.pose_of(Actor::Entity(id)) {
            self.relocate(id, Some(pose.at), None);
            self.population.entities.swap_remove(&id);
        }
    }

    /// Keeps the map of cells and the index in step with an entity.
    fn relocate(&mut self, id: EntityId, from: Option<Position>, to: Option<Position>) {
        for (at, is_in) in [(from, false), (to, true)] {
            let Some(at) = at else { continue };
            match is_in {
                true => self.population.cells.insert(at, id),
                false => self.population.cells.remove(&at),
            };
            self.index.roster.set(self.population.entities[&id].traits(), at, is_in);
            self.reindex(at);
        }
    }

    fn enter_state(&mut self, actor: Actor, state: usize) {
        let mind = match actor {
            Actor::Turtle => self.population.driver.as_mut(),
            Actor::Entity(id) => {
                self.population.entities.get_mut(&id).map(|entity| &mut entity.mind)
            }
        };
        if let Some(mind) = mind.filter(|mind| state < mind.automaton.states().len()) {
            mind.state = state;
        }
    }

    fn replace_traits(&mut self, actor: Actor, traits: &Traits) {
        self.declare_hand(traits);
        let Actor::Entity(id) = actor else {
            self.population.turtle.traits = traits.clone().settled(TURTLE);
            return;
        };
        let Some(entity) = self.entity(id) else { return };
        let (at, traits) = (entity.pose.at, traits.clone().settled(entity.automaton().name()));
        self.relocate(id, Some(at), None);
        self.edit(actor, |body| body.traits = traits);
        self.relocate(id, None, Some(at));
    }

    fn declare_hand(&mut self, traits: &Traits) {
        if let Some(object) = &traits.hand {
            self.declare(object.name());
        }
    }

    fn edit(&mut self, actor: Actor, change: impl FnOnce(&mut Body)) {
        match actor {
            Actor::Turtle => change(&mut self.population.turtle),
            Actor::Entity(id) => {
                if let Some(entity) = self.population.entities.get_mut(&id) {
                    change(&mut entity.body);
                }
            }
        }
    }

    fn bag_mut(&mut self, actor: Actor) -> Option<&mut Pile> {
        match actor {
            Actor::Turtle => Some(&mut self.bag),
            Actor::Entity(id) => {
                self.population.entities.get_mut(&id).map(|entity| &mut entity.bag)
            }
        }
    }

    fn add_to(&mut self, place: Place, object: &Object, count: u64) {
        let object = self.declare(object.name());
        match place {
            Place::Cell(at) => self.add_to_cell(at, &object, count),
            Place::Hand(actor) => self.edit(actor, |body| body.traits.hand = Some(object)),
            Place::Bag(actor) => {
                if let Some(bag) = self.bag_mut(actor) {
                    bag.add(&object, Count::Finite(count));
                }
            }
            Place::Nowhere => {}
        }
    }

    fn remove_from(&mut self, place: Place, object: &Object) {
        match place {
            Place::Cell(at) => self.remove_from_cell(at, object),
            Place::Hand(actor) => self.edit(actor, |body| body.traits.hand = None),
            Place::Bag(actor) => {
                if let Some(bag) = self.bag_mut(actor) {
                    bag.remove(object.name());
                }
            }
            Place::Nowhere => {}
        }
    }
}
