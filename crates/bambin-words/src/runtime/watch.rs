//! Whether a few words do their work in a run, for an exercise that requires them.
//!
//! Only the code of a watched word reports here, so a run that watches none is not slowed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Id, Span, Word};

/// A use of a watched word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Work {
    pub word: Id,
    /// For a loop, the byte at which it starts. It tells the loops of one word apart.
    start: Option<usize>,
}

#[derive(Default)]
pub struct Watch {
    /// Each watched word, and whether it has done its work. Loops are counted apart.
    words: Vec<(Id, bool)>,
    /// Each watched loop that has begun, and whether it has gone round again.
    loops: FxHashMap<Work, bool>,
    /// The loops that this run leaves out, to find whether the program needs them.
    skipped: FxHashSet<Work>,
}

impl Work {
    fn of_loop(word: &Word, span: &Span) -> Option<Self> {
        let work = Self { word: word.id(), start: Some(span.bytes().start) };
        Watch::LOOPS.contains(&work.word).then_some(work)
    }
}

impl Watch {
    pub const LOOPS: [Id; 6] =
        [Id::REPETER, Id::TANT_QUE, Id::JUSQU_A, Id::TOUJOURS, Id::POUR_CHAQUE, Id::DO];

    pub fn new(words: impl Iterator<Item = Id>, skipped: &[Work]) -> Self {
        let (words, skipped) = (words.map(|id| (id, false)), skipped.iter().copied());
        Self { words: words.collect(), skipped: skipped.collect(), ..Self::default() }
    }

    pub fn covers(&self, word: &Word) -> bool {
        self.words.iter().any(|(id, _)| *id == word.id())
    }

    pub(crate) fn skips(&self, word: &Word, span: &Span) -> bool {
        Work::of_loop(word, span).is_some_and(|work| self.skipped.contains(&work))
    }

    #[inline]
    pub fn note(&mut self, word: &Word) {
        for (id, has_worked) in &mut self.words {
            *has_worked |= *id == word.id();
        }
    }

    /// For a special form. A loop that goes round only once has repeated nothing.
    pub fn note_at(&mut self, word: &Word, span: Option<&Span>) {
        match span.and_then(|span| Work::of_loop(word, span)) {
            Some(work) => _ = self.loops.entry(work).and_modify(|it| *it = true).or_default(),
            None => self.note(word),
        }
    }

    pub fn worked(&self) -> impl Iterator<Item = Work> {
        let words = self.words.iter().map(|&(word, done)| (Work { word, start: None }, done));
        let loops = self.loops.iter().map(|(work, done)| (*work, *done));
        words.chain(loops).filter_map(|(work, has_worked)| has_worked.then_some(work))
    }
}
