//! How the world that a program left differs from the one that was expected.

use bambin_messages::{Message, message};

use crate::{Colour, Count, Pile, Position, World};

/// What a `monde-final` compares.
#[derive(Clone, Debug)]
pub(super) enum Aspects {
    /// Everything, but paint and lines only where the model has some.
    Usual,
    Listed(Vec<Aspect>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Aspect {
    Objects,
    Colours,
    Lines,
    Bag,
    Position,
    Direction,
}

const ASPECTS: [(&str, Aspect); 6] = [
    ("objets", Aspect::Objects),
    ("couleurs", Aspect::Colours),
    ("traits", Aspect::Lines),
    ("sac", Aspect::Bag),
    ("position", Aspect::Position),
    ("direction", Aspect::Direction),
];

impl Aspects {
    /// The first difference, if there is one.
    pub(super) fn difference(&self, found: &World, wanted: &World) -> Option<Message> {
        let is_usual = |aspect: &Aspect| match aspect {
            Aspect::Colours => wanted.colours().len() > 0,
            Aspect::Lines => wanted.lines().len() > 0,
            _ => true,
        };
        let differs = |aspect: Aspect| aspect.difference(found, wanted);
        match self {
            Self::Usual => ASPECTS.iter().map(|named| named.1).filter(is_usual).find_map(differs),
            Self::Listed(aspects) => aspects.iter().copied().find_map(differs),
        }
    }
}

impl Aspect {
    pub(super) fn named(name: &str) -> Option<Self> {
        ASPECTS.iter().find(|named| named.0 == name).map(|named| named.1)
    }

    fn difference(self, found: &World, wanted: &World) -> Option<Message> {
        let (is, should) = (found.turtle(), wanted.turtle());
        match self {
            Self::Objects => wanted.piles().into_iter().chain(found.piles()).find_map(|(at, _)| {
                let (object, found, wanted) = between_piles(found.pile(at), wanted.pile(at))?;
                Some(message!("ending-cell", x = at.x, y = at.y, object, found, wanted))
            }),
            Self::Colours => wanted
                .colours()
                .chain(found.colours())
                .find_map(|(at, _)| between_paints(cell(at), found.colour(at), wanted.colour(at))),
            Self::Lines => wanted.lines().chain(found.lines()).find_map(|line| {
                let [found, wanted] = [found, wanted].map(|world| world.line(line.from, line.to));
                between_lines([line.from, line.to].map(cell), found, wanted)
            }),
            Self::Bag => between_piles(found.bag(), wanted.bag())
                .map(|(object, found, wanted)| message!("ending-bag", object, found, wanted)),
            Self::Position => (is.at != should.at).then(|| {
                let [found, wanted] = [is.at, should.at].map(cell);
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

fn cell(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

fn between_paints(cell: String, found: Option<Colour>, wanted: Option<Colour>) -> Option<Message> {
    match (found.map(Colour::word), wanted.map(Colour::word)) {
        (None, Some(wanted)) => Some(message!("ending-paint-missing", cell, wanted)),
        (Some(_), None) => Some(message!("ending-paint-extra", cell)),
        (Some(found), Some(wanted)) if found != wanted => {
            Some(message!("ending-paint-wrong", cell, found, wanted))
        }
        _ => None,
    }
}

fn between_lines(
    [from, to]: [String; 2],
    found: Option<Colour>,
    wanted: Option<Colour>,
) -> Option<Message> {
    match (found.map(Colour::word), wanted.map(Colour::word)) {
        (None, Some(wanted)) => Some(message!("ending-line-missing", from, to, wanted)),
        (Some(_), None) => Some(message!("ending-line-extra", from, to)),
        (Some(found), Some(wanted)) if found != wanted => {
            Some(message!("ending-line-wrong", from, to, found, wanted))
        }
        _ => None,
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
