//! What a module says that it exports.

use rustc_hash::FxHashSet;

use crate::sharing::Shared;

#[derive(Clone, Default)]
pub struct Exports {
    pub is_all: bool,
    pub names: FxHashSet<Shared<str>>,
    /// Each stands for the procedures that come with it too.
    pub structures: Vec<Shared<str>>,
    pub left_out: FxHashSet<Shared<str>>,
    /// The module's own name, then the one that its importers get.
    pub renamed: Vec<(Shared<str>, Shared<str>)>,
}

impl Exports {
    /// Whether it is exported under that very name.
    pub(super) fn has(&self, name: &str) -> bool {
        let comes_with = |structure: &Shared<str>| {
            let mut stems = ["", "make-", "set-"].iter().filter_map(|it| name.strip_prefix(it));
            stems.any(|stem| {
                let rest = stem.strip_prefix(&**structure);
                rest.is_some_and(|rest| matches!(rest, "" | "?") || rest.starts_with('-'))
            })
        };
        let is_included = self.is_all || self.structures.iter().any(comes_with);
        self.names.contains(name) || (is_included && !self.left_out.contains(name))
    }

    pub(super) fn bytes(&self) -> usize {
        let renamed = self.renamed.iter().flat_map(|(inner, outer)| [inner, outer]);
        let all = self.names.iter().chain(&self.structures).chain(&self.left_out).chain(renamed);
        all.map(|name| name.len() + size_of::<Shared<str>>()).sum()
    }
}
