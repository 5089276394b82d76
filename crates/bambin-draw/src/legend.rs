//! The signs that stand for objects and colours in a terminal, and the lines that explain them.

use std::collections::BTreeSet;

use bambin_core::{Colour, Direction, Object, World};

use super::ink::{Ink, paint_style};
use super::looks::{caption, initial, picture_name, shown};
use super::palette::shade;
use super::view::View;

/// Further kinds of object share the sign `?`.
const MOST_SIGNS: usize = 25;

/// A longer name is cut.
const LONGEST_NAME: usize = 16;

/// The sign of each kind of object.
pub(super) enum Signs<'a> {
    /// As in the classic frame.
    AllAlike,
    Distinct(Vec<(&'a str, char)>),
}

impl<'a> Signs<'a> {
    /// Each kind gets the first free letter of its name. A world only adds to its kinds, so a
    /// sign never changes during a run.
    pub fn distinct(world: &'a World, ink: Ink) -> Self {
        let mut signs: Vec<(&str, char)> = Vec::new();
        let names = world.kinds().map(Object::name).filter(|name| *name != Object::WALL);
        for name in names.take(MOST_SIGNS) {
            // In ASCII, `v` is the turtle.
            let is_free = |sign: &char| {
                *sign != ink.choose('v', ' ') && signs.iter().all(|(_, taken)| taken != sign)
            };
            let spelling = picture_name(name);
            let mut letters = spelling.chars().filter(char::is_ascii_lowercase).chain('a'..='z');
            let sign = if name == Object::BEEPER {
                Some(ink.choose('X', '●'))
            } else {
                letters.find(is_free)
            };
            signs.extend(sign.map(|sign| (name, sign)));
        }
        Self::Distinct(signs)
    }

    pub fn of(&self, name: &str) -> char {
        match self {
            Self::AllAlike => 'X',
            Self::Distinct(signs) => {
                signs.iter().find(|(known, _)| *known == name).map_or('?', |(_, sign)| *sign)
            }
        }
    }
}

/// What is in view, in lines of at most `width` columns. Objects and entities are only listed
/// where there is no emoji.
pub(super) fn legend(
    world: &World,
    view: View,
    ink: Ink,
    signs: &Signs,
    width: usize,
) -> Vec<String> {
    let lists_things = ink != Ink::Emoji && matches!(signs, Signs::Distinct(_));
    if !lists_things && !world.has_drawing() {
        return Vec::new();
    }
    let (mut things, mut colours) = (BTreeSet::new(), BTreeSet::new());
    for at in view.cells() {
        let looks = world.entity_at(at).map(|entity| entity.looks());
        things.extend(looks.map(|looks| (initial(looks).to_ascii_uppercase(), looks)));
        let object = shown(world.pile(at)).filter(|name| *name != Object::WALL && looks.is_none());
        things.extend(object.map(|name| (signs.of(name), name)));
        let lines = Direction::ALL.map(|side| world.line(at, view.coordinates.neighbour(at, side)));
        colours.extend(lines.into_iter().flatten().filter(|colour| *colour != Colour::Black));
        colours.extend(world.colour(at));
    }
    let things = things.into_iter().filter(|(sign, _)| lists_things && *sign != '?');
    let things = things.map(|(sign, name)| (None, sign, label(name, ink)));
    let colours = colours
        .into_iter()
        .map(|colour| (Some(colour), shade(colour).letter, colour.word().to_owned()));
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (colour, sign, name) in things.chain(colours) {
        let length = 2 + name.chars().count();
        let mut entry = String::new();
        match colour {
            Some(colour) => ink.paint(&mut entry, &paint_style(colour), &sign.to_string()),
            None => entry.push(sign),
        }
        entry += &format!(" {name}");
        match lines.last_mut() {
            Some((used, line)) if *used + 2 + length <= width => {
                *used += 2 + length;
                line.extend(["  ", &entry]);
            }
            _ if length <= width => lines.push((length, entry)),
            _ => {}
        }
    }
    lines.into_iter().map(|(_, line)| line).collect()
}

/// A name in Latin letters, each of which takes one column.
fn label(name: &str, ink: Ink) -> String {
    let name = if ink == Ink::Ascii { picture_name(name) } else { caption(name).to_owned() };
    let is_safe =
        |sign: char| sign.is_ascii_graphic() || (ink != Ink::Ascii && ('À'..='ſ').contains(&sign));
    name.chars().take(LONGEST_NAME).map(|sign| if is_safe(sign) { sign } else { '?' }).collect()
}
