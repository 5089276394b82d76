//! One line of the table of words.

use std::ops::RangeInclusive;

use super::{Arguments, Arity, Reply};
use crate::Error;
use crate::datum::Datum;
use crate::host::Host;
use crate::lowering::{Expr, Form, Lowering};

pub(super) type Answer = Result<Datum, Error>;
type Procedure = fn(&mut Host, Arguments<'_>) -> Answer;
type Command = fn(&mut Host, Arguments<'_>) -> Result<Reply, Error>;
type SpecialForm = fn(&mut Lowering<'_>, &Form<'_>) -> Result<Expr, Error>;

pub(super) struct Entry {
    pub(super) name: &'static str,
    /// Other spellings. One with accents also admits any other accents on the name.
    pub(super) aliases: &'static [&'static str],
    pub(super) meaning: Meaning,
    pub(super) arity: Arity,
    /// Whether it is one of the turtle's actions, which give no value.
    pub(super) is_action: bool,
    /// What follows the name in a call, such as `n action…`.
    pub(super) operands: &'static str,
    /// In French and in English.
    pub(super) help: [&'static str; 2],
    /// A program that runs after `bambin-init.scm`. The tests try each.
    pub(super) example: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Syntax(SpecialForm),
    Procedure(Procedure),
    /// A procedure that may ask for calls.
    Command(Command),
    /// A procedure of the prelude's library, after a check of its arguments.
    Prelude(&'static str, fn(Arguments<'_>) -> Result<(), Error>),
    Constant(fn() -> Datum),
    /// A constant that is the symbol of its own name.
    Symbol,
    /// A name of R5RS that only gives an error: its code and its message.
    Refused(&'static str, &'static str),
}

impl Entry {
    pub(super) const fn new(
        name: &'static str,
        counts: RangeInclusive<usize>,
        meaning: Meaning,
    ) -> Self {
        let arity = Arity::new(&counts);
        Self {
            name,
            aliases: &[],
            meaning,
            arity,
            is_action: false,
            operands: "",
            help: ["", ""],
            example: "",
        }
    }

    pub(super) const fn procedure(
        name: &'static str,
        counts: RangeInclusive<usize>,
        run: Procedure,
    ) -> Self {
        Self::new(name, counts, Meaning::Procedure(run))
    }

    pub(super) const fn command(
        name: &'static str,
        counts: RangeInclusive<usize>,
        run: Command,
    ) -> Self {
        Self::new(name, counts, Meaning::Command(run))
    }

    pub(super) const fn action(
        name: &'static str,
        counts: RangeInclusive<usize>,
        run: Command,
    ) -> Self {
        Self { is_action: true, ..Self::command(name, counts, run) }
    }

    pub(super) const fn syntax(
        name: &'static str,
        operands: &'static str,
        lower: SpecialForm,
    ) -> Self {
        Self::new(name, 0..=0, Meaning::Syntax(lower)).operands(operands)
    }

    pub(super) const fn constant(name: &'static str, value: fn() -> Datum) -> Self {
        Self::new(name, 0..=0, Meaning::Constant(value))
    }

    pub(super) const fn symbol(name: &'static str) -> Self {
        Self::new(name, 0..=0, Meaning::Symbol)
    }

    pub(super) const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn operands(self, operands: &'static str) -> Self {
        Self { operands, ..self }
    }

    pub(super) const fn help(self, french: &'static str, english: &'static str) -> Self {
        Self { help: [french, english], ..self }
    }

    pub(super) const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }
}
