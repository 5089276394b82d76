//! Which argument is the direction, and which the category.

use bambin_core::Heading;
use bambin_core::gal::{Action, Category, Condition, MAX_VARIABLES, Sought, Way};
use bambin_messages::message;

use super::arguments::{Argument, Call, Form, Missing};
use super::parser::Parser;
use super::vocabulary::Test;
use crate::Fault;

/// A variable of the condition being read.
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// What it means as an action's direction: its own value, or the side where it was seen.
    way: Option<Way>,
}

/// How well an argument does as a direction. `c` and `e` usually stand for categories.
fn fit_as_way(argument: &Argument) -> Option<u8> {
    let is_misnamed = argument.form == Form::Plain && matches!(argument.text, "c" | "e");
    (argument.is_variable() || argument.way().is_some()).then_some(if is_misnamed { 3 } else { 4 })
}

fn fit_as_category(argument: &Argument) -> Option<u8> {
    let is_misnamed = argument.text == "d" || argument.text.ends_with(".d");
    let is_variable = argument.is_variable() && argument.form == Form::Plain;
    (is_variable || argument.category().is_some()).then_some(if is_misnamed { 3 } else { 4 })
}

/// The ranks of the direction and of the category. Of two readings, the reference order wins.
fn best_reading(arguments: &[Argument], way_first: bool) -> (Option<usize>, Option<usize>) {
    let as_way: Vec<_> = arguments.iter().map(fit_as_way).collect();
    let as_category: Vec<_> = arguments.iter().map(fit_as_category).collect();
    let ranks = || (0..arguments.len()).map(Some).chain([None]);
    let readings = ranks().flat_map(|way| ranks().map(move |category| (way, category)));
    let scored =
        readings.filter(|(way, category)| way != category).filter_map(|(way, category)| {
            let fit = way.map_or(Some(0), |rank| as_way[rank])?
                + category.map_or(Some(0), |rank| as_category[rank])?;
            let is_usual = match (way, category) {
                (Some(way), Some(category)) => (way < category) == way_first,
                (_, Some(category)) => !way_first || arguments[category].text != "E",
                _ => false,
            };
            Some(((std::cmp::Reverse((fit, is_usual)), way.is_none()), (way, category)))
        });
    scored.min_by_key(|(score, _)| *score).map_or((None, None), |(_, reading)| reading)
}

impl<'a> Parser<'a> {
    /// The arguments of `Cell` and `Closest`, in either order.
    pub(super) fn way_and_category(&mut self, call: &mut Call<'a>, test: Test) -> Condition {
        let is_cell = test == Test::Cell;
        let ranks = best_reading(&call.arguments, is_cell);
        let [way, category] = [ranks.0, ranks.1].map(|rank| Some(call.arguments[rank?].clone()));
        let is_used = |span| [&way, &category].into_iter().flatten().any(|used| used.span == span);
        call.arguments.retain(|argument| !is_used(argument.span.clone()));
        if let (Some(way), Some(category)) = (&way, &category)
            && (way.text, category.text) == ("O", "E")
        {
            let clear = if is_cell { "Cell(W,A)" } else { "Closest(A,W)" };
            self.faults.push(
                Fault::new(
                    "argument",
                    message!("gal-west-adversary", clear),
                    call.span.start..self.end,
                )
                .into_warning(),
            );
        }
        let way = way.map(|argument| self.bind_way(&argument)).unwrap_or_else(|| {
            self.missing(call, Missing::Direction(if is_cell { "F" } else { "_" }));
            if is_cell { Way::FRONT } else { Way::Any }
        });
        let sought =
            category.map(|argument| self.bind_category(&argument, way)).unwrap_or_else(|| {
                self.missing(call, Missing::Category("_"));
                Category::Anything.into()
            });
        if is_cell { Condition::Cell(way, sought) } else { Condition::Closest(sought, way) }
    }

    /// The direction of a condition that takes nothing else.
    pub(super) fn seen_way(&mut self, call: &mut Call<'a>) -> Option<Way> {
        let argument = take_way(call)?;
        Some(self.bind_way(&argument))
    }

    /// The direction of an action, if one that has a meaning is written.
    pub(super) fn aimed_way(&mut self, call: &mut Call<'a>, action: Action) -> Option<Way> {
        let Some(argument) = take_way(call) else {
            return call.take(|argument| argument.angle().filter(|_| action == Action::Turn));
        };
        if let Some(way) = argument.way() {
            if action == Action::Turn
                && matches!(way, Way::Absolute(to) if to.direction().is_none())
            {
                self.faults.push(
                    Fault::new(
                        "argument",
                        message!("gal-diagonal-turn", word = argument.text),
                        argument.span,
                    )
                    .into_warning(),
                );
            }
            return Some(way);
        }
        let named = |name: &str| self.variables.iter().find(|variable| variable.name == name);
        let variable = named(argument.text).or_else(|| named(argument.text.strip_suffix(".d")?));
        let way = variable.and_then(|variable| variable.way);
        if way.is_none() {
            self.faults.push(
                Fault::new(
                    "unbound-variable",
                    message!("gal-unbound", word = argument.text, name = call.name),
                    argument.span,
                )
                .into_warning(),
            );
        }
        if argument.form == Form::Opposite { way.map(reversed) } else { way }
    }

    fn bind_way(&mut self, argument: &Argument<'a>) -> Way {
        let way = argument
            .way()
            .or_else(|| self.bind(argument, |rank| Some(Way::Variable(rank))).map(Way::Variable));
        way.map_or(
            Way::Any,
            |way| if argument.form == Form::Opposite { reversed(way) } else { way },
        )
    }

    fn bind_category(&mut self, argument: &Argument<'a>, seen: Way) -> Sought {
        let variable =
            || self.bind(argument, |_| (seen != Way::Any).then_some(seen)).map(Sought::Variable);
        argument
            .category()
            .map(Sought::Category)
            .or_else(variable)
            .unwrap_or(Category::Anything.into())
    }

    /// The rank of a variable of the condition, unless it is one too many.
    fn bind(&mut self, argument: &Argument<'a>, way: impl Fn(u8) -> Option<Way>) -> Option<u8> {
        let known = self.variables.iter().position(|variable| variable.name == argument.text);
        let rank = known.unwrap_or(self.variables.len());
        if rank >= MAX_VARIABLES {
            self.faults.push(
                Fault::new(
                    "argument",
                    message!("gal-too-many-variables", limit = MAX_VARIABLES, word = argument.text),
                    argument.span.clone(),
                )
                .into_warning(),
            );
            return None;
        }
        if known.is_none() {
            self.variables.push(Variable { name: argument.text, way: way(rank as u8) });
        }
        Some(rank as u8)
    }
}

fn take_way<'a>(call: &mut Call<'a>) -> Option<Argument<'a>> {
    let fits = call.arguments.iter().enumerate().rev();
    let (_, rank) = fits
        .filter_map(|(rank, argument)| Some((fit_as_way(argument)?, rank)))
        .max_by_key(|(fit, _)| *fit)?;
    Some(call.arguments.remove(rank))
}

fn reversed(way: Way) -> Way {
    match way {
        Way::Absolute(heading) => Heading::opposite(heading).into(),
        Way::Relative(turn) => turn.opposite().into(),
        Way::Variable(rank) => Way::Opposite(rank),
        Way::Opposite(rank) => Way::Variable(rank),
        any => any,
    }
}
