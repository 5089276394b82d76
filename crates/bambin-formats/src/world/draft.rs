use std::ops::Range;

use bambin_core::{
    Bounds, Colour, Coordinates, Count, Direction, MAX_COUNT, MAX_WALLS, Object, Pose, Position,
    World,
};
use bambin_messages::message;
use indexmap::IndexMap;

use super::LongWall;
use super::token::Token;
use crate::parsed::Faults;
use crate::{Fault, Parsed, nearest};

type Span = Range<usize>;

/// What a file says of its world. Places are checked at the end, as the size may come last.
#[derive(Default)]
pub(super) struct Draft {
    pub faults: Faults,
    pub size: Option<(u32, u32)>,
    pub robot: Option<(Pose, Span)>,
    pub bag: Option<Count>,
    /// The things that a file may say only once, and has said.
    said: Vec<&'static str>,
    /// The keywords that it may have meant to say.
    misspelt: Vec<&'static str>,
    walls: Vec<(LongWall, Span)>,
    beepers: IndexMap<Position, (u64, Span)>,
    pub colours: Vec<(Position, Colour, Span)>,
}

impl Draft {
    /// Refuses the second statement of a kind.
    pub fn once(&mut self, keyword: &'static str, span: Span) -> Result<(), Fault> {
        if self.has_said(keyword) {
            return Err(Fault::new("syntax", message!("world-said-twice", keyword), span));
        }
        self.said.push(keyword);
        Ok(())
    }

    pub fn has_said(&self, keyword: &str) -> bool {
        self.said.contains(&keyword)
    }

    /// Notes an error if the file never said `keyword`.
    pub fn require(&mut self, keyword: &'static str, example: &'static str) {
        if !self.has_said(keyword) && !self.misspelt.contains(&keyword) {
            self.faults.push(Fault::new(
                "syntax",
                message!("world-line-missing", keyword, example),
                0..0,
            ));
        }
    }

    /// The fault for a word that is none of `keywords`.
    pub fn unknown(&mut self, word: Token, keywords: &[&'static str]) -> Fault {
        let fault = |message| Fault::new("syntax", message, word.span());
        if self.faults.is_full() {
            return fault(message!("file-unreadable"));
        }
        let meant = nearest(word.text, keywords.iter().copied());
        self.misspelt.extend(meant);
        fault(match meant {
            Some(nearest) => message!("world-misspelt-keyword", word = word.text, nearest),
            None => {
                message!("world-unknown-keyword", word = word.text, keywords = keywords.join(", "))
            }
        })
    }

    /// Keeps a wall as the north or east side of its corners, so that it has one spelling.
    pub fn add_wall(&mut self, mut wall: LongWall, span: Span) {
        if matches!(wall.side, Direction::South | Direction::West) {
            wall.at = Coordinates::Streets.neighbour(wall.at, wall.side);
            wall.side = wall.side.opposite();
        }
        self.walls.push((wall, span));
    }

    pub fn set_beepers(&mut self, at: Position, count: u64, span: Span) {
        if let Some((before, _)) = self.beepers.insert(at, (count, span.clone())) {
            let message = message!("world-beepers-replaced", x = at.x, y = at.y, before, count);
            self.faults.push(Fault::new("replaced", message, span).into_warning());
        }
    }

    pub fn add_beepers(&mut self, at: Position, count: u64, span: Span) {
        let pile = self.beepers.entry(at).or_default();
        *pile = (pile.0.saturating_add(count), span);
    }

    pub fn finish(mut self) -> Parsed<World> {
        let bounds =
            self.size.map_or(Bounds::OPEN, |(width, height)| Bounds::closed(width, height));
        let mut world = World::new(Coordinates::Streets, bounds).ok();
        if let Some(world) = &mut world {
            world.declare(Object::BEEPER);
            self.place_robot(world);
            self.place_beepers(world);
            self.paint(world);
            self.build_walls(world);
        }
        self.faults.finish(world)
    }

    fn place_robot(&mut self, world: &mut World) {
        if let Some((Pose { at, facing }, span)) = self.robot.take()
            && world.place_turtle(at, facing).is_err()
        {
            self.faults.push(self.outside(false, at, span));
        }
        if let Some(bag) = self.bag
            && world.fill_bag(Object::BEEPER, bag).is_err()
        {
            self.faults.push(too_many_beepers(0..0));
        }
    }

    fn place_beepers(&mut self, world: &mut World) {
        for (at, (count, span)) in std::mem::take(&mut self.beepers) {
            if !world.contains(at) {
                self.faults.push(self.outside(false, at, span));
            } else if world.add_objects(at, Object::BEEPER, count).is_err() {
                self.faults.push(too_many_beepers(span));
            }
        }
    }

    /// Karel accepts paint outside its world, and never shows it.
    fn paint(&mut self, world: &mut World) {
        for (at, colour, span) in std::mem::take(&mut self.colours) {
            if world.paint_cell(at, Some(colour)).is_err() {
                self.faults.push(self.outside(false, at, span).into_warning());
            }
        }
    }

    /// Overlapping walls are joined and counted first, so that the work follows the result.
    fn build_walls(&mut self, world: &mut World) {
        let mut walls = std::mem::take(&mut self.walls);
        walls.retain(|(wall, span)| {
            let beyond = |at| Coordinates::Streets.neighbour(at, wall.side);
            let last = wall.last();
            if !world.contains(last) && !world.contains(beyond(last)) {
                let shown = Position::new(last.x.max(1), last.y.max(1));
                self.faults.push(self.outside(true, shown, span.clone()));
            }
            world.contains(last) && world.contains(beyond(last))
        });
        walls.sort_unstable_by_key(|(wall, _)| wall.order());
        walls.dedup_by(|(next, _), (kept, _)| kept.absorb(next));
        let mut total = 0;
        let excess = walls.iter().find(|(wall, _)| {
            total += wall.length as usize;
            total > MAX_WALLS
        });
        if let Some((_, span)) = excess {
            self.faults.push(Fault::new(
                "size-limit",
                message!("world-too-many-walls", most = MAX_WALLS),
                span.clone(),
            ));
        }
        if self.faults.has_errors() {
            return;
        }
        for (wall, _) in walls {
            for step in 0..wall.length {
                let built = world.add_wall(wall.cell(step), wall.side);
                debug_assert!(built.is_ok(), "places and number were checked");
            }
        }
    }

    fn outside(&self, is_wall: bool, Position { x, y }: Position, span: Span) -> Fault {
        let (code, message) = match self.size {
            None => ("size-limit", message!("world-too-far", x, y)),
            Some((width, height)) if is_wall => {
                ("outside", message!("world-wall-outside", x, y, width, height))
            }
            Some((width, height)) => ("outside", message!("world-outside", x, y, width, height)),
        };
        Fault::new(code, message, span)
    }
}

fn too_many_beepers(span: Span) -> Fault {
    Fault::new("size-limit", message!("world-too-many-beepers", most = MAX_COUNT), span)
}
