//! The serialised form of a world. Reading it back goes through the usual checks.

use serde::{Deserialize, Serialize};

use super::stored_population::StoredPopulation;
use super::{Wall, World};
use crate::{Bounds, Coordinates, Count, Event, Object, Pile, Pose, Position, Refusal};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    coordinates: Coordinates,
    bounds: Bounds,
    turtle: Pose,
    bag: Pile,
    kinds: Vec<Object>,
    piles: Vec<(Position, Pile)>,
    walls: Vec<Wall>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    population: Option<StoredPopulation>,
}

impl From<World> for Stored {
    fn from(world: World) -> Self {
        Self {
            coordinates: world.coordinates,
            bounds: world.bounds,
            turtle: world.turtle,
            kinds: world.kinds().cloned().collect(),
            piles: world.piles().into_iter().map(|(at, pile)| (at, pile.clone())).collect(),
            walls: world.walls(),
            population: StoredPopulation::of(&world.population),
            bag: world.bag,
        }
    }
}

impl TryFrom<Stored> for World {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut world = Self::new(stored.coordinates, stored.bounds)?;
        world.place_turtle(stored.turtle.at, stored.turtle.facing)?;
        world.kinds = stored.kinds.into_iter().collect();
        for (object, count) in stored.bag.runs().rev() {
            world.apply(&Event::BagFilled { object: object.clone(), count });
        }
        for (at, pile) in stored.piles {
            world.inside(at)?;
            for (object, count) in pile.runs().rev() {
                let Count::Finite(count) = count else { return Err(Refusal::TooManyObjects) };
                world.apply(&Event::ObjectsAdded { at, object: object.clone(), count });
            }
        }
        for wall in stored.walls {
            world.add_wall(wall.at, wall.side)?;
        }
        if let Some(population) = stored.population {
            population.restore(&mut world)?;
        }
        Ok(world)
    }
}
