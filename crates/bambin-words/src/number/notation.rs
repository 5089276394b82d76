use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Num, Pow, Zero};

use super::Datum;
use crate::number;

/// Reading a number takes time in the square of its length. Words share the limit.
pub const LONGEST_NUMBER: usize = 10_000;

/// The number that lower-case `text` spells in R5RS, if it spells a real one.
pub fn parse_number(mut text: &str, usual_radix: u32) -> Option<Datum> {
    let (mut radix, mut is_exact) = (None, None);
    while let Some(rest) = text.strip_prefix('#') {
        let is_repeated = match rest.bytes().next()? {
            b'b' => radix.replace(2).is_some(),
            b'o' => radix.replace(8).is_some(),
            b'd' => radix.replace(10).is_some(),
            b'x' => radix.replace(16).is_some(),
            b'e' => is_exact.replace(true).is_some(),
            b'i' => is_exact.replace(false).is_some(),
            _ => return None,
        };
        text = rest.get(1..).filter(|_| !is_repeated)?;
    }
    let radix = radix.unwrap_or(usual_radix);
    if let Some(real) = NOT_FINITE.iter().find_map(|(name, real)| (*name == text).then_some(*real))
    {
        return (is_exact != Some(true)).then_some(Datum::NumV(real));
    }
    if !unsigned(text).starts_with(|first: char| first == '.' || first.is_digit(radix)) {
        return None;
    }
    let plain = with_plain_digits(text, radix)?;
    match (parse_exact(&plain, radix), is_exact.unwrap_or(!text.contains('#'))) {
        (Some(value), true) => Some(value),
        (Some(value), false) => number::to_f64(&value).map(Datum::NumV),
        (None, _) if radix != 10 => None,
        (None, _) => {
            let real = plain.parse().ok()?;
            if is_exact == Some(true) { exact_decimal(&plain) } else { Some(Datum::NumV(real)) }
        }
    }
}

const NOT_FINITE: [(&str, f64); 3] =
    [("+inf.0", f64::INFINITY), ("-inf.0", f64::NEG_INFINITY), ("+nan.0", f64::NAN)];

/// The text with 0 for each unknown digit, as in `15##`, and `e` for any mark of an exponent.
fn with_plain_digits(text: &str, radix: u32) -> Option<String> {
    let (mut plain, mut has_digit, mut has_unknown, mut is_exponent) =
        (String::new(), false, false, false);
    for letter in text.chars() {
        plain.push(match letter {
            '#' if has_digit && !is_exponent => {
                has_unknown = true;
                '0'
            }
            'e' | 's' | 'f' | 'd' | 'l' if radix == 10 => {
                is_exponent = true;
                'e'
            }
            '/' => {
                (has_digit, has_unknown) = (false, false);
                letter
            }
            '.' | '+' | '-' => letter,
            _ if letter.is_digit(radix) && (is_exponent || !has_unknown) => {
                has_digit = true;
                letter
            }
            _ => return None,
        });
    }
    Some(plain)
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
