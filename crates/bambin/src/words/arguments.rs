//! A native word's arguments, read as the types that it needs.

use std::ops::Deref;

use bambin_formats::Message;

use crate::datum::{Datum, brief, is_nil, is_procedure, items, number, symbol_name};
use crate::host::Meter;
use crate::reader::{Piece, fold, pieces};
use crate::{Direction, Error, Position, Word};

#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    word: &'a Word,
    values: &'a [Datum],
}

impl Deref for Arguments<'_> {
    type Target = [Datum];

    fn deref(&self) -> &[Datum] {
        self.values
    }
}

impl<'a> Arguments<'a> {
    #[inline]
    pub(super) fn new(word: &'a Word, values: &'a [Datum]) -> Self {
        Self { word, values }
    }

    pub(super) fn word(self) -> &'a str {
        self.word.name()
    }

    /// `found` is not what the word needs. `kind` is the key of a phrase such as `kind-number`.
    #[cold]
    pub(super) fn wrong(self, found: &Datum, kind: &'static str) -> Error {
        let key = if is_procedure(found) { "wrong-type-procedure" } else { "wrong-type" };
        self.fault("wrong-type", key)
            .with("expected", Message::new(kind))
            .with("found", brief(found))
    }

    #[cold]
    pub(super) fn fault(self, code: &'static str, key: &'static str) -> Error {
        Error::new(code, key).with("word", self.word()).with("usage", self.word.usage())
    }

    /// The argument as `read` sees it, which must be of that kind.
    #[inline]
    pub(super) fn read<T>(
        self,
        index: usize,
        kind: &'static str,
        read: impl FnOnce(&'a Datum) -> Option<T>,
    ) -> Result<T, Error> {
        read(&self.values[index]).ok_or_else(|| self.wrong(&self.values[index], kind))
    }

    /// The argument if it is given, or else `default`.
    pub(super) fn optional<T>(
        self,
        index: usize,
        default: T,
        read: impl FnOnce(Self, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if index < self.len() { read(self, index) } else { Ok(default) }
    }

    /// A whole number from 0 up. One too large to hold is as good as the largest.
    pub(super) fn natural(self, index: usize) -> Result<u64, Error> {
        self.read(index, "kind-natural", |value| {
            let real =
                number::to_f64(value).filter(|real| number::is_integer(value) && *real >= 0.0)?;
            Some(number::to_i64(value).map_or(real as u64, i64::unsigned_abs))
        })
    }

    pub(super) fn size(self, index: usize) -> Result<usize, Error> {
        self.natural(index).map(|size| usize::try_from(size).unwrap_or(usize::MAX))
    }

    /// A place in something that has `length` places.
    pub(super) fn index(self, index: usize, length: usize) -> Result<usize, Error> {
        Some(self.size(index)?)
            .filter(|place| *place < length)
            .ok_or_else(|| self.out_of_range(index, length))
    }

    pub(super) fn out_of_range(self, index: usize, length: usize) -> Error {
        let error =
            self.fault("out-of-range", "out-of-range").with("found", brief(&self.values[index]));
        error.with("length", length).with("last", length.saturating_sub(1))
    }

    pub(super) fn text(self, index: usize) -> Result<&'a str, Error> {
        self.read(index, "kind-text", |value| match value {
            Datum::StringV(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub(super) fn character(self, index: usize) -> Result<char, Error> {
        self.read(index, "kind-character", |value| match value {
            Datum::CharV(letter) => Some(*letter),
            _ => None,
        })
    }

    pub(super) fn procedure(self, index: usize) -> Result<&'a Datum, Error> {
        self.read(index, "kind-procedure", |value| is_procedure(value).then_some(value))
    }

    /// The items of a proper list, paid for.
    pub(super) fn list(self, index: usize, meter: &mut Meter) -> Result<Vec<Datum>, Error> {
        let mut walk = items(&self.values[index]);
        let list: Vec<Datum> = walk.by_ref().cloned().collect();
        meter.spend(list.len() / 2)?;
        if is_nil(walk.rest) { Ok(list) } else { Err(self.wrong(&self.values[index], "kind-list")) }
    }

    /// An object is a symbol.
    pub(super) fn object(self, index: usize) -> Result<&'a str, Error> {
        if let Datum::StringV(text) = &self.values[index]
            && pieces(text).map(|(piece, _)| piece).take(2).eq([Piece::Name])
        {
            return Err(self.fault("wrong-type", "text-for-object").with("object", fold(text)));
        }
        self.read(index, "kind-object", symbol_name)
    }

    /// The cell whose x is at `index` and whose y follows. One that is far away is outside.
    pub(super) fn position(self, index: usize) -> Result<Position, Error> {
        let coordinate = |index: usize| {
            let real = |value: &Datum| number::to_f64(value).filter(|_| number::is_integer(value));
            self.read(index, "kind-integer", real).map(|real| real as i32)
        };
        Ok(Position::new(coordinate(index)?, coordinate(index + 1)?))
    }

    pub(super) fn direction(self, index: usize) -> Result<Direction, Error> {
        self.read(index, "kind-direction", |value| {
            Direction::ALL
                .into_iter()
                .find(|direction| symbol_name(value) == Some(direction.word()))
        })
    }
}
