//! The names that the prelude's features give to a program.
//!
//! Each definition of a feature has one slot, which is filled when some code first names it. The
//! program's name follows that slot, as another spelling would, until the program defines it.

use bambin_prelude::{Definition, Feature, Reach};
use rustc_hash::FxHashMap;

use super::{Binding, GlobalSlot, Globals, Namespace, PROGRAM};
use crate::runtime::Group;

/// In a feature, this prefix gives Bambin's word where the feature has its own of that name.
const BUILT_IN_PREFIX: &str = "base:";

#[derive(Clone, Default)]
pub(super) struct Features {
    /// Those that the program has asked for. The last one decides between two meanings.
    opened: Vec<Feature>,
    /// Whether the program has made a procedure with `define`.
    is_scheme: bool,
    slots: FxHashMap<&'static Definition, GlobalSlot>,
    /// The definitions that have a slot, and are still to be compiled.
    wanted: Vec<&'static Definition>,
    /// By the prelude's slot, the stand-in of each word that the program may not use.
    forbidden: FxHashMap<GlobalSlot, GlobalSlot>,
}

impl Features {
    /// For another runtime, which compiles its own.
    pub(super) fn forget_code(&mut self) {
        self.slots.clear();
        self.wanted.clear();
    }
}

impl Globals {
    /// What a name means in the code of a feature, which may call nothing that the program may not.
    pub(super) fn slot_in(&mut self, feature: Feature, name: &str) -> GlobalSlot {
        let definitions = Definition::named(name);
        let mut seen = std::iter::once(&feature).chain(feature.uses());
        if let Some(own) = seen.find_map(|seen| definitions.iter().find(|it| it.feature() == *seen))
        {
            return self.slot_of(own);
        }
        let slot =
            self.slot(name.strip_prefix(BUILT_IN_PREFIX).unwrap_or(name), Namespace::Prelude);
        match self.slots[slot].binding.clone() {
            Binding::Original(word, Some(_))
                if !word.is_internal() && !self.vocabulary.allows(&word) =>
            {
                let known = self.features.forbidden.get(&slot).copied();
                let stand_in = known.unwrap_or_else(|| self.add(name, Binding::Forbidden(word)));
                self.features.forbidden.insert(slot, stand_in);
                stand_in
            }
            _ => slot,
        }
    }

    fn slot_of(&mut self, definition: &'static Definition) -> GlobalSlot {
        if let Some(slot) = self.features.slots.get(definition) {
            return *slot;
        }
        let slot = self.add(definition.name(), Binding::Unbound);
        self.slots[slot].definition = Some(definition);
        self.features.slots.insert(definition, slot);
        self.features.wanted.extend(Some(definition).filter(|it| !it.is_macro()));
        slot
    }

    /// The definition of a feature that a global stands for, if it does.
    pub fn definition(&self, slot: GlobalSlot) -> Option<&'static Definition> {
        self.slots[self.leader(slot)].definition
    }

    /// A definition that must be compiled and run before any more of the program is.
    pub fn next_wanted(&mut self) -> Option<&'static Definition> {
        self.features.wanted.pop()
    }

    pub fn has_wanted(&self) -> bool {
        !self.features.wanted.is_empty()
    }

    /// Whether the program has the words of a feature.
    pub fn has_feature(&self, feature: Feature) -> bool {
        feature.reach() == Reach::Everywhere || self.features.opened.contains(&feature)
    }

    /// Gives the program a feature's words, apart from the names that it has defined itself.
    pub fn open(&mut self, feature: Feature) {
        if self.features.opened.last() == Some(&feature) {
            return;
        }
        feature.opens().iter().for_each(|other| self.open(*other));
        self.features.opened.retain(|other| *other != feature);
        self.features.opened.push(feature);
        self.revise(feature);
    }

    /// The program makes a procedure with `define`, so it is no beginner's.
    pub fn note_scheme(&mut self) {
        if !std::mem::replace(&mut self.features.is_scheme, true) {
            Feature::all().filter(|it| it.reach() == Reach::Scheme).for_each(|it| self.revise(it));
        }
    }

    fn revise(&mut self, feature: Feature) {
        for definition in feature.definitions() {
            if let Some(slot) = self.names[PROGRAM].get(definition.name()) {
                self.look_in_features(*slot);
            }
        }
    }

    /// Makes a name of the program follow the definition that now holds for it, if one does.
    pub(super) fn look_in_features(&mut self, slot: GlobalSlot) {
        let is_free = match &self.slots[slot].binding {
            _ if self.definition(slot).is_some() => true,
            Binding::Unbound => true,
            Binding::Original(word, _) if word.group() != Group::Host => false,
            _ => return,
        };
        if !is_free && self.features.opened.is_empty() {
            return;
        }
        let definitions = Definition::named(&self.slots[slot].name);
        if !definitions.first().is_some_and(Definition::is_public) {
            return;
        }
        let Features { opened, is_scheme, .. } = &self.features;
        let mut latest = opened.iter().rev();
        let asked = latest.find_map(|open| definitions.iter().find(|it| it.feature() == *open));
        let given = definitions.iter().find(|it| match it.feature().reach() {
            Reach::Everywhere => is_free,
            Reach::Scheme => is_free && *is_scheme,
            Reach::Required => false,
        });
        if let Some(definition) = asked.or(given).filter(|_| self.vocabulary.allows_libraries()) {
            let leader = self.slot_of(definition);
            self.bind(slot, self.slots[leader].binding.clone());
            self.slots[slot].follows = Some(leader);
            self.slots[leader].spellings.push(slot);
        }
    }

    /// Keeps a name of the installed SLIB out of what the program is said to have defined.
    pub fn set_installed(&mut self, slot: GlobalSlot, is_installed: bool) {
        self.slots[slot].is_installed = is_installed;
    }

    /// The names of libraries that the program has met, built in or installed.
    pub fn library_names(&self) -> impl Iterator<Item = &str> {
        let names = self.names[PROGRAM].iter();
        let is_library =
            |slot: GlobalSlot| self.slots[slot].is_installed || self.definition(slot).is_some();
        names.filter(move |(_, slot)| is_library(**slot)).map(|(name, _)| &**name)
    }

    /// A file is about to define a procedure or a variable, so a macro of that name must give way.
    pub fn withdraw_macro(&mut self, name: &str) {
        if Definition::named(name).iter().any(Definition::is_macro) {
            let slot = self.slot(name, Namespace::Program);
            if self.definition(slot).is_some_and(Definition::is_macro) {
                self.bind(slot, Binding::Unbound);
            }
        }
    }
}
