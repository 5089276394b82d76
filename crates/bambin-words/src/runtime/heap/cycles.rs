//! Finds the garbage that a sweep cannot free, such as a circular list, or the procedure of a
//! finished named `let`.
//!
//! Steel's stack is out of our sight, so roots are found by subtraction: a value with more
//! references than the ledger's values account for is held from outside.

use rustc_hash::FxHashMap;
use steel::gc::shared::ShareableMut;

use super::identity;
use crate::datum::mutation::{Half, set_half};
use crate::datum::{Datum, custom, custom_mut};

type Changed = FxHashMap<usize, usize>;

/// Empties each changeable value that nothing outside can reach. Returns the fuel that it cost.
pub(super) fn break_cycles(ledger: &[(Datum, usize)], changed: &Changed) -> usize {
    let (mut outside, edges) = references_from_outside(ledger, changed);
    let mut alive = Vec::new();
    for (root, _) in ledger.iter().rev() {
        if outside.get(&address(root)).is_some_and(|references| *references > 0) {
            outside.remove(&address(root));
            alive.push(root.clone());
        }
        while let Some(datum) = alive.pop() {
            for_each_child(&datum, |child| {
                if outside.remove(&address(child)).is_some() {
                    alive.push(child.clone());
                }
            });
        }
    }
    let unreachable = ledger.iter().filter(|(datum, _)| outside.contains_key(&address(datum)));
    // SAFETY: a borrow starts from a value that someone holds, and none of those leads here.
    unreachable.for_each(|(datum, _)| unsafe { clear(datum) });
    ledger.len() / 4 + edges * 2
}

/// For each value that a changeable one leads to, how many references come from anywhere else.
/// No other value can be in a cycle. Also counts the edges that were followed.
fn references_from_outside(
    ledger: &[(Datum, usize)],
    changed: &Changed,
) -> (FxHashMap<usize, usize>, usize) {
    let mut outside = FxHashMap::default();
    let (mut pending, mut edges) = (Vec::new(), 0);
    let mut meet = |datum: &Datum, inside: usize, pending: &mut Vec<Datum>| {
        let Some((address, references)) = identity(datum) else { return };
        let count = outside.entry(address).or_insert_with(|| {
            pending.push(datum.clone());
            references - 1
        });
        // A constant that is not in the ledger has one reference less, and leads nowhere.
        *count = count.saturating_sub(inside);
    };
    for (start, _) in ledger.iter().filter(|(datum, _)| may_have_changed(datum, changed)) {
        meet(start, 0, &mut pending);
        while let Some(datum) = pending.pop() {
            for_each_child(&datum, |child| {
                edges += 1;
                meet(child, 1, &mut pending);
            });
        }
    }
    (outside, edges)
}

/// Every cycle passes through one of these.
pub(super) fn may_have_changed(datum: &Datum, changed: &Changed) -> bool {
    match datum {
        Datum::Boxed(_) | Datum::Custom(_) => true,
        Datum::Pair(_) => !changed.is_empty() && changed.contains_key(&address(datum)),
        _ => false,
    }
}

/// Makes a pair, a cell, a vector or a record point to nothing.
///
/// # Safety
///
/// Nothing may borrow from the value.
pub(super) unsafe fn clear(datum: &Datum) {
    match datum {
        Datum::Boxed(cell) => *cell.write() = Datum::Void,
        Datum::Pair(_) => {
            for half in [Half::Head, Half::Tail] {
                // SAFETY: the caller's promise.
                unsafe { set_half(datum, half, Datum::Void) };
            }
        }
        _ => custom_mut(datum).iter_mut().for_each(|custom| custom.slots().fill(Datum::Void)),
    }
}

fn address(datum: &Datum) -> usize {
    identity(datum).map_or(0, |(address, _)| address)
}

/// What a continuation holds cannot be seen, so it counts as held from outside.
fn for_each_child(datum: &Datum, mut visit: impl FnMut(&Datum)) {
    let mut visit_allocated = |child: &Datum| {
        if address(child) != 0 {
            visit(child);
        }
    };
    match datum {
        Datum::Pair(pair) => [pair.car_ref(), pair.cdr_ref()].into_iter().for_each(visit_allocated),
        Datum::Closure(closure) => closure.captures().iter().for_each(visit_allocated),
        Datum::Boxed(cell) => visit_allocated(&cell.read()),
        _ => custom(datum).iter().flat_map(|custom| custom.children()).for_each(visit_allocated),
    }
}
