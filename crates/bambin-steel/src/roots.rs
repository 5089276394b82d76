//! The application's values that a program holds.
//!
//! Steel's collector does not look inside the runtime, so they are also listed in a global of the
//! engine. Steel's own roots are shared between engines, and one that outlives its heap makes
//! another engine's collector panic.

use bambin_words::sharing::Shared;
use steel::SteelVal;
use steel::gc::Gc;
use steel::gc::shared::ShareableMut;

pub(crate) struct Roots {
    held: Vec<Shared<SteelVal>>,
    /// A box with the list of the same values, for the engine's global.
    pub(crate) visible: SteelVal,
}

impl Roots {
    pub(crate) fn new() -> Self {
        let none = SteelVal::ListV(Default::default());
        Self { held: Vec::new(), visible: SteelVal::Boxed(Gc::new_mut(none)) }
    }

    /// The value stays a root for as long as the result lives.
    pub(crate) fn hold(&mut self, value: &SteelVal) -> Shared<SteelVal> {
        let SteelVal::Boxed(visible) = &self.visible else { unreachable!("it is a box") };
        let SteelVal::ListV(list) = &mut *visible.write() else { unreachable!("it holds a list") };
        if self.held.len() == self.held.capacity() {
            self.held.retain(|value| Shared::strong_count(value) > 1);
            self.held.reserve(self.held.len());
            *list = self.held.iter().map(|value| SteelVal::clone(value)).collect();
        }
        list.cons_mut(value.clone());
        let held = Shared::new(value.clone());
        self.held.push(held.clone());
        held
    }
}
