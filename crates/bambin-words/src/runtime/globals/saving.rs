//! What a save reads and sets of the globals.

use bambin_prelude::{Definition, Feature};

use super::{Binding, Global, GlobalSlot, Globals, PROGRAM};
use crate::datum::{Datum, eqv, is_procedure};

impl Globals {
    /// The program's names, in the order of first mention.
    pub(crate) fn mentioned(&self) -> impl Iterator<Item = &Global> {
        let mut slots: Vec<GlobalSlot> = self.names[PROGRAM].values().copied().collect();
        slots.sort_unstable();
        slots.into_iter().map(|slot| &self.slots[slot])
    }

    /// What the program, or a file that it loaded, has defined.
    pub(crate) fn to_save(&self) -> impl Iterator<Item = &Global> {
        self.mentioned().filter(|global| self.is_own(global))
    }

    /// The names that any world has given to objects.
    pub(crate) fn object_names(&self) -> Vec<String> {
        self.mentioned().filter(|it| it.is_object).map(|it| it.name.to_string()).collect()
    }

    /// The definitions of features that have run, with their values.
    pub(crate) fn library_values(&self) -> impl Iterator<Item = (&'static Definition, &Datum)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(slot, global)| Some((global.definition?, self.value(slot)?)))
    }

    /// Once the host's prelude has run.
    pub(crate) fn note_sealed(&mut self) {
        let procedures =
            self.of_host_prelude().into_iter().filter_map(|(slot, global)| match &global.binding {
                Binding::Value(value) if is_procedure(value) => Some((slot, value.clone())),
                _ => None,
            });
        self.sealed = procedures.collect();
    }

    /// Whether a global of the host's prelude still holds the procedure that it was given then.
    pub(crate) fn is_as_sealed(&self, slot: GlobalSlot) -> bool {
        self.sealed.get(&slot).zip(self.value(slot)).is_some_and(|(then, now)| eqv(then, now))
    }

    /// Gives such a global another copy of that procedure.
    pub(crate) fn reseal(&mut self, slot: GlobalSlot, procedure: Datum) {
        self.sealed.insert(slot, procedure.clone());
        self.bind(slot, Binding::Value(procedure));
    }

    /// The features that are open, and whether the program is taken for Scheme.
    pub(crate) fn opened(&self) -> (&[Feature], bool) {
        (&self.features.opened, self.features.is_scheme)
    }

    pub(crate) fn reopen(&mut self, opened: Vec<Feature>, is_scheme: bool) {
        self.features.opened.clone_from(&opened);
        opened.into_iter().for_each(|feature| self.revise(feature));
        if is_scheme {
            self.note_scheme();
        }
    }
}
