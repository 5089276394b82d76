//! `egal?`, on Steel's values.

use std::collections::HashSet;

use bambin_formats::school::{same_number, same_text, spells_number};
use bambin_formats::words::truth_name;
use num_traits::ToPrimitive;
use steel::SteelVal;

/// A loop, since lists may nest deeper than the native stack allows.
pub(crate) fn egal(left: &SteelVal, right: &SteelVal) -> bool {
    let mut pending = vec![(left.clone(), right.clone())];
    // A mutable vector may hold itself, so each two are opened once.
    let mut opened = HashSet::new();
    while let Some((left, right)) = pending.pop() {
        if let (SteelVal::MutableVector(a), SteelVal::MutableVector(b)) = (&left, &right)
            && !opened.insert((a.as_ptr_usize(), b.as_ptr_usize()))
        {
            continue;
        }
        match (parts(&left), parts(&right)) {
            (Some((shape, a)), Some((other, b))) if shape == other && a.len() == b.len() => {
                pending.extend(a.into_iter().zip(b));
            }
            (None, None) if left == right || reads_alike(&left, &right) => {}
            _ => return false,
        }
    }
    true
}

#[derive(PartialEq)]
enum Shape {
    List,
    Pair,
    Vector,
}

fn parts(value: &SteelVal) -> Option<(Shape, Vec<SteelVal>)> {
    Some(match value {
        SteelVal::ListV(list) => (Shape::List, list.iter().cloned().collect()),
        SteelVal::Pair(pair) => (Shape::Pair, vec![pair.car(), pair.cdr()]),
        SteelVal::VectorV(vector) => (Shape::Vector, vector.iter().cloned().collect()),
        SteelVal::MutableVector(vector) => (Shape::Vector, vector.get()),
        _ => return None,
    })
}

/// Whether a pupil takes two values that are not `equal?` for the same number or the same words.
fn reads_alike(left: &SteelVal, right: &SteelVal) -> bool {
    let is_inexact = [left, right].iter().any(|value| matches!(value, SteelVal::NumV(_)));
    match (wording(left), wording(right), real(left), real(right)) {
        (Some(left), Some(right), ..) => same_text(&left, &right),
        (Some(text), _, _, Some(real)) | (_, Some(text), Some(real), _) => {
            spells_number(&text, real)
        }
        (.., Some(left), Some(right)) => is_inexact && same_number(left, right),
        _ => false,
    }
}

fn wording(value: &SteelVal) -> Option<String> {
    match value {
        SteelVal::StringV(text) | SteelVal::SymbolV(text) => Some(text.to_string()),
        SteelVal::BoolV(truth) => Some(truth_name(*truth).to_owned()),
        SteelVal::CharV(letter) => Some(letter.to_string()),
        _ => None,
    }
}

fn real(value: &SteelVal) -> Option<f64> {
    let exact = match value {
        SteelVal::NumV(real) => return Some(*real),
        SteelVal::IntV(whole) => Some(*whole as f64),
        SteelVal::BigNum(whole) => whole.to_f64(),
        SteelVal::Rational(ratio) => ratio.to_f64(),
        SteelVal::BigRational(ratio) => ratio.to_f64(),
        _ => None,
    };
    exact.filter(|real| real.is_finite())
}
