//! Values on their way into and out of a program.

use bambin_messages::error;

use super::Value;
use crate::datum::{Custom, Datum, Style, custom, halves, is_nil, items, print};
use crate::meter::Meter;
use crate::runtime::Runtime;
use crate::{Error, number};

/// A [`Value`] is dropped, compared and displayed recursively.
const DEEPEST: usize = 64;

/// Shared parts are copied each time, so a small value can be huge once out.
const MOST_BYTES: usize = 64 << 20;

/// How much of a value without a Rust form is shown.
const LONGEST_OTHER: usize = 1 << 18;

impl Value {
    #[doc(hidden)]
    pub fn from_datum(datum: &Datum, meter: &mut Meter) -> Result<Self, Error> {
        let mut room = MOST_BYTES;
        let value = Self::copy(datum, 0, &mut room).unwrap_or_else(|| Self::other(datum));
        meter.spend((MOST_BYTES - room) / 16).map(|()| value)
    }

    fn copy(datum: &Datum, depth: usize, room: &mut usize) -> Option<Self> {
        *room = room.checked_sub(size_of::<Self>()).filter(|_| depth <= DEEPEST)?;
        let mut copy_all = |items: &mut dyn Iterator<Item = &Datum>| -> Option<Vec<Self>> {
            items.map(|item| Self::copy(item, depth + 1, room)).collect()
        };
        let value = match (datum, custom(datum).as_deref()) {
            (Datum::Void, _) => Self::Nothing,
            (Datum::BoolV(truth), _) => Self::Bool(*truth),
            (Datum::NumV(real), _) => Self::Real(*real),
            (Datum::CharV(letter), _) => Self::Char(*letter),
            (Datum::StringV(text) | Datum::SymbolV(text), _) if text.len() > MOST_BYTES => {
                return None;
            }
            (Datum::StringV(text), _) => Self::Text(text.to_string()),
            (Datum::SymbolV(name), _) => Self::Symbol(name.to_string()),
            (_, Some(Custom::Vector(vector))) => Self::Vector(copy_all(&mut vector.iter())?),
            (list, _) if is_nil(list) || halves(list).is_some() => {
                let mut walk = items(list);
                let copies = copy_all(&mut walk)?;
                if is_nil(walk.rest) { Self::List(copies) } else { Self::other(list) }
            }
            _ => number::to_i64(datum).map_or_else(|| Self::other(datum), Self::Integer),
        };
        if let Self::Text(text) | Self::Symbol(text) | Self::Other(text) = &value {
            *room = room.checked_sub(text.len())?;
        }
        Some(value)
    }

    fn other(datum: &Datum) -> Self {
        let mut text = String::new();
        if !print(datum, Style::Prompt, LONGEST_OTHER, &mut text) {
            text.push('…');
        }
        Self::Other(text)
    }

    #[doc(hidden)]
    pub fn to_datum(&self, runtime: &mut Runtime) -> Result<Datum, Error> {
        let mut all = |items: &[Self]| -> Result<Vec<Datum>, Error> {
            items.iter().map(|item| crate::stack::with_room(|| item.to_datum(runtime))).collect()
        };
        match self {
            Self::Text(text) => runtime.copy_string(text),
            Self::Symbol(name) => runtime.symbol(name),
            Self::List(items) => all(items).and_then(|items| runtime.list(items)),
            Self::Vector(items) => all(items).and_then(|items| runtime.vector(items.into_iter())),
            Self::Other(text) => {
                Err(error!("wrong-type", "value-cannot-enter", found = text.as_str()))
            }
            atom => Ok(atom.atom()),
        }
    }

    fn atom(&self) -> Datum {
        match self {
            Self::Bool(truth) => Datum::BoolV(*truth),
            Self::Integer(whole) => number::integer(*whole),
            Self::Real(real) => Datum::NumV(*real),
            Self::Char(letter) => Datum::CharV(*letter),
            Self::Text(text) => Datum::StringV(text.into()),
            _ => Datum::Void,
        }
    }

    pub(super) fn atom_text(&self) -> String {
        let mut text = String::new();
        print(&self.atom(), Style::Prompt, usize::MAX, &mut text);
        text
    }
}
