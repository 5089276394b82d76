//! Conversions between Steel's five kinds of real number and the `num` crates' types.

mod notation;

use std::cmp::Ordering;

use bambin_formats::school::{same_number, same_on_sheet};
use num_bigint::BigInt;
use num_rational::{BigRational, Rational32};
use num_traits::{FromPrimitive, ToPrimitive};
use steel::SteelVal as Datum;
use steel::gc::Gc;

pub use bambin_syntax::LONGEST_NUMBER;

pub use self::notation::{parse_hexadecimal, parse_number};

pub fn is_number(datum: &Datum) -> bool {
    is_exact(datum) || matches!(datum, Datum::NumV(_))
}

pub fn is_exact(datum: &Datum) -> bool {
    matches!(datum, Datum::IntV(_) | Datum::BigNum(_) | Datum::Rational(_) | Datum::BigRational(_))
}

pub fn is_integer(datum: &Datum) -> bool {
    match datum {
        Datum::IntV(_) | Datum::BigNum(_) => true,
        Datum::NumV(real) => real.fract() == 0.0,
        _ => false,
    }
}

/// The memory that a number holds beyond its own slot.
pub fn bytes(datum: &Datum) -> usize {
    let bits = match datum {
        Datum::BigNum(big) => big.bits(),
        Datum::BigRational(ratio) => ratio.numer().bits() + ratio.denom().bits(),
        _ => 0,
    };
    usize::try_from(bits / 8).unwrap_or(usize::MAX)
}

/// A machine word has 32 bits in a browser, so even an `i64` may need a big number.
pub fn integer(value: impl Into<i128>) -> Datum {
    let value = value.into();
    isize::try_from(value).map_or_else(|_| Datum::BigNum(Gc::new(value.into())), Datum::IntV)
}

pub fn count(value: usize) -> Datum {
    integer(value as u64)
}

pub fn from_big(value: BigInt) -> Datum {
    value.to_isize().map_or_else(|| Datum::BigNum(Gc::new(value)), Datum::IntV)
}

/// `value` is in lowest terms.
pub fn from_ratio(value: BigRational) -> Datum {
    if value.is_integer() {
        return from_big(value.into_raw().0);
    }
    match (value.numer().to_i32(), value.denom().to_i32()) {
        (Some(above), Some(below)) => Datum::Rational(Rational32::new_raw(above, below)),
        _ => Datum::BigRational(Gc::new(value)),
    }
}

/// A whole number, exact or not, that fits.
pub fn to_i64(datum: &Datum) -> Option<i64> {
    match datum {
        Datum::IntV(small) => Some(*small as i64),
        Datum::BigNum(big) => big.to_i64(),
        Datum::NumV(real) if real.fract() == 0.0 => real.to_i64(),
        _ => None,
    }
}

/// A whole number, exact or not.
pub fn to_big(datum: &Datum) -> Option<BigInt> {
    match datum {
        Datum::IntV(small) => Some((*small).into()),
        Datum::BigNum(big) => Some(BigInt::clone(big)),
        Datum::NumV(real) if real.fract() == 0.0 => BigInt::from_f64(*real),
        _ => None,
    }
}

/// Any finite number, exactly.
pub fn to_ratio(datum: &Datum) -> Option<BigRational> {
    match datum {
        Datum::Rational(ratio) => {
            Some(BigRational::new_raw((*ratio.numer()).into(), (*ratio.denom()).into()))
        }
        Datum::BigRational(ratio) => Some(BigRational::clone(ratio)),
        Datum::NumV(real) => BigRational::from_float(*real),
        _ => to_big(datum).map(BigRational::from_integer),
    }
}

/// How much of the terms of a fraction decides its float. Dividing them whole would be slow.
const LEADING_BITS: u64 = 2048;

pub fn to_f64(datum: &Datum) -> Option<f64> {
    match datum {
        Datum::IntV(small) => Some(*small as f64),
        Datum::NumV(real) => Some(*real),
        Datum::BigNum(big) => big.to_f64(),
        Datum::Rational(ratio) => ratio.to_f64(),
        Datum::BigRational(ratio) => {
            let (above, below) = (ratio.numer(), ratio.denom());
            let excess = above.bits().min(below.bits()).saturating_sub(LEADING_BITS);
            BigRational::new_raw(above >> excess, below >> excess).to_f64()
        }
        _ => None,
    }
}

