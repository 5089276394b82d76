//! Section 6.2: the four operations and powers.
//!
//! Small integers take a short cut. Steel does the other sums, once they are checked and paid for.

use bambin_messages::{error, key};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed, Zero};
use steel::primitives::numbers::{add_primitive, multiply_primitive, subtract_primitive};

use super::comparisons::ordering;
use crate::datum::Datum;
use crate::runtime::word::{Calculation, Gives, Slot};
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime, Shortcut};
use crate::{Error, number};

pub(in crate::words) const ONE: Datum = Datum::IntV(1);
pub(in crate::words) const ZERO: Datum = Datum::IntV(0);

pub(in crate::words) const WORDS: &[Entry] = &[
    with_id!(
        PLUS = Entry::procedure("+", 0..=ANY, |runtime, arguments| {
            fold(runtime, arguments, ZERO, add)
        })
        .shortcut(Shortcut::Arithmetic(Calculation::Add))
        .ignoring_contents()
        .taking(Slot::Number)
        .giving(Gives::Value)
        .operator()
    ),
    with_id!(
        MINUS = Entry::procedure("-", 1..=ANY, |runtime, arguments| {
            fold(runtime, arguments, ZERO, subtract)
        })
        .shortcut(Shortcut::Arithmetic(Calculation::Subtract))
        .ignoring_contents()
        .taking(Slot::Number)
        .giving(Gives::Value)
    ),
    with_id!(
        TIMES = Entry::procedure("*", 0..=ANY, |runtime, arguments| {
            fold(runtime, arguments, ONE, multiply)
        })
        .shortcut(Shortcut::Arithmetic(Calculation::Multiply))
        .ignoring_contents()
        .taking(Slot::Number)
        .giving(Gives::Value)
        .operator()
    ),
    with_id!(
        DIVIDED_BY = Entry::procedure("/", 1..=ANY, |runtime, arguments| {
            fold(runtime, arguments, ONE, divide)
        })
        .taking(Slot::Number)
        .giving(Gives::Value)
    ),
    Entry::procedure("1+", 1..=1, |runtime, arguments| add(runtime, operand(arguments, 0)?, &ONE))
        .also(&["add1"]),
    Entry::procedure("1-", 1..=1, |runtime, arguments| {
        subtract(runtime, operand(arguments, 0)?, &ONE)
    })
    .also(&["-1+", "sub1"]),
    Entry::procedure("abs", 1..=1, absolute).also(&["magnitude"]).giving(Gives::Value),
    with_id!(EXPT = Entry::procedure("expt", 2..=2, power).giving(Gives::Value)),
];

#[inline]
pub(in crate::words) fn operand<'a>(
    arguments: Arguments<'a>,
    index: usize,
) -> Result<&'a Datum, Error> {
    arguments.read(index, key!("kind-number"), |value| number::is_number(value).then_some(value))
}

fn words(datum: &Datum) -> usize {
    1 + number::bytes(datum) / 8
}

/// Pays for a product or a long division of two numbers.
pub(super) fn pay_for_product(
    runtime: &mut Runtime,
    left: &Datum,
    right: &Datum,
) -> Result<(), Error> {
    runtime.reserve(number::bytes(left) + number::bytes(right))?;
    runtime.meter.spend_product([words(left), words(right)], 32)
}

/// Pays for reducing a fraction, which takes one pass for each bit.
pub(in crate::words) fn pay_for_gcd(
    runtime: &mut Runtime,
    left: &Datum,
    right: &Datum,
) -> Result<(), Error> {
    runtime
        .meter
        .spend((words(left) + words(right)).saturating_pow(2).saturating_mul(2).saturating_add(20))
}

/// With one argument, `-` and `/` start from `unit`.
#[inline]
pub(in crate::words) fn fold(
    runtime: &mut Runtime,
    arguments: Arguments<'_>,
    unit: Datum,
    step: impl Fn(&mut Runtime, &Datum, &Datum) -> Answer,
) -> Answer {
    if arguments.len() == 2 {
        return step(runtime, operand(arguments, 0)?, operand(arguments, 1)?);
    }
    let (mut total, next) =
        if arguments.len() > 1 { (operand(arguments, 0)?.clone(), 1) } else { (unit, 0) };
    runtime.meter.spend(arguments.len() / 4)?;
    for index in next..arguments.len() {
        total = step(runtime, &total, operand(arguments, index)?)?;
    }
    Ok(total)
}

/// One of the four operations, in each of the ways that it can be done.
struct Arithmetic {
    small: fn(isize, isize) -> Option<isize>,
    real: fn(f64, f64) -> f64,
    whole: Option<steel::rvals::FunctionSignature>,
    fraction: fn(BigRational, BigRational) -> BigRational,
}

