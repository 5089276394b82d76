//! Finding a word by any of its spellings.

use std::rc::Rc;
use std::sync::OnceLock;

use bambin_formats::without_accents;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::entry::Entry;
use super::word::Origin;
use super::{CustomWord, Group, TABLES, Word};
use crate::host::Namespace;

type Filter = Rc<dyn Fn(&Word) -> bool>;

/// The built-in words and the host's, and which of them a program may use.
#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    /// By name without accents. They hide built-in words of the same name.
    custom: IndexMap<String, Word>,
    filters: Vec<Filter>,
}

impl Vocabulary {
    pub(crate) fn add(&mut self, word: CustomWord) {
        self.custom.insert(without_accents(&word.name), Word(Origin::Host(Rc::new(word))));
    }

    pub(crate) fn restrict(&mut self, filter: impl Fn(&Word) -> bool + 'static) {
        self.filters.push(Rc::new(filter));
    }

    pub(crate) fn allows(&self, word: &Word) -> bool {
        self.filters.iter().all(|filter| filter(word))
    }

    /// `name` is folded. The word may be a forbidden one.
    pub(crate) fn find(&self, name: &str, namespace: Namespace) -> Option<Word> {
        if namespace == Namespace::Prelude {
            return built_in(name);
        }
        let plain = if name.is_ascii() { name.to_owned() } else { without_accents(name) };
        // `où` is not `ou`: only a word that has accents forgives wrong ones.
        let misaccented =
            || built_in(&plain).filter(|word| word.aliases().iter().any(|alias| !alias.is_ascii()));
        let built_in = || built_in(name).or_else(misaccented).filter(|word| !word.is_internal());
        self.custom.get(&plain).cloned().or_else(built_in)
    }

    /// The words that a program may use and that do something, in the order of the table.
    pub(crate) fn words(&self) -> impl Iterator<Item = Word> {
        let built_in = Word::all()
            .filter(|word| word.refusal().is_none() && !self.custom.contains_key(word.name()));
        self.custom.values().cloned().chain(built_in).filter(|word| self.allows(word))
    }
}

impl Word {
    /// Every built-in word that a program can name.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        entries()
            .map(|(entry, group)| Self(Origin::BuiltIn(entry, group)))
            .filter(|word| !word.is_internal())
    }

    pub(crate) fn built_in(name: &str) -> Self {
        built_in(name).expect("the table has that word")
    }
}

fn entries() -> impl Iterator<Item = (&'static Entry, Group)> {
    TABLES.iter().flat_map(|(group, entries)| entries.iter().map(|entry| (entry, *group)))
}

fn built_in(name: &str) -> Option<Word> {
    static INDEX: OnceLock<FxHashMap<&str, (&Entry, Group)>> = OnceLock::new();
    let index = INDEX.get_or_init(|| {
        let spellings = |(entry, group): (&'static Entry, Group)| {
            entry
                .aliases
                .iter()
                .copied()
                .chain([entry.name])
                .map(move |spelling| (spelling, (entry, group)))
        };
        entries().flat_map(spellings).collect()
    });
    index.get(name).map(|(entry, group)| Word(Origin::BuiltIn(entry, *group)))
}

#[cfg(test)]
mod tests {
    use super::entries;

    #[test]
    fn no_spelling_stands_twice() {
        let mut seen = std::collections::HashSet::new();
        for (entry, _) in entries() {
            for spelling in entry.aliases.iter().chain([&entry.name]) {
                assert!(seen.insert(spelling), "{spelling}");
            }
        }
    }
}
