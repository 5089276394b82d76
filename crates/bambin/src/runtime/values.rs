//! The stack of values on which stretches work.
//!
//! A small value is written in two parts, its kind and its content, and a processor stalls when it
//! then moves both at once. Steel also clones and drops any value through a call. So the commonest
//! values are matched and built again where they go, which halves the time of a stretch.

use std::iter::once_with;
use std::mem::forget;
use std::ops::{Deref, DerefMut};

use crate::datum::{Datum, take};

#[derive(Default)]
pub(crate) struct Values(Vec<Datum>);

impl Values {
    /// Builds a value in its place.
    #[inline(always)]
    pub(crate) fn push_with(&mut self, value: impl FnOnce() -> Datum) {
        self.0.extend(once_with(value));
    }

    #[inline(always)]
    pub(crate) fn push_copy(&mut self, value: &Datum) {
        match *value {
            Datum::IntV(number) => self.push_with(|| Datum::IntV(number)),
            Datum::SymbolV(ref name) => self.push_with(|| Datum::SymbolV(name.clone())),
            _ => self.push_with(|| value.clone()),
        }
    }

    #[inline(always)]
    pub(crate) fn push_slot(&mut self, slot: usize) {
        match self.0[slot] {
            Datum::IntV(number) => self.push_with(|| Datum::IntV(number)),
            Datum::Pair(ref pair) => {
                let pair = pair.clone();
                self.push_with(|| Datum::Pair(pair));
            }
            _ => self.0.extend_from_within(slot..=slot),
        }
    }

    /// What stays in `place` need not be dropped.
    #[inline(always)]
    pub(crate) fn push_taken(&mut self, place: &mut Datum) {
        match *place {
            Datum::Void => self.push_with(|| Datum::Void),
            Datum::BoolV(truth) => self.push_with(|| Datum::BoolV(truth)),
            Datum::IntV(number) => self.push_with(|| Datum::IntV(number)),
            _ => self.push_with(|| take(place)),
        }
    }

    #[inline(always)]
    pub(crate) fn top(&mut self) -> &mut Datum {
        self.0.last_mut().expect("the assembler has pushed a value")
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Datum {
        self.0.pop().expect("the assembler has pushed a value")
    }

    #[inline(always)]
    pub(crate) fn drop_top(&mut self) {
        if is_small(self.top()) { forget(self.0.pop()) } else { self.0.truncate(self.0.len() - 1) }
    }

    #[inline(always)]
    pub(crate) fn truncate(&mut self, length: usize) {
        while self.0.len() > length {
            self.drop_top();
        }
    }

    /// Drops the values from `start` on, but for the last `kept`.
    #[inline(always)]
    pub(crate) fn drop_under(&mut self, start: usize, kept: usize) {
        let first_kept = self.0.len() - kept;
        if first_kept > start {
            for index in 0..kept {
                match &mut self.0[start + index..=first_kept + index] {
                    [Datum::IntV(old), .., Datum::IntV(new)] => *old = *new,
                    [old, .., new] => std::mem::swap(old, new),
                    _ => {}
                }
            }
            self.truncate(start + kept);
        }
    }

    pub(crate) fn split_off(&mut self, start: usize) -> Vec<Datum> {
        self.0.drain(start..).collect()
    }
}

#[inline(always)]
fn is_small(value: &Datum) -> bool {
    matches!(value, Datum::Void | Datum::BoolV(_) | Datum::IntV(_))
}

impl Deref for Values {
    type Target = [Datum];

    fn deref(&self) -> &[Datum] {
        &self.0
    }
}

impl DerefMut for Values {
    fn deref_mut(&mut self) -> &mut [Datum] {
        &mut self.0
    }
}
