//! A world written as a picture, a row of signs for each row of cells, as `dessiner-monde` takes it.

use std::collections::BTreeMap;

use bambin_core::{Direction, Object, World};
use bambin_messages::{Error, error};

use crate::objects::check_object_name;

#[derive(Clone, Copy, Debug)]
enum Cell<'a> {
    Empty,
    Turtle(Direction),
    Object(&'a str),
}

const FIXED_SIGNS: [(char, Cell<'static>); 6] = [
    ('.', Cell::Empty),
    ('#', Cell::Object(Object::WALL)),
    ('>', Cell::Turtle(Direction::East)),
    ('v', Cell::Turtle(Direction::South)),
    ('<', Cell::Turtle(Direction::West)),
    ('^', Cell::Turtle(Direction::North)),
];

/// What each sign of a picture stands for. The default one knows `.`, `#` and the turtle.
#[derive(Clone, Debug)]
pub struct Legend<'a>(BTreeMap<char, Cell<'a>>);

impl Default for Legend<'_> {
    fn default() -> Self {
        Self(BTreeMap::from(FIXED_SIGNS))
    }
}

impl<'a> Legend<'a> {
    /// Makes a sign that is still free stand for an object.
    pub fn add(&mut self, sign: char, object: &'a str) -> Result<(), Error> {
        check_object_name(object)?;
        match self.0.insert(sign, Cell::Object(object)) {
            Some(_) => Err(error!("wrong-value", "sketch-sign-taken", sign = sign.to_string())),
            None => Ok(()),
        }
    }

    /// Puts the objects and the turtle of `rows` on an empty board of their size.
    ///
    /// The board knows every object of the legend, even one that no row shows.
    pub fn fill(&self, mut board: World, rows: &[&str]) -> Result<World, Error> {
        let expected = rows.first().map_or(0, |row| width(row));
        let mut turtle = None;
        for (y, text) in rows.iter().enumerate() {
            let (row, found) = (y + 1, width(text));
            if found != expected {
                return Err(error!("wrong-value", "sketch-uneven", row, found, expected));
            }
            for (x, sign) in signs(text).enumerate() {
                let at = (x as i32, y as i32);
                match self.0.get(&sign) {
                    Some(Cell::Empty) => {}
                    Some(Cell::Object(name)) => board.add_objects(at, name, 1)?,
                    Some(Cell::Turtle(_)) if turtle.is_some() => {
                        return Err(error!("wrong-value", "sketch-two-turtles", row));
                    }
                    Some(Cell::Turtle(facing)) => turtle = Some((at, *facing)),
                    None => {
                        let sign = sign.to_string();
                        return Err(error!("wrong-value", "sketch-unknown-sign", row, sign));
                    }
                }
            }
        }
        let (at, facing) = turtle.ok_or_else(|| error!("wrong-value", "sketch-no-turtle"))?;
        board.place_turtle(at, facing)?;
        for (sign, cell) in &self.0 {
            if let Cell::Object(name) = cell
                && *sign != '#'
            {
                board.declare(name);
            }
        }
        Ok(board)
    }
}

/// How many cells a row has.
pub fn width(row: &str) -> usize {
    signs(row).count()
}

/// In lower case, as the symbols of the legend are.
fn signs(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|sign| !sign.is_whitespace()).flat_map(char::to_lowercase)
}
