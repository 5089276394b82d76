//! The order in which the parts of every picture lie on one another.

use bambin_core::{Actor, Effect, Event, Position, World};
use bambin_messages::Language;

use super::board::Board;
use super::things;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Layer {
    Ground,
    Trail,
    Piles,
    Walls,
    Actors,
    /// Blows, the piles that someone stands on, and the bag.
    Top,
}

/// Markup, and the layer that it lies in.
pub(super) type Part = (Layer, String);

/// The parts from the bottom up. Those of one layer keep their order.
pub(super) fn stacked(parts: impl IntoIterator<Item = Part>) -> impl Iterator<Item = Part> {
    let mut parts = Vec::from_iter(parts);
    parts.sort_by_key(|(layer, _)| *layer);
    parts.into_iter()
}

/// The ground, the walls and the piles in view.
pub(super) fn scenery(board: &Board, world: &World, language: Language) -> Vec<Part> {
    let mut parts =
        vec![(Layer::Ground, board.ground(world, language)), (Layer::Walls, board.walls(world))];
    let cells = world.piles().into_iter().map(|(at, _)| at);
    parts.extend(cells.filter(|at| board.view.contains(*at)).map(|at| pile(board, world, at)));
    parts
}

pub(super) fn pile(board: &Board, world: &World, at: Position) -> Part {
    let layer = if world.actor_at(at).is_some() { Layer::Top } else { Layer::Piles };
    (layer, things::pile(board, world, at))
}

/// The footsteps or the flash that an event leaves in view.
pub(super) fn mark(board: &Board, event: &Event) -> Option<Part> {
    let is_seen = |at: Position| board.view.contains(at);
    match event.effect() {
        Effect::Move { actor, from, to } => {
            (actor == Actor::Turtle && is_seen(from) && is_seen(to))
                .then(|| (Layer::Trail, things::trail(board, from, to)))
        }
        Effect::Hit(at) => is_seen(at).then(|| (Layer::Top, things::blow(board, at))),
        Effect::Turn(..)
        | Effect::Take
        | Effect::Put
        | Effect::Add(_)
        | Effect::Remove(_)
        | Effect::Carry { .. }
        | Effect::AddWall(..)
        | Effect::RemoveWall(..)
        | Effect::Tick
        | Effect::NewWorld(_)
        | Effect::State => None,
    }
}
