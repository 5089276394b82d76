//! The one place where a world changes.

use super::World;
use crate::{Actor, Count, Event, Object, Position};

/// The events that nobody has collected yet. It stays closed until someone wants them.
#[derive(Debug, Default)]
pub(super) struct Journal {
    open: bool,
    events: Vec<Event>,
}

impl Journal {
    pub(super) fn is_open(&self) -> bool {
        self.open
    }

    #[inline]
    pub(super) fn note(&mut self, event: Event) {
        if self.open {
            self.events.push(event);
        }
    }
}

/// Whoever listens to a world does not listen to its copies.
impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl World {
    /// Starts keeping each event until [`collect_events`](Self::collect_events) takes it.
    ///
    /// Returns whether they were kept already.
    pub fn keep_events(&mut self) -> bool {
        std::mem::replace(&mut self.journal.open, true)
    }

    /// Replaces the contents of `events` with the events kept since the last call.
    #[inline]
    pub fn collect_events(&mut self, events: &mut Vec<Event>) {
        events.clear();
        std::mem::swap(events, &mut self.journal.events);
    }

    /// Makes the change that an event describes, to replay a run.
    ///
    /// The rules are not checked again. An event from another run gives a world that makes
    /// little sense, but never a panic or anything outside the bounds.
    #[inline]
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Moved { actor: Actor::Turtle, to, .. } => {
                if self.contains(*to) {
                    self.turtle.at = *to;
                }
            }
            Event::Turned { actor: Actor::Turtle, facing } => self.turtle.facing = *facing,
            _ => self.apply_to_contents(event),
        }
    }

    fn apply_to_contents(&mut self, event: &Event) {
        match event {
            Event::Took { object } => {
                self.remove_from_cell(self.turtle.at, object);
                self.bag.add(object, Count::Finite(1));
            }
            Event::Put { object } => {
                self.bag.remove(object.name());
                self.add_to_cell(self.turtle.at, object, 1);
            }
            Event::ObjectsAdded { at, object, count } => self.add_to_cell(*at, object, *count),
            Event::ObjectRemoved { at, object } => self.remove_from_cell(*at, object),
            Event::WallAdded { at, side } => self.insert_wall(*at, *side),
            Event::BagFilled { object, count } => {
                let object = self.declare(object.name());
                self.bag.add(&object, *count);
            }
            Event::BagEmptied => self.bag = Default::default(),
            Event::TurtlePlaced { pose } => {
                if self.contains(pose.at) {
                    self.turtle = *pose;
                    self.memory.clear();
                }
            }
            Event::WorldReplaced { world } => {
                let journal = std::mem::take(&mut self.journal);
                *self = World { journal, ..World::clone(world) };
            }
            _ => self.apply_to_living(event),
        }
    }

    /// Applies and reports a change that has passed its checks.
    #[inline]
    pub(super) fn commit(&mut self, event: Event) {
        self.apply(&event);
        self.journal.note(event);
    }

    pub(super) fn add_to_cell(&mut self, at: Position, object: &Object, count: u64) {
        if count > 0 && self.contains(at) {
            let object = self.declare(object.name());
            self.piles.entry(at).or_default().add(&object, Count::Finite(count));
            self.reindex(at);
        }
    }

    pub(super) fn remove_from_cell(&mut self, at: Position, object: &Object) {
        if let Some(pile) = self.piles.get_mut(&at) {
            pile.remove(object.name());
            if pile.is_empty() {
                self.piles.swap_remove(&at);
            }
            self.reindex(at);
        }
    }
}
