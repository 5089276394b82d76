//! Which atoms spell a number, in R5RS's notation. The reader works out their values.

/// Reading a number takes time in the square of its length. Words share the limit.
pub const LONGEST_NUMBER: usize = 10_000;

const NOT_FINITE: [(&str, f64); 3] =
    [("+inf.0", f64::INFINITY), ("-inf.0", f64::NEG_INFINITY), ("+nan.0", f64::NAN)];

/// A real number as it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Numeral {
    /// A whole number or a fraction.
    Ratio {
        /// With any sign, and any `/`.
        digits: String,
        /// 2, 8, 10 or 16.
        radix: u32,
        /// False after `#i`, and with an unknown digit.
        is_exact: bool,
    },
    /// A decimal that follows `#e`, with `e` before any exponent.
    ExactDecimal(String),
    /// Any other decimal.
    Real(f64),
}

impl Numeral {
    /// What lower-case `text` spells, if it is a real number.
    pub fn parse(mut text: &str, usual_radix: u32) -> Option<Self> {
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
        if let Some((_, real)) = NOT_FINITE.iter().find(|(name, _)| *name == text) {
            return (is_exact != Some(true)).then_some(Self::Real(*real));
        }
        if !unsigned(text).starts_with(|first: char| first == '.' || first.is_digit(radix)) {
            return None;
        }
        let digits = with_plain_digits(text, radix)?;
        if is_ratio(&digits, radix) {
            let is_exact = is_exact.unwrap_or(!text.contains('#'));
            return Some(Self::Ratio { digits, radix, is_exact });
        }
        let real = digits.parse().ok().filter(|_| radix == 10)?;
        Some(if is_exact == Some(true) { Self::ExactDecimal(digits) } else { Self::Real(real) })
    }
}

fn is_ratio(text: &str, radix: u32) -> bool {
    let all_digits =
        |text: &str| !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix));
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    all_digits(unsigned(above)) && all_digits(below.trim_start_matches('0'))
}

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
