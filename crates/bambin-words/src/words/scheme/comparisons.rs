//! Section 6.2: the order of numbers.

use std::cmp::Ordering;

use super::arithmetic::{operand, pay_for_product, with_exactness_of};
use super::equivalence::suggest_egal;
use super::is_in_order;

use crate::datum::Datum;
use crate::runtime::word::{Comparison, Gives, Slot};
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime, Shortcut};
use crate::{Error, Id, number};

const fn comparison(sign: &'static str, order: Comparison) -> Entry {
    let entry = Entry::procedure(sign, 1..=ANY, compare).shortcut(Shortcut::Comparison(order));
    entry.ignoring_contents().taking(Slot::Number).giving(Gives::Answer).operator()
}

pub(in crate::words) const WORDS: &[Entry] = &[
    with_id!(EQUALS = comparison("=", Comparison::Equal)),
    with_id!(LESS = comparison("<", Comparison::Less)),
    with_id!(GREATER = comparison(">", Comparison::Greater)),
    with_id!(LESS_OR_EQUAL = comparison("<=", Comparison::LessOrEqual)),
    with_id!(GREATER_OR_EQUAL = comparison(">=", Comparison::GreaterOrEqual)),
    Entry::procedure("max", 1..=ANY, |runtime, arguments| {
        extreme(runtime, arguments, Id::GREATER.name())
    })
    .giving(Gives::Value),
    Entry::procedure("min", 1..=ANY, |runtime, arguments| {
        extreme(runtime, arguments, Id::LESS.name())
    })
    .giving(Gives::Value),
];

pub(in crate::words) fn ordering(
    runtime: &mut Runtime,
    left: &Datum,
    right: &Datum,
) -> Result<Option<Ordering>, Error> {
    if !matches!((left, right), (Datum::IntV(_) | Datum::NumV(_), Datum::IntV(_) | Datum::NumV(_)))
    {
        pay_for_product(runtime, left, right)?;
    }
    Ok(number::compare(left, right))
}

fn compare(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    if let [Datum::IntV(left), Datum::IntV(right)] = &*arguments {
        return Ok(is_in_order(arguments.word(), left.cmp(right)).into());
    }
    compare_all(runtime, arguments)
}

#[inline(never)]
fn compare_all(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let mut previous = operand(arguments, 0)?;
    let (mut holds, mut holds_at_school, mut near) = (true, true, None);
    for index in 1..arguments.len() {
        let next = operand(arguments, index)?;
        let order = ordering(runtime, previous, next)?;
        let agree = order.is_some_and(Ordering::is_ne)
            && number::agree(previous, next, runtime.is_on_sheet());
        let is_true = |order| is_in_order(arguments.word(), order);
        holds &= order.is_some_and(is_true);
        holds_at_school &=
            order.map(|it| if agree { Ordering::Equal } else { it }).is_some_and(is_true);
        near = near.or(agree.then_some([previous, next]));
        previous = next;
    }
    // A Scheme program may well order numbers up to their last digit, as a bisection does.
    let is_meant = || runtime.globals.is_scheme() && arguments.word() != Id::EQUALS;
    if let Some(values) = near.filter(|_| holds != holds_at_school && !is_meant()) {
        suggest_egal(runtime, arguments.word(), values);
    }
    Ok(holds.into())
}

fn extreme(runtime: &mut Runtime, arguments: Arguments<'_>, sign: &str) -> Answer {
    let mut best = operand(arguments, 0)?;
    for index in 1..arguments.len() {
        let next = operand(arguments, index)?;
        if ordering(runtime, next, best)?.is_some_and(|found| is_in_order(sign, found)) {
            best = next;
        }
    }
    Ok(with_exactness_of(arguments, best.clone()))
}
