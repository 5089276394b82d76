//! What the checker of exercises needs of an interpreter, beyond its public methods.

use super::Interpreter;
use crate::runtime::Watch;

impl Interpreter {
    /// Until the next reset, notes which of these built-in words do their work.
    pub(crate) fn watch(&mut self, names: impl Iterator<Item = String>) {
        self.runtime.watch = Watch(names.map(|name| (name, false)).collect());
    }

    /// The watched words that have done their work.
    pub(crate) fn words_at_work(&self) -> impl Iterator<Item = &str> {
        self.runtime.watch.0.iter().filter(|(_, has_worked)| *has_worked).map(|(name, _)| &**name)
    }
}
