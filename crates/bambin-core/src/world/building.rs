//! What the author of a world does.

use super::World;
use crate::{Count, Direction, Event, MAX_COUNT, Object, Pose, Position, Refusal};

impl World {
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
        let object = self.found_on(at, name)?;
        self.commit(Event::ObjectRemoved { at, object });
        Ok(())
    }

    pub(super) fn found_on(&mut self, at: Position, name: &str) -> Result<Object, Refusal> {
        if self.pile(at).contains(name) {
            Ok(self.declare(name))
        } else {
            Err(Refusal::NothingToTake { at, object: Object::new(name) })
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

    /// Sets the turtle down on a cell, which becomes its start: it forgets its way.
    pub fn place_turtle(
        &mut self,
        at: impl Into<Position>,
        facing: Direction,
    ) -> Result<(), Refusal> {
        let at = self.inside(at)?;
        if self.entity_at(at).is_some() {
            return Err(Refusal::Occupied(at));
        }
        self.commit(Event::TurtlePlaced { pose: Pose { at, facing } });
        Ok(())
    }
}
