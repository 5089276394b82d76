//! The names of objects, which also answer to other accents and ligatures: `tresor` for `trésor`.

use bambin_formats::objects::plain_spelling;
use rustc_hash::FxHashMap;

use super::{Binding, GlobalSlot, Globals, Namespace, PROGRAM};
use crate::Id;
use crate::datum::{symbol, symbol_name};

/// Both tables go by plain spelling.
#[derive(Clone, Default)]
pub(super) struct Spellings {
    /// The first object that was bound.
    objects: FxHashMap<String, GlobalSlot>,
    /// The names with accents that were mentioned before any such object.
    waiting: FxHashMap<String, Vec<GlobalSlot>>,
}

impl Globals {
    /// Makes an object's name stand for it, unless a variable or a macro has that name.
    ///
    /// An object may be called `couleur` or `sort`. The word is then only reached by a call.
    pub(crate) fn bind_object(&mut self, name: &str) {
        let slot = self.slot(name, Namespace::Program);
        self.slots[slot].is_object = true;
        let binding = match &self.slots[slot].binding {
            _ if self.definition(slot).is_some() => Binding::Value(symbol(name)),
            Binding::Unbound => Binding::Value(symbol(name)),
            // The other constants are the world's own, or are their names already.
            Binding::Original(word, _) if word.id() == Id::PI => Binding::Value(symbol(name)),
            Binding::Original(word, _) | Binding::Forbidden(word) if word.is_constant() => return,
            Binding::Forbidden(_) => Binding::Value(symbol(name)),
            // A special form has no value: the lowering tells the object from it.
            Binding::Original(word, value) => {
                Binding::Original(word.clone(), value.as_ref().map(|_| symbol(name)))
            }
            Binding::Value(_) if self.is_spelling_of_object(slot) => Binding::Value(symbol(name)),
            Binding::Value(_) | Binding::Macro(_) => return,
        };
        self.bind(slot, binding);
        self.add_spellings(name);
    }

    pub fn is_object(&self, name: &str) -> bool {
        self.find(name).is_some_and(|it| self.slots[it].is_object)
    }

    fn is_spelling_of_object(&self, slot: GlobalSlot) -> bool {
        let leader = self.slots[slot].follows.map(|leader| &*self.slots[leader].name);
        leader.is_some() && self.value(slot).and_then(symbol_name) == leader
    }

    /// Lets the other spellings of an object's name that mean nothing stand for it.
    pub(crate) fn add_spellings(&mut self, name: &str) {
        let (object, plain) = (self.slot(name, Namespace::Program), plain_spelling(name));
        if self.objects.objects.contains_key(&plain) {
            return;
        }
        let mut others = self.objects.waiting.remove(&plain).unwrap_or_default();
        others.extend(self.names[PROGRAM].get(plain.as_str()));
        self.bytes += plain.len();
        self.objects.objects.insert(plain, object);
        others.into_iter().for_each(|other| self.follow(other, object));
    }

    /// For a name that has just been given its slot.
    pub(super) fn look_for_object(&mut self, slot: GlobalSlot) {
        let name = &self.slots[slot].name;
        if name.is_ascii() {
            if let Some(object) = self.objects.objects.get(&**name) {
                self.follow(slot, *object);
            }
            return;
        }
        let plain = plain_spelling(name);
        match self.objects.objects.get(&plain) {
            Some(object) => self.follow(slot, *object),
            None => {
                self.bytes += plain.len();
                self.objects.waiting.entry(plain).or_default().push(slot);
            }
        }
    }

    fn follow(&mut self, slot: GlobalSlot, object: GlobalSlot) {
        let global = &self.slots[slot];
        if slot != object && global.follows.is_none() && matches!(global.binding, Binding::Unbound)
        {
            self.stand_for(slot, object);
        }
    }
}
