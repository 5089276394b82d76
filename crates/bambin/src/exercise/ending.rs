//! How the world that a program left differs from the one that was expected.

use std::collections::BTreeSet;

use bambin_messages::{Message, message};

use super::ending_on_sheet::{SheetAspect, Undecided};
use crate::draw::Difference;
use crate::{Colour, Count, Event, Object, Pile, Position, Sheet, Trace, World};

/// What a `monde-final` compares.
#[derive(Clone, Debug)]
pub(super) enum Aspects {
    /// Everything, but paint and lines only where the model has some. On a sheet whose model adds
    /// ink, only that.
    Usual,
    /// The same, once the model is known to add ink in one of the exercise's worlds.
    Drawing,
    Listed(Vec<Aspect>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// A model that adds ink in one world is a drawing in all, even where nothing is left to draw.
    pub(super) fn note_model(&mut self, start: &World, model: &World) {
        if matches!(self, Self::Usual) && adds_ink(start, model) {
            *self = Self::Drawing;
        }
    }

    /// The first difference, if there is one.
    pub(super) fn difference(
        &self,
        start: &World,
        found: &World,
        wanted: &World,
    ) -> Result<Option<Message>, Undecided> {
        let mut verdict = Ok(None);
        for aspect in self.compared(start, wanted) {
            match aspect.difference(found, wanted) {
                Ok(None) => {}
                Err(Undecided) => verdict = Err(Undecided),
                difference => return difference,
            }
        }
        verdict
    }

    pub(super) fn differences(
        &self,
        start: &World,
        found: &World,
        wanted: &World,
    ) -> Vec<Difference> {
        let aspects = self.compared(start, wanted).into_iter();
        aspects.flat_map(|aspect| aspect.differences(found, wanted)).collect()
    }

    /// From 0 to 1, the share of the differences of `start` that are put right in `end`. Each new
    /// difference cancels one of those, so that painting every cell earns nothing.
    pub(super) fn progress(&self, start: &World, end: &World, wanted: &World) -> f64 {
        let aspects = self.compared(start, wanted);
        let amount = |world| aspects.iter().map(|it| it.amount(world, wanted)).sum::<f64>();
        match amount(start) {
            0.0 => 0.0,
            before => (before - amount(end)).max(0.0) / before,
        }
    }

    /// Whether lines are wanted, and the turtle has acted with its pen up throughout.
    pub(super) fn lack_the_pen(&self, trace: &Trace, wanted: &World) -> bool {
        let lowers = |event: &Event| matches!(event, Event::PenChanged { colour: Some(_) });
        self.compared(trace.start(), wanted).iter().any(|aspect| matches!(aspect, Aspect::Lines))
            && ink(wanted) > ink(trace.start())
            && trace.start().pen().is_none()
            && trace.events().any(Event::is_action)
            && !trace.events().any(lowers)
    }

    fn compared(&self, start: &World, wanted: &World) -> Vec<Aspect> {
        let is_usual = |aspect: &Aspect| match aspect {
            Aspect::Colours => wanted.colours().len() > 0,
            Aspect::Lines => ink(wanted) > 0,
            _ => true,
        };

        match self {
            Self::Usual if adds_ink(start, wanted) => vec![Aspect::Lines],
            Self::Drawing if wanted.sheet().is_some() => vec![Aspect::Lines],
            Self::Usual | Self::Drawing => {
                ASPECTS.iter().map(|named| named.1).filter(is_usual).collect()
            }
            // The only colours of a sheet are those of its ink.
            Self::Listed(aspects)
                if wanted.sheet().is_some() && !aspects.contains(&Aspect::Lines) =>
            {
                aspects
                    .iter()
                    .map(|it| if *it == Aspect::Colours { Aspect::Lines } else { *it })
                    .collect()
            }
            Self::Listed(aspects) => aspects.clone(),
        }
    }
}

fn ink(world: &World) -> usize {
    world.sheet().map_or(world.lines().len(), Sheet::stroke_count)
}

/// Ink that `preparer` has drawn, such as a pair of axes, does not make the model a drawing.
fn adds_ink(start: &World, model: &World) -> bool {
    let is_new = |stroke| !start.sheet().is_some_and(|sheet| sheet.has_stroke(stroke));
    model.sheet().is_some_and(|sheet| sheet.strokes().into_iter().any(is_new))
}

impl Aspect {
    pub(super) fn named(name: &str) -> Option<Self> {
        ASPECTS.iter().find(|named| named.0 == name).map(|named| named.1)
    }

    /// The matching aspect of a sheet and both sheets, if the worlds are sheets and need their own
    /// comparison.
    fn on_sheets(self, worlds: [&World; 2]) -> Option<(SheetAspect, [&Sheet; 2])> {
        let aspect = match self {
            Self::Lines => SheetAspect::Ink,
            Self::Position => SheetAspect::Position,
            Self::Direction => SheetAspect::Direction,
            Self::Objects | Self::Colours | Self::Bag => return None,
        };
        Some((aspect, [worlds[0].sheet()?, worlds[1].sheet()?]))
    }

    fn amount(self, found: &World, wanted: &World) -> f64 {
        match self.on_sheets([found, wanted]) {
            Some((aspect, [found, wanted])) => aspect.amount(found, wanted),
            None => self.differences(found, wanted).len() as f64,
        }
    }

