use bambin_core::gal::{Automaton, Category};
use bambin_core::{
    Actor, Direction, Entity, EntityId, Heading, Headings, Marks, Object, Pile, Place, Pose,
    Position, Traits,
};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

const _: Actor = Actor::Turtle;
const _: fn(EntityId) -> Actor = Actor::Entity;
implements!(Actor: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Actor: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Actor: for<'de> Deserialize<'de>);

const _: fn(Position) -> Place = Place::Cell;
const _: fn(Actor) -> Place = Place::Hand;
const _: fn(Actor) -> Place = Place::Bag;
const _: Place = Place::Nowhere;
implements!(Place: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Place: Copy + Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);

const _: fn(&Entity) -> EntityId = Entity::id;
const _: fn(&Entity) -> Pose = Entity::pose;
const _: fn(&Entity) -> &Automaton = Entity::automaton;
const _: fn(&Entity) -> &str = Entity::state;
const _: fn(&Entity) -> &Traits = Entity::traits;
const _: fn(&Entity) -> Traits = Entity::inheritance;
const _: fn(&Entity) -> &str = Entity::team;
const _: fn(&Entity) -> &str = Entity::looks;
const _: fn(&Entity) -> Option<Category> = Entity::category;
const _: fn(&Entity) -> Marks = Entity::marks;
const _: fn(&Entity) -> &Pile = Entity::bag;
implements!(Entity: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Entity: Debug + PartialEq);

const _: fn(u32) -> EntityId = EntityId;
implements!(EntityId: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(EntityId: Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(EntityId: Hash + Serialize + for<'de> Deserialize<'de>);

const _: usize = bambin_core::MAX_ENTITIES;

const _: Heading = Heading::North;
const _: Heading = Heading::NorthEast;
const _: Heading = Heading::East;
const _: Heading = Heading::SouthEast;
const _: Heading = Heading::South;
const _: Heading = Heading::SouthWest;
const _: Heading = Heading::West;
const _: Heading = Heading::NorthWest;
const _: Heading = Heading::Here;
fn heading_is_exhaustive(it: Heading) {
    let (Heading::North
    | Heading::NorthEast
    | Heading::East
    | Heading::SouthEast
    | Heading::South
    | Heading::SouthWest
    | Heading::West
    | Heading::NorthWest
    | Heading::Here) = it;
}
const _: [Heading; 9] = Heading::ALL;
const _: fn(Heading) -> &'static str = Heading::word;
const _: fn(Heading) -> Option<Direction> = Heading::direction;
const _: fn(Heading) -> Heading = Heading::opposite;
implements!(Heading: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Heading: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Heading: for<'de> Deserialize<'de> + From<Direction>);

const _: fn(Headings) -> bool = Headings::is_empty;
const _: fn(Headings, Heading) -> bool = Headings::contains;
const _: fn(Headings, Heading) -> Headings = Headings::with;
fn headings_iter(this: Headings) -> impl Iterator<Item = Heading> {
    Headings::iter(this)
}
implements!(Headings: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Headings: Copy + Debug + Default + PartialEq + Eq + Serialize);
implements!(Headings: for<'de> Deserialize<'de>);

const _: fn(&Marks) -> &Headings = |it| &it.guarded;
const _: fn(&Marks) -> &Headings = |it| &it.struck;
const _: fn(&Marks) -> &Headings = |it| &it.pushed;
implements!(Marks: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Marks: Copy + Debug + Default + PartialEq + Eq + Serialize);
implements!(Marks: for<'de> Deserialize<'de>);

const _: fn(&Traits) -> &Option<Arc<str>> = |it| &it.team;
const _: fn(&Traits) -> &Option<Category> = |it| &it.category;
const _: fn(&Traits) -> &Option<Arc<str>> = |it| &it.looks;
const _: fn(&Traits) -> &u32 = |it| &it.life;
const _: fn(&Traits) -> &u32 = |it| &it.energy;
const _: fn(&Traits) -> &Option<Object> = |it| &it.hand;
implements!(Traits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Traits: Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de> + Default);
