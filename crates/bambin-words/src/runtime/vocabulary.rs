//! Finding a word by any of its spellings.

use std::borrow::Cow;

use bambin_messages::{error, without_accents};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::word::Origin;
use super::{Entry, Group, HostWord, Namespace, Word};
use crate::sharing::{HostCell, HostSend, Shared, maybe_send};
use crate::{Error, Id};

/// The built-in words.
pub struct Table {
    sections: &'static [(Group, &'static [Entry])],
    by_spelling: FxHashMap<&'static str, (&'static Entry, Group)>,
}

impl Table {
    pub fn new(sections: &'static [(Group, &'static [Entry])]) -> Self {
        let mut by_spelling = FxHashMap::default();
        for (group, entries) in sections {
            for entry in *entries {
                for spelling in entry.aliases.iter().chain([&entry.name]) {
                    let earlier = by_spelling.insert(*spelling, (entry, *group));
                    assert!(earlier.is_none(), "{spelling} stands twice");
                }
            }
        }
        Self { sections, by_spelling }
    }

    pub fn find(&self, spelling: &str) -> Option<Word> {
        self.by_spelling.get(spelling).map(|(entry, group)| Word(Origin::BuiltIn(entry, *group)))
    }

    /// Every word that a program can name, in order.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<> {
        let words = self.sections.iter().flat_map(|(group, entries)| {
            entries.iter().map(|entry| Word(Origin::BuiltIn(entry, *group)))
        });
        words.filter(|word| !word.is_internal())
    }
}

maybe_send!(Filter: Fn(&Word) -> bool);

/// The built-in words and the host's, and which of them a program may use.
#[derive(Clone)]
pub struct Vocabulary {
    built_in: &'static Table,
    /// By name without accents. They hide built-in words of the same name.
    custom: IndexMap<String, Word>,
    filters: Vec<Shared<dyn Filter>>,
    /// The main names of the only built-in words that advice may name.
    taught: Option<Shared<FxHashSet<String>>>,
    /// The host's first mistake in giving its words. No program runs with one.
    pub fault: Option<Error>,
}

impl Vocabulary {
    pub fn new(built_in: &'static Table) -> Self {
        Self { built_in, custom: IndexMap::new(), filters: Vec::new(), taught: None, fault: None }
    }

    /// A word that could not be made, or whose name is taken, is a fault.
    pub fn add(&mut self, word: Result<HostWord, Error>) {
        if let Err(fault) = word.and_then(|word| self.try_add(word)) {
            self.fault.get_or_insert(fault);
        }
    }

    pub(super) fn try_add(&mut self, word: HostWord) -> Result<(), Error> {
        let plain = without_accents(&word.name);
        if self.custom.contains_key(&plain) {
            return Err(error!("bad-word", "word-twice", word = word.name));
        }
        self.custom.insert(plain, Word(Origin::Host(Shared::new(word))));
        Ok(())
    }

    pub fn restrict(&mut self, filter: impl Fn(&Word) -> bool + HostSend + 'static) {
        let filter = HostCell::new(filter);
        self.filters.push(Shared::new(move |word: &Word| filter.lock()(word)));
    }

    /// Allows every word again.
    pub fn lift_restrictions(&mut self) {
        self.filters.clear();
    }

    pub fn advise_only(&mut self, names: impl Iterator<Item = String>) {
        let words = names.filter_map(|name| self.find(&name, Namespace::Program));
        self.taught = Some(Shared::new(words.map(|word| word.name().to_owned()).collect()));
    }

    /// Whether advice may name a word that is allowed.
    pub fn is_taught(&self, word: &Word) -> bool {
        word.group() == Group::Host
            || word.is_constant()
            || self.taught.as_ref().is_none_or(|taught| taught.contains(word.name()))
    }

    pub fn allows(&self, word: &Word) -> bool {
        // Filters know `random` as a spelling of `hasard`.
        let known_as =
            (word.id() == Id::RANDOM).then(|| self.built_in.find(Id::HASARD.name())).flatten();
        self.filters.iter().all(|filter| filter(known_as.as_ref().unwrap_or(word)))
    }

    /// A program that may not `require` has no word of a library.
    pub fn allows_libraries(&self) -> bool {
        self.built_in.find(Id::REQUIRE.name()).is_some_and(|word| self.allows(&word))
    }

    /// `name` is folded. The word may be a forbidden one.
    pub fn find(&self, name: &str, namespace: Namespace) -> Option<Word> {
        if namespace == Namespace::Prelude {
            return self.built_in.find(name);
        }
        let plain: Cow<'_, str> =
            if name.is_ascii() { name.into() } else { without_accents(name).into() };
        // `où` is not `ou`: only a word that has accents forgives wrong ones.
        let misaccented = || {
            self.built_in
                .find(&plain)
                .filter(|word| word.aliases().iter().any(|alias| !alias.is_ascii()))
        };
        let built_in =
            || self.built_in.find(name).or_else(misaccented).filter(|word| !word.is_internal());
        self.custom.get(&*plain).cloned().or_else(built_in)
    }

    /// The words that a program may use and that do something, in the order of the table.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.every_word().filter(|word| self.allows(word))
    }

    /// The same, with those that are forbidden.
    pub fn every_word(&self) -> impl Iterator<Item = Word> {
        let built_in = self
            .built_in
            .words()
            .filter(|word| word.refusal().is_none() && !self.custom.contains_key(word.name()));
        self.custom.values().cloned().chain(built_in)
    }
}
