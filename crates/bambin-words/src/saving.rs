//! A program's memory, written as flat tables and read back. No walk of its values recurses.

pub mod as_code;
mod code_reader;
mod code_writer;
mod host_prelude;
mod reader;
mod stored;
mod writer;

use std::fmt;

use bambin_prelude::{Definition, Feature};
use serde::{Deserialize, Serialize};

pub use self::reader::restore;
pub use self::stored::{Definitions, Memory};
pub use self::writer::save;
use crate::TurtleId;
use crate::datum::Datum;
use crate::runtime::{Namespace, Vocabulary};
use crate::sharing::Shared;
use crate::syntax::{Recipe, Scope};

/// The engine's way to find the recipe of one of its procedures.
pub type Recipes<'a> = &'a dyn Fn(&Datum) -> Option<Shared<Recipe>>;

/// Something that a save does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Omission {
    /// The turtle of the robot that had it, unless that was a lone interpreter or a scene.
    pub turtle: Option<TurtleId>,
    /// The global that is left out whole, or the word that set a scene's procedure. A run has none.
    pub name: String,
    /// What it is, or what it holds somewhere inside.
    pub cause: Unsaved,
}

/// What no save can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unsaved {
    /// A run that has not ended.
    Run,
    /// What `call/cc` gives.
    Continuation,
    /// A port.
    Port,
    /// A handle of the host's.
    Handle,
    /// A world other than the current one.
    World,
    /// A procedure that cannot be made again from its text, such as one that defines a macro.
    Procedure,
    /// A constant that was changed in place, inside a procedure of the host's prelude.
    Constant,
    /// Any other value, such as what `values` gives.
    Value,
}

impl fmt::Display for Omission {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message().text(crate::Language::default()))
    }
}

impl Omission {
    #[doc(hidden)]
    pub fn of_run() -> Self {
        Self { turtle: None, name: String::new(), cause: Unsaved::Run }
    }

    #[doc(hidden)]
    pub fn message(&self) -> bambin_messages::Message {
        let (name, cause) = (self.name.as_str(), format!("{:?}", self.cause).to_lowercase());
        let turtle = self.turtle.map_or(0, |turtle| u32::from(turtle.0));
        bambin_messages::message!("save-omission", name, cause, turtle)
    }
}

/// The internal words that saved code may name. They only work on the values that they are given.
const HARMLESS: [&str; 10] = [
    "%record",
    "%record?",
    "%record-ref",
    "%record-set!",
    "%promise?",
    "%hash",
    "%error",
    "%refuse",
    "%miscount",
    "%unsupported",
];

/// Whether saved code may use that name of the prelude or of a feature. Anyone can edit a save, and
/// the prelude itself may use every word.
fn may_name(vocabulary: &Vocabulary, name: &str, scope: Scope) -> bool {
    let is_allowed = |name: &str| {
        vocabulary.find(name, Namespace::Prelude).is_none_or(|word| vocabulary.allows(&word))
    };
    let is_defined_for = |feature: Feature| {
        let sees = |other: Feature| other == feature || feature.uses().contains(&other);
        Definition::named(name).iter().any(|definition| sees(definition.feature()))
    };
    match scope {
        Scope::Global | Scope::Local { .. } | Scope::Host => true,
        Scope::Module(_) => false,
        Scope::Feature(_) if !vocabulary.allows_libraries() => false,
        Scope::Feature(feature) if is_defined_for(feature) => true,
        _ if name.contains('%') => HARMLESS.contains(&name),
        _ => is_allowed(name.rsplit(':').next().unwrap_or(name)) && is_allowed(name),
    }
}
