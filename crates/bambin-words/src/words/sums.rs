//! Sums and comparisons as at school, where a quotient is a decimal and a half rounds away from zero.

use std::cmp::Ordering;

use bambin_formats::school::decimal;
use bambin_messages::{error, key};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed};

use super::operands::{N, THING, VALUE, X};
use super::scheme::arithmetic::{self, ONE, ZERO, operand, pay_for_gcd};
use super::scheme::{comparisons, integers, numbers};
use crate::datum::{Datum, brief, egal};
use crate::number;
use crate::runtime::word::{Operand, Slot};
use crate::runtime::{Answer, Arguments, Entry, Runtime};

const A: Operand = N.named("a");
const B: Operand = N.named("b");

/// How far from the point `arrondi` rounds, on either side.
const MOST_PLACES: i64 = 20;

pub(super) const WORDS: &[Entry] = words![
    FOIS = Entry::value("×", &[A, B.one_or_more()], |runtime, arguments| {
        arithmetic::fold(runtime, arguments, ONE, arithmetic::multiply)
    })
    .example("(ecrire (× 6 7))"),
    DIVISE_PAR = Entry::value("÷", &[A, B], quotient).example("(ecrire (÷ 7 2))"),
    RESTE = Entry::value("reste", &[A, B], |runtime, arguments| {
        integers::division(runtime, arguments, isize::checked_rem_euclid, |a, b| {
            a.mod_floor(&b.abs())
        })
    })
    .example("(ecrire (reste 17 5))"),
    RACINE = Entry::value("racine", &[X], root).example("(ecrire (racine 49))"),
    ARRONDI = Entry::value("arrondi", &[X, N.named("décimales").optional()], round)
        .example("(ecrire (arrondi 2.5) (arrondi pi 2))"),
    PI = Entry::constant("pi", Slot::Number, || Datum::NumV(std::f64::consts::PI)),
    DIFFERENT =
        Entry::question("≠", &[THING, VALUE.named("autre-truc")], |runtime, arguments| {
            egal(&arguments[0], &arguments[1], runtime.is_on_sheet(), &mut runtime.meter)
                .map(|same| Datum::BoolV(!same))
        })
        .ignoring_contents()
        .example("(si (≠ (direction) nord) (tourner-gauche))"),
    AU_PLUS = Entry::question("≤", &[A, B.one_or_more()], |runtime, arguments| {
        is_ordered(runtime, arguments, Ordering::Less)
    })
    .example("(ecrire (≤ 1 (hasard 10) 6))"),
    AU_MOINS = Entry::question("≥", &[A, B.one_or_more()], |runtime, arguments| {
        is_ordered(runtime, arguments, Ordering::Greater)
    })
    .example("(ecrire (≥ (hasard 1 20) 10))"),
];

/// A fraction becomes a decimal, unless no float can hold it.
fn as_decimal(value: Datum) -> Datum {
    let real = number::to_f64(&value).filter(|it| !number::is_integer(&value) && it.is_normal());
    real.map_or(value, Datum::NumV)
}

fn quotient(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let (dividend, divisor) = (operand(arguments, 0)?, operand(arguments, 1)?);
    // Scheme gives an infinity for 0.0.
    if matches!(divisor, Datum::NumV(0.0)) {
        return Err(arithmetic::division_by_zero());
    }
    arithmetic::divide(runtime, dividend, divisor).map(as_decimal)
}

fn root(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let value = operand(arguments, 0)?;
    if comparisons::ordering(runtime, value, &ZERO)? == Some(Ordering::Less) {
        return Err(error!("wrong-value", "negative-root", found = brief(value)));
    }
    numbers::square_root(runtime, arguments)
}

fn round(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let value = operand(arguments, 0)?;
    let places = arguments.optional(1, 0, |arguments, index| {
        let places = number::to_i64(operand(arguments, index)?);
        places.filter(|it| (-MOST_PLACES..=MOST_PLACES).contains(it)).ok_or_else(|| {
            error!(
                "wrong-value",
                "bad-places",
                found = brief(&arguments[index]),
                most = MOST_PLACES
            )
        })
    })?;
    pay_for_gcd(runtime, value, value)?;
    runtime.meter.spend(60)?;
    let scale: BigRational = BigRational::from_integer(10.into()).pow(places);
    let scaled = |digits: String| {
        Some(number::to_ratio(&number::parse_number(&format!("#e{digits}"), 10)?)? * &scale)
    };
    // The float nearest to 1.005 is a little less, and would round down. So the decimal digits that
    // `ecrire` shows are rounded instead.
    let exact = arguments.read(0, key!("kind-finite"), |value| match value {
        Datum::NumV(real) if real.is_finite() => {
            let half = scaled(decimal(*real)).filter(|shown| *shown.denom() == 2.into());
            half.or_else(|| scaled(format!("{real:e}")))
        }
        exact => Some(number::to_ratio(exact)? * &scale),
    })?;
    runtime.adopt_number(as_decimal(number::from_ratio(exact.round() / scale)), &[])
}

/// Two numbers that `egal?` takes for equal are in either order.
fn is_ordered(runtime: &mut Runtime, arguments: Arguments<'_>, wanted: Ordering) -> Answer {
    let mut holds = true;
    for index in 1..arguments.len() {
        let (left, right) = (operand(arguments, index - 1)?, operand(arguments, index)?);
        holds &= comparisons::ordering(runtime, left, right)? == Some(wanted)
            || number::agree(left, right, runtime.is_on_sheet());
    }
    Ok(holds.into())
}
