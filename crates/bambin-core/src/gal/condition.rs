use serde::{Deserialize, Serialize};

use super::{Category, Key, Way};

/// What `Cell` and `Closest` look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sought {
    /// A category.
    Category(Category),
    /// The category that a variable stands for, by its index in the transition's variables.
    Variable(u8),
}

impl From<Category> for Sought {
    fn from(category: Category) -> Self {
        Self::Category(category)
    }
}

/// When a transition may be taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Condition {
    /// Always.
    True,
    /// That key is held, or any key for `None`.
    Key(Option<Key>),
    /// The entity faces that way.
    MyDir(Way),
    /// The cell on that side holds such a thing.
    Cell(Way, Sought),
    /// A nearest such thing lies within 45° of that way.
    Closest(Sought, Way),
    /// The entity has so much energy, or so many such objects in its bag, at least. With 0: none.
    Got(Category, u32),
    /// A blow came from that side since the entity's last turn.
    Struck(Way),
    /// A push came from that side since the entity's last turn.
    Pushed(Way),
    /// The condition does not hold.
    Not(Box<Condition>),
    /// Each of them holds.
    All(Vec<Condition>),
    /// One of them holds.
    Any(Vec<Condition>),
}

impl Condition {
    /// Calls `visit` on each condition that is not made of others, from left to right.
    pub fn each_test(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::Not(inner) => inner.each_test(visit),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().for_each(|part| part.each_test(visit));
            }
            test => visit(test),
        }
    }

    /// The direction that a single test names.
    pub fn way(&self) -> Option<Way> {
        match *self {
            Self::MyDir(way) | Self::Struck(way) | Self::Pushed(way) => Some(way),
            Self::Cell(way, _) | Self::Closest(_, way) => Some(way),
            _ => None,
        }
    }

    /// What a single test looks for.
    pub fn sought(&self) -> Option<Sought> {
        match *self {
            Self::Cell(_, sought) | Self::Closest(sought, _) => Some(sought),
            _ => None,
        }
    }
}
