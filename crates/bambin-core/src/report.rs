use indexmap::IndexMap;
use serde::Serialize;

use crate::{Coordinates, Count, Direction, Object, Wall, World};

/// A world as `--json` shows it: sorted, with the objects of a cell totalled by name.
///
/// It is for reading. To store a world whole, serialise the [`World`] itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorldReport {
    width: Option<u32>,
    height: Option<u32>,
    coordinates: Coordinates,
    turtle: TurtleReport,
    objects: Vec<ObjectReport>,
    walls: Vec<Wall>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct TurtleReport {
    x: i32,
    y: i32,
    facing: Direction,
    bag: IndexMap<Object, Count>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ObjectReport {
    x: i32,
    y: i32,
    name: Object,
    count: Count,
}

impl World {
    /// The summary that `--json` prints.
    pub fn report(&self) -> WorldReport {
        let pose = self.turtle();
        let objects = self.piles().into_iter().flat_map(|(at, pile)| {
            let totals = pile.totals().into_iter();
            totals.map(move |(name, count)| ObjectReport { x: at.x, y: at.y, name, count })
        });
        WorldReport {
            width: self.bounds().width,
            height: self.bounds().height,
            coordinates: self.coordinates(),
            turtle: TurtleReport {
                x: pose.at.x,
                y: pose.at.y,
                facing: pose.facing,
                bag: self.bag().totals(),
            },
            objects: objects.collect(),
            walls: self.walls(),
        }
    }
}
