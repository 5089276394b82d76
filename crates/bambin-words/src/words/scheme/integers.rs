//! Section 6.2: the division of whole numbers.

use bambin_messages::key;
use num_bigint::BigInt as Big;
use num_integer::Integer;
use num_traits::Zero;

use super::arithmetic::{
    ONE, ZERO, division_by_zero, pay_for_gcd, pay_for_product, with_exactness_of,
};
use crate::datum::Datum;
use crate::number;
use crate::runtime::word::{Calculation, Gives, Slot};
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime, Shortcut};

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("quotient", 2..=2, |runtime, arguments| {
        division(runtime, arguments, isize::checked_div, |a, b| a / b)
    })
    .shortcut(Shortcut::Arithmetic(Calculation::Quotient))
    .taking(Slot::Number)
    .giving(Gives::Value),
    with_id!(
        REMAINDER = Entry::procedure("remainder", 2..=2, |runtime, arguments| {
            division(runtime, arguments, isize::checked_rem, |a, b| a % b)
        })
        .shortcut(Shortcut::Arithmetic(Calculation::Remainder))
        .taking(Slot::Number)
        .giving(Gives::Value)
    ),
    with_id!(
        MODULO = Entry::procedure("modulo", 2..=2, |runtime, arguments| {
            division(
                runtime,
                arguments,
                |a, b| Calculation::Modulo.of(a, b),
                |a, b| a.mod_floor(&b),
            )
        })
        .shortcut(Shortcut::Arithmetic(Calculation::Modulo))
        .taking(Slot::Number)
        .giving(Gives::Value)
    ),
    Entry::procedure("gcd", 0..=ANY, |runtime, arguments| {
        fold_integers(runtime, arguments, ZERO, Integer::gcd)
    }),
    Entry::procedure("lcm", 0..=ANY, |runtime, arguments| {
        fold_integers(runtime, arguments, ONE, Integer::lcm)
    }),
];

pub(in crate::words) fn division(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    small: fn(isize, isize) -> Option<isize>,
    big: fn(Big, Big) -> Big,
) -> Answer {
    if let [Datum::IntV(a), Datum::IntV(b)] = *arguments
        && let Some(result) = small(a, b)
    {
        return Ok(Datum::IntV(result));
    }
    pay_for_product(runtime, &arguments[0], &arguments[1])?;
    let [a, b] = [0, 1].map(|index| arguments.read(index, key!("kind-integer"), number::to_big));
    let (a, b) = (a?, b?);
    if b.is_zero() {
        return Err(division_by_zero());
    }
    runtime.adopt_number(with_exactness_of(arguments, number::from_big(big(a, b))), &[])
}

fn fold_integers(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    unit: Datum,
    step: fn(&Big, &Big) -> Big,
) -> Answer {
    let mut total = unit;
    for index in 0..arguments.len() {
        pay_for_gcd(runtime, &total, &arguments[index])?;
        let next = arguments.read(index, key!("kind-integer"), number::to_big)?;
        total = number::from_big(step(&number::to_big(&total).unwrap_or_default(), &next));
    }
    runtime.adopt_number(with_exactness_of(arguments, total), &[])
}
