//! A word's arguments, read as the types that it needs.

use std::ops::Deref;

use bambin_core::{Direction, Position, World};
use bambin_formats::words::{self, respelt_object};
use bambin_messages::{Error, MessageKey, composed, error, key};
use steel::SteelVal;

use crate::printer::brief;

#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    pub(crate) word: &'static str,
    pub(crate) values: &'a [SteelVal],
}

impl Deref for Arguments<'_> {
    type Target = [SteelVal];

    fn deref(&self) -> &[SteelVal] {
        self.values
    }
}

impl<'a> Arguments<'a> {
    /// `found` is not what the word needs. `expected` is a phrase such as `kind-number`.
    pub(crate) fn wrong(self, found: &SteelVal, expected: MessageKey) -> Error {
        let word = self.word;
        if found.is_function() {
            error!("wrong-type", "wrong-type-procedure", word, expected)
        } else {
            error!("wrong-type", "wrong-type", word, expected, found = brief(found))
        }
    }

    /// The argument as `read` sees it, which must be of that kind.
    pub(crate) fn read<T>(
        self,
        index: usize,
        kind: MessageKey,
        read: impl FnOnce(&'a SteelVal) -> Option<T>,
    ) -> Result<T, Error> {
        read(&self.values[index]).ok_or_else(|| self.wrong(&self.values[index], kind))
    }

    pub(crate) fn natural(self, index: usize) -> Result<u64, Error> {
        self.read(index, key!("kind-natural"), natural)
    }

    /// The count at `index`, which is 1 if it is left out.
    pub(crate) fn count(self, index: usize) -> Result<u64, Error> {
        if index < self.len() { self.natural(index) } else { Ok(1) }
    }

    pub(crate) fn text(self, index: usize) -> Result<&'a str, Error> {
        self.read(index, key!("kind-text"), |value| match value {
            SteelVal::StringV(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// A symbol, or a text that could be read as one.
    pub(crate) fn object(self, index: usize) -> Result<String, Error> {
        self.read(index, key!("kind-object"), |value| match value {
            SteelVal::StringV(text) => {
                let name = composed(&text.trim().to_lowercase());
                is_plain_name(&name).then_some(name)
            }
            _ => symbol_name(value).map(str::to_owned),
        })
    }

    /// The name under which the world knows the object, which may have other accents.
    pub(crate) fn known_object(self, index: usize, world: &World) -> Result<String, Error> {
        let name = self.object(index)?;
        Ok(respelt_object(world, &name).map_or(name, |object| object.name().to_owned()))
    }

    /// The cell whose x is at `index` and whose y follows. One that is far away is outside.
    pub(crate) fn position(self, index: usize) -> Result<Position, Error> {
        let coordinate = |index| self.read(index, key!("kind-integer"), integer);
        Ok(Position::new(coordinate(index)? as i32, coordinate(index + 1)? as i32))
    }

    pub(crate) fn direction(self, index: usize) -> Result<Direction, Error> {
        self.read(index, key!("kind-direction"), |value| words::direction(name_or_text(value)?))
    }
}

/// Whether Steel reads it as one name, unless it is a keyword.
pub(crate) fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

pub(crate) fn symbol(name: &str) -> SteelVal {
    SteelVal::SymbolV(name.into())
}

pub(crate) fn symbol_name(value: &SteelVal) -> Option<&str> {
    if let SteelVal::SymbolV(name) = value { Some(name) } else { None }
}

/// The letters of a symbol or of a text: a word that wants a name takes either.
pub(crate) fn name_or_text(value: &SteelVal) -> Option<&str> {
    if let SteelVal::SymbolV(name) | SteelVal::StringV(name) = value { Some(name) } else { None }
}

/// What a macro was given, which may be written `pomme` or `'pomme`.
pub(crate) fn unquoted(written: &SteelVal) -> &SteelVal {
    let quotation =
        written.list().filter(|list| list.first().and_then(symbol_name) == Some("quote"));
    quotation.and_then(|list| list.get(1)).unwrap_or(written)
}

/// A whole number from 0 up. One too large to hold is as good as the largest.
pub(crate) fn natural(value: &SteelVal) -> Option<u64> {
    match value {
        SteelVal::IntV(number) => u64::try_from(*number).ok(),
        _ => integer(value).filter(|number| *number >= 0.0).map(|number| number as u64),
    }
}

fn integer(value: &SteelVal) -> Option<f64> {
    match value {
        SteelVal::IntV(number) => Some(*number as f64),
        SteelVal::NumV(number) if number.fract() == 0.0 => Some(*number),
        SteelVal::BigNum(number) => number.to_string().parse().ok(),
        _ => None,
    }
}
