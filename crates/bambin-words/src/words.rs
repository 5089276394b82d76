//! The table of words. One entry declares a word: its id, spellings, operands, result, icon,
//! example and behaviour. Other code names a word by its [`Id`].

/// An entry, which also makes its constant in [`Id`].
macro_rules! with_id {
    ($id:ident = $entry:expr) => {{
        const ENTRY: Entry = $entry;
        #[allow(non_local_definitions, reason = "an id stands beside its word")]
        impl $crate::Id {
            pub const $id: Self = Self(ENTRY.name);
        }
        ENTRY
    }};
}

/// A table in which every word has an id.
macro_rules! words {
    ($($id:ident = $entry:expr),* $(,)?) => {
        &[$(with_id!($id = $entry)),*]
    };
}

/// A table whose procedures need cells, but for those that say otherwise.
macro_rules! cell_words {
    ($($id:ident = $entry:expr),* $(,)?) => {
        words![$($id = $entry.for_cells_unless_stated()),*]
    };
}

mod acting;
mod among_entities;
mod asking;
mod building;
mod control;
mod custom;
mod drawing;
mod entities;
mod entity_arguments;
mod entity_traits;
mod files;
mod help;
mod internal;
mod lists;
mod operands;
mod reference;
mod scenes;
mod scheme;
mod sheet;
mod sketch;
mod slips;
mod sums;
mod ticks;
mod turtle;

use std::sync::LazyLock;

use bambin_syntax::fold;

pub use self::acting::can_call_back;
pub use self::control::is_true;
pub use self::custom::{Context, IntoReply, PreludeHeaders, Reply, WordFn, host_word, seal};
pub(crate) use self::entities::BYTES_PER_GAL_BYTE;
pub use self::internal::{as_condition, bare_word, call_of};
pub use self::reference::word_reference;
use crate::Id;
use crate::runtime::{Entry, Group, Namespace, Table, Vocabulary, Word};

pub static BUILT_IN: LazyLock<Table> = LazyLock::new(|| Table::new(SECTIONS));

/// The built-in word that a program means by this spelling, whatever its case.
pub fn built_in_word(spelling: &str) -> Option<Word> {
    let exact = BUILT_IN.find(spelling).filter(|word| !word.is_internal());
    exact.or_else(|| Vocabulary::new(&BUILT_IN).find(&fold(spelling), Namespace::Program))
}

impl Id {
    /// That of the built-in word that a program means by this spelling, whatever its case.
    pub fn of(spelling: &str) -> Option<Self> {
        built_in_word(spelling).map(|word| word.id())
    }

    /// The word that it names.
    ///
    /// # Panics
    ///
    /// For [`Id::HOST`], which names no one word.
    pub fn word(self) -> Word {
        BUILT_IN.find(self.name()).expect("an id comes from an entry")
    }
}

/// Every built-in word, in the order in which help lists them.
static SECTIONS: &[(Group, &[Entry])] = &[
    (Group::Turtle, turtle::WORDS),
    (Group::Turtle, drawing::WORDS),
    (Group::Turtle, sheet::WORDS),
    (Group::Control, control::WORDS),
    (Group::School, sums::WORDS),
    (Group::School, lists::WORDS),
    (Group::Living, among_entities::WORDS),
    (Group::Building, building::WORDS),
    (Group::Building, drawing::BUILDING_WORDS),
    (Group::Building, sketch::WORDS),
    (Group::Scene, entities::WORDS),
    (Group::Scene, scenes::WORDS),
    (Group::Files, files::WORDS),
    (Group::Files, entities::FILE_WORDS),
    (Group::Scheme, scheme::syntax::WORDS),
    (Group::Scheme, scheme::equivalence::WORDS),
    (Group::Scheme, scheme::arithmetic::WORDS),
    (Group::Scheme, scheme::comparisons::WORDS),
    (Group::Scheme, scheme::integers::WORDS),
    (Group::Scheme, scheme::numbers::WORDS),
    (Group::Scheme, scheme::lists::WORDS),
    (Group::Scheme, scheme::characters::WORDS),
    (Group::Scheme, scheme::strings::WORDS),
    (Group::Scheme, scheme::vectors::WORDS),
    (Group::Scheme, scheme::procedures::WORDS),
    (Group::Scheme, scheme::ports::WORDS),
    (Group::Scheme, scheme::input::WORDS),
    (Group::Scheme, scheme::output::WORDS),
    (Group::Scheme, scheme::library::WORDS),
    (Group::Scheme, scheme::records::WORDS),
    (Group::Scheme, scheme::system::WORDS),
    (Group::Scheme, scheme::features::WORDS),
    (Group::Scheme, internal::WORDS),
    (Group::Scheme, lists::INTERNAL_WORDS),
];
