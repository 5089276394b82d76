//! Section 6.2: sums, comparisons and powers.
//!
//! Small integers take a short cut. Steel does the other sums, once they are checked and paid for.

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed, Zero};
use steel::primitives::numbers::{add_primitive, multiply_primitive, subtract_primitive};

use super::is_in_order;
use crate::Error;
use crate::datum::{Datum, number};
use crate::host::Host;
use crate::words::Arguments;
use crate::words::arity::ANY;
use crate::words::entry::{Answer, Entry};

const ONE: Datum = Datum::IntV(1);
const ZERO: Datum = Datum::IntV(0);

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("+", 0..=ANY, |host, arguments| fold(host, arguments, ZERO, add)),
    Entry::procedure("-", 1..=ANY, |host, arguments| fold(host, arguments, ZERO, subtract)),
    Entry::procedure("*", 0..=ANY, |host, arguments| fold(host, arguments, ONE, multiply)),
    Entry::procedure("/", 1..=ANY, |host, arguments| fold(host, arguments, ONE, divide)),
    Entry::procedure("1+", 1..=1, |host, arguments| add(host, operand(arguments, 0)?, &ONE)),
    Entry::procedure("1-", 1..=1, |host, arguments| subtract(host, operand(arguments, 0)?, &ONE))
        .also(&["-1+"]),
    Entry::procedure("=", 1..=ANY, compare),
    Entry::procedure("<", 1..=ANY, compare),
    Entry::procedure(">", 1..=ANY, compare),
    Entry::procedure("<=", 1..=ANY, compare),
    Entry::procedure(">=", 1..=ANY, compare),
    Entry::procedure("max", 1..=ANY, |host, arguments| extreme(host, arguments, ">")),
    Entry::procedure("min", 1..=ANY, |host, arguments| extreme(host, arguments, "<")),
    Entry::procedure("abs", 1..=1, absolute).also(&["magnitude"]),
    Entry::procedure("quotient", 2..=2, |host, arguments| {
        division(host, arguments, isize::checked_div, |a, b| a / b)
    }),
    Entry::procedure("remainder", 2..=2, |host, arguments| {
        division(host, arguments, isize::checked_rem, |a, b| a % b)
    }),
    Entry::procedure("modulo", 2..=2, |host, arguments| {
        division(host, arguments, |a, b| (b > 0).then(|| a.rem_euclid(b)), |a, b| a.mod_floor(&b))
    }),
    Entry::procedure("gcd", 0..=ANY, |host, arguments| {
        fold_integers(host, arguments, ZERO, Integer::gcd)
    }),
    Entry::procedure("lcm", 0..=ANY, |host, arguments| {
        fold_integers(host, arguments, ONE, Integer::lcm)
    }),
    Entry::procedure("expt", 2..=2, power),
];

type Big = num_bigint::BigInt;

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
    host.meter.spend(3 + words(left).saturating_mul(words(right)) / 32)
}

/// Pays for reducing a fraction, which takes one pass for each bit.
pub(super) fn pay_for_gcd(host: &mut Host, left: &Datum, right: &Datum) -> Result<(), Error> {
    host.meter.spend((words(left) + words(right)).saturating_pow(2).saturating_mul(2) + 20)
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

fn division_by_zero() -> Error {
    Error::new("division-by-zero", "division-by-zero")
}

fn ordering(
    host: &mut Host,
    left: &Datum,
    right: &Datum,
) -> Result<Option<std::cmp::Ordering>, Error> {
    if !matches!((left, right), (Datum::IntV(_) | Datum::NumV(_), Datum::IntV(_) | Datum::NumV(_)))
    {
        pay_for_product(host, left, right)?;
    }
    Ok(number::compare(left, right))
}

fn compare(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let (mut holds, mut previous) = (true, operand(arguments, 0)?);
    for index in 1..arguments.len() {
        let next = operand(arguments, index)?;
        holds &= ordering(host, previous, next)?
            .is_some_and(|found| is_in_order(arguments.word(), found));
        previous = next;
    }
    Ok(holds.into())
}

fn extreme(host: &mut Host, arguments: Arguments<'_>, sign: &str) -> Answer {
    let mut best = operand(arguments, 0)?;
    for index in 1..arguments.len() {
        let next = operand(arguments, index)?;
        if ordering(host, next, best)?.is_some_and(|found| is_in_order(sign, found)) {
            best = next;
        }
    }
    Ok(with_exactness_of(arguments, best.clone()))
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

fn division(
    host: &mut Host,
    arguments: Arguments<'_>,
    small: fn(isize, isize) -> Option<isize>,
    big: fn(Big, Big) -> Big,
) -> Answer {
    if let [Datum::IntV(a), Datum::IntV(b)] = *arguments
        && let Some(result) = small(a, b)
    {
        return Ok(Datum::IntV(result));
    }
    pay_for_product(host, &arguments[0], &arguments[1])?;
    let [a, b] = [0, 1].map(|index| arguments.read(index, "kind-integer", number::to_big));
    let (a, b) = (a?, b?);
    if b.is_zero() {
        return Err(division_by_zero());
    }
    host.adopt_number(with_exactness_of(arguments, number::from_big(big(a, b))), &[])
}

fn fold_integers(
    host: &mut Host,
    arguments: Arguments<'_>,
    unit: Datum,
    step: fn(&Big, &Big) -> Big,
) -> Answer {
    let mut total = unit;
    for index in 0..arguments.len() {
        pay_for_gcd(host, &total, &arguments[index])?;
        let next = arguments.read(index, "kind-integer", number::to_big)?;
        total = number::from_big(step(&number::to_big(&total).unwrap_or_default(), &next));
    }
    host.adopt_number(with_exactness_of(arguments, total), &[])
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
        Big::from(1 + u8::from(exponent.is_even()))
    };
    let times = usize::try_from(exponent.magnitude()).unwrap_or(usize::MAX);
    let bytes = times.saturating_mul(usize::try_from(bits).unwrap_or(usize::MAX)) / 8;
    host.reserve(bytes)?;
    host.meter.spend_square(bytes / 8, 10)?;
    host.adopt_number(number::from_ratio(base.pow(exponent)), &[])
}
