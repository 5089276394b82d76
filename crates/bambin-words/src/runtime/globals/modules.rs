//! The globals of the modules of other dialects.
//!
//! A module has a slot for each name that it mentions. That slot has the module's own definition, or
//! else follows what the module imports, Scheme's word, or the program's slot, in that order.

use std::ops::Range;

use bambin_prelude::{Definition, Feature};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Binding, Exports, Global, GlobalSlot, Globals, Namespace};
use crate::runtime::loader::shortest_path;
use crate::sharing::Shared;
use crate::{Group, Id, Span};

pub type ModuleId = u32;

#[derive(Clone)]
struct Module {
    /// Its file, and its rank there.
    place: (String, usize),
    exports: Exports,
    slots: FxHashMap<Shared<str>, GlobalSlot>,
    /// The built-in libraries that it has asked for.
    features: Vec<Feature>,
}

#[derive(Clone, Default)]
pub(super) struct Modules {
    all: Vec<Module>,
    /// By the name of a file, the bytes that each of its modules covers, in order.
    by_file: FxHashMap<String, Vec<(Range<usize>, ModuleId)>>,
    /// By the shortest path of a file, the modules that its last reading declared.
    by_path: FxHashMap<String, Range<ModuleId>>,
    by_name: FxHashMap<String, ModuleId>,
    /// By the program's slot.
    scheme_words: FxHashMap<GlobalSlot, GlobalSlot>,
    /// The slots that an import has set.
    imported: FxHashSet<GlobalSlot>,
}

impl Modules {
    pub(super) fn features_of(&self, global: &Global) -> &[Feature] {
        global.module.map_or(&[], |module| &self.all[module as usize].features)
    }
}

impl Globals {
    /// Takes the place of what an earlier text of that name declared. A text with no module of its own
    /// belongs to the one that includes it.
    pub(crate) fn set_modules(
        &mut self,
        text: &Span,
        modules: Vec<(Range<usize>, Exports)>,
        includer: Option<ModuleId>,
    ) {
        let (Modules { all, by_file, by_path, .. }, file) =
            (&mut self.modules, text.source().name());
        by_file.remove(file);
        by_path.remove(&shortest_path(file));
        if !modules.is_empty() {
            by_path
                .insert(shortest_path(file), all.len() as u32..(all.len() + modules.len()) as u32);
        }
        if let Some(includer) = includer.filter(|_| modules.is_empty()) {
            by_file.insert(file.to_owned(), vec![(text.bytes(), includer)]);
        }
        for (rank, (bytes, exports)) in modules.into_iter().enumerate() {
            self.bytes += size_of::<Module>() + file.len() + exports.bytes();
            by_file.entry(file.to_owned()).or_default().push((bytes, all.len() as u32));
            let (slots, features) = Default::default();
            all.push(Module { place: (shortest_path(file), rank), exports, slots, features });
        }
    }

    pub(crate) fn name_module(&mut self, module: ModuleId, name: &str) {
        self.modules.by_name.insert(name.to_owned(), module);
    }

    /// The module of that name, or else those of that file.
    pub(crate) fn find_modules(&self, name: Option<&str>, file: &str) -> Range<ModuleId> {
        match name.and_then(|name| self.modules.by_name.get(name)) {
            Some(module) => *module..*module + 1,
            None => self.modules.by_path.get(&shortest_path(file)).cloned().unwrap_or_default(),
        }
    }

    /// About how many steps it takes to go through the names of a module.
    pub(crate) fn size_of_module(&self, module: ModuleId) -> usize {
        let Module { slots, exports, .. } = &self.modules.all[module as usize];
        slots.len() * (1 + exports.structures.len()) + exports.renamed.len()
    }

    /// Gives a module a built-in library. The program gets its words too, but keeps its own meanings.
    pub(crate) fn open_in(&mut self, module: ModuleId, feature: Feature) {
        let Module { features, slots, .. } = &mut self.modules.all[module as usize];
        features.retain(|other| *other != feature);
        features.push(feature);
        let mut slots = Vec::from_iter(slots.values().copied());
        slots.sort_unstable();
        self.imply(feature);
        slots.into_iter().for_each(|slot| self.look_in_features(slot, Namespace::Program));
    }

    /// The module in which a form lies.
    pub(crate) fn module_of(&self, form: &Span) -> Option<ModuleId> {
        let (modules, start) =
            (self.modules.by_file.get(form.source().name())?, form.bytes().start);
        let rank = modules.partition_point(|it| it.0.end <= start);
        modules.get(rank).filter(|it| it.0.contains(&start)).map(|it| it.1)
    }

