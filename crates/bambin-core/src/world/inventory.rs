//! Objects between cells, hands and bags.

use super::World;
use crate::gal::{Category, MAX_STUFF};
use crate::{Act, ActKind, Actor, Event, Object, Obstacle, Place, Position, Refusal};

/// The object that `Add(Stuff)` makes.
const STUFF: &str = "truc";

impl World {
    pub(super) fn pick(&mut self, actor: Actor, at: Position) -> Result<(), Refusal> {
        if let Ok(held) = self.held(actor) {
            return Err(Refusal::HandFull(held));
        }
        let object = self.latest(at, Category::Pickable).ok_or(Refusal::NothingThere(at))?;
        self.carry(Act::new(actor, ActKind::Pick), object, Place::Cell(at), Place::Hand(actor));
        Ok(())
    }

    pub(super) fn throw(&mut self, actor: Actor, at: Position) -> Result<(), Refusal> {
        let object = self.held(actor)?;
        if self.holds_any(at, Category::is_solid) {
            return Err(Obstacle::Solid.into());
        }
        if self.category(object.name()).is_solid() && self.is_taken(at) {
            return Err(Obstacle::Entity.into());
        }
        self.carry(Act::new(actor, ActKind::Throw), object, Place::Hand(actor), Place::Cell(at));
        Ok(())
    }

    pub(super) fn store(&mut self, actor: Actor) -> Result<(), Refusal> {
        let object = self.held(actor)?;
        self.carry(Act::new(actor, ActKind::Store), object, Place::Hand(actor), Place::Bag(actor));
        Ok(())
    }

    pub(super) fn get(&mut self, actor: Actor) -> Result<(), Refusal> {
        let object = self.latest_stored(actor)?;
        if self.held(actor).is_ok() {
            self.store(actor)?;
        }
        self.carry(Act::new(actor, ActKind::Get), object, Place::Bag(actor), Place::Hand(actor));
        Ok(())
    }

    pub(super) fn add_stuff(&mut self, actor: Actor, amount: i32) -> Result<(), Refusal> {
        let count = amount.clamp(-MAX_STUFF, MAX_STUFF).unsigned_abs().into();
        if amount >= 0 {
            return self.give(actor, STUFF, count);
        }
        self.latest_stored(actor)?;
        self.work += count;
        for _ in 0..count {
            let Ok(object) = self.latest_stored(actor) else { break };
            self.carry(Act::new(actor, ActKind::Spend), object, Place::Bag(actor), Place::Nowhere);
        }
        Ok(())
    }

    pub(super) fn carry(&mut self, by: Act, object: Object, from: Place, to: Place) {
        self.commit(Event::Carried { object, from, to, by: Some(by) });
    }

    fn held(&self, actor: Actor) -> Result<Object, Refusal> {
        self.traits(actor).and_then(|traits| traits.hand.clone()).ok_or(Refusal::HandEmpty)
    }

    fn latest_stored(&self, actor: Actor) -> Result<Object, Refusal> {
        let latest = self.bag_of(actor).and_then(|bag| bag.runs().next());
        latest.map(|(object, _)| object.clone()).ok_or(Refusal::BagEmpty)
    }
}
