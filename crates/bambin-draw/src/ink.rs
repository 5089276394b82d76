use bambin_core::{Direction, Entity, Object, Pile, Position, World};

use super::looks::{colour_number, emoji, height, initial, shown};

/// What a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// ASCII only.
    Ascii,
    /// Box-drawing characters and arrows, with no escape sequence.
    #[default]
    Plain,
    /// The same in ANSI colours.
    Colour,
    /// Colours, with emoji for the turtle and the objects that have one.
    Emoji,
}

/// What lies between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Nothing,
    Wall,
    /// The picture ends here, and the world does not.
    GoesOn,
}

const FAINT: &str = "2";
const WALL: &str = "31";
const TURTLE: &str = "1;32";
const OBJECT: &str = "1;33";
const TEAMS: [&str; 4] = ["1;35", "1;36", "1;31", "1;34"];

/// The turtle of the classic frame.
pub(super) fn arrow(facing: Direction) -> char {
    ['^', '>', 'v', '<'][facing as usize]
}

impl Ink {
    fn paint(self, text: &mut String, colour: &str, piece: &str) {
        match self {
            Self::Ascii | Self::Plain => text.push_str(piece),
            Self::Colour | Self::Emoji => text.extend(["\x1b[", colour, "m", piece, "\x1b[0m"]),
        }
    }

    fn choose<T>(self, ascii: T, unicode: T) -> T {
        if self == Self::Ascii { ascii } else { unicode }
    }

    pub(super) fn faint(self, text: &mut String, piece: &str) {
        self.paint(text, FAINT, piece);
    }

    pub(super) fn horizontal(self, text: &mut String, line: Line) {
        match line {
            Line::Nothing => text.push_str("   "),
            Line::Wall => self.paint(text, WALL, self.choose("---", "━━━")),
            Line::GoesOn => self.faint(text, self.choose(" ~ ", "╌╌╌")),
        }
    }

    pub(super) fn vertical(self, text: &mut String, line: Line) {
        match line {
            Line::Nothing => text.push(' '),
            Line::Wall => self.paint(text, WALL, self.choose("|", "┃")),
            Line::GoesOn => self.faint(text, self.choose("~", "╎")),
        }
    }

    /// The point where four cells meet. `arms` says which walls leave it, clockwise from north.
    pub(super) fn post(self, text: &mut String, arms: [bool; 4]) {
        const POSTS: [&str; 16] =
            [" ", "╹", "╺", "┗", "╻", "┃", "┏", "┣", "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋"];
        match arms.iter().rev().fold(0, |index, arm| 2 * index + usize::from(*arm)) {
            0 => text.push(' '),
            5 => self.paint(text, WALL, self.choose("|", POSTS[5])),
            10 => self.paint(text, WALL, self.choose("-", POSTS[10])),
            index => self.paint(text, WALL, self.choose("+", POSTS[index])),
        }
    }

    /// A cell, three columns wide.
    pub(super) fn cell(self, text: &mut String, world: &World, at: Position) {
        let (pile, turtle) = (world.pile(at), world.turtle());
        if at == turtle.at {
            let arrow = self.arrow(turtle.facing);
            return match (self, pile.is_empty(), turtle.facing) {
                (Self::Emoji, true, Direction::West) => {
                    self.paint(text, TURTLE, &format!("{arrow}🐢"))
                }
                (Self::Emoji, true, _) => self.paint(text, TURTLE, &format!("🐢{arrow}")),
                (Self::Emoji, false, _) => self.paint(text, "1;30;43", &format!("🐢{arrow}")),
                _ => self.standing_on(text, arrow, pile),
            };
        }
        if let Some(entity) = world.entity_at(at) {
            return self.entity(text, entity);
        }
        match shown(pile) {
            None => self.faint(text, self.choose(" . ", " · ")),
            Some(Object::WALL) => self.paint(text, WALL, self.choose("###", "███")),
            Some(name) => self.paint(text, OBJECT, &self.objects(name, height(pile))),
        }
    }

    fn arrow(self, facing: Direction) -> char {
        self.choose(arrow(facing), ['▲', '►', '▼', '◄'][facing as usize])
    }

    fn entity(self, text: &mut String, entity: &Entity) {
        let (looks, arrow) = (entity.looks(), self.arrow(entity.pose().facing));
        let piece = match emoji(looks).filter(|_| self == Self::Emoji) {
            Some(emoji) => format!("{emoji}{arrow}"),
            None => format!(" {}{arrow}", initial(looks).to_ascii_uppercase()),
        };
        self.paint(text, TEAMS[colour_number(entity.team()) % TEAMS.len()], &piece);
    }

    /// The turtle's arrow, with the size of the pile beneath.
    fn standing_on(self, text: &mut String, arrow: char, pile: &Pile) {
        self.paint(text, TURTLE, &format!(" {arrow}"));
        match height(pile) {
            0 => text.push(' '),
            count @ 1..=9 => self.paint(text, OBJECT, &count.to_string()),
            _ => self.paint(text, OBJECT, "+"),
        }
    }

    fn objects(self, name: &str, count: u64) -> String {
        let emoji = emoji(name).filter(|_| self == Self::Emoji);
        let sign = self.choose('X', if name == Object::BEEPER { '●' } else { initial(name) });
        match (count, emoji) {
            (1, Some(emoji)) => format!("{emoji} "),
            (2..=9, Some(emoji)) => format!("{emoji}{count}"),
            (1, _) => format!(" {sign} "),
            (2..=9, _) => format!(" {sign}{count}"),
            (10..=99, _) => format!("{sign}{count}"),
            (100..=999, _) => count.to_string(),
            _ => format!("{sign}++"),
        }
    }
}
