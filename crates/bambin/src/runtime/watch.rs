//! Which of a few words do their work in a run, for the rules of an exercise.
//!
//! Only the code of a watched word reports here, so a run that watches none is not slowed.

use crate::Word;

/// The name of each watched word, and whether it has worked.
#[derive(Default)]
pub(crate) struct Watch(pub(crate) Vec<(String, bool)>);

impl Watch {
    pub(crate) fn covers(&self, word: &Word) -> bool {
        self.0.iter().any(|(name, _)| name == word.name())
    }

    #[inline]
    pub(crate) fn note(&mut self, word: &Word) {
        for (name, has_worked) in &mut self.0 {
            *has_worked |= name == word.name();
        }
    }
}
