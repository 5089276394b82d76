//! The table of words. A word's help is the message `word-NAME`, without any `?`.

mod building;
mod control;
mod drawing;
mod help;
mod turtle;

use std::ops::RangeInclusive;

use bambin_messages::{Error, MessageKey, error, key, message, without_accents};
use steel::SteelVal;

use crate::arguments::Arguments;
use crate::stage::Stage;

/// The end of a range of argument counts that has none.
const ANY: usize = usize::MAX;

/// The words that scripts know, under the titles that `(aide)` gives them.
const GROUPS: [(MessageKey, &[&[Word]]); 3] = [
    (key!("group-turtle"), &[turtle::WORDS, drawing::WORDS]),
    (key!("group-control"), &[control::WORDS]),
    (key!("group-building"), &[building::WORDS, drawing::BUILDING_WORDS]),
];

type Answer = Result<SteelVal, Error>;
type Native = fn(&mut Stage, Arguments<'_>) -> Answer;

pub(crate) struct Word {
    pub(crate) name: &'static str,
    pub(crate) meaning: Meaning,
    /// `module.scm` calls it `%%NAME`.
    pub(crate) native: Option<Native>,
    counts: RangeInclusive<usize>,
    aliases: &'static [&'static str],
    /// What follows the name in a call, such as `n action…`.
    operands: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meaning {
    /// The native as it is.
    Procedure,
    /// The native, as this procedure of `module.scm` wraps it.
    Wrapped(&'static str),
    /// A macro of `module.scm`.
    Syntax,
    /// A variable of `module.scm`.
    Variable,
    /// The symbol of its own name.
    Symbol,
}

pub(crate) fn all() -> impl Iterator<Item = &'static Word> {
    GROUPS.into_iter().flat_map(|(_, tables)| tables).copied().flatten()
}

/// With the natives that only `module.scm` calls.
pub(crate) fn all_with_helpers() -> impl Iterator<Item = &'static Word> {
    all().chain(turtle::HELPERS).chain(control::HELPERS).chain(building::HELPERS)
}

impl Word {
    const fn new(name: &'static str, meaning: Meaning) -> Self {
        Self { name, meaning, native: None, counts: 0..=0, aliases: &[], operands: "" }
    }

    const fn procedure(name: &'static str, counts: RangeInclusive<usize>, run: Native) -> Self {
        Self::new(name, Meaning::Procedure).native(counts, run)
    }

    const fn syntax(name: &'static str, operands: &'static str) -> Self {
        Self::new(name, Meaning::Syntax).operands(operands)
    }

    const fn symbol(name: &'static str) -> Self {
        Self::new(name, Meaning::Symbol)
    }

    const fn variable(name: &'static str) -> Self {
        Self::new(name, Meaning::Variable)
    }

    const fn native(self, counts: RangeInclusive<usize>, run: Native) -> Self {
        Self { counts, native: Some(run), ..self }
    }

    const fn wrapped(self, wrapper: &'static str) -> Self {
        Self { meaning: Meaning::Wrapped(wrapper), ..self }
    }

    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn operands(self, operands: &'static str) -> Self {
        Self { operands, ..self }
    }

    /// Its name, then its aliases with all or some of their accents.
    pub(crate) fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.name.to_owned()];
        for alias in self.aliases {
            let mut starts = vec![String::new()];
            for letter in alias.chars().map(String::from) {
                let mut choices = vec![without_accents(&letter), letter];
                choices.dedup();
                let longer =
                    |start: &String| Vec::from_iter(choices.iter().map(|end| start.clone() + end));
                starts = starts.iter().flat_map(longer).collect();
            }
            starts.retain(|spelling| !spellings.contains(spelling));
            spellings.extend(starts);
        }
        spellings
    }

    pub(crate) fn call(&self, stage: &mut Stage, values: &[SteelVal]) -> Answer {
        let word = self.name;
        if let Some(run) = self.native.filter(|_| self.counts.contains(&values.len())) {
            return run(stage, Arguments { word, values });
        }
        let takes = match (*self.counts.start(), *self.counts.end()) {
            (least, ANY) => message!("takes-at-least", least),
            (least, most) if least == most => message!("takes-exactly", least),
            (least, most) => message!("takes-between", least, most),
        };
        let (usage, given) = (self.usage(), values.len());
        Err(error!("wrong-count", "wrong-count", word, usage, takes, given))
    }

    fn is_constant(&self) -> bool {
        matches!(self.meaning, Meaning::Variable | Meaning::Symbol)
    }

    fn usage(&self) -> String {
        match self.operands {
            _ if self.is_constant() => self.name.to_owned(),
            "" => format!("({})", self.name),
            operands => format!("({} {operands})", self.name),
        }
    }
}