pub fn same_exact(left: &Datum, right: &Datum) -> bool {
    match (left, right) {
        (Datum::IntV(a), Datum::IntV(b)) => a == b,
        (Datum::BigNum(a), Datum::BigNum(b)) => **a == **b,
        (Datum::BigRational(a), Datum::BigRational(b)) => {
            (a.numer(), a.denom()) == (b.numer(), b.denom())
        }
        _ => {
            to_ratio(left).map(BigRational::into_raw) == to_ratio(right).map(BigRational::into_raw)
        }
    }
}

/// Whether two numbers are equal for a pupil: to 12 significant digits, unless both are exact. A
/// sheet gives its points to a millionth, so there a number also equals that rounding of it.
pub fn agree(left: &Datum, right: &Datum, is_on_sheet: bool) -> bool {
    if is_exact(left) && is_exact(right) {
        return same_exact(left, right);
    }
    // An exact number too large for a float is still not infinite.
    let real = |datum: &Datum| to_f64(datum).filter(|real| real.is_finite() || !is_exact(datum));
    real(left).zip(real(right)).is_some_and(|(left, right)| {
        same_number(left, right) || (is_on_sheet && same_on_sheet(left, right))
    })
}

/// `None` when either is not a number, in the sense of Scheme or of `NaN`.
pub fn compare(left: &Datum, right: &Datum) -> Option<Ordering> {
    match (left, right) {
        (Datum::IntV(a), Datum::IntV(b)) => Some(a.cmp(b)),
        (Datum::NumV(a), Datum::NumV(b)) => a.partial_cmp(b),
        (Datum::NumV(_), _) => compare(right, left).map(Ordering::reverse),
        (_, Datum::NumV(real)) if !real.is_finite() => {
            0.0.partial_cmp(real).filter(|_| is_exact(left))
        }
        (Datum::IntV(small), Datum::NumV(real))
            if (small.unsigned_abs() as u64) < 1 << f64::MANTISSA_DIGITS =>
        {
            (*small as f64).partial_cmp(real)
        }
        // Rounding the exact one instead would make `=` hold between different integers.
        _ => {
            // `Ratio::cmp` recurses once per term of a continued fraction.
            let (a, b) = (to_ratio(left)?, to_ratio(right)?);
            Some((a.numer() * b.denom()).cmp(&(b.numer() * a.denom())))
        }
    }
}

/// A positive fraction as a float near 1 and an even power of two, whatever its size.
pub fn scaled(ratio: BigRational) -> (f64, i64) {
    let (above, below) = ratio.into_raw();
    let power = (above.bits() as i64 - below.bits() as i64) & !1;
    let (above, below) = (above << (-power).max(0), below << power.max(0));
    let excess = below.bits().saturating_sub(LEADING_BITS);
    let near_one = BigRational::new_raw(above >> excess, below >> excess);
    (near_one.to_f64().unwrap_or(f64::NAN), power)
}

/// How Scheme writes the number. Only base ten has a point, so other bases use `#i` and a fraction.
pub fn to_text(datum: &Datum, radix: u32) -> Option<String> {
    Some(match datum {
        Datum::IntV(small) if radix == 10 => small.to_string(),
        Datum::NumV(real) if real.is_nan() => "+nan.0".to_owned(),
        Datum::NumV(real) if real.is_infinite() => {
            if *real > 0.0 { "+inf.0" } else { "-inf.0" }.to_owned()
        }
        Datum::NumV(real) if radix == 10 => format!("{real:?}"),
        Datum::NumV(_) => format!("#i{}", to_text(&from_ratio(to_ratio(datum)?), radix)?),
        _ => {
            let ratio = to_ratio(datum)?;
            let above = ratio.numer().to_str_radix(radix);
            if ratio.is_integer() {
                above
            } else {
                format!("{above}/{}", ratio.denom().to_str_radix(radix))
            }
        }
    })
}
