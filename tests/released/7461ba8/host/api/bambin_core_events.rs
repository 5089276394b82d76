use bambin_core::gal::{Action, Automaton, Category};
use bambin_core::{
    Actor, Count, Direction, EntityId, Event, Heading, Marks, Object, Obstacle, Pause, Place, Pose,
    Position, Refusal, Signal, Traits, World, WorldReport,
};
use serde::{Deserialize, Serialize};
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

fn event_variant_moved(actor: Actor, from: Position, to: Position) -> Event {
    Event::Moved { actor, from, to }
}
fn event_variant_turned(actor: Actor, facing: Direction) -> Event {
    Event::Turned { actor, facing }
}
fn event_variant_took(object: Object) -> Event {
    Event::Took { object }
}
fn event_variant_put(object: Object) -> Event {
    Event::Put { object }
}
fn event_variant_objects_added(at: Position, object: Object, count: u64) -> Event {
    Event::ObjectsAdded { at, object, count }
}
fn event_variant_object_removed(at: Position, object: Object) -> Event {
    Event::ObjectRemoved { at, object }
}
fn event_variant_wall_added(at: Position, side: Direction) -> Event {
    Event::WallAdded { at, side }
}
fn event_variant_bag_filled(object: Object, count: Count) -> Event {
    Event::BagFilled { object, count }
}
const _: Event = Event::BagEmptied;
fn event_variant_turtle_placed(pose: Pose) -> Event {
    Event::TurtlePlaced { pose }
}
fn event_variant_world_replaced(world: Box<World>) -> Event {
    Event::WorldReplaced { world }
}
fn event_variant_automaton_added(automaton: Automaton) -> Event {
    Event::AutomatonAdded { automaton }
}
fn event_variant_entity_added(
    id: EntityId,
    automaton: usize,
    pose: Pose,
    traits: Box<Traits>,
) -> Event {
    Event::EntityAdded { id, automaton, pose, traits }
}
fn event_variant_entity_removed(id: EntityId) -> Event {
    Event::EntityRemoved { id }
}
fn event_variant_turtle_driven(automaton: Option<usize>) -> Event {
    Event::TurtleDriven { automaton }
}
fn event_variant_state_changed(actor: Actor, state: usize) -> Event {
    Event::StateChanged { actor, state }
}
fn event_variant_traits_changed(actor: Actor, traits: Box<Traits>) -> Event {
    Event::TraitsChanged { actor, traits }
}
fn event_variant_hit(actor: Actor, at: Position) -> Event {
    Event::Hit { actor, at }
}
fn event_variant_life_changed(actor: Actor, life: u32) -> Event {
    Event::LifeChanged { actor, life }
}
fn event_variant_energy_changed(actor: Actor, energy: u32) -> Event {
    Event::EnergyChanged { actor, energy }
}
fn event_variant_marked(actor: Actor, marks: Marks) -> Event {
    Event::Marked { actor, marks }
}
fn event_variant_given(actor: Actor, object: Object, count: u64) -> Event {
    Event::Given { actor, object, count }
}
fn event_variant_carried(object: Object, from: Place, to: Place) -> Event {
    Event::Carried { object, from, to }
}
fn event_variant_category_given(object: Object, category: Category) -> Event {
    Event::CategoryGiven { object, category }
}
const _: Event = Event::Ticked;
const _: fn(&Event) -> bool = Event::is_action;
const _: fn(&Event) -> bool = Event::is_turtle_motion;
implements!(Event: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Event: Debug + PartialEq + Serialize + for<'de> Deserialize<'de>);

const _: Obstacle = Obstacle::Edge;
const _: Obstacle = Obstacle::Wall;
const _: Obstacle = Obstacle::Solid;
const _: Obstacle = Obstacle::Entity;
implements!(Obstacle: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Obstacle: Copy + Debug + PartialEq + Eq);
implements!(Refusal: From<Obstacle>);

const _: fn(Obstacle) -> Refusal = Refusal::Blocked;
fn refusal_variant_nothing_to_take(at: Position, object: Object) -> Refusal {
    Refusal::NothingToTake { at, object }
}
const _: fn(Object) -> Refusal = Refusal::NotInBag;
const _: Refusal = Refusal::NothingToUndo;
const _: fn(Position) -> Refusal = Refusal::Outside;
const _: Refusal = Refusal::EmptySide;
const _: Refusal = Refusal::SideTooLong;
const _: Refusal = Refusal::TooManyWalls;
const _: Refusal = Refusal::TooManyObjects;
const _: Refusal = Refusal::TooManyEntities;
const _: fn(Position) -> Refusal = Refusal::Occupied;
const _: fn(EntityId) -> Refusal = Refusal::NoSuchEntity;
const _: Refusal = Refusal::NoSuchState;
const _: Refusal = Refusal::FixedCategory;
const _: Refusal = Refusal::NoLife;
const _: Refusal = Refusal::NoEnergy;
const _: Refusal = Refusal::WrongWay;
const _: fn(Position) -> Refusal = Refusal::NothingThere;
const _: Refusal = Refusal::NoRoom;
const _: fn(Object) -> Refusal = Refusal::HandFull;
const _: Refusal = Refusal::HandEmpty;
const _: Refusal = Refusal::BagEmpty;
implements!(Refusal: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Refusal: Debug + PartialEq + Eq + Display + std::error::Error);

implements!(WorldReport: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(WorldReport: Debug + PartialEq + Serialize);

const _: Pause = Pause::Done;
const _: fn(Signal) -> Pause = Pause::Signal;
const _: Pause = Pause::OutOfWork;
fn pause_is_exhaustive(it: Pause) {
    let (Pause::Done | Pause::Signal { .. } | Pause::OutOfWork) = it;
}
implements!(Pause: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Pause: Copy + Debug + PartialEq + Eq);

const _: fn(&Signal) -> &Actor = |it| &it.actor;
const _: fn(&Signal) -> &Action = |it| &it.action;
const _: fn(&Signal) -> &Heading = |it| &it.heading;
implements!(Signal: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Signal: Copy + Debug + PartialEq + Eq);