impl Arithmetic {
    #[inline(always)]
    fn apply(&self, runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
        if let (Datum::IntV(a), Datum::IntV(b)) = (left, right)
            && let Some(result) = (self.small)(*a, *b)
        {
            return Ok(Datum::IntV(result));
        }
        self.apply_slowly(runtime, left, right)
    }

    fn apply_slowly(&self, runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
        runtime.meter.spend((number::bytes(left) + number::bytes(right)) / 256)?;
        if !(number::is_exact(left) && number::is_exact(right)) {
            let [a, b] = [left, right].map(|value| number::to_f64(value).unwrap_or(f64::NAN));
            return Ok(Datum::NumV((self.real)(a, b)));
        }
        let operands = [left.clone(), right.clone()];
        let result = match self.whole.filter(|_| operands.iter().all(number::is_integer)) {
            Some(steel) => steel(&operands).ok(),
            // Steel's fractions have 32 bits, and overflow unchecked.
            None => {
                pay_for_gcd(runtime, left, right)?;
                number::to_ratio(left)
                    .zip(number::to_ratio(right))
                    .map(|(a, b)| number::from_ratio((self.fraction)(a, b)))
            }
        };
        runtime.adopt_number(result.ok_or_else(|| error!("internal", "internal"))?, &operands)
    }
}

#[inline]
fn add(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
    const ADD: Arithmetic = Arithmetic {
        small: isize::checked_add,
        real: |a, b| a + b,
        whole: Some(add_primitive),
        fraction: |a, b| a + b,
    };
    ADD.apply(runtime, left, right)
}

#[inline]
fn subtract(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
    const SUBTRACT: Arithmetic = Arithmetic {
        small: isize::checked_sub,
        real: |a, b| a - b,
        whole: Some(subtract_primitive),
        fraction: |a, b| a - b,
    };
    SUBTRACT.apply(runtime, left, right)
}

#[inline]
pub(in crate::words) fn multiply(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
    const MULTIPLY: Arithmetic = Arithmetic {
        small: isize::checked_mul,
        real: |a, b| a * b,
        whole: Some(multiply_primitive),
        fraction: |a, b| a * b,
    };
    if matches!(left, Datum::BigNum(_)) || matches!(right, Datum::BigNum(_)) {
        pay_for_product(runtime, left, right)?;
    }
    MULTIPLY.apply(runtime, left, right)
}

pub(in crate::words) fn divide(runtime: &mut Runtime, left: &Datum, right: &Datum) -> Answer {
    const DIVIDE: Arithmetic = Arithmetic {
        small: |a, b| a.checked_rem(b).filter(|rest| *rest == 0).map(|_| a / b),
        real: |a, b| a / b,
        whole: None,
        fraction: |a, b| a / b,
    };
    if matches!(right, Datum::IntV(0)) {
        Err(division_by_zero())
    } else {
        DIVIDE.apply(runtime, left, right)
    }
}

pub(in crate::words) fn division_by_zero() -> Error {
    error!("division-by-zero", "division-by-zero")
}

/// One inexact argument makes the result inexact.
pub(super) fn with_exactness_of(arguments: Arguments<'_>, result: Datum) -> Datum {
    match number::to_f64(&result) {
        Some(real) if !arguments.iter().all(number::is_exact) => Datum::NumV(real),
        _ => result,
    }
}

fn absolute(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let value = operand(arguments, 0)?;
    match ordering(runtime, value, &ZERO)? {
        Some(std::cmp::Ordering::Less) => subtract(runtime, &ZERO, value),
        _ => Ok(value.clone()),
    }
}

fn power(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let (base, exponent) = (operand(arguments, 0)?, operand(arguments, 1)?);
    let exact = number::to_big(exponent)
        .filter(|_| arguments.iter().all(number::is_exact))
        .and_then(|exponent| Some((number::to_ratio(base)?, exponent)));
    let Some((base, exponent)) = exact else {
        let [base, exponent] =
            [base, exponent].map(|value| number::to_f64(value).unwrap_or(f64::NAN));
        return super::numbers::real_result(arguments, base.powf(exponent));
    };
    if base.is_zero() && exponent.is_negative() {
        return Err(division_by_zero());
    }
    // The powers of 0, 1 and -1 stay small, and only the exponent's sign and parity matter.
    let bits = base.numer().bits() + base.denom().bits() - 1;
    let exponent = if bits > 1 || exponent.is_zero() {
        exponent
    } else {
        num_bigint::BigInt::from(1 + u8::from(exponent.is_even()))
    };
    let times = usize::try_from(exponent.magnitude()).unwrap_or(usize::MAX);
    let bytes = times.saturating_mul(usize::try_from(bits).unwrap_or(usize::MAX)) / 8;
    runtime.reserve(bytes)?;
    runtime.meter.spend_product([bytes / 8; 2], 128)?;
    runtime.adopt_number(number::from_ratio(base.pow(exponent)), &[])
}
