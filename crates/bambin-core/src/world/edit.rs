//! Edits to a world's size, its objects and its turtle.

use super::World;
use crate::{
    Actor, Bounds, Coordinates, Count, Direction, Event, MAX_COUNT, Object, Pose, Position, Refusal,
};

impl World {
    /// An empty world that knows this one's kinds of object, and whose turtle keeps its bag.
    pub fn successor(&self, coordinates: Coordinates, bounds: Bounds) -> Result<Self, Refusal> {
        let mut world = Self::new(coordinates, bounds)?;
        world.kinds.clone_from(&self.kinds);
        world.copy_bag_from(self);
        Ok(world)
    }

    /// Replaces the turtle's bag by the one that it carries in `other`.
    pub fn copy_bag_from(&mut self, other: &Self) {
        self.apply(&Event::BagEmptied);
        for (object, count) in other.bag().runs().rev() {
            self.apply(&Event::BagFilled { object: object.clone(), count });
        }
    }

    /// Changes the size. The origin stays, and whatever lies outside is dropped.
    ///
    /// It is refused with [`Refusal::Outside`] if an entity or a turtle would be left outside.
    /// The event is [`Event::WorldReplaced`], so a tick under way ends there. The turtle's history
    /// is cleared, as it may lead through cells that are gone.
    pub fn resize(&mut self, bounds: Bounds) -> Result<(), Refusal> {
        if self.sheet.is_some() {
            return Err(Refusal::NoCells);
        }
        let blank = Self::new(self.coordinates, bounds)?;
        self.actor_cells().try_for_each(|at| blank.inside(at).map(drop))?;
        if blank.area != self.area {
            let mut resized = Self { area: blank.area, ..self.clone() };
            resized.piles.retain(|at, pile| {
                let is_kept = blank.contains(*at);
                resized.runs -= if is_kept { 0 } else { pile.run_count() };
                is_kept
            });
            resized.walls.retain(|wall| blank.is_between_two_cells(wall.at, wall.side));
            resized.drawing.keep_within(&blank);
            resized.turtle.history.clear();
            resized.population.turtles.values_mut().for_each(|turtle| turtle.history.clear());
            self.replace(resized);
        }
        Ok(())
    }

    /// Puts `count` objects on top of a cell's pile.
    pub fn add_objects(
        &mut self,
        at: impl Into<Position>,
        name: &str,
        count: u64,
    ) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if count > MAX_COUNT {
            return Err(Refusal::TooManyObjects);
        }
        if self.entity_at(at).is_some() && self.category(name).is_solid() {
            return Err(Refusal::Occupied(at));
        }
        let object = self.declare(name);
        self.commit(Event::ObjectsAdded { at, object, count });
        Ok(())
    }

    /// Removes the latest object of that name from a cell.
    pub fn remove_object(&mut self, at: impl Into<Position>, name: &str) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        let object = self.require_object(at, name)?;
        self.commit(Event::ObjectRemoved { at, object });
        Ok(())
    }

    /// Removes every object from a cell.
    pub fn empty_cell(&mut self, at: impl Into<Position>) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if !self.pile(at).is_empty() {
            self.commit(Event::CellEmptied { at });
        }
        Ok(())
    }

    pub(super) fn require_object(&mut self, at: Position, name: &str) -> Result<Object, Refusal> {
        if self.pile(at).contains(name) {
            Ok(self.declare(name))
        } else {
            Err(self.or_no_cells(Refusal::NothingToTake { at, object: Object::new(name) }))
        }
    }

    /// Adds objects to the turtle's bag.
    pub fn fill_bag(&mut self, name: &str, count: impl Into<Count>) -> Result<(), Refusal> {
        let count = count.into();
        if matches!(count, Count::Finite(count) if count > MAX_COUNT) {
            return Err(Refusal::TooManyObjects);
        }
        let object = self.declare(name);
        self.commit(Event::BagFilled { object, count });
        Ok(())
    }

    /// Empties the turtle's bag.
    pub fn empty_bag(&mut self) {
        self.commit(Event::BagEmptied);
    }

    /// Places the turtle on a cell and clears its history, so that it cannot go back.
    pub fn place_turtle(
        &mut self,
        at: impl Into<Position>,
        facing: Direction,
    ) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if self.actor_at(at).is_some_and(|it| it != Actor::Turtle) {
            return Err(Refusal::Occupied(at));
        }
        self.commit(Event::TurtlePlaced { pose: Pose { at, facing } });
        Ok(())
    }
}
