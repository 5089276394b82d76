use std::ops::RangeInclusive;

use bambin_messages::{Message, error, message};

use crate::Error;

/// The end of a range of argument counts that has none.
pub(crate) const ANY: usize = usize::MAX;

/// How many arguments a procedure takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arity {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl Arity {
    pub(crate) const fn new(counts: &RangeInclusive<usize>) -> Self {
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

    pub(crate) fn phrase(self) -> Message {
        match (self.least, self.most) {
            (0, ANY) => message!("takes-any"),
            (least, ANY) => message!("takes-at-least", least),
            (least, most) if least == most => message!("takes-exactly", least),
            (least, most) => message!("takes-between", least, most),
        }
    }

    /// The program's own procedure `word` was given another number of arguments.
    pub(crate) fn mismatch(self, word: &str, given: usize) -> Error {
        error!("wrong-count", "wrong-count-own", word, takes = self.phrase(), given)
    }
}
