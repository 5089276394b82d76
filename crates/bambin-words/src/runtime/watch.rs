//! Whether a few words do their work in a run, for an exercise that requires them.
//!
//! Only the code of a watched word reports here, so a run that watches none is not slowed.

use rustc_hash::FxHashSet;

use super::SiteId;
use crate::{Id, Word};

#[derive(Default)]
pub struct Watch {
    /// Each watched word, and whether it has done its work.
    words: Vec<(Id, bool)>,
    /// The watched loops that have gone round once.
    begun: FxHashSet<SiteId>,
}

impl Watch {
    pub const LOOPS: [Id; 6] =
        [Id::REPETER, Id::TANT_QUE, Id::JUSQU_A, Id::TOUJOURS, Id::POUR_CHAQUE, Id::DO];

    pub fn new(words: impl Iterator<Item = Id>) -> Self {
        Self { words: words.map(|id| (id, false)).collect(), ..Self::default() }
    }

    pub fn covers(&self, word: &Word) -> bool {
        self.words.iter().any(|(id, _)| *id == word.id())
    }

    #[inline]
    pub fn note(&mut self, word: &Word) {
        for (id, has_worked) in &mut self.words {
            *has_worked |= *id == word.id();
        }
    }

    /// For a special form. A loop that goes round only once has repeated nothing.
    pub fn note_at(&mut self, word: &Word, site: SiteId) {
        if !Self::LOOPS.contains(&word.id()) || !self.begun.insert(site) {
            self.note(word);
        }
    }

    /// A new loop may get the site of one whose code has been freed.
    pub(crate) fn forget_sites(&mut self) {
        self.begun.clear();
    }

    pub fn worked(&self) -> impl Iterator<Item = Id> {
        self.words.iter().filter(|(_, has_worked)| *has_worked).map(|(id, _)| *id)
    }
}
