//! Whether a few words do their work in a run, for an exercise that requires them.
//!
//! Only the code of a watched word reports here, so a run that watches none is not slowed.

use crate::{Id, Word};

/// Each watched word, and whether it has done its work.
#[derive(Default)]
pub struct Watch(Vec<(Id, bool)>);

impl Watch {
    pub fn new(words: impl Iterator<Item = Id>) -> Self {
        Self(words.map(|id| (id, false)).collect())
    }

    pub fn covers(&self, word: &Word) -> bool {
        self.0.iter().any(|(id, _)| *id == word.id())
    }

    #[inline]
    pub fn note(&mut self, word: &Word) {
        for (id, has_worked) in &mut self.0 {
            *has_worked |= *id == word.id();
        }
    }

    pub fn worked(&self) -> impl Iterator<Item = Id> {
        self.0.iter().filter(|(_, has_worked)| *has_worked).map(|(id, _)| *id)
    }
}
