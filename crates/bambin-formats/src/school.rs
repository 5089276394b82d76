//! Numbers and texts as a pupil writes and compares them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Enough for any school sum, and few enough to hide the rounding of binary fractions.
const SIGNIFICANT_DIGITS: usize = 12;

/// Numbers further from 1 have too many zeros to count, and take an exponent.
const WRITTEN_IN_FULL: std::ops::Range<f64> = 1e-12..1e21;

fn rounded(real: f64) -> f64 {
    format!("{real:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(real)
}

/// An inexact number to 12 significant digits, with no `.0`.
///
/// ```
/// use bambin_formats::school::decimal;
///
/// assert_eq!([decimal(3.0 * 1.1), decimal(5.0), decimal(2.0 / 3.0)], ["3.3", "5", "0.666666666667"]);
/// assert_eq!([decimal(-0.0), decimal(0.00001), decimal(1.5e30)], ["0", "0.00001", "1.5e30"]);
/// ```
pub fn decimal(real: f64) -> String {
    match rounded(real) {
        0.0 => "0".to_owned(),
        f64::INFINITY => "+inf.0".to_owned(),
        f64::NEG_INFINITY => "-inf.0".to_owned(),
        real if real.is_nan() => "+nan.0".to_owned(),
        real if WRITTEN_IN_FULL.contains(&real.abs()) => real.to_string(),
        real => format!("{real:e}"),
    }
}

/// Whether two numbers agree to 12 significant digits, so that [`decimal`] writes them alike.
pub fn same_number(left: f64, right: f64) -> bool {
    // Rounding is slow, and most numbers that differ are far apart.
    let is_near = || (left - right).abs() <= left.abs() * 1e-10;
    left == right || (is_near() && rounded(left) == rounded(right))
}

/// Whether one number is the other, rounded to a millionth as the points of a sheet are.
pub fn same_on_sheet(left: f64, right: f64) -> bool {
    let is_rounded = |real: f64| (real * 1e6).round() / 1e6 == real;
    // Half a millionth may be rounded either way.
    (left - right).abs() < 0.501e-6 && (is_rounded(left) || is_rounded(right))
}

/// An answer to `demander` as Scheme writes numbers, if it may be one: `2,5` gives `2.5`.
pub fn numeral(answer: &str) -> Option<String> {
    let numeral = answer.replace(',', ".").replace('−', "-").to_ascii_lowercase();
    numeral.chars().all(|sign| sign.is_ascii_digit() || "+-./e".contains(sign)).then_some(numeral)
}

/// The number that a pupil has typed, such as `2,5` or `5/2`.
pub fn typed_number(text: &str) -> Option<f64> {
    let numeral = numeral(text)?;
    let (above, below) = numeral.split_once('/').unwrap_or((&numeral, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
}

/// Whether `text` is a way to type that number.
pub fn spells_number(text: &str, real: f64, is_on_sheet: bool) -> bool {
    let Some(typed) = typed_number(text) else { return false };
    // Every digit of a long code counts.
    if typed.fract() == 0.0 && real.fract() == 0.0 {
        typed == real
    } else {
        same_number(typed, real) || (is_on_sheet && same_on_sheet(typed, real))
    }
}

/// Whether two texts differ at most in their case, accents, ligatures and apostrophes.
///
/// ```
/// assert!(bambin_formats::school::same_text("L’Œuf doré", "l'oeuf dore"));
/// ```
pub fn same_text(left: &str, right: &str) -> bool {
    if left.is_ascii() && right.is_ascii() {
        return left.eq_ignore_ascii_case(right);
    }
    plain_letters(left).eq(plain_letters(right))
}

fn plain_letters(text: &str) -> impl Iterator<Item = char> {
    let letters = text.chars().flat_map(char::to_lowercase).nfd();
    let spelt_out = |letter| match letter {
        'œ' => [Some('o'), Some('e')],
        'æ' => [Some('a'), Some('e')],
        '’' => [Some('\''), None],
        _ => [Some(letter).filter(|letter| !is_combining_mark(*letter)), None],
    };
    letters.flat_map(spelt_out).flatten()
}
