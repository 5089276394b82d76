//! A world written as a picture, a row of signs for each row of cells.

use std::collections::BTreeMap;

use bambin_messages::{error, key};

use super::building::{check_object_name, empty_world};
use crate::datum::{Datum, is_nil, items, symbol_name};
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime, worlds};
use crate::{Coordinates, Direction, Error, Object};

pub(super) const WORDS: &[Entry] = &[Entry::procedure("dessiner-monde", 2..=ANY, sketch_world)
    .operands("légende ligne…")
    .example("(dessiner-monde '((p pomme)) \"> . #\" \". . p\")")];

#[derive(Clone, Copy)]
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

/// The world is built aside, so that a fault in the picture changes nothing.
fn sketch_world(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let entries = arguments.list(0, &mut runtime.meter)?;
    let legend = legend(arguments, &entries)?;
    let (width, height) = (signs(arguments.text(1)?).count(), arguments.len() - 1);
    let sides = [Some(width as u64), Some(height as u64)];
    let mut world = empty_world(runtime, Coordinates::Board, sides)?;
    let mut turtle = None;
    for y in 0..height {
        let row = arguments.text(y + 1)?;
        runtime.meter.spend(row.len().saturating_mul(20))?;
        let found = signs(row).count();
        if found != width {
            return Err(error!(
                "wrong-value",
                "sketch-uneven",
                row = y + 1,
                found,
                expected = width
            ));
        }
        for (x, sign) in signs(row).enumerate() {
            let at = (x as i32, y as i32);
            match legend.get(&sign) {
                Some(Cell::Empty) => {}
                Some(Cell::Object(name)) => world.add_objects(at, name, 1)?,
                Some(Cell::Turtle(_)) if turtle.is_some() => {
                    return Err(error!("wrong-value", "sketch-two-turtles", row = y + 1));
                }
                Some(Cell::Turtle(facing)) => turtle = Some((at, *facing)),
                None => {
                    return Err(error!(
                        "wrong-value",
                        "sketch-unknown-sign",
                        row = y + 1,
                        sign = sign.to_string()
                    ));
                }
            }
        }
    }
    let (at, facing) = turtle.ok_or_else(|| error!("wrong-value", "sketch-no-turtle"))?;
    world.place_turtle(at, facing)?;
    worlds::carry_bag_to(runtime, &mut world)?;
    worlds::install(runtime, world)
}

/// In lower case, as the symbols of the legend are.
fn signs(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|sign| !sign.is_whitespace()).flat_map(char::to_lowercase)
}

fn legend<'a>(
    arguments: Arguments<'_>,
    entries: &'a [Datum],
) -> Result<BTreeMap<char, Cell<'a>>, Error> {
    let mut legend = BTreeMap::from(FIXED_SIGNS);
    for entry in entries {
        let (sign, object) = sign_and_object(entry)
            .ok_or_else(|| arguments.wrong(entry, key!("kind-legend-entry")))?;
        check_object_name(object)?;
        if legend.insert(sign, Cell::Object(object)).is_some() {
            return Err(error!("wrong-value", "sketch-sign-taken", sign = sign.to_string()));
        }
    }
    Ok(legend)
}

fn sign_and_object(entry: &Datum) -> Option<(char, &str)> {
    let mut parts = items(entry);
    let sign = symbol_name(parts.next()?)?.parse().ok()?;
    let object = symbol_name(parts.next()?)?;
    is_nil(parts.rest).then_some((sign, object))
}