    /// The first difference. One in a place where the model has something comes before the others.
    fn difference(self, found: &World, wanted: &World) -> Result<Option<Message>, Undecided> {
        if let Some((aspect, [found, wanted])) = self.on_sheets([found, wanted]) {
            return aspect.difference(found, wanted);
        }
        let is_extra = |difference: &Difference| match *difference {
            Difference::Pile { at, .. } => wanted.pile(at).is_empty(),
            Difference::Paint { wanted, .. } | Difference::Line { wanted, .. } => wanted.is_none(),
            _ => false,
        };
        Ok(self.differences(found, wanted).into_iter().min_by_key(is_extra).and_then(sentence))
    }

    fn differences(self, found: &World, wanted: &World) -> Vec<Difference> {
        if let Some((aspect, [found, wanted])) = self.on_sheets([found, wanted]) {
            return aspect.differences(found, wanted);
        }
        let (worlds, is, should) = ([found, wanted], found.turtle(), wanted.turtle());
        match self {
            Self::Objects => {
                let cells = worlds.iter().flat_map(|world| world.piles()).map(|(at, _)| at);
                let in_cell = |at| {
                    let counts = unequal_counts(found.pile(at), wanted.pile(at)).into_iter();
                    counts.map(move |(object, found, wanted)| Difference::Pile {
                        at,
                        object,
                        found,
                        wanted,
                    })
                };
                BTreeSet::from_iter(cells).into_iter().flat_map(in_cell).collect()
            }
            Self::Colours => {
                let cells = worlds.iter().flat_map(|world| world.colours()).map(|(at, _)| at);
                let in_cell = |at| {
                    let [found, wanted] = worlds.map(|world| world.colour(at));
                    (found != wanted).then_some(Difference::Paint { at, found, wanted })
                };
                BTreeSet::from_iter(cells).into_iter().filter_map(in_cell).collect()
            }
            Self::Lines => {
                let ends = worlds.iter().flat_map(|world| world.lines()).map(|it| (it.from, it.to));
                let between = |(from, to)| {
                    let [found, wanted] = worlds.map(|world| world.line(from, to));
                    (found != wanted).then_some(Difference::Line { from, to, found, wanted })
                };
                BTreeSet::from_iter(ends).into_iter().filter_map(between).collect()
            }
            Self::Bag => {
                let counts = unequal_counts(found.bag(), wanted.bag()).into_iter();
                counts
                    .map(|(object, found, wanted)| Difference::Bag { object, found, wanted })
                    .collect()
            }
            Self::Position if is.at != should.at => {
                vec![Difference::Position { found: is, wanted: should }]
            }
            Self::Direction if is.facing != should.facing => {
                vec![Difference::Direction { found: is, wanted: should }]
            }
            Self::Position | Self::Direction => Vec::new(),
        }
    }
}

/// For a difference between two worlds of cells.
fn sentence(difference: Difference) -> Option<Message> {
    let amount = |count| match count {
        Count::Finite(count) => count.to_string(),
        Count::Endless => "∞".to_owned(),
    };
    Some(match difference {
        Difference::Pile { at: Position { x, y }, object, found, wanted } => {
            let [found, wanted] = [found, wanted].map(amount);
            message!("ending-cell", x, y, object = object.name(), found, wanted)
        }
        Difference::Bag { object, found, wanted } => {
            let [found, wanted] = [found, wanted].map(amount);
            message!("ending-bag", object = object.name(), found, wanted)
        }
        Difference::Paint { at, found, wanted } => {
            match (cell(at), found.map(Colour::word), wanted.map(Colour::word)) {
                (cell, _, None) => message!("ending-paint-extra", cell),
                (cell, None, Some(wanted)) => message!("ending-paint-missing", cell, wanted),
                (cell, Some(found), Some(wanted)) => {
                    message!("ending-paint-wrong", cell, found, wanted)
                }
            }
        }
        Difference::Line { from, to, found, wanted } => {
            let [from, to] = [from, to].map(cell);
            match (found.map(Colour::word), wanted.map(Colour::word)) {
                (_, None) => message!("ending-line-extra", from, to),
                (None, Some(wanted)) => message!("ending-line-missing", from, to, wanted),
                (Some(found), Some(wanted)) => {
                    message!("ending-line-wrong", from, to, found, wanted)
                }
            }
        }
        Difference::Position { found, wanted } => {
            message!("ending-position", found = cell(found.at), wanted = cell(wanted.at))
        }
        Difference::Direction { found, wanted } => {
            let [found, wanted] =
                [found, wanted].map(|it| message!("ending-side", side = it.facing.word()));
            message!("ending-direction", found, wanted)
        }
        _ => return None,
    })
}

pub(super) fn cell(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

/// Each object whose amounts differ, and both amounts. The order of a pile does not matter.
fn unequal_counts(found: &Pile, wanted: &Pile) -> Vec<(Object, Count, Count)> {
    let (found, wanted) = (found.totals(), wanted.totals());
    let objects = wanted.keys().chain(found.keys().filter(|object| !wanted.contains_key(*object)));
    let counts = objects.map(|object| {
        let [found, wanted] =
            [&found, &wanted].map(|totals| totals.get(object).copied().unwrap_or(Count::Finite(0)));
        (object.clone(), found, wanted)
    });
    counts.filter(|(_, found, wanted)| found != wanted).collect()
}
