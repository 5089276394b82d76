//! One line of the table of words. Its help is the message `word-NAME`, without any `?`.

use std::hint::black_box;
use std::mem::forget;
use std::ops::RangeInclusive;

use super::{Arguments, Arity, Keyword, Reply};
use crate::Error;
use crate::datum::{Datum, content_bytes};
use crate::runtime::Runtime;

/// How many bytes of its arguments a word may copy or compare for one unit of fuel.
const CONTENTS_PER_FUEL: usize = 256;

pub type Answer = Result<Datum, Error>;
type Procedure = fn(&mut Runtime, Arguments<'_>) -> Answer;
type Command = fn(&mut Runtime, Arguments<'_>) -> Result<Reply, Error>;

pub struct Entry {
    pub name: &'static str,
    /// Other spellings. One with accents also admits any other accents on the name.
    pub aliases: &'static [&'static str],
    pub meaning: Meaning,
    pub arity: Arity,
    /// Whether it is one of the turtle's actions, which give no value.
    pub is_action: bool,
    /// Whether it is only there for old scripts, and so is never suggested.
    pub is_library: bool,
    /// Whether a call pays for the length of each text, symbol and big number that it is given.
    pub pays_for_contents: bool,
    /// What follows the name in a call, such as `n action…`.
    pub operands: &'static str,
    /// A program that runs after `bambin-init.scm`. The tests try each.
    pub example: &'static str,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    Syntax(Keyword),
    Procedure(Procedure),
    /// A procedure that may ask for calls.
    Command(Command),
    /// A procedure of the prelude's library, after a check of its arguments.
    /// It is compiled when a program first names the word.
    Prelude(&'static str, fn(Arguments<'_>) -> Result<(), Error>),
    Constant(fn() -> Datum),
    /// A constant that is the symbol of its own name.
    Symbol,
    /// A name of R5RS that only gives this error.
    Refused(fn(&str) -> Error),
}

impl Entry {
    pub const fn new(name: &'static str, counts: RangeInclusive<usize>, meaning: Meaning) -> Self {
        let arity = Arity::new(&counts);
        Self {
            name,
            aliases: &[],
            meaning,
            arity,
            is_action: false,
            is_library: false,
            pays_for_contents: true,
            operands: "",
            example: "",
        }
    }

    pub const fn procedure(
        name: &'static str,
        counts: RangeInclusive<usize>,
        run: Procedure,
    ) -> Self {
        Self::new(name, counts, Meaning::Procedure(run))
    }

    pub const fn command(name: &'static str, counts: RangeInclusive<usize>, run: Command) -> Self {
        Self::new(name, counts, Meaning::Command(run))
    }

    pub const fn action(name: &'static str, counts: RangeInclusive<usize>, run: Command) -> Self {
        Self { is_action: true, ..Self::command(name, counts, run) }
    }

    pub const fn syntax(name: &'static str, operands: &'static str, keyword: Keyword) -> Self {
        Self::new(name, 0..=0, Meaning::Syntax(keyword)).operands(operands)
    }

    pub const fn constant(name: &'static str, value: fn() -> Datum) -> Self {
        Self::new(name, 0..=0, Meaning::Constant(value))
    }

    pub const fn symbol(name: &'static str) -> Self {
        Self::new(name, 0..=0, Meaning::Symbol)
    }

    pub const fn library(self) -> Self {
        Self { is_library: true, ..self }
    }

    /// For a word that never looks inside its arguments, or that pays when it does.
    pub const fn ignoring_contents(self) -> Self {
        Self { pays_for_contents: false, ..self }
    }

    pub const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn operands(self, operands: &'static str) -> Self {
        Self { operands, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// The number of `values` has been checked.
    #[inline(always)]
    pub fn call(&self, runtime: &mut Runtime, values: &[Datum]) -> Result<Reply, Error> {
        if !values.is_empty() && self.pays_for_contents {
            let bytes = values.iter().map(content_bytes).fold(0, usize::saturating_add);
            runtime.meter.spend(bytes / CONTENTS_PER_FUEL)?;
        }
        let arguments = Arguments::new(self, values);
        match self.meaning {
            Meaning::Command(run) => run(runtime, arguments),
            Meaning::Procedure(run) => {
                // The commonest values are built again, not moved, for the reason given at `ValueStack`.
                // Without `black_box`, the compiler makes that a move again.
                let answer = run(runtime, arguments);
                if let Ok(Datum::BoolV(truth)) = answer {
                    forget(answer);
                    Ok(Reply::Value(Datum::BoolV(black_box(truth))))
                } else if let Ok(Datum::IntV(number)) = answer {
                    forget(answer);
                    Ok(Reply::Value(Datum::IntV(black_box(number))))
                } else if let Ok(Datum::Pair(pair)) = answer {
                    Ok(Reply::Value(Datum::Pair(black_box(pair))))
                } else {
                    answer.map(Reply::Value)
                }
            }
            _ => self.hand_over(runtime, arguments),
        }
    }

    #[inline(never)]
    fn hand_over(&self, runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
        match self.meaning {
            Meaning::Prelude(name, check) => {
                check(arguments).map(|()| Reply::call(runtime.prelude(name), arguments.to_vec()))
            }
            Meaning::Refused(error) => Err(error(self.name)),
            _ => unreachable!("the other meanings are not procedures"),
        }
    }
}
