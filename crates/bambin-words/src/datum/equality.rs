use std::borrow::Cow;

use bambin_formats::school::{same_on_sheet, same_text, spells_number};
use steel::gc::{Gc, Shared};

use super::{Custom, Datum, content_bytes, custom};
use crate::meter::Meter;
use crate::names::truth_name;
use crate::{Angle, Error, names, number};

/// How far `equal?` looks, after it has failed, to learn whether `egal?` would have succeeded.
const MOST_STEPS_FOR_HINT: usize = 1_000;
const MOST_BYTES_FOR_HINT: usize = 1_000;

/// `eqv?`, which also serves as `eq?`.
///
/// Old programs compare predicates with `'oui` and `'non`, so those equal the booleans.
pub fn eqv(left: &Datum, right: &Datum) -> bool {
    match (left, right) {
        (Datum::IntV(a), Datum::IntV(b)) => a == b,
        (Datum::NumV(a), Datum::NumV(b)) => a == b || a.to_bits() == b.to_bits(),
        (Datum::BoolV(a), Datum::BoolV(b)) => a == b,
        (Datum::CharV(a), Datum::CharV(b)) => a == b,
        (Datum::SymbolV(a), Datum::SymbolV(b)) => a == b,
        (Datum::BoolV(truth), Datum::SymbolV(name))
        | (Datum::SymbolV(name), Datum::BoolV(truth)) => name.as_str() == truth_name(*truth),
        (Datum::StringV(a), Datum::StringV(b)) => Shared::ptr_eq(a, b),
        (Datum::Pair(a), Datum::Pair(b)) => Gc::ptr_eq(a, b),
        (Datum::Closure(a), Datum::Closure(b)) => Gc::ptr_eq(a, b),
        (Datum::Custom(a), Datum::Custom(b)) => {
            Gc::ptr_eq(a, b) || are_interchangeable(left, right)
        }
        (Datum::Void, Datum::Void) | (Datum::FuncV(_), Datum::FuncV(_)) => true,
        _ => number::is_exact(left) && number::is_exact(right) && number::same_exact(left, right),
    }
}

fn are_interchangeable(left: &Datum, right: &Datum) -> bool {
    match (custom(left).as_deref(), custom(right).as_deref()) {
        (Some(Custom::Procedure(a)), Some(Custom::Procedure(b))) => a.name() == b.name(),
        (Some(Custom::EndOfFile), Some(Custom::EndOfFile)) => true,
        (Some(Custom::Foreign(a)), Some(Custom::Foreign(b))) => a == b,
        _ => false,
    }
}

/// [`eqv`], which goes through two long symbols or two big numbers.
#[inline]
pub fn paid_eqv(left: &Datum, right: &Datum, meter: &mut Meter) -> Result<bool, Error> {
    let bytes = match (left, right) {
        (Datum::SymbolV(a), Datum::SymbolV(b)) => a.len().min(b.len()),
        _ => number::bytes(left) + number::bytes(right),
    };
    meter.spend(1 + bytes / 256).map(|()| eqv(left, right))
}

/// How two values compare.
#[derive(PartialEq)]
pub enum Likeness {
    Equal,
    /// `equal?` says no, and `egal?` says yes.
    Close,
    Different,
}

/// `equal?`. It pays as it goes, since shared or circular data can take for ever.
pub fn equal(left: &Datum, right: &Datum, meter: &mut Meter) -> Result<bool, Error> {
    Ok(Comparison::of(left, right).next_difference(meter)?.is_none())
}

