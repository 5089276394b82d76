//! The serialised form of a world. Reading it back goes through the usual checks.

use serde::{Deserialize, Serialize};

use super::stored_population::StoredPopulation;
use super::{Line, Wall, World};
use crate::{
    Bounds, Colour, Coordinates, Count, Event, Object, Pile, Pose, Position, Refusal, SheetPose,
    Stroke,
};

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colours: Vec<(Position, Colour)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Line>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pen: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sheet: Option<StoredSheet>,
}

#[derive(Serialize, Deserialize)]
struct StoredSheet {
    turtle: SheetPose,
    strokes: Vec<Stroke>,
}

impl World {
    /// The first format of stored worlds that can hold this world.
    #[doc(hidden)]
    pub fn format(&self) -> u32 {
        if self.has_several_turtles() || self.sheet.is_some() {
            3
        } else if self.has_drawing() {
            2
        } else {
            1
        }
    }

    /// The first format of stored traces that can hold this world.
    #[doc(hidden)]
    pub fn trace_format(&self) -> u32 {
        // Format 3 of traces changed nothing in worlds, so format 3 of worlds is format 4 of traces.
        if self.format() < 3 { self.format() } else { 4 }
    }
}

impl From<World> for Stored {
    fn from(world: World) -> Self {
        Self {
            coordinates: world.coordinates,
            bounds: world.bounds(),
            turtle: world.turtle.pose,
            kinds: world.kinds().cloned().collect(),
            piles: world.piles().into_iter().map(|(at, pile)| (at, pile.clone())).collect(),
            walls: world.walls(),
            population: StoredPopulation::of(&world),
            colours: world.colours().collect(),
            lines: world.lines().collect(),
            pen: world.pen(),
            sheet: world
                .sheet()
                .map(|it| StoredSheet { turtle: it.turtle(), strokes: it.strokes() }),
            bag: world.turtle.bag,
        }
    }
}

impl TryFrom<Stored> for World {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut world = Self::new(stored.coordinates, stored.bounds)?;
        match stored.sheet {
            Some(StoredSheet { turtle: SheetPose { at, facing }, strokes }) => {
                world.place_on_sheet(at.x(), at.y(), facing.degrees())?;
                strokes.into_iter().try_for_each(|stroke| world.draw_stroke(stroke))?;
            }
            None => world.place_turtle(stored.turtle.at, stored.turtle.facing)?,
        }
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
        for (at, colour) in stored.colours {
            world.paint_cell(at, Some(colour))?;
        }
        for Line { from, to, colour } in stored.lines {
            world.set_line(from, to, Some(colour))?;
        }
        world.set_pen(stored.pen);
        Ok(world)
    }
}
