//! Global names. Code refers to a slot and looks at it each time, which is late binding.

mod constants;
mod exports;
mod features;
mod modules;
mod objects;
mod saving;
mod sealed;

use bambin_prelude::{Definition, Feature};
use rustc_hash::FxHashMap;

pub use self::exports::Exports;
pub use self::modules::ModuleId;
use super::{Group, Vocabulary, Word};
use crate::datum::{Datum, UNASSIGNED, is_procedure};
use crate::sharing::Shared;
use crate::syntax::{Macro, Syntax};

const BYTES_PER_GLOBAL: usize = 192;

/// The tables of names.
const PROGRAM: usize = 0;
const PRELUDE: usize = 1;
const HOST_PRELUDE: usize = 2;
const HOST_TEMPLATE: usize = 3;

pub type GlobalSlot = usize;

/// The prelude has names of its own, so a program neither sees nor changes them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Namespace {
    Program,
    Prelude,
    /// A feature's own names, then those of the features that it uses, then the prelude's.
    Feature(Feature),
    /// The host's prelude, which has every word.
    HostPrelude,
    /// What the host's macros write into a program. It can take their names apart, so they have
    /// only its rights.
    HostTemplate,
}

#[derive(Clone)]
#[repr(u8)]
pub enum Binding {
    Unbound,
    /// One of our words, as it came, with its value unless it is syntax.
    Original(Word, Option<Datum>),
    /// One of our words that this program may not use.
    Forbidden(Word),
    Value(Datum),
    Macro(Shared<Macro>),
}

#[derive(Clone)]
pub struct Global {
    pub name: Shared<str>,
    pub binding: Binding,
    /// The slots that have its binding until they are defined, as `répéter` has that of `repeter`.
    pub(super) followers: Vec<GlobalSlot>,
    follows: Option<GlobalSlot>,
    module: Option<ModuleId>,
    /// Whether a world has had an object of that name.
    is_object: bool,
    /// Whether a file of the installed SLIB defined it last.
    is_installed: bool,
    /// What gives it its value, if it is a feature's.
    definition: Option<&'static Definition>,
    /// What its macro takes, if it has one.
    macro_bytes: usize,
}

/// A name gets its slot when it is first mentioned, so a new interpreter starts at once.
#[derive(Clone)]
pub struct Globals {
    slots: Vec<Global>,
    names: [FxHashMap<Shared<str>, GlobalSlot>; 4],
    /// What the names and the macros take.
    bytes: usize,
    /// The built-in names that a file being run defines for itself, each with its definition.
    announced: FxHashMap<GlobalSlot, Syntax>,
    /// Most programs redefine no built-in word, so calls of one need not look at its global.
    has_replaced_word: bool,
    objects: objects::Spellings,
    features: features::Features,
    modules: modules::Modules,
    /// The procedures that the host's prelude left in its globals when it ended.
    sealed: FxHashMap<GlobalSlot, Datum>,
    pub(crate) constants: constants::Constants,
    serial: u64,
    /// How many names `gensym` has made.
    pub(crate) gensyms: u64,
    pub has_host_prelude: bool,
    pub vocabulary: Vocabulary,
}

