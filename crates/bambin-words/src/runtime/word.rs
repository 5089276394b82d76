mod arguments;
mod arity;
mod entry;
mod keyword;
mod operand;
mod reply;
mod shortcut;
mod worlds;

use std::fmt;

use bambin_messages::{MessageKey, error, message};

pub use self::arguments::Arguments;
pub use self::arity::{ANY, Arity};
pub use self::entry::{Answer, Entry, Meaning};
pub use self::keyword::Keyword;
pub use self::operand::{Gives, Operand, Slot};
pub use self::reply::{NextStep, Reply};
pub use self::shortcut::{Calculation, Comparison, Shortcut};
use self::worlds::Needs;
use super::Runtime;
use crate::datum::{Custom, Datum, NativeProcedure, custom, symbol};
use crate::sharing::{HostCell, HostSend, Shared, maybe_send};
use crate::{Error, Id, Language};

/// The family of a word, which says who it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// What the turtle does and senses: `avancer`, `regarder`.
    Turtle,
    /// What holds a program together: `repeter`, `si`, `apprendre`, `ecrire`.
    Control,
    /// Sums, lists and functions as at school: `reste`, `liste`, `renvoyer`.
    School,
    /// What the turtle does and senses among entities: `sauter`, `frapper`, `voir`.
    Living,
    /// What builds a world or sees all of it: `creer-monde`, `poser-mur`.
    Building,
    /// What fills a world with entities and makes it a game: `creer-entite`, `tic`.
    Scene,
    /// What reads or writes files, as far as the host allows: `load`, `charger-monde`.
    Files,
    /// Standard Scheme.
    Scheme,
    /// The host's own words.
    Host,
}

/// A word that programs start with: one of Bambin's, or one of the host's.
#[derive(Clone)]
pub struct Word(pub(super) Origin);

#[derive(Clone)]
pub(super) enum Origin {
    BuiltIn(&'static Entry, Group),
    Host(Shared<HostWord>),
}

maybe_send!(HostFunction: Fn(&mut Runtime, &[Datum]) -> Result<Reply, Error>);

/// A word that the host adds.
pub struct HostWord {
    pub name: String,
    pub help: String,
    pub arity: Arity,
    /// Their names. Letters stand for those that are missing.
    pub parameters: Vec<String>,
    /// Whether it stands for a macro of the host's prelude, and is never run.
    pub is_macro: bool,
    pub(crate) run: Box<dyn HostFunction>,
}

impl HostWord {
    /// `name` is folded.
    pub fn new(
        name: &str,
        help: String,
        arity: Arity,
        run: impl FnMut(&mut Runtime, &[Datum]) -> Result<Reply, Error> + HostSend + 'static,
    ) -> Self {
        let run = HostCell::new(run);
        let run =
            Box::new(move |runtime: &mut Runtime, values: &[Datum]| run.lock()(runtime, values));
        Self { name: name.to_owned(), help, arity, parameters: Vec::new(), is_macro: false, run }
    }
}

impl Word {
    /// What code knows it by.
    #[inline]
    pub fn id(&self) -> Id {
        self.entry().map_or(Id::HOST, |entry| Id(entry.name))
    }

    /// Its name, without accents if it is one of Bambin's.
    pub fn name(&self) -> &str {
        match &self.0 {
            Origin::BuiltIn(entry, _) => entry.name,
            Origin::Host(word) => &word.name,
        }
    }

    /// Its other spellings, such as `répéter`.
    pub fn aliases(&self) -> &[&'static str] {
        self.entry().map_or(&[], |entry| entry.aliases)
    }

    /// Its family.
    pub fn group(&self) -> Group {
        match &self.0 {
            Origin::BuiltIn(_, group) => *group,
            Origin::Host(_) => Group::Host,
        }
    }

    /// Whether a pupil may use it in an exercise: it neither builds worlds nor touches files.
    pub fn is_for_pupils(&self) -> bool {
        !matches!(self.group(), Group::Building | Group::Scene | Group::Files)
    }

    /// Whether it is a value, such as `nord`, and not something to put in brackets.
    pub fn is_constant(&self) -> bool {
        matches!(self.meaning(), Some(Meaning::Constant(_) | Meaning::Symbol))
    }

    /// How it is written, such as `(repeter n action…)`.
    pub fn usage(&self) -> String {
        if let Origin::Host(word) = &self.0 {
            return word.arity.usage(&word.name, &word.parameters);
        }
        let Arity { least, most } = self.arity();
        let operands = match self.entry().map(|entry| entry.operands) {
            _ if self.is_constant() => return self.name().to_owned(),
            Some(operands) if !operands.is_empty() => {
                operands.iter().map(|operand| format!(" {operand}")).collect::<String>()
            }
            _ => {
                let letters = ('a'..='z').take(least).flat_map(|letter| [' ', letter]);
                letters.chain(if most > least { " …" } else { "" }.chars()).collect()
            }
        };
        format!("({}{operands})", self.name())
    }

    /// What it does, in a sentence or two.
    pub fn help(&self, language: Language) -> String {
        let entry = match &self.0 {
            Origin::Host(word) => return word.help.clone(),
            Origin::BuiltIn(entry, _) => entry,
        };
        let place = if self.is_for_sheets() { "-on-sheet" } else { "" };
        match (MessageKey::find(&(entry.help_key() + place)), entry.meaning) {
            (Some(help), _) if self.group() != Group::Scheme => help.text(language),
            (_, Meaning::Syntax(_)) => message!("help-scheme-form").text(language),
            (_, Meaning::Refused(error)) => error(entry.name).in_language(language).message(),
            _ => message!("help-scheme-procedure", takes = entry.arity.phrase()).text(language),
        }
    }

