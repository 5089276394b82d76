//! The world's refusals, as errors for a child.

use bambin_core::{MAX_COUNT, MAX_SIDE, MAX_WALLS, Obstacle, Pile, Refusal};
use bambin_formats::Message;

use super::Host;
use crate::{Error, Object, Pose, Position, World};

/// How many kinds of object a message lists.
const MOST_LISTED: usize = 5;

impl Host {
    /// The error for a refusal, with what the cell or the bag really holds.
    #[cold]
    pub(crate) fn refused(&self, refusal: Refusal) -> Error {
        let world = &self.stage.world;
        let is_gvr = self.here().is_some_and(|span| span.source().has_extension("gvr"));
        if let (Refusal::Blocked(Obstacle::Solid), Some(object)) = (&refusal, scenery_ahead(world))
        {
            let error = Error::new("wall", "bump-object").with("object", object);
            return error.with("advice", Message::new("advice-wall"));
        }
        let advice = match &refusal {
            Refusal::Blocked(_) if is_gvr => Message::new("advice-gvr-wall"),
            Refusal::NothingToTake { .. } if is_gvr => Message::new("advice-gvr-take"),
            Refusal::NotInBag(_) if is_gvr => Message::new("advice-gvr-put"),
            Refusal::NothingToTake { at, object } => {
                contents(world.pile(*at), "advice-cell-empty", "advice-cell-holds")
                    .with("object", object.name())
            }
            Refusal::NotInBag(object) => {
                contents(world.bag(), "advice-bag-empty", "advice-bag-holds")
                    .with("object", object.name())
            }
            Refusal::Outside(_) => {
                let (origin, bounds) = (world.coordinates().origin(), world.bounds());
                let last = |side: Option<u32>| {
                    side.map_or("…".to_owned(), |side| {
                        (i64::from(origin.x) + i64::from(side) - 1).to_string()
                    })
                };
                Message::new("advice-bounds")
                    .with("first", origin.x)
                    .with("x", last(bounds.width))
                    .with("y", last(bounds.height))
            }
            _ => return refusal.into(),
        };
        error_for(refusal, advice)
    }
}

/// What blocks the cell ahead when that is not `mur`, such as water or a bush.
fn scenery_ahead(world: &World) -> Option<&str> {
    let Pose { at, facing } = world.turtle();
    let pile = world.pile(world.coordinates().neighbour(at, facing));
    let is_blocked = world.obstacle(at, facing) == Some(Obstacle::Solid);
    let top = pile.runs().next().filter(|_| is_blocked && !pile.contains(Object::WALL));
    top.map(|(object, _)| object.name())
}

fn contents(pile: &Pile, empty: &'static str, holds: &'static str) -> Message {
    let totals = pile.totals();
    let mut names: Vec<&str> =
        totals.keys().take(MOST_LISTED).map(|object| object.name()).collect();
    names.extend((totals.len() > MOST_LISTED).then_some("…"));
    Message::new(if names.is_empty() { empty } else { holds }).with("objects", names.join(", "))
}

/// So that a host's word can use `?` on the world's methods.
impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let advice =
            if matches!(refusal, Refusal::Blocked(_)) { "advice-wall" } else { "advice-look" };
        error_for(refusal, Message::new(advice))
    }
}

fn error_for(refusal: Refusal, advice: Message) -> Error {
    let at = |error: Error, cell: Position| error.with("x", cell.x).with("y", cell.y);
    let error = match refusal {
        Refusal::Blocked(Obstacle::Edge) => Error::new("wall", "bump-edge"),
        Refusal::Blocked(Obstacle::Wall | Obstacle::Solid) => Error::new("wall", "bump-wall"),
        Refusal::Blocked(_) => Error::new("wall", "bump-someone"),
        Refusal::NothingToTake { at: cell, object } => {
            at(Error::new("nothing-to-take", "nothing-to-take"), cell).with("object", object.name())
        }
        Refusal::NotInBag(object) => {
            Error::new("not-in-bag", "not-in-bag").with("object", object.name())
        }
        Refusal::NothingToUndo => Error::new("nothing-to-undo", "nothing-to-undo"),
        Refusal::Outside(cell) => at(Error::new("outside", "outside"), cell),
        Refusal::EmptySide => Error::new("wrong-value", "empty-side"),
        Refusal::SideTooLong => Error::new("size-limit", "side-too-long").with("limit", MAX_SIDE),
        Refusal::TooManyWalls => {
            Error::new("size-limit", "too-many-walls").with("limit", MAX_WALLS)
        }
        Refusal::TooManyObjects => {
            Error::new("size-limit", "too-many-objects").with("limit", MAX_COUNT)
        }
        other => super::living_refusals::error_for(other),
    };
    error.with("advice", advice)
}
