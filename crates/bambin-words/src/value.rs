mod conversions;
mod copying;

use std::fmt;

pub use self::conversions::FromValue;

/// A value of a program, copied out of the interpreter or on its way in.
///
/// It displays as the prompt shows it.
///
/// ```
/// use bambin::{Interpreter, Value};
///
/// let value: Value = Interpreter::new().eval(r#"(list 1 "a" (peut-avancer?))"#)?;
/// assert_eq!(value, Value::List(vec![1.into(), "a".into(), true.into()]));
/// assert_eq!(value.to_string(), r#"(1 "a" oui)"#);
/// # Ok::<(), bambin::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// What an action or a definition gives.
    #[default]
    Nothing,
    /// `oui` or `non`.
    Bool(bool),
    /// An exact whole number.
    Integer(i64),
    /// An inexact number.
    Real(f64),
    /// A character.
    Char(char),
    /// A string.
    Text(String),
    /// A symbol, such as an object or a direction.
    Symbol(String),
    /// A proper list.
    List(Vec<Value>),
    /// A vector.
    Vector(Vec<Value>),
    /// Anything else, as the prompt shows it: a procedure, a fraction, a huge integer, a dotted
    /// pair, or data too deep or too large to copy. It cannot go back into a program.
    Other(String),
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (opening, items) = match self {
            Self::List(items) => ("(", items),
            Self::Vector(items) => ("#(", items),
            Self::Other(text) | Self::Symbol(text) => return formatter.write_str(text),
            atom => return formatter.write_str(&atom.atom_text()),
        };
        formatter.write_str(opening)?;
        for (index, item) in items.iter().enumerate() {
            write!(formatter, "{}{item}", if index == 0 { "" } else { " " })?;
        }
        formatter.write_str(")")
    }
}