    /// What a call of it is good for.
    pub fn gives(&self) -> Gives {
        self.entry().map_or(Gives::Unknown, |entry| entry.gives)
    }

    /// The place where a constant fits. For another word, that of the operands that it does not name.
    pub fn slot(&self) -> Slot {
        self.entry().map_or(Slot::Value, |entry| entry.slot)
    }

    /// The name of its picture, for those who cannot read yet.
    pub fn icon(&self) -> Option<&'static str> {
        self.entry()?.icon
    }

    /// A small program that uses it.
    pub fn example(&self) -> Option<&'static str> {
        self.entry().map(|entry| entry.example).filter(|example| !example.is_empty())
    }

    #[inline]
    #[doc(hidden)]
    pub fn entry(&self) -> Option<&'static Entry> {
        match &self.0 {
            Origin::BuiltIn(entry, _) => Some(entry),
            Origin::Host(_) => None,
        }
    }

    pub(super) fn meaning(&self) -> Option<Meaning> {
        self.entry().map(|entry| entry.meaning)
    }

    #[doc(hidden)]
    pub fn arity(&self) -> Arity {
        match &self.0 {
            Origin::BuiltIn(entry, _) => entry.arity,
            Origin::Host(word) => word.arity,
        }
    }

    /// Only the prelude and the lowering can name it.
    #[doc(hidden)]
    pub fn is_internal(&self) -> bool {
        self.entry().is_some_and(|entry| entry.name.starts_with('%'))
    }

    #[doc(hidden)]
    pub fn is_library(&self) -> bool {
        self.entry().is_some_and(|entry| entry.is_library)
    }

    /// The name of the prelude's procedure that does its work, if one does.
    #[doc(hidden)]
    pub fn prelude_name(&self) -> Option<&'static str> {
        if let Meaning::Prelude(name, _) = self.meaning()? { Some(name) } else { None }
    }

    #[doc(hidden)]
    pub fn is_action(&self) -> bool {
        self.entry().is_some_and(|entry| entry.is_action)
    }

    /// Whether it changes no global and no scene, and asks for a call only where
    /// [`can_call_back`](crate::words::can_call_back) holds.
    #[doc(hidden)]
    pub fn is_simple(&self) -> bool {
        self.is_action()
            || (matches!(self.meaning(), Some(Meaning::Procedure(_))) && self.is_for_pupils())
    }

    /// Whether it is a special form, which decides itself what its operands mean.
    pub fn is_syntax(&self) -> bool {
        match &self.0 {
            Origin::BuiltIn(entry, _) => matches!(entry.meaning, Meaning::Syntax(_)),
            Origin::Host(word) => word.is_macro,
        }
    }

    /// Whether it is a procedure that takes so many arguments.
    #[doc(hidden)]
    pub fn takes(&self, count: usize) -> bool {
        !self.is_constant() && !self.is_syntax() && self.arity().takes(count)
    }

    /// A special form has no value.
    #[doc(hidden)]
    pub fn initial_value(&self) -> Option<Datum> {
        match self.meaning() {
            _ if self.is_syntax() => None,
            Some(Meaning::Constant(value)) => Some(value()),
            Some(Meaning::Symbol) => Some(symbol(self.name())),
            _ => Some(Custom::Procedure(Box::new(self.clone())).into_datum()),
        }
    }

    #[doc(hidden)]
    pub fn keyword(&self) -> Option<Keyword> {
        if let Meaning::Syntax(keyword) = self.meaning()? { Some(keyword) } else { None }
    }

    /// The word that a value is, if it is a native procedure.
    #[inline]
    #[doc(hidden)]
    pub fn of(value: &Datum) -> Option<Self> {
        custom(value)?.downcast().cloned()
    }

    /// The number of `values` has been checked.
    #[doc(hidden)]
    pub fn call(&self, runtime: &mut Runtime, values: &[Datum]) -> Result<Reply, Error> {
        match &self.0 {
            Origin::Host(word) => (word.run)(runtime, values),
            Origin::BuiltIn(entry, _) => entry.call(runtime, values),
        }
    }

    /// The error that is all this word can do, if it is one of those.
    #[doc(hidden)]
    pub fn refusal(&self) -> Option<Error> {
        let Meaning::Refused(error) = self.meaning()? else { return None };
        Some(error(self.name()))
    }

    #[doc(hidden)]
    pub fn forbidden(&self) -> Error {
        let word = self.name();
        match self.group() {
            Group::Building | Group::Scene => error!("forbidden", "forbidden-building", word),
            Group::Files => error!("forbidden", "forbidden-files", word),
            _ => error!("forbidden", "forbidden-word", word),
        }
    }

    #[doc(hidden)]
    pub fn wrong_count(&self, given: usize) -> Error {
        let (word, usage, takes) = (self.name(), self.usage(), self.arity().phrase());
        match self.example().filter(|_| self.is_for_sheets()) {
            Some(example) => {
                error!("wrong-count", "wrong-count-on-sheet", word, usage, takes, given, example)
            }
            None => error!("wrong-count", "wrong-count", word, usage, takes, given),
        }
    }
}

impl NativeProcedure for Word {
    fn name(&self) -> &str {
        self.name()
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Word").field(&self.name()).finish()
    }
}
