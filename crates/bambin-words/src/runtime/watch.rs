//! When a few words do their work in a run, for the rules and the goals of an exercise.
//!
//! Only the code of a watched word reports here, so a run that watches none is not slowed.

use crate::{Trace, Word};

/// The name of each watched word, and how long the trace was when it worked, without repeats.
#[derive(Default)]
pub struct Watch(pub Vec<(String, Vec<usize>)>);

impl Watch {
    pub fn covers(&self, word: &Word) -> bool {
        self.0.iter().any(|(name, _)| name == word.name())
    }

    #[inline]
    pub fn note(&mut self, word: &Word, trace: Option<&Trace>) {
        for (_, moments) in self.0.iter_mut().filter(|(name, _)| name == word.name()) {
            let now = trace.map_or(0, |trace| trace.moments().len());
            if moments.last() != Some(&now) {
                moments.push(now);
            }
        }
    }
}
