use bambin_core::gal::{Action, Automaton, Category, Key, Way};
use bambin_core::{
    Actor, Bounds, Coordinates, Count, Direction, Entity, EntityId, Event, Heading, Headings,
    Marks, Object, Obstacle, Pause, Pile, Pose, Position, Random, Refusal, Signal, Traits, Turn,
    Wall, World, WorldReport,
};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: fn(&World) -> WorldReport = World::report;
fn world_act(
    this: &mut World,
    actor: Actor,
    action: Action,
    way: impl Into<Way>,
    random: &mut Random,
) -> Result<(), Refusal> {
    World::act(this, actor, action, way, random)
}
const _: fn(&mut World) -> bool = World::keep_events;
const _: fn(&mut World, &mut Vec<Event>) = World::collect_events;
const _: fn(&mut World, &Event) = World::apply;
fn world_add_objects(
    this: &mut World,
    at: impl Into<Position>,
    name: &str,
    count: u64,
) -> Result<(), Refusal> {
    World::add_objects(this, at, name, count)
}
fn world_remove_object(
    this: &mut World,
    at: impl Into<Position>,
    name: &str,
) -> Result<(), Refusal> {
    World::remove_object(this, at, name)
}
fn world_fill_bag(this: &mut World, name: &str, count: impl Into<Count>) -> Result<(), Refusal> {
    World::fill_bag(this, name, count)
}
const _: fn(&mut World) = World::empty_bag;
fn world_place_turtle(
    this: &mut World,
    at: impl Into<Position>,
    facing: Direction,
) -> Result<(), Refusal> {
    World::place_turtle(this, at, facing)
}
const _: fn(&mut World, Actor, Category) -> Headings = World::closest;
fn world_add_entity(
    this: &mut World,
    automaton: &Automaton,
    at: impl Into<Position>,
    facing: Direction,
    traits: Traits,
) -> Result<EntityId, Refusal> {
    World::add_entity(this, automaton, at, facing, traits)
}
const _: fn(&mut World, EntityId) -> Result<(), Refusal> = World::remove_entity;
const _: fn(&mut World, Actor, Traits) -> Result<(), Refusal> = World::set_traits;
const _: fn(&mut World, Actor, Marks) = World::set_marks;
const _: fn(&mut World, Actor, &str) -> Result<(), Refusal> = World::set_state;
const _: fn(&mut World, Actor, &str, u64) -> Result<(), Refusal> = World::give;
const _: fn(&mut World, Option<&Automaton>) = World::drive_turtle;
const _: fn(&mut World, &str, Category) -> Result<(), Refusal> = World::set_category;
const _: fn(&World) -> bool = World::is_lively;
const _: fn(&World) -> bool = World::has_population;
const _: fn(&World) -> Vec<&Entity> = World::entities;
const _: fn(&World) -> usize = World::entity_count;
const _: fn(&World, EntityId) -> Option<&Entity> = World::entity;
fn world_entity_at(this: &World, at: impl Into<Position>) -> Option<&Entity> {
    World::entity_at(this, at)
}
fn world_actor_at(this: &World, at: impl Into<Position>) -> Option<Actor> {
    World::actor_at(this, at)
}
const _: fn(&World) -> &Traits = World::turtle_traits;
const _: fn(&World, Actor) -> Option<(&Automaton, &str)> = World::mind_of;
const _: fn(&World, &str) -> Category = World::category;
fn world_categories(this: &World) -> impl Iterator<Item = (&Object, Category)> {
    World::categories(this)
}
const _: fn(&World, Actor) -> Option<Pose> = World::pose_of;
const _: fn(&World, Actor) -> Option<&Traits> = World::traits;
const _: fn(&World, Actor) -> Option<Marks> = World::marks;
const _: fn(&World, Actor) -> Option<&Pile> = World::bag_of;
const _: fn(&World, Actor, Heading, Category) -> bool = World::sees;
const _: fn(&World, Position, Heading) -> Result<Position, Obstacle> = World::reach;
const _: fn(&mut World, Key) = World::press;
const _: fn(&World, &Key) -> bool = World::is_held;
fn world_tick(this: &mut World, random: &mut Random, on_signal: impl FnMut(&mut World, Signal)) {
    World::tick(this, random, on_signal)
}
const _: fn(&mut World, bool) = World::start_tick;
const _: fn(&mut World, &mut Random, u64) -> Pause = World::resume_tick;
const _: fn(&mut World) -> u64 = World::collect_work;
const _: fn(&World) -> Pose = World::turtle;
const _: fn(&World) -> &Pile = World::bag;
const _: fn(&World, Position, Direction) -> Option<Obstacle> = World::obstacle;
const _: fn(&World, Turn) -> bool = World::can_go;
const _: fn(&mut World) -> Result<(), Refusal> = World::advance;
const _: fn(&mut World, Turn) = World::turn;
const _: fn(&mut World, &str) -> Result<(), Refusal> = World::take;
const _: fn(&mut World, &str) -> Result<(), Refusal> = World::put;
const _: fn(&World) -> usize = World::remembered;
const _: fn(&mut World) -> Result<(), Refusal> = World::go_back;
fn world_has_wall(this: &World, at: impl Into<Position>, side: Direction) -> bool {
    World::has_wall(this, at, side)
}
const _: fn(&World) -> bool = World::has_walls;
const _: fn(&World) -> usize = World::wall_count;
const _: fn(&World) -> Vec<Wall> = World::walls;
fn world_add_wall(
    this: &mut World,
    at: impl Into<Position>,
    side: Direction,
) -> Result<(), Refusal> {
    World::add_wall(this, at, side)
}
const _: fn(Coordinates, Bounds) -> Result<World, Refusal> = World::new;
const _: fn(u32, u32) -> Result<World, Refusal> = World::board;
const _: fn(&World) -> Coordinates = World::coordinates;
const _: fn(&World) -> Bounds = World::bounds;
fn world_contains(this: &World, at: impl Into<Position>) -> bool {
    World::contains(this, at)
}
fn world_pile(this: &World, at: impl Into<Position>) -> &Pile {
    World::pile(this, at)
}
const _: fn(&World) -> Vec<(Position, &Pile)> = World::piles;
const _: fn(&World, &str) -> u64 = World::count;
fn world_kinds(this: &World) -> impl Iterator<Item = &Object> {
    World::kinds(this)
}
const _: fn(&mut World, &str) -> Object = World::declare;
const _: fn(&World) -> usize = World::weight;
const _: fn(&mut World, World) -> World = World::replace;
implements!(World: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(World: Debug + Serialize + for<'de> Deserialize<'de> + Default + PartialEq);
