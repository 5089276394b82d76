//! The world editor's changes.

use bambin::{Bounds, Coordinates, Direction, Error, Pose, Position, Turn, Wall, World, formats};
use serde::Deserialize;
use serde_json::json;

use crate::setting::TextFile;

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "kebab-case")]
pub enum Change {
    /// Adds a wall, or removes the one that stands there.
    Wall {
        at: Position,
        side: Direction,
    },
    /// Sets the turtle down, or turns it if it is already there.
    Turtle {
        at: Position,
    },
    Object {
        at: Position,
        name: String,
    },
    /// Removes a cell's entity and objects.
    Erase {
        at: Position,
    },
    Bag {
        name: String,
    },
    EmptyBag,
    Resize(Bounds),
}

/// The file of the changed world.
pub fn edit(mut world: World, change: Change) -> Result<TextFile, Error> {
    match change {
        Change::Wall { at, side } if world.has_wall(at, side) => {
            let behind = world.coordinates().neighbour(at, side);
            let names = [Wall { at, side }, Wall { at: behind, side: side.opposite() }];
            world = rebuilt(&world, world.bounds(), |wall| !names.contains(wall), |_| true)?;
        }
        Change::Wall { at, side } => world.add_wall(at, side)?,
        Change::Turtle { at } => {
            let turtle = world.turtle();
            let turn = if turtle.at == at { Turn::Right } else { Turn::Front };
            world.place_turtle(at, turtle.facing.turned(turn))?;
        }
        Change::Object { at, name } => world.add_objects(at, &name, 1)?,
        Change::Erase { at } => {
            if let Some(entity) = world.entity_at(at) {
                world.remove_entity(entity.id())?;
            }
            world = rebuilt(&world, world.bounds(), |_| true, |cell| cell != at)?;
        }
        Change::Bag { name } => world.fill_bag(&name, 1)?,
        Change::EmptyBag => world.empty_bag(),
        Change::Resize(bounds) => {
            let mut room = World::new(world.coordinates(), bounds)?;
            // No one is left outside: the refusal names the cell.
            let entities = world.entities().into_iter().map(|entity| entity.pose());
            for Pose { at, facing } in entities.chain([world.turtle()]) {
                room.place_turtle(at, facing)?;
            }
            world = rebuilt(&world, bounds, |wall| room.contains(wall.at), |at| room.contains(at))?;
        }
    }
    // A `.wld` is much quicker to read back, but it would renumber a board.
    let is_city = world.coordinates() == Coordinates::Streets;
    Ok(match formats::write_wld(&world) {
        Ok(text) if is_city => TextFile::new("monde.wld", text),
        _ => TextFile::new("monde.scm", formats::write_script(&world)),
    })
}

/// No event removes a wall or moves an edge, so this goes through the world's stored form.
fn rebuilt(
    world: &World,
    bounds: Bounds,
    keeps_wall: impl Fn(&Wall) -> bool,
    keeps_pile: impl Fn(Position) -> bool,
) -> Result<World, Error> {
    let mut stored = json!(world);
    stored["bounds"] = json!(bounds);
    stored["walls"] = json!(world.walls().into_iter().filter(keeps_wall).collect::<Vec<_>>());
    stored["piles"] =
        json!(world.piles().into_iter().filter(|(at, _)| keeps_pile(*at)).collect::<Vec<_>>());
    serde_json::from_value(stored).map_err(|cause| Error::custom("world", cause.to_string()))
}
