//! The words of GAL. Where several name one thing, the first is the one that we write.

use bambin_core::gal::{Action, Category, Way};
use bambin_core::{Heading, Turn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Test {
    True,
    Key,
    MyDir,
    Cell,
    Closest,
    GotPower,
    GotStuff,
    Got,
    Struck,
    Pushed,
}

pub(super) const TESTS: &[(&str, Test)] = &[
    ("True", Test::True),
    ("Key", Test::Key),
    ("MyDir", Test::MyDir),
    ("Cell", Test::Cell),
    ("Step", Test::Cell),
    ("Closest", Test::Closest),
    ("GotPower", Test::GotPower),
    ("GotStuff", Test::GotStuff),
    ("Got", Test::Got),
    ("Struck", Test::Struck),
    ("Pushed", Test::Pushed),
];

pub(super) const ACTIONS: &[(&str, Action)] = &[
    ("Wait", Action::Wait),
    ("Wizz", Action::Wizz),
    ("Pop", Action::Pop),
    ("Move", Action::Move),
    ("Jump", Action::Jump),
    ("Turn", Action::Turn),
    ("Hit", Action::Hit),
    ("Protect", Action::Protect),
    ("Pick", Action::Pick),
    ("Throw", Action::Throw),
    ("Store", Action::Store),
    ("Get", Action::Get),
    ("Power", Action::Power),
    ("Rest", Action::Power),
    ("Kamikaze", Action::Kamikaze),
    ("Explode", Action::Kamikaze),
    ("Egg", Action::Egg),
    ("Push", Action::Push),
    ("Add", Action::AddPower(1)),
];

pub(super) const WAYS: &[(&str, Way)] = &[
    ("N", Way::Absolute(Heading::North)),
    ("North", Way::Absolute(Heading::North)),
    ("S", Way::Absolute(Heading::South)),
    ("South", Way::Absolute(Heading::South)),
    ("E", Way::Absolute(Heading::East)),
    ("East", Way::Absolute(Heading::East)),
    ("W", Way::Absolute(Heading::West)),
    ("O", Way::Absolute(Heading::West)),
    ("West", Way::Absolute(Heading::West)),
    ("NE", Way::Absolute(Heading::NorthEast)),
    ("NW", Way::Absolute(Heading::NorthWest)),
    ("NO", Way::Absolute(Heading::NorthWest)),
    ("SE", Way::Absolute(Heading::SouthEast)),
    ("SW", Way::Absolute(Heading::SouthWest)),
    ("SO", Way::Absolute(Heading::SouthWest)),
    ("H", Way::Absolute(Heading::Here)),
    ("Here", Way::Absolute(Heading::Here)),
    ("F", Way::Relative(Turn::Front)),
    ("Front", Way::Relative(Turn::Front)),
    ("Forward", Way::Relative(Turn::Front)),
    ("B", Way::Relative(Turn::Back)),
    ("Back", Way::Relative(Turn::Back)),
    ("BackWard", Way::Relative(Turn::Back)),
    ("L", Way::Relative(Turn::Left)),
    ("Left", Way::Relative(Turn::Left)),
    ("R", Way::Relative(Turn::Right)),
    ("Right", Way::Relative(Turn::Right)),
    ("_", Way::Any),
];

/// Besides each category's own symbol.
pub(super) const CATEGORIES: &[(&str, Category)] = &[
    ("E", Category::Adversary),
    ("Adversary", Category::Adversary),
    ("Clue", Category::Clue),
    ("Danger", Category::Danger),
    ("Gate", Category::Gate),
    ("Icon", Category::Icon),
    ("Jumpable", Category::Jumpable),
    ("Killable", Category::Killable),
    ("Missile", Category::Missile),
    ("Obstacle", Category::Obstacle),
    ("Pickable", Category::Pickable),
    ("Team", Category::Team),
    ("Util", Category::Util),
    ("Void", Category::Void),
    ("PlayerT", Category::Turtle),
    ("PlayerA", Category::Rival),
    ("Qube", Category::Qube),
    ("Xics", Category::Xics),
    ("Ygre", Category::Ygre),
    ("Zedd", Category::Zedd),
];

pub(super) fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, meaning)| *meaning)
}

pub(super) fn name_of<T: PartialEq>(table: &[(&'static str, T)], meaning: T) -> &'static str {
    table.iter().find(|(_, other)| *other == meaning).map_or("_", |(name, _)| name)
}
