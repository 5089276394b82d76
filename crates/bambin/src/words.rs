//! The table of words. Each word's name, spellings, arity, help, example and audience stand in
//! one entry, which drives the interpreter, `(aide)`, suggestions, rules and the reference page.

mod arguments;
mod arity;
mod building;
mod control;
mod custom;
mod entities;
mod entry;
mod files;
mod help;
mod internal;
mod living;
mod living_arguments;
mod options;
mod reference;
mod reply;
mod scenes;
mod scheme;
mod sketch;
mod turtle;
mod vocabulary;
mod word;

pub(crate) use self::arguments::Arguments;
pub(crate) use self::arity::Arity;
pub(crate) use self::custom::CustomWord;
pub use self::custom::{Context, WordFn};
use self::entry::Entry;
pub(crate) use self::files::run_world_script;
pub(crate) use self::internal::{as_condition, bare_word};
pub use self::reference::reference;
pub(crate) use self::reply::{Reply, Sequel};
pub(crate) use self::vocabulary::Vocabulary;
pub use self::word::{Group, Word};

/// Every built-in word, in the order in which help lists them.
static TABLES: &[(Group, &[Entry])] = &[
    (Group::Turtle, turtle::WORDS),
    (Group::Control, control::WORDS),
    (Group::Living, living::WORDS),
    (Group::Building, building::WORDS),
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
    (Group::Scheme, scheme::system::WORDS),
    (Group::Scheme, internal::WORDS),
];