    /// What a name means in a module, or else in the program.
    pub(crate) fn slot_at(&mut self, module: Option<ModuleId>, name: &str) -> GlobalSlot {
        let public = self.slot(name, Namespace::Program);
        // The world reads and sets the program's slots of these.
        let is_worlds = |id: Id| id == Id::VOIR_LE_MONDE || Id::WORLD_VARIABLES.contains(&id);
        let Some(module) = module.filter(|_| !Id::of(name).is_some_and(is_worlds)) else {
            return public;
        };
        if let Some(slot) = self.modules.all[module as usize].slots.get(name) {
            return *slot;
        }
        let slot = self.add(name, Binding::Unbound);
        self.slots[slot].module = Some(module);
        self.modules.all[module as usize].slots.insert(self.slots[slot].name.clone(), slot);
        let leader = self.scheme_word(public, module).unwrap_or(public);
        self.stand_for(slot, leader);
        self.look_in_features(slot, Namespace::Program);
        slot
    }

    /// The slot of one of Scheme's words, which the program's and the modules' all follow. So a `set!`
    /// reaches them all, and a definition only its own.
    fn scheme_word(&mut self, public: GlobalSlot, module: ModuleId) -> Option<GlobalSlot> {
        if let Some(slot) = self.modules.scheme_words.get(&public) {
            return Some(*slot);
        }
        let name = self.slots[public].name.clone();
        let word = self.vocabulary.find(&name, Namespace::Program);
        let word = word.filter(|it| it.group() == Group::Scheme && !it.is_constant())?;
        let slot = self.add(&name, self.binding_of(word, Namespace::Program));
        self.slots[slot].module = Some(module);
        if let Global { binding: Binding::Original(..), follows: None, is_object: false, .. } =
            self.slots[public]
        {
            self.slots[public].follows = Some(slot);
            self.slots[slot].followers.push(public);
        }
        self.modules.scheme_words.insert(public, slot);
        Some(slot)
    }

    /// Whether a module's slot has only the program's meaning, which a library's replaces.
    pub(super) fn follows_program(&self, global: &Global) -> bool {
        let is_programs = |leader: &Global| leader.module.is_none() && leader.definition.is_none();
        let leader = global.follows.map(|it| &self.slots[it]).filter(|it| !it.is_object);
        global.module.is_some() && leader.is_some_and(is_programs)
    }

    /// The module's slot that a name of the program follows.
    pub(super) fn exporter(&self, global: &Global) -> Option<GlobalSlot> {
        global.follows.filter(|leader| self.slots[*leader].module.is_some())
    }

    /// The file of a module that defines this name and does not export it.
    pub(crate) fn file_hiding(&self, name: &str) -> Option<&str> {
        let defines = |slot: &GlobalSlot| self.defines(*slot);
        let hides = |it: &&Module| it.slots.get(name).is_some_and(defines) && !it.exports.has(name);
        self.modules.all.iter().find(hides).map(|it| it.place.0.as_str())
    }

    /// A global is about to be defined. If its module exports it, the program gets it even with no
    /// import, provided that the name means nothing else.
    pub(crate) fn offer(&mut self, slot: GlobalSlot) {
        let Global { name, module, .. } = self.slots[slot].clone();
        if module.is_some_and(|it| self.modules.all[it as usize].exports.has(&name)) {
            let public = self.slot(&name, Namespace::Program);
            let is_free = matches!(
                self.slots[public],
                Global { binding: Binding::Unbound, follows: None, .. }
            );
            if is_free && Definition::named(&name).is_empty() {
                self.stop_following(slot);
                self.stand_for(public, slot);
            }
        }
    }

    /// The names that a module exports, in order, with the slots that define them.
    pub(crate) fn exports_of(&self, module: ModuleId) -> Vec<(Shared<str>, GlobalSlot)> {
        let Module { exports, slots, .. } = &self.modules.all[module as usize];
        let renamed = exports.renamed.iter().filter_map(|it| Some((&it.1, slots.get(&it.0)?)));
        let listed = slots.iter().filter(|(name, _)| exports.has(name)).chain(renamed);
        let sources =
            listed.map(|(name, it)| (name.clone(), self.exporter(&self.slots[*it]).unwrap_or(*it)));
        let mut all = Vec::from_iter(sources.filter(|it| self.defines(it.1)));
        all.sort();
        all
    }

    /// Gives a module, or else the program, an export, unless it has its own definition. Returns the
    /// file of another module whose import this one replaces.
    pub(crate) fn import(
        &mut self,
        importer: Option<ModuleId>,
        name: &str,
        source: GlobalSlot,
    ) -> Option<String> {
        let slot = self.slot_at(importer, name);
        let Global { is_object, is_installed, .. } = self.slots[slot];
        (!self.defines(slot) || is_object || is_installed).then_some(())?;
        let earlier = self.exporter(&self.slots[slot]);
        self.stand_for(slot, source);
        let earlier = earlier.filter(|_| self.modules.imported.contains(&slot));
        self.modules.imported.insert(slot);
        let place =
            |slot: GlobalSlot| Some(&self.modules.all[self.slots[slot].module? as usize].place);
        place(earlier?).filter(|it| Some(*it) != place(source)).map(|it| it.0.clone())
    }

    fn defines(&self, slot: GlobalSlot) -> bool {
        let Global { binding, follows, .. } = &self.slots[slot];
        follows.is_none() && matches!(binding, Binding::Value(_) | Binding::Macro(_))
    }
}
