//! How the world that a program left differs from the one that was expected.

use bambin_formats::Message;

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
                let message = between_piles("ending-cell", found.pile(at), wanted.pile(at))?;
                Some(message.with("x", at.x).with("y", at.y))
            }),
            Self::Bag => between_piles("ending-bag", found.bag(), wanted.bag()),
            Self::Position => (is.at != should.at).then(|| {
                let [found, wanted] = [is.at, should.at].map(|at| format!("({}, {})", at.x, at.y));
                Message::new("ending-position").with("found", found).with("wanted", wanted)
            }),
            Self::Direction => (is.facing != should.facing).then(|| {
                let side = |word| Message::new("ending-side").with("side", word);
                let message =
                    Message::new("ending-direction").with("found", side(is.facing.word()));
                message.with("wanted", side(should.facing.word()))
            }),
        }
    }
}

/// The order of the objects in a pile does not matter.
fn between_piles(key: &'static str, found: &Pile, wanted: &Pile) -> Option<Message> {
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
    let message = Message::new(key).with("object", object.name());
    Some(
        message.with("found", amount(found.get(object))).with("wanted", amount(wanted.get(object))),
    )
}
