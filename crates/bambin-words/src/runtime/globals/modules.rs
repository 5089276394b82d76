//! The globals that only the code of one module sees.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Binding, GlobalSlot, Globals};
use crate::Span;
use crate::sharing::Shared;

pub type PrivateNames = Shared<FxHashMap<Shared<str>, GlobalSlot>>;

/// By the name of a file, the bytes that each of its modules covers, in order.
pub(super) type Modules = FxHashMap<String, Vec<(Range<usize>, PrivateNames)>>;

impl Globals {
    /// Takes the place of what an earlier text of that name declared.
    pub(crate) fn set_modules(
        &mut self,
        file: &str,
        modules: Vec<(Range<usize>, FxHashSet<Shared<str>>)>,
    ) {
        self.modules.remove(file);
        for (bytes, names) in modules {
            let slots = names.into_iter().map(|it| (it.clone(), self.add(&it, Binding::Unbound)));
            let slots = Shared::new(slots.collect());
            self.modules.entry(file.to_owned()).or_default().push((bytes, slots));
        }
    }

    /// Those of the module in which a form lies, if it lies in one.
    pub(crate) fn private_names(&self, form: &Span) -> Option<PrivateNames> {
        let (modules, start) = (self.modules.get(form.source().name())?, form.bytes().start);
        let (bytes, names) = modules.get(modules.partition_point(|it| it.0.end <= start))?;
        bytes.contains(&start).then(|| names.clone())
    }
}
