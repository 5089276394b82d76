//! A picture in parts, for a page that moves them itself.

use serde::Serialize;

use super::board::{Board, GRASS};
use super::sprites::SPRITES;
use super::things;
use crate::draw::view::farthest;
use crate::{Actor, Event, Language, Position, World};

/// What [`svg`](super::svg) draws, without the bag. The markup holds no text from a user.
#[derive(Debug, Serialize)]
pub struct Layers {
    size: (i64, i64),
    /// Where the top left cell lies in the picture, and which cell it is.
    origin: (i64, i64),
    corner: Position,
    columns: i32,
    rows: i32,
    /// What a row further down adds to y.
    down: i32,
    under: Vec<String>,
    figures: Vec<Figure>,
    over: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Figure {
    id: String,
    x: i64,
    y: i64,
    angle: i64,
    turning: String,
    upright: String,
}

impl Layers {
    /// The definitions that the markup refers to.
    pub fn definitions() -> String {
        format!("{SPRITES}<defs>{GRASS}</defs>")
    }

    /// The picture of an object, in a cell centred on the origin.
    pub fn object(name: &str) -> String {
        things::object(name)
    }

    /// The board has room for all of `start`, so that it does not shrink as objects are taken.
    /// The turtle's moves and the blows among `events` leave their marks.
    pub fn new<'a>(
        world: &World,
        start: &World,
        events: impl Iterator<Item = &'a Event>,
        language: Language,
    ) -> Self {
        let [now, then] = [world, start].map(farthest);
        let reach = Position::new(now.x.max(then.x), now.y.max(then.y));
        let board = Board::new(world, reach, [world.turtle().at; 2], false);
        let view = board.view;
        let (mut under, mut over) = (vec![board.ground(world, language)], Vec::new());
        for event in events {
            match *event {
                Event::Moved { actor: Actor::Turtle, from, to }
                    if view.contains(from) && view.contains(to) =>
                {
                    under.push(things::trail(&board, from, to));
                }
                Event::Hit { at, .. } if view.contains(at) => over.push(things::blow(&board, at)),
                _ => {}
            }
        }
        for (at, _) in world.piles().into_iter().filter(|(at, _)| view.contains(*at)) {
            let layer = if world.actor_at(at).is_some() { &mut over } else { &mut under };
            layer.push(things::pile(&board, world, at));
        }
        under.push(board.walls(world));
        let actors = things::actors(world).filter(|(_, pose)| view.contains(pose.at));
        let figures = actors.map(|(actor, pose)| {
            let ((x, y), angle) = (board.centre(pose.at), things::angle(pose.facing));
            let [turning, upright] = things::figure(world, actor);
            Figure { id: format!("{actor:?}"), x, y, angle, turning, upright }
        });
        let corner = view.cell(0, 0);
        Self {
            size: board.size(),
            origin: board.origin(),
            corner,
            columns: view.x.length,
            rows: view.y.length,
            down: view.cell(0, 1).y - corner.y,
            figures: figures.collect(),
            under,
            over,
        }
    }
}