/// `egal?`.
pub fn egal(
    left: &Datum,
    right: &Datum,
    is_on_sheet: bool,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let mut comparison = Comparison::of(left, right);
    while let Some((left, right)) = comparison.next_difference(meter)? {
        meter.spend((content_bytes(&left) + content_bytes(&right)) / 2)?;
        if !reads_alike(&left, &right, is_on_sheet) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// `equal?`, which also tells when `egal?` would differ, unless that takes long to learn.
pub fn likeness(
    left: &Datum,
    right: &Datum,
    is_on_sheet: bool,
    meter: &mut Meter,
) -> Result<Likeness, Error> {
    let (mut comparison, mut likeness) = (Comparison::of(left, right), Likeness::Equal);
    while let Some((left, right)) = comparison.next_difference(meter)? {
        let bytes = content_bytes(&left) + content_bytes(&right);
        let is_short = bytes <= MOST_BYTES_FOR_HINT;
        // Most texts differ at once, so this pays less than `egal?` does.
        meter.spend(if is_short { bytes / 16 } else { 0 })?;
        if !is_short || !reads_alike(&left, &right, is_on_sheet) {
            return Ok(Likeness::Different);
        }
        comparison.steps_left = comparison.steps_left.min(MOST_STEPS_FOR_HINT);
        likeness = Likeness::Close;
    }
    Ok(if comparison.pending.is_empty() { likeness } else { Likeness::Different })
}

/// Whether a pupil takes two values that are not `equal?` for the same number or the same words.
/// On a sheet, a point of the compass stands for its degrees.
fn reads_alike(left: &Datum, right: &Datum, is_on_sheet: bool) -> bool {
    let spells = |text: &str, other| {
        let side = is_on_sheet.then(|| names::direction(text)).flatten();
        number::to_f64(other).is_some_and(|real| match side {
            Some(side) => same_on_sheet(Angle::from(side).degrees(), real),
            None => spells_number(text, real, is_on_sheet),
        })
    };
    match (wording(left), wording(right)) {
        (Some(left), Some(right)) => same_text(&left, &right),
        (Some(text), None) => spells(&text, right),
        (None, Some(text)) => spells(&text, left),
        (None, None) => number::agree(left, right, is_on_sheet),
    }
}

fn wording(datum: &Datum) -> Option<Cow<'_, str>> {
    match datum {
        Datum::StringV(text) | Datum::SymbolV(text) => Some(text.as_str().into()),
        Datum::BoolV(truth) => Some(truth_name(*truth).into()),
        Datum::CharV(letter) => Some(letter.to_string().into()),
        _ => None,
    }
}

/// A walk through two values side by side.
struct Comparison {
    /// Each entry compares two values from the given item on, which only matters for vectors.
    pending: Vec<(Datum, Datum, usize)>,
    steps_left: usize,
}

impl Comparison {
    fn of(left: &Datum, right: &Datum) -> Self {
        Self { pending: vec![(left.clone(), right.clone(), 0)], steps_left: usize::MAX }
    }

    /// The next two parts that are not `equal?`. `None` at the end, or when no step is left.
    fn next_difference(&mut self, meter: &mut Meter) -> Result<Option<(Datum, Datum)>, Error> {
        while self.steps_left > 0
            && let Some((left, right, from)) = self.pending.pop()
        {
            self.steps_left -= 1;
            meter.check_depth_of_data(self.pending.len())?;
            if !paid_eqv(&left, &right, meter)? && !self.may_be_equal(&left, &right, from, meter)? {
                return Ok(Some((left, right)));
            }
        }
        Ok(None)
    }

    /// Compares two texts, or queues the parts of two pairs or two vectors.
    fn may_be_equal(
        &mut self,
        left: &Datum,
        right: &Datum,
        from: usize,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        match (left, right) {
            (Datum::StringV(a), Datum::StringV(b)) => {
                return meter.spend(a.len().min(b.len()) / 256).map(|()| a == b);
            }
            (Datum::Pair(a), Datum::Pair(b)) => {
                self.pending.extend([(a.cdr(), b.cdr(), 0), (a.car(), b.car(), 0)]);
            }
            _ => match (custom(left).as_deref(), custom(right).as_deref()) {
                (Some(Custom::Vector(a)), Some(Custom::Vector(b))) if a.len() == b.len() => {
                    if from < a.len() {
                        self.pending.push((left.clone(), right.clone(), from + 1));
                        self.pending.push((a[from].clone(), b[from].clone(), 0));
                    }
                }
                _ => return Ok(false),
            },
        }
        Ok(true)
    }
}
