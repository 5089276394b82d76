use steel::gc::{Gc, Shared};

use super::{Custom, Datum, custom};
use crate::meter::Meter;
use crate::{Error, number};

/// `eqv?`, which also serves as `eq?`.
///
/// Old programs compare predicates with `'oui` and `'non`, so those equal the booleans.
pub(crate) fn eqv(left: &Datum, right: &Datum) -> bool {
    match (left, right) {
        (Datum::IntV(a), Datum::IntV(b)) => a == b,
        (Datum::NumV(a), Datum::NumV(b)) => a == b || a.to_bits() == b.to_bits(),
        (Datum::BoolV(a), Datum::BoolV(b)) => a == b,
        (Datum::CharV(a), Datum::CharV(b)) => a == b,
        (Datum::SymbolV(a), Datum::SymbolV(b)) => a == b,
        (Datum::BoolV(truth), Datum::SymbolV(name))
        | (Datum::SymbolV(name), Datum::BoolV(truth)) => {
            name.as_str() == if *truth { "oui" } else { "non" }
        }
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
        _ => false,
    }
}

/// [`eqv`], which goes through two long symbols or two big numbers.
#[inline]
pub(crate) fn paid_eqv(left: &Datum, right: &Datum, meter: &mut Meter) -> Result<bool, Error> {
    let bytes = match (left, right) {
        (Datum::SymbolV(a), Datum::SymbolV(b)) => a.len().min(b.len()),
        _ => number::bytes(left) + number::bytes(right),
    };
    meter.spend(1 + bytes / 256).map(|()| eqv(left, right))
}

/// `equal?`. It pays as it goes, since shared or circular data can take for ever.
pub(crate) fn equal(left: &Datum, right: &Datum, meter: &mut Meter) -> Result<bool, Error> {
    // Each entry compares two values from the given item on, which only matters for vectors.
    let mut pending = vec![(left.clone(), right.clone(), 0)];
    while let Some((left, right, from)) = pending.pop() {
        meter.check_depth_of_data(pending.len())?;
        if paid_eqv(&left, &right, meter)? {
            continue;
        }
        match (&left, &right) {
            (Datum::StringV(a), Datum::StringV(b)) => {
                meter.spend(a.len().min(b.len()) / 256)?;
                if a != b {
                    return Ok(false);
                }
            }
            (Datum::Pair(a), Datum::Pair(b)) => {
                pending.extend([(a.cdr(), b.cdr(), 0), (a.car(), b.car(), 0)]);
            }
            _ => match (custom(&left).as_deref(), custom(&right).as_deref()) {
                (Some(Custom::Vector(a)), Some(Custom::Vector(b))) if a.len() == b.len() => {
                    if from < a.len() {
                        pending.push((left.clone(), right.clone(), from + 1));
                        pending.push((a[from].clone(), b[from].clone(), 0));
                    }
                }
                _ => return Ok(false),
            },
        }
    }
    Ok(true)
}
