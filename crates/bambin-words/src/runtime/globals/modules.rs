//! The globals of the modules of other dialects.
//!
//! A module has a slot for each name that it mentions, which follows the program's until the module
//! defines it. If that name is exported, the program's slot then follows the module's.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Binding, Global, GlobalSlot, Globals, Namespace};
use crate::Span;
use crate::runtime::loader::shortest_path;
use crate::sharing::Shared;

pub type ModuleId = usize;

#[derive(Clone)]
pub enum Exports {
    All,
    /// A structure stands for the procedures that come with it too.
    Listed {
        names: FxHashSet<Shared<str>>,
        structures: Vec<Shared<str>>,
    },
}

impl Exports {
    fn has(&self, name: &str) -> bool {
        let Self::Listed { names, structures } = self else { return true };
        let comes_with = |structure: &Shared<str>| {
            let mut stems = ["", "make-", "set-"].iter().filter_map(|it| name.strip_prefix(it));
            stems.any(|stem| {
                let rest = stem.strip_prefix(&**structure);
                rest.is_some_and(|rest| matches!(rest, "" | "?") || rest.starts_with('-'))
            })
        };
        names.contains(name) || structures.iter().any(comes_with)
    }

    fn bytes(&self) -> usize {
        let Self::Listed { names, .. } = self else { return 0 };
        names.iter().map(|name| name.len() + size_of::<Shared<str>>()).sum()
    }
}

#[derive(Clone)]
struct Module {
    /// Its file, and its rank there.
    place: (String, usize),
    exports: Exports,
    slots: FxHashMap<Shared<str>, GlobalSlot>,
}

#[derive(Clone, Default)]
pub(super) struct Modules {
    all: Vec<Module>,
    /// By the name of a file, the bytes that each of its modules covers, in order.
    by_file: FxHashMap<String, Vec<(Range<usize>, ModuleId)>>,
}

impl Globals {
    /// Takes the place of what an earlier text of that name declared.
    pub(crate) fn set_modules(&mut self, file: &str, modules: Vec<(Range<usize>, Exports)>) {
        let Modules { all, by_file } = &mut self.modules;
        by_file.remove(file);
        for (rank, (bytes, exports)) in modules.into_iter().enumerate() {
            self.bytes += size_of::<Module>() + file.len() + exports.bytes();
            by_file.entry(file.to_owned()).or_default().push((bytes, all.len()));
            all.push(Module {
                place: (shortest_path(file), rank),
                exports,
                slots: FxHashMap::default(),
            });
        }
    }

    /// The module in which a form lies.
    pub(crate) fn module_of(&self, form: &Span) -> Option<ModuleId> {
        let (modules, start) =
            (self.modules.by_file.get(form.source().name())?, form.bytes().start);
        let rank = modules.partition_point(|it| it.0.end <= start);
        modules.get(rank).filter(|it| it.0.contains(&start)).map(|it| it.1)
    }

    pub(crate) fn slot_in_module(&mut self, module: ModuleId, name: &str) -> GlobalSlot {
        if let Some(slot) = self.modules.all[module].slots.get(name) {
            return *slot;
        }
        let (public, slot) =
            (self.slot(name, Namespace::Program), self.add(name, Binding::Unbound));
        self.slots[slot].module = Some(module);
        self.modules.all[module].slots.insert(self.slots[slot].name.clone(), slot);
        // What it has imported stays the same, whatever takes that name later.
        self.stand_for(slot, self.exporter(&self.slots[public]).unwrap_or(public));
        slot
    }

    /// The module's slot that a name of the program follows.
    pub(super) fn exporter(&self, global: &Global) -> Option<GlobalSlot> {
        global.follows.filter(|leader| self.slots[*leader].module.is_some())
    }

    /// The file of a module that defines this name and does not export it.
    pub(crate) fn file_hiding(&self, name: &str) -> Option<&str> {
        let defines = |slot: &GlobalSlot| self.slots[*slot].follows.is_none();
        let hides = |it: &&Module| it.slots.get(name).is_some_and(defines) && !it.exports.has(name);
        self.modules.all.iter().find(hides).map(|it| it.place.0.as_str())
    }

    /// A global is about to be defined. If its module exports it, the program gets it, unless it has
    /// its own. Gives the file of another module whose export it replaces.
    pub(crate) fn export_definition(&mut self, slot: GlobalSlot) -> Option<String> {
        let (name, module) = (self.slots[slot].name.clone(), self.slots[slot].module?);
        self.modules.all[module].exports.has(&name).then_some(())?;
        let public = self.slot(&name, Namespace::Program);
        let global = &self.slots[public];
        let is_defined = matches!(global.binding, Binding::Value(_) | Binding::Macro(_));
        let is_programs = global.follows.is_none() && !global.is_object && !global.is_installed;
        (!(is_defined && is_programs)).then_some(())?;
        let earlier = self.exporter(global).and_then(|it| self.slots[it].module);
        self.stop_following(slot);
        self.stand_for(public, slot);
        let [earlier, own] = [earlier?, module].map(|it| &self.modules.all[it].place);
        (earlier != own).then(|| earlier.0.clone())
    }
}
