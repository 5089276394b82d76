//! Changing which world is the current one, and the variables that follow it.

use super::{Binding, Host, Namespace, WORLD_ITEM};
use crate::datum::{Datum, Extra, extra_mut, number, symbol};
use crate::{Error, Event, World};

impl Host {
    /// Makes `world` the current one, bag included, and returns its value.
    pub(crate) fn install_world(&mut self, world: World) -> Result<Datum, Error> {
        let handle = Extra::World(None).into_datum();
        self.exchange_world(world, handle.clone())?;
        Ok(handle)
    }

    /// Gives `world` the bag that the turtle carries now.
    pub(crate) fn carry_bag_to(&mut self, world: &mut World) -> Result<(), Error> {
        world.apply(&Event::BagEmptied);
        for (object, count) in self.stage.world.bag().runs().rev() {
            self.meter.spend(8)?;
            world.apply(&Event::BagFilled { object: object.clone(), count });
        }
        Ok(())
    }

    /// `monde` is being given a value: if that is a shelved world, it becomes the current one.
    pub(super) fn switch_world(&mut self, value: &Datum) -> Result<(), Error> {
        let shelf = match extra_mut(value).as_deref() {
            Some(Extra::World(Some(shelf))) => shelf.clone(),
            _ => return Ok(()),
        };
        let mut world = match extra_mut(&shelf).as_deref() {
            Some(Extra::Shelved(world)) => World::clone(world),
            _ => return Ok(()),
        };
        self.carry_bag_to(&mut world)?;
        self.exchange_world(world, value.clone())
    }

    fn exchange_world(&mut self, world: World, handle: Datum) -> Result<(), Error> {
        self.meter.spend(40 + world.weight() * 8 + world.remembered() / 64)?;
        let old = &self.stage.world;
        // The shelf is paid for first, so that nothing can fail halfway.
        let shelf = self.keep(
            Extra::Environment,
            old.weight() * WORLD_ITEM + old.remembered() + size_of::<World>(),
        )?;
        let old_world = self.stage.world.replace(world);
        let old_handle = std::mem::replace(&mut self.stage.handle, handle);
        overwrite(&shelf, Extra::Shelved(Box::new(old_world)));
        overwrite(&old_handle, Extra::World(Some(shelf)));
        overwrite(&self.stage.handle, Extra::World(None));
        self.bind_world_variables();
        self.publish()
    }

    /// Sets the limits and `monde`, and binds the name of each object that has no other meaning.
    pub(super) fn bind_world_variables(&mut self) {
        let bounds = self.stage.world.bounds();
        let limit = |side: Option<u32>| side.map_or(Datum::BoolV(false), number::integer);
        let variables = [
            ("limite-x", limit(bounds.width)),
            ("limite-y", limit(bounds.height)),
            ("monde", self.stage.handle.clone()),
        ];
        for (name, value) in variables {
            let slot = self.globals.slot(name, Namespace::Program);
            match &self.globals.get(slot).binding {
                Binding::Original(word, _) => {
                    self.globals.bind(slot, Binding::Original(word.clone(), Some(value)))
                }
                // An old script may use `monde` for a world of its own making.
                Binding::Value(own) if name != "monde" || is_world(own) => {
                    self.globals.bind(slot, Binding::Value(value))
                }
                _ => {}
            }
        }
        self.bind_objects();
    }

    pub(crate) fn bind_objects(&mut self) {
        for object in self.stage.world.kinds() {
            let slot = self.globals.slot(object.name(), Namespace::Program);
            if matches!(self.globals.get(slot).binding, Binding::Unbound) {
                self.globals.bind(slot, Binding::Value(symbol(object.name())));
            }
        }
    }

    /// Checks a world that the program makes or loads against the limits.
    pub(crate) fn check_world_size(
        &self,
        sides: [Option<u64>; 2],
        walls: usize,
    ) -> Result<(), Error> {
        if sides.into_iter().flatten().any(|side| side > u64::from(self.limits.world_side)) {
            return Err(
                Error::new("size-limit", "side-too-long").with("limit", self.limits.world_side)
            );
        }
        if walls > self.limits.walls {
            return Err(Error::new("size-limit", "too-many-walls").with("limit", self.limits.walls));
        }
        Ok(())
    }
}

fn is_world(datum: &Datum) -> bool {
    matches!(extra_mut(datum).as_deref(), Some(Extra::World(_)))
}

fn overwrite(datum: &Datum, content: Extra) {
    if let Some(mut extra) = extra_mut(datum) {
        *extra = content;
    }
}
