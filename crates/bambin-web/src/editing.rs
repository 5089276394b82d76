//! The world editor's changes.

use bambin::{
    Bounds, Colour, Coordinates, Direction, Error, Point, Position, Stroke, Turn, World, formats,
};
use bambin_classroom::TextFile;
use serde::{Deserialize, Serialize};

use crate::geometry::{Cell, Side, Stand};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "tool", rename_all = "kebab-case")]
pub enum Change {
    /// Adds a wall, or removes the one that stands there.
    Wall {
        at: Cell,
        side: Side,
    },
    /// Sets the turtle down, or turns it if it is already there.
    Turtle {
        at: Cell,
    },
    Object {
        at: Cell,
        name: String,
    },
    Paint {
        at: Cell,
        #[cfg_attr(test, ts(type = "string"))]
        colour: Colour,
    },
    /// Draws the line to the cell on that side, or rubs it out if it has that colour already.
    Line {
        at: Cell,
        side: Side,
        #[cfg_attr(test, ts(type = "string"))]
        colour: Colour,
    },
    /// Removes the wall on that side. Without one it empties the cell, and an empty cell loses its walls.
    Erase {
        at: Cell,
        side: Option<Side>,
    },
    Bag {
        name: String,
    },
    EmptyBag,
    Resize {
        width: Option<u32>,
        height: Option<u32>,
    },
    /// Starts again, on a blank sheet or on an empty board.
    Blank {
        sheet: bool,
    },
    /// Sets the turtle down on a sheet.
    Place {
        turtle: Stand,
    },
    /// Draws on a sheet.
    Stroke {
        from: [f64; 2],
        to: [f64; 2],
        #[cfg_attr(test, ts(type = "string"))]
        colour: Colour,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Edited {
    file: TextFile,
    /// Whether a smaller size left something outside.
    has_cropped: bool,
}

pub fn edit(mut world: World, change: Change) -> Result<Edited, Error> {
    let (is_resize, before) = (matches!(change, Change::Resize { .. }), contents(&world));
    match change {
        Change::Wall { at, side } if world.has_wall(at, side.into()) => {
            world.remove_wall(at, side.into())?
        }
        Change::Wall { at, side } => world.add_wall(at, side.into())?,
        Change::Turtle { at } => {
            let turtle = world.turtle();
            let turn = if turtle.at == at.into() { Turn::Right } else { Turn::Front };
            world.place_turtle(at, turtle.facing.turned(turn))?;
        }
        Change::Object { at, name } => world.add_objects(at, &name, 1)?,
        Change::Paint { at, colour } => world.paint_cell(at, Some(colour))?,
        Change::Line { at, side, colour } => {
            let to = world.coordinates().neighbour(at.into(), side.into());
            let colour = (world.line(at, to) != Some(colour)).then_some(colour);
            world.set_line(at, to, colour)?
        }
        Change::Erase { at, side: Some(side) } if world.has_wall(at, side.into()) => {
            world.remove_wall(at, side.into())?
        }
        Change::Erase { at, .. } => erase(&mut world, at.into())?,
        Change::Bag { name } => world.fill_bag(&name, 1)?,
        Change::Blank { sheet: true } => world = World::blank_sheet(),
        Change::Blank { sheet: false } => world = World::default(),
        Change::Place { turtle } => world.place_on_sheet(turtle.x, turtle.y, turtle.degrees)?,
        Change::Stroke { from, to, colour } => {
            let (from, to) = (Point::try_from(from)?, Point::try_from(to)?);
            world.draw_stroke(Stroke { from, to, colour })?
        }
        Change::EmptyBag => world.empty_bag(),
        Change::Resize { width, height } => world.resize(Bounds { width, height })?,
    }
    // A `.wld` is much quicker to read back, but it would renumber a board.
    let is_city = world.coordinates() == Coordinates::Streets;
    let file = match formats::write_wld(&world) {
        Ok(text) if is_city => TextFile::new("monde.wld", text),
        _ => TextFile::new("monde.scm", formats::write_script(&world)),
    };
    Ok(Edited { file, has_cropped: is_resize && contents(&world) < before })
}

fn contents(world: &World) -> usize {
    world.piles().len()
        + world.wall_count()
        + world.colours().len()
        + world.lines().len()
        + world.entity_count()
}

fn erase(world: &mut World, at: Position) -> Result<(), Error> {
    let before = contents(world);
    if let Some(entity) = world.entity_at(at) {
        world.remove_entity(entity.id())?;
    }
    world.empty_cell(at)?;
    world.paint_cell(at, None)?;
    for line in Vec::from_iter(world.lines().filter(|line| [line.from, line.to].contains(&at))) {
        world.set_line(line.from, line.to, None)?;
    }
    if contents(world) == before {
        Direction::ALL.into_iter().try_for_each(|side| world.remove_wall(at, side))?;
    }
    Ok(())
}
