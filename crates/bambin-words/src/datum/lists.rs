//! Walking lists, which may be circular.

use super::Datum;

/// The head and the tail of a pair.
pub fn halves(datum: &Datum) -> Option<(&Datum, &Datum)> {
    match datum {
        Datum::Pair(pair) => Some((pair.car_ref(), pair.cdr_ref())),
        _ => None,
    }
}

/// Walks a list. On a circular one it ends after giving each item at least once.
pub fn items(list: &Datum) -> Items<'_> {
    Items { rest: list, check: CycleCheck::default() }
}

pub struct Items<'a> {
    /// What is left. At the end it is `()` for a proper list, and a pair for a circular one.
    pub rest: &'a Datum,
    check: CycleCheck,
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a Datum;

    #[inline]
    fn next(&mut self) -> Option<&'a Datum> {
        let (head, tail) = halves(self.rest).filter(|_| !self.check.has_met(self.rest))?;
        self.rest = tail;
        Some(head)
    }
}

/// Brent's algorithm: it remembers one pair, and a later one each time that the walk has doubled.
#[derive(Clone, Copy, Default)]
struct CycleCheck {
    address: usize,
    steps: usize,
}

impl CycleCheck {
    /// Takes the next pair of a walk, and tells whether the walk has been there before.
    #[inline]
    fn has_met(&mut self, pair: &Datum) -> bool {
        let Datum::Pair(pair) = pair else { return false };
        let address = pair.as_ptr().addr();
        if address == self.address {
            return true;
        }
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.address = address;
        }
        false
    }
}
