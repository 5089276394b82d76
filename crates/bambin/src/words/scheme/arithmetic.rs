//! Section 6.2: the four operations and powers.
//!
//! Small integers take a short cut. Steel does the other sums, once they are checked and paid for.

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed, Zero};
use steel::primitives::numbers::{add_primitive, multiply_primitive, subtract_primitive};

use super::comparisons::ordering;
use crate::Error;
use crate::datum::{Datum, number};
use crate::host::Host;
use crate::words::Arguments;
use crate::words::arity::ANY;
use crate::words::entry::{Answer, Entry};

pub(super) const ONE: Datum = Datum::IntV(1);
pub(super) const ZERO: Datum = Datum::IntV(0);

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("+", 0..=ANY, |host, arguments| fold(host, arguments, ZERO, add)),
    Entry::procedure("-", 1..=ANY, |host, arguments| fold(host, arguments, ZERO, subtract)),
    Entry::procedure("*", 0..=ANY, |host, arguments| fold(host, arguments, ONE, multiply)),
    Entry::procedure("/", 1..=ANY, |host, arguments| fold(host, arguments, ONE, divide)),
    Entry::procedure("1+", 1..=1, |host, arguments| add(host, operand(arguments, 0)?, &ONE)),
    Entry::procedure("1-", 1..=1, |host, arguments| subtract(host, operand(arguments, 0)?, &ONE))
        .also(&["-1+"]),
    Entry::procedure("abs", 1..=1, absolute).also(&["magnitude"]),
    Entry::procedure("expt", 2..=2, power),
];

#[inline]
pub(super) fn operand<'a>(arguments: Arguments<'a>, index: usize) -> Result<&'a Datum, Error> {
    arguments.read(index, "kind-number", |value| number::is_number(value).then_some(value))
}

fn words(datum: &Datum) -> usize {
    1 + number::bytes(datum) / 8
}

/// Pays for a product or a long division of two numbers.
pub(super) fn pay_for_product(host: &mut Host, left: &Datum, right: &Datum) -> Result<(), Error> {
    host.reserve(number::bytes(left) + number::bytes(right))?;
    host.meter.spend_product([words(left), words(right)], 32)
}

/// Pays for reducing a fraction, which takes one pass for each bit.
pub(super) fn pay_for_gcd(host: &mut Host, left: &Datum, right: &Datum) -> Result<(), Error> {
    host.meter
        .spend((words(left) + words(right)).saturating_pow(2).saturating_mul(2).saturating_add(20))
}

/// With one argument, `-` and `/` start from `unit`.
#[inline]
fn fold(
    host: &mut Host,
    arguments: Arguments<'_>,
    unit: Datum,
    step: impl Fn(&mut Host, &Datum, &Datum) -> Answer,
) -> Answer {
    let (mut total, next) =
        if arguments.len() > 1 { (operand(arguments, 0)?.clone(), 1) } else { (unit, 0) };
    host.meter.spend(arguments.len() / 4)?;
    for index in next..arguments.len() {
        total = step(host, &total, operand(arguments, index)?)?;
    }
    Ok(total)
}

/// One of the four operations, in each of the ways that it can be done.
struct Operation {
    small: fn(isize, isize) -> Option<isize>,
    real: fn(f64, f64) -> f64,
    whole: Option<steel::rvals::FunctionSignature>,
    fraction: fn(BigRational, BigRational) -> BigRational,
}

impl Operation {
    #[inline]
    fn apply(&self, host: &mut Host, left: &Datum, right: &Datum) -> Answer {
        if let (Datum::IntV(a), Datum::IntV(b)) = (left, right)
            && let Some(result) = (self.small)(*a, *b)
        {
            return Ok(Datum::IntV(result));
        }
        self.apply_slowly(host, left, right)
    }

    fn apply_slowly(&self, host: &mut Host, left: &Datum, right: &Datum) -> Answer {
        if !(number::is_exact(left) && number::is_exact(right)) {
            let [a, b] = [left, right].map(|value| number::to_f64(value).unwrap_or(f64::NAN));
            return Ok(Datum::NumV((self.real)(a, b)));
        }
        let operands = [left.clone(), right.clone()];
        let result = match self.whole.filter(|_| operands.iter().all(number::is_integer)) {
            Some(steel) => steel(&operands).ok(),
            // Steel's fractions have 32 bits, and overflow unchecked.
            None => {
                pay_for_gcd(host, left, right)?;
                number::to_ratio(left)
                    .zip(number::to_ratio(right))
                    .map(|(a, b)| number::from_ratio((self.fraction)(a, b)))
            }
        };
        host.adopt_number(result.ok_or_else(|| Error::new("internal", "internal"))?, &operands)
    }
}

#[inline]
fn add(host: &mut Host, left: &Datum, right: &Datum) -> Answer {
    const ADD: Operation = Operation {
        small: isize::checked_add,
        real: |a, b| a + b,
        whole: Some(add_primitive),
        fraction: |a, b| a + b,
    };
    ADD.apply(host, left, right)
}

#[inline]
fn subtract(host: &mut Host, left: &Datum, right: &Datum) -> Answer {
    const SUBTRACT: Operation = Operation {
        small: isize::checked_sub,
        real: |a, b| a - b,
        whole: Some(subtract_primitive),
        fraction: |a, b| a - b,
    };
    SUBTRACT.apply(host, left, right)
}

#[inline]
fn multiply(host: &mut Host, left: &Datum, right: &Datum) -> Answer {
    const MULTIPLY: Operation = Operation {
        small: isize::checked_mul,
        real: |a, b| a * b,
        whole: Some(multiply_primitive),
        fraction: |a, b| a * b,
    };
    if matches!(left, Datum::BigNum(_)) || matches!(right, Datum::BigNum(_)) {
        pay_for_product(host, left, right)?;
    }
    MULTIPLY.apply(host, left, right)
}

fn divide(host: &mut Host, left: &Datum, right: &Datum) -> Answer {
    const DIVIDE: Operation = Operation {
        small: |a, b| a.checked_rem(b).filter(|rest| *rest == 0).map(|_| a / b),
        real: |a, b| a / b,
        whole: None,
        fraction: |a, b| a / b,
    };
    if matches!(right, Datum::IntV(0)) {
        Err(division_by_zero())
    } else {
        DIVIDE.apply(host, left, right)
    }
}

pub(super) fn division_by_zero() -> Error {
    Error::new("division-by-zero", "division-by-zero")
}

/// One inexact argument makes the result inexact.
pub(super) fn with_exactness_of(arguments: Arguments<'_>, result: Datum) -> Datum {
    match number::to_f64(&result) {
        Some(real) if !arguments.iter().all(number::is_exact) => Datum::NumV(real),
        _ => result,
    }
}

fn absolute(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let value = operand(arguments, 0)?;
    match ordering(host, value, &ZERO)? {
        Some(std::cmp::Ordering::Less) => subtract(host, &ZERO, value),
        _ => Ok(value.clone()),
    }
}

fn power(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let (base, exponent) = (operand(arguments, 0)?, operand(arguments, 1)?);
    let exact = number::to_ratio(base)
        .zip(number::to_big(exponent))
        .filter(|_| arguments.iter().all(number::is_exact));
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
    host.reserve(bytes)?;
    host.meter.spend_product([bytes / 8; 2], 128)?;
    host.adopt_number(number::from_ratio(base.pow(exponent)), &[])
}
