//! How the world that a program left differs from the one that was expected.

use bambin_messages::{Message, message};

use crate::{Count, Pile, World};

#[derive(Clone, Copy, Debug)]
pub(super) enum Aspect {
    Objects,
    Bag,
    Position,
    Direction,
}

impl Aspect {
    pub(super) const ALL: [Self; 4] = [Self::Objects, Self::Bag, Self::Position, Self::Direction];

    pub(super) fn named(name: &str) -> Option<Self> {
        let rank =
            ["objets", "sac", "position", "direction"].iter().position(|known| *known == name)?;
        Some(Self::ALL[rank])
    }

    /// The first difference, if there is one.
    pub(super) fn difference(self, found: &World, wanted: &World) -> Option<Message> {
        let (is, should) = (found.turtle(), wanted.turtle());
        match self {
            Self::Objects => wanted.piles().into_iter().chain(found.piles()).find_map(|(at, _)| {
                let (object, found, wanted) = between_piles(found.pile(at), wanted.pile(at))?;
                Some(message!("ending-cell", x = at.x, y = at.y, object, found, wanted))
            }),
            Self::Bag => between_piles(found.bag(), wanted.bag())
                .map(|(object, found, wanted)| message!("ending-bag", object, found, wanted)),
            Self::Position => (is.at != should.at).then(|| {
                let [found, wanted] = [is.at, should.at].map(|at| format!("({}, {})", at.x, at.y));
                message!("ending-position", found, wanted)
            }),
            Self::Direction => (is.facing != should.facing).then(|| {
                let side = |word| message!("ending-side", side = word);
                message!(
                    "ending-direction",
                    found = side(is.facing.word()),
                    wanted = side(should.facing.word())
                )
            }),
        }
    }
}

/// The first object whose amounts differ, and both amounts. The order of a pile does not matter.
fn between_piles(found: &Pile, wanted: &Pile) -> Option<(String, String, String)> {
    let (found, wanted) = (found.totals(), wanted.totals());
    let object = wanted
        .keys()
        .chain(found.keys())
        .find(|object| found.get(*object) != wanted.get(*object))?;
    let amount = |count: Option<&Count>| match count {
        None => "0".to_owned(),
        Some(Count::Finite(count)) => count.to_string(),
        Some(_) => "∞".to_owned(),
    };
    Some((object.name().to_owned(), amount(found.get(object)), amount(wanted.get(object))))
}
