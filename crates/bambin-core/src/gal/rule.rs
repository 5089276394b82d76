//! A transition made ready to run: its target resolved and its variables listed.

use super::{Category, Sought, Transition, Way};
use crate::{Direction, Heading};

/// The most variables that one transition can bind.
pub const MAX_VARIABLES: usize = 4;

/// Where a transition leads.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Next {
    State(usize),
    Random,
    End,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Side,
    Category,
}

#[derive(Clone, Copy, Debug)]
enum Value {
    Side(Direction),
    Category(Category),
}

/// The values of a transition's variables.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bindings([Option<Value>; MAX_VARIABLES]);

impl Bindings {
    fn value(&self, index: u8) -> Option<Value> {
        *self.0.get(usize::from(index))?
    }

    /// Where `way` points for an actor who faces `facing`, unless that is left open.
    pub(crate) fn heading(&self, way: Way, facing: Direction) -> Option<Heading> {
        match (way, way.variable().and_then(|index| self.value(index))) {
            (Way::Absolute(heading), _) => Some(heading),
            (Way::Relative(turn), _) => Some(facing.turned(turn).into()),
            (Way::Variable(_), Some(Value::Side(side))) => Some(side.into()),
            (Way::Opposite(_), Some(Value::Side(side))) => Some(side.opposite().into()),
            _ => None,
        }
    }

    pub(crate) fn category(&self, sought: Sought) -> Category {
        match sought {
            Sought::Category(category) => category,
            Sought::Variable(index) => match self.value(index) {
                Some(Value::Category(category)) => category,
                _ => Category::Anything,
            },
        }
    }
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) transition: Transition,
    pub(crate) next: Next,
    /// The variables to try values for. One that is named only once is left open, like `_`, so
    /// that `!Cell(d,A)` means "no adversary on any side".
    variables: Vec<(usize, Kind)>,
}

impl Rule {
    pub(crate) fn new(transition: &Transition, next: Next) -> Self {
        let mut seen: Vec<(u8, Kind)> = Vec::new();
        transition.condition.each_test(&mut |test| {
            seen.extend(test.way().and_then(Way::variable).map(|index| (index, Kind::Side)));
            if let Some(Sought::Variable(index)) = test.sought() {
                seen.push((index, Kind::Category));
            }
        });
        let mut used: Vec<u8> = seen.iter().map(|(index, _)| *index).collect();
        if let Some(plan) = &transition.plan {
            plan.each_action(&mut |_, way| used.extend(way.variable()));
        }
        let variables = (0..MAX_VARIABLES as u8)
            .filter(|index| used.iter().filter(|other| *other == index).count() > 1)
            .filter_map(|index| seen.iter().find(|(other, _)| *other == index))
            .map(|(index, kind)| (usize::from(*index), *kind));
        Self { transition: transition.clone(), next, variables: variables.collect() }
    }

    /// Every way to give the variables values, the first variable changing slowest.
    pub(crate) fn bindings(&self, facing: Direction) -> impl Iterator<Item = Bindings> {
        // `V` and `_` come last in the list, and a variable stands for neither.
        let choices = |kind: Kind| match kind {
            Kind::Side => Way::SIDES.len(),
            Kind::Category => Category::ALL.len() - 2,
        };
        let total = self.variables.iter().map(|(_, kind)| choices(*kind)).product();
        (0..total).map(move |mut number: usize| {
            let mut bindings = Bindings::default();
            for &(index, kind) in self.variables.iter().rev() {
                let digit = number % choices(kind);
                number /= choices(kind);
                bindings.0[index] = Some(match kind {
                    Kind::Side => Value::Side(facing.turned(Way::SIDES[digit])),
                    Kind::Category => Value::Category(Category::ALL[digit]),
                });
            }
            bindings
        })
    }
}
