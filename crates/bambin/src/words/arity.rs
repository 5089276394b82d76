use std::ops::RangeInclusive;

use bambin_formats::Message;

use crate::Error;

/// The end of a range of argument counts that has none.
pub(super) const ANY: usize = usize::MAX;

/// How many arguments a procedure takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arity {
    pub(super) least: usize,
    pub(super) most: usize,
}

impl Arity {
    pub(super) const fn new(counts: &RangeInclusive<usize>) -> Self {
        Self { least: *counts.start(), most: *counts.end() }
    }

    /// `parameters` includes the one after the dot.
    #[inline]
    pub(crate) fn of_procedure(parameters: usize, has_rest: bool) -> Self {
        Self::new(&if has_rest { parameters - 1..=ANY } else { parameters..=parameters })
    }

    #[inline]
    pub(crate) fn takes(self, count: usize) -> bool {
        (self.least..=self.most).contains(&count)
    }

    pub(super) fn phrase(self) -> Message {
        let key = match (self.least, self.most) {
            (0, ANY) => "takes-any",
            (_, ANY) => "takes-at-least",
            (least, most) if least == most => "takes-exactly",
            _ => "takes-between",
        };
        Message::new(key).with("least", self.least).with("most", self.most)
    }

    pub(crate) fn mismatch(self, key: &'static str, given: usize) -> Error {
        Error::new("wrong-count", key).with("takes", self.phrase()).with("given", given)
    }
}