impl Globals {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self {
            slots: Vec::new(),
            names: Default::default(),
            bytes: 0,
            announced: FxHashMap::default(),
            has_replaced_word: false,
            objects: objects::Spellings::default(),
            features: features::Features::default(),
            modules: modules::Modules::default(),
            sealed: FxHashMap::default(),
            constants: constants::Constants::default(),
            serial: 0,
            gensyms: 0,
            has_host_prelude: false,
            vocabulary,
        }
    }

    #[inline]
    pub fn get(&self, slot: GlobalSlot) -> &Global {
        &self.slots[slot]
    }

    #[inline]
    pub fn value(&self, slot: GlobalSlot) -> Option<&Datum> {
        match &self.slots[slot].binding {
            Binding::Value(value) | Binding::Original(_, Some(value)) => Some(value),
            _ => None,
        }
    }

    /// Whether the program has put something else in the place of the word that `guard` named.
    #[inline]
    pub fn is_replaced(&self, guard: Option<GlobalSlot>) -> bool {
        self.has_replaced_word
            && guard.is_some_and(|slot| !matches!(self.slots[slot].binding, Binding::Original(..)))
    }

    #[inline]
    pub fn has_replaced_word(&self) -> bool {
        self.has_replaced_word
    }

    /// The slot of a name that the program has mentioned.
    pub fn find(&self, name: &str) -> Option<GlobalSlot> {
        self.names[PROGRAM].get(name).copied()
    }

    pub fn slot(&mut self, name: &str, namespace: Namespace) -> GlobalSlot {
        let table = match namespace {
            Namespace::Program => PROGRAM,
            Namespace::Prelude => PRELUDE,
            Namespace::HostPrelude => HOST_PRELUDE,
            Namespace::HostTemplate => HOST_TEMPLATE,
            Namespace::Feature(feature) => return self.slot_in(feature, name),
        };
        if let Some(slot) = self.names[table].get(name) {
            return *slot;
        }
        let word = self.vocabulary.find(name, namespace);
        // Scheme's synonyms are apart, since an old script may define one by the other.
        let follows = word
            .as_ref()
            .filter(|word| word.name() != name && word.group() != Group::Scheme)
            .map(|word| self.slot(word.name(), namespace));
        let binding = match (follows, word) {
            (Some(leader), _) => self.slots[leader].binding.clone(),
            (_, Some(word)) => self.binding_of(word, namespace),
            (_, None) => Binding::Unbound,
        };
        let slot = self.add(name, binding);
        self.names[table].insert(self.slots[slot].name.clone(), slot);
        if let Some(leader) = follows {
            self.slots[slot].follows = follows;
            self.slots[leader].followers.push(slot);
        }
        if namespace == Namespace::Program {
            self.look_for_object(slot);
        }
        if let Some(rules) = (table == HOST_TEMPLATE).then(|| self.host_macro(name)).flatten() {
            self.slots[slot].binding = Binding::Macro(rules);
        }
        if namespace != Namespace::Prelude {
            self.look_in_features(slot, namespace);
        }
        slot
    }

    fn binding_of(&self, word: Word, namespace: Namespace) -> Binding {
        let has_every_word = matches!(namespace, Namespace::Prelude | Namespace::HostPrelude);
        if has_every_word || self.vocabulary.allows(&word) {
            let value = word.initial_value();
            Binding::Original(word, value)
        } else {
            Binding::Forbidden(word)
        }
    }

    fn add(&mut self, name: &str, binding: Binding) -> GlobalSlot {
        let (followers, follows, module, is_object, is_installed, definition, macro_bytes) =
            Default::default();
        self.bytes += name.len();
        let name = name.into();
        self.slots.push(Global {
            name,
            binding,
            followers,
            follows,
            module,
            is_object,
            is_installed,
            definition,
            macro_bytes,
        });
        self.slots.len() - 1
    }

    /// The slot whose value this one follows, or else itself.
    pub fn leader(&self, mut slot: GlobalSlot) -> GlobalSlot {
        while let Some(leader) = self.slots[slot].follows {
            slot = leader;
        }
        slot
    }

    fn stand_for(&mut self, slot: GlobalSlot, leader: GlobalSlot) {
        self.bind(slot, self.slots[leader].binding.clone());
        self.slots[slot].follows = Some(leader);
        self.slots[leader].followers.push(slot);
    }

    fn stop_following(&mut self, slot: GlobalSlot) {
        if let Some(leader) = self.slots[slot].follows.take() {
            self.slots[leader].followers.retain(|follower| *follower != slot);
        }
    }

    fn give_followers(&mut self, slot: GlobalSlot, binding: &Binding) {
        for index in 0..self.slots[slot].followers.len() {
            let follower = self.slots[slot].followers[index];
            self.slots[follower].binding = binding.clone();
            self.give_followers(follower, binding);
        }
    }

    /// Whether the program or one of its modules has defined it, under that very name.
    fn is_own(&self, global: &Global) -> bool {
        matches!(global.binding, Binding::Value(_) | Binding::Macro(_))
            && (global.follows.is_none() || self.exporter(global).is_some())
    }

    pub fn bind(&mut self, slot: GlobalSlot, binding: Binding) {
        self.has_replaced_word |=
            matches!(&self.slots[slot].binding, Binding::Original(word, _) if !word.is_constant());
        self.stop_following(slot);
        if !self.slots[slot].followers.is_empty() {
            self.give_followers(slot, &binding);
        }
        let bytes = if let Binding::Macro(rules) = &binding { rules.bytes() } else { 0 };
        self.bytes =
            self.bytes + bytes - std::mem::replace(&mut self.slots[slot].macro_bytes, bytes);
        self.slots[slot].binding = binding;
    }

    pub(crate) fn announce(&mut self, slot: GlobalSlot, definition: Syntax) {
        self.announced.entry(slot).or_insert(definition);
    }

    /// The definition of the program's own that will replace this built-in word.
    pub(crate) fn announcement(&self, slot: GlobalSlot) -> Option<&Syntax> {
        let is_ours =
            matches!(self.slots[slot].binding, Binding::Original(..) | Binding::Forbidden(_));
        std::iter::successors(Some(slot), |it| self.slots[*it].follows)
            .filter(|_| is_ours)
            .find_map(|slot| self.announced.get(&slot))
    }

    pub(super) fn forget_announcements(&mut self) {
        self.announced.clear();
    }

    /// A number that no earlier call gave.
    pub(crate) fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// A copy in which the program has named nothing yet.
    pub(super) fn of_prelude(&self) -> Self {
        let mut copy = Self { objects: objects::Spellings::default(), ..self.clone() };
        copy.names[PROGRAM].clear();
        copy.modules = modules::Modules::default();
        copy
    }

    /// A copy for another runtime, which must neither call nor change this one's values.
    pub fn without_values(&self) -> Self {
        let mut copy = Self { announced: FxHashMap::default(), ..self.clone() };
        copy.sealed.clear();
        copy.constants = constants::Constants::default();
        copy.names[PRELUDE].clear();
        copy.features.forget_code();
        for global in &mut copy.slots {
            match &mut global.binding {
                Binding::Value(value) => {
                    *value = if is_procedure(value) { UNASSIGNED } else { Datum::Void }
                }
                Binding::Macro(rules) if matches!(**rules, Macro::Procedure(_)) => {
                    *rules = Shared::new(Macro::Procedure(UNASSIGNED))
                }
                Binding::Original(word, value) => *value = word.initial_value(),
                _ => {}
            }
        }
        copy
    }

    /// What the program has defined, in the order of first mention.
    pub fn defined(&self) -> Vec<&Global> {
        self.to_save().filter(|global| !global.is_installed).collect()
    }

    /// The values that the program has given to names, in no order.
    pub fn own_values(&self) -> impl Iterator<Item = (GlobalSlot, &Datum)> {
        self.names[PROGRAM].values().filter_map(|slot| match &self.slots[*slot] {
            global @ Global { binding: Binding::Value(value), is_installed: false, .. } => {
                self.is_own(global).then(|| (self.leader(*slot), value))
            }
            _ => None,
        })
    }

    pub fn bytes(&self) -> usize {
        self.slots.len() * BYTES_PER_GLOBAL + self.bytes
    }
}
