//! A native word's arguments, read as the types that it needs.

use std::borrow::Cow;
use std::ops::Deref;

use bambin_messages::{MessageKey, error, key};

use super::Entry;
use crate::datum::{Datum, brief, is_nil, is_procedure, items, name_or_text, symbol_name};
use crate::meter::Meter;
use crate::names;
use crate::reader::object_name;
use crate::{Direction, Error, Position, number};

#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    entry: &'a Entry,
    values: &'a [Datum],
}

impl Deref for Arguments<'_> {
    type Target = [Datum];

    fn deref(&self) -> &[Datum] {
        self.values
    }
}

#[cold]
fn wrong_type(word: &str, found: &Datum, expected: MessageKey) -> Error {
    if is_procedure(found) {
        error!("wrong-type", "wrong-type-procedure", word, expected)
    } else {
        error!("wrong-type", "wrong-type", word, expected, found = brief(found))
    }
}

impl<'a> Arguments<'a> {
    #[inline]
    pub(super) fn new(entry: &'a Entry, values: &'a [Datum]) -> Self {
        Self { entry, values }
    }

    pub fn word(self) -> &'a str {
        self.entry.name
    }

    /// `found` is not what the word needs. `kind` is a phrase such as `kind-number`.
    #[inline]
    pub fn wrong(self, found: &Datum, kind: MessageKey) -> Error {
        wrong_type(self.word(), found, kind)
    }

    /// The argument as `read` sees it, which must be of that kind.
    #[inline]
    pub fn read<T>(
        self,
        index: usize,
        kind: MessageKey,
        read: impl FnOnce(&'a Datum) -> Option<T>,
    ) -> Result<T, Error> {
        let (word, value) = (self.word(), &self.values[index]);
        read(value).ok_or_else(move || wrong_type(word, value, kind))
    }

    /// The argument if it is given, or else `default`.
    pub fn optional<T>(
        self,
        index: usize,
        default: T,
        read: impl FnOnce(Self, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if index < self.len() { read(self, index) } else { Ok(default) }
    }

    /// A whole number from 0 up. One too large to hold is as good as the largest.
    pub fn natural(self, index: usize) -> Result<u64, Error> {
        self.read(index, key!("kind-natural"), |value| {
            let real =
                number::to_f64(value).filter(|real| number::is_integer(value) && *real >= 0.0)?;
            Some(number::to_i64(value).map_or(real as u64, i64::unsigned_abs))
        })
    }

    pub fn size(self, index: usize) -> Result<usize, Error> {
        self.natural(index).map(|size| usize::try_from(size).unwrap_or(usize::MAX))
    }

    /// A place in something that has `length` places.
    pub fn index(self, index: usize, length: usize) -> Result<usize, Error> {
        Some(self.size(index)?)
            .filter(|place| *place < length)
            .ok_or_else(|| self.out_of_range(index, length))
    }

    pub(crate) fn out_of_range(self, index: usize, length: usize) -> Error {
        let (word, found) = (self.word(), brief(&self.values[index]));
        error!("out-of-range", "out-of-range", word, found, length, last = length.saturating_sub(1))
    }

    pub fn text(self, index: usize) -> Result<&'a str, Error> {
        self.read(index, key!("kind-text"), |value| match value {
            Datum::StringV(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn character(self, index: usize) -> Result<char, Error> {
        self.read(index, key!("kind-character"), |value| match value {
            Datum::CharV(letter) => Some(*letter),
            _ => None,
        })
    }

    pub fn procedure(self, index: usize) -> Result<&'a Datum, Error> {
        self.read(index, key!("kind-procedure"), |value| is_procedure(value).then_some(value))
    }

    /// Checks that each argument from `first` on starts as a list does.
    pub(crate) fn lists_from(self, first: usize) -> Result<(), Error> {
        let other = self.values[first..]
            .iter()
            .find(|list| !is_nil(list) && !matches!(list, Datum::Pair(_)));
        other.map_or(Ok(()), |other| Err(self.wrong(other, key!("kind-list"))))
    }

    /// The items of a proper list, paid for.
    pub fn items(
        self,
        index: usize,
        meter: &mut Meter,
    ) -> Result<impl Iterator<Item = &'a Datum> + use<'a>, Error> {
        let list = &self.values[index];
        let mut walk = items(list);
        meter.spend(walk.by_ref().count() / 2)?;
        if is_nil(walk.rest) { Ok(items(list)) } else { Err(self.wrong(list, key!("kind-list"))) }
    }

    pub fn list(self, index: usize, meter: &mut Meter) -> Result<Vec<Datum>, Error> {
        self.items(index, meter).map(|items| items.cloned().collect())
    }

    /// An object is a symbol, or a text that could be read as one.
    pub fn object(self, index: usize) -> Result<Cow<'a, str>, Error> {
        self.read(index, key!("kind-object"), |value| match value {
            Datum::StringV(text) => object_name(text).map(Cow::Owned),
            _ => symbol_name(value).map(Cow::Borrowed),
        })
    }

    /// The cell whose x is at `index` and whose y follows. One that is far away is outside.
    pub fn position(self, index: usize) -> Result<Position, Error> {
        let coordinate = |index: usize| {
            let real = |value: &Datum| number::to_f64(value).filter(|_| number::is_integer(value));
            self.read(index, key!("kind-integer"), real).map(|real| real as i32)
        };
        Ok(Position::new(coordinate(index)?, coordinate(index + 1)?))
    }

    pub fn direction(self, index: usize) -> Result<Direction, Error> {
        self.read(index, key!("kind-direction"), |value| names::direction(name_or_text(value)?))
    }
}
