use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Num, Pow, Zero};

use super::Datum;
use crate::number;

/// Reading a number takes time in the square of its length. Words share the limit.
pub(crate) const LONGEST_NUMBER: usize = 10_000;

/// The number that lower-case `text` spells in R5RS, if it spells a real one.
pub(crate) fn parse_number(mut text: &str, mut radix: u32) -> Option<Datum> {
    let mut exact = None;
    while let Some(rest) = text.strip_prefix('#') {
        match rest.bytes().next()? {
            b'b' => radix = 2,
            b'o' => radix = 8,
            b'd' => radix = 10,
            b'x' => radix = 16,
            b'e' => exact = Some(true),
            b'i' => exact = Some(false),
            _ => return None,
        }
        text = &rest[1..];
    }
    match (parse_exact(text, radix), exact) {
        (Some(value), Some(false)) => number::to_f64(&value).map(Datum::NumV),
        (Some(value), _) => Some(value),
        (None, _) if radix != 10 => None,
        (None, Some(true)) => parse_decimal(text).and_then(|_| exact_decimal(text)),
        (None, _) => parse_decimal(text).map(Datum::NumV),
    }
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn parse_exact(text: &str, radix: u32) -> Option<Datum> {
    let all_digits =
        |text: &str| !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix));
    let big = |text: &str| BigInt::from_str_radix(text, radix).ok();
    match text.split_once('/') {
        None if all_digits(unsigned(text)) => match isize::from_str_radix(text, radix) {
            Ok(small) => Some(Datum::IntV(small)),
            Err(_) => big(text).map(number::from_big),
        },
        Some((above, below)) if all_digits(unsigned(above)) && all_digits(below) => {
            let below = big(below).filter(|below| !below.is_zero())?;
            Some(number::from_ratio(BigRational::new(big(above)?, below)))
        }
        _ => None,
    }
}

fn parse_decimal(text: &str) -> Option<f64> {
    match text {
        "+inf.0" => Some(f64::INFINITY),
        "-inf.0" => Some(f64::NEG_INFINITY),
        "+nan.0" => Some(f64::NAN),
        // Rust also reads `inf` and `nan`, which are names here.
        _ if unsigned(text).starts_with(|first: char| first == '.' || first.is_ascii_digit()) => {
            text.parse().ok()
        }
        _ => None,
    }
}

fn exact_decimal(text: &str) -> Option<Datum> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let exponent =
        exponent.parse::<i32>().ok()?.checked_sub(i32::try_from(fraction.len()).ok()?)?;
    if exponent.unsigned_abs() as usize > LONGEST_NUMBER {
        return None;
    }
    let digits: BigInt = format!("{whole}{fraction}").parse().ok()?;
    Some(number::from_ratio(BigRational::from_integer(10.into()).pow(exponent) * digits))
}
