//! The names that the prelude's features give to a program.
//!
//! Each definition of a feature has one slot, which is filled when some code first names it. The
//! program's name follows that slot, as another spelling would, until the program defines it.

use bambin_prelude::{Definition, Feature, Reach};
use rustc_hash::FxHashMap;

use super::{Binding, Global, GlobalSlot, Globals, ModuleId, Namespace, PROGRAM};
use crate::runtime::Group;
use crate::sharing::Shared;

/// In a feature, this prefix gives Bambin's word where the feature has its own of that name.
const BUILT_IN_PREFIX: &str = "base:";

#[derive(Clone, Default)]
pub(super) struct Features {
    /// Those that the program has asked for. The last one decides between two meanings.
    pub(super) opened: Vec<Feature>,
    /// Those that each file of the installed SLIB has asked for. They yield to the program's.
    opened_by_files: Vec<(Shared<str>, Feature)>,
    /// The slots through which those files reach a word that has several meanings.
    lent: FxHashMap<&'static Definition, GlobalSlot>,
    /// Whether the program has made a procedure with `define`.
    pub(super) is_scheme: bool,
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
        self.lent.clear();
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
        feature.opens().iter().for_each(|other| self.imply(*other));
        self.features.opened.retain(|other| *other != feature);
        self.features.opened.push(feature);
        self.revise(feature);
    }

    /// What the host's prelude has asked for is not given to the program.
    pub(crate) fn close_features(&mut self) {
        self.features.opened.clear();
    }

    /// Opens a feature that the program has not named, so it yields to all that are open.
    pub(super) fn imply(&mut self, feature: Feature) {
        if !self.features.opened.contains(&feature) {
            self.features.opened.insert(0, feature);
            feature.opens().iter().for_each(|other| self.imply(*other));
            self.revise(feature);
        }
    }

    /// Gives a feature to a file of the installed SLIB. As with one top level, the program gets
    /// its words too, but keeps every meaning that it has asked for.
    pub fn open_for(&mut self, file: &str, feature: Feature) {
        let opened = &mut self.features.opened_by_files;
        if !opened.iter().any(|(known, other)| **known == *file && *other == feature) {
            opened.push((file.into(), feature));
            self.bytes += file.len() + size_of::<(Shared<str>, Feature)>();
        }
        self.imply(feature);
    }

    /// What a name of the program means in a file, which may have asked for another meaning.
    pub fn slot_for(&mut self, file: &str, slot: GlobalSlot) -> GlobalSlot {
        let Global { name, is_installed, .. } = &self.slots[slot];
        if *is_installed || self.features.opened_by_files.is_empty() {
            return slot;
        }
        let definitions = Definition::named(name);
        let asked = self.features.opened_by_files.iter().rev().filter(|(it, _)| **it == *file);
        let mut meanings =
            asked.filter_map(|(_, open)| definitions.iter().find(|it| it.feature() == *open));
        let has_rival =
            |_: &&Definition| definitions.len() > 1 && self.vocabulary.allows_libraries();
        let Some(definition) = meanings.next().filter(has_rival) else { return slot };
        if let Some(lent) = self.features.lent.get(definition) {
            return *lent;
        }
        let (lent, leader) =
            (self.add(definition.name(), Binding::Unbound), self.slot_of(definition));
        self.stand_for(lent, leader);
        self.features.lent.insert(definition, lent);
        lent
    }

    pub(crate) fn is_scheme(&self) -> bool {
        self.features.is_scheme
    }

    /// The program makes a procedure with `define`, so it is no beginner's.
    pub fn note_scheme(&mut self) {
        if !std::mem::replace(&mut self.features.is_scheme, true) {
            Feature::all().filter(|it| it.reach() == Reach::Scheme).for_each(|it| self.revise(it));
        }
    }

    pub(super) fn revise(&mut self, feature: Feature) {
        for definition in feature.definitions() {
            if let Some(slot) = self.names[PROGRAM].get(definition.name()) {
                self.look_in_features(*slot, Namespace::Program);
            }
        }
    }

    /// Makes a name of the program follow the definition that now holds for it, if one does.
    pub(super) fn look_in_features(&mut self, slot: GlobalSlot, namespace: Namespace) {
        let is_free = match &self.slots[slot].binding {
            _ if self.definition(slot).is_some() || self.follows_program(&self.slots[slot]) => true,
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
        let mut latest = opened.iter().chain(self.modules.features_of(&self.slots[slot])).rev();
        let asked = latest.find_map(|open| definitions.iter().find(|it| it.feature() == *open));
        let given = definitions.iter().find(|it| match it.feature().reach() {
            Reach::Everywhere => is_free,
            Reach::Scheme => is_free && (*is_scheme || namespace != Namespace::Program),
            Reach::Required => false,
        });
        let is_allowed =
            || namespace == Namespace::HostPrelude || self.vocabulary.allows_libraries();
        if let Some(definition) = asked.or(given).filter(|_| is_allowed()) {
            let leader = self.slot_of(definition);
            self.stand_for(slot, leader);
        }
    }

    /// Keeps a name of the installed SLIB out of what the program is said to have defined.
    pub fn set_installed(&mut self, slot: GlobalSlot, is_installed: bool) {
        self.slots[slot].is_installed = is_installed;
        // The file's earlier procedures mean the definition that it now makes.
        for definition in Definition::named(&self.slots[slot].name).iter().filter(|_| is_installed)
        {
            if let Some(lent) = self.features.lent.remove(definition) {
                self.stand_for(lent, slot);
            }
        }
    }

    /// The names of libraries that the program has met, built in or installed.
    pub fn library_names(&self) -> impl Iterator<Item = &str> {
        let names = self.names[PROGRAM].iter();
        let is_library =
            |slot: GlobalSlot| self.slots[slot].is_installed || self.definition(slot).is_some();
        names.filter(move |(_, slot)| is_library(**slot)).map(|(name, _)| &**name)
    }

    /// A file is about to define a procedure or a variable, so a macro of that name must give way.
    pub fn withdraw_macro(&mut self, module: Option<ModuleId>, name: &str) {
        if Definition::named(name).iter().any(Definition::is_macro) {
            let slot = self.slot_at(module, name);
            if self.definition(slot).is_some_and(Definition::is_macro) {
                self.bind(slot, Binding::Unbound);
            }
        }
    }
}
