//! The modules of other dialects: the globals that only their code sees, and those that they share.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Binding, GlobalSlot, Globals};
use crate::Span;
use crate::runtime::loader::shortest_path;
use crate::sharing::Shared;

pub type PrivateNames = Shared<FxHashMap<Shared<str>, GlobalSlot>>;

#[derive(Clone, Default)]
pub(super) struct Modules {
    /// By the name of a file, the bytes that each of its modules covers, in order.
    by_file: FxHashMap<String, Vec<(Range<usize>, PrivateNames)>>,
    /// The file of the module that last defined a global, and its rank there.
    owners: FxHashMap<GlobalSlot, (String, usize)>,
}

impl Modules {
    fn find(&self, form: &Span) -> Option<(usize, &PrivateNames)> {
        let (modules, start) = (self.by_file.get(form.source().name())?, form.bytes().start);
        let rank = modules.partition_point(|it| it.0.end <= start);
        modules.get(rank).filter(|it| it.0.contains(&start)).map(|it| (rank, &it.1))
    }
}

impl Globals {
    /// Takes the place of what an earlier text of that name declared.
    pub(crate) fn set_modules(
        &mut self,
        file: &str,
        modules: Vec<(Range<usize>, FxHashSet<Shared<str>>)>,
    ) {
        self.modules.by_file.remove(file);
        for (bytes, names) in modules {
            let slots = names.into_iter().map(|it| (it.clone(), self.add(&it, Binding::Unbound)));
            let slots = Shared::new(slots.collect());
            self.modules.by_file.entry(file.to_owned()).or_default().push((bytes, slots));
        }
    }

    /// Those of the module in which a form lies, if it has any.
    pub(crate) fn private_names(&self, form: &Span) -> Option<PrivateNames> {
        self.modules.find(form).map(|it| it.1).filter(|names| !names.is_empty()).cloned()
    }

    /// The file of a module that defines this name and does not export it.
    pub(crate) fn file_hiding(&self, name: &str) -> Option<&str> {
        let files = self.modules.by_file.iter();
        let files = files.filter(|(_, all)| all.iter().any(|it| it.1.contains_key(name)));
        files.map(|(file, _)| file.as_str()).min()
    }

    /// Notes that `form` defines a global. If a module and other code both do, gives the module's file.
    pub(crate) fn note_owner(&mut self, slot: GlobalSlot, form: &Span) -> Option<String> {
        let Some((rank, _)) = self.modules.find(form) else {
            return self.modules.owners.remove(&slot).map(|(file, _)| file);
        };
        let owner = (shortest_path(form.source().name()), rank);
        let is_taken = matches!(self.get(slot).binding, Binding::Value(_) | Binding::Macro(_))
            && self.definition(slot).is_none();
        match self.modules.owners.insert(slot, owner.clone()) {
            Some(earlier) => (earlier != owner).then_some(earlier.0),
            None => is_taken.then_some(owner.0),
        }
    }
}
