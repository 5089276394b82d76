use crate::datum::Datum;

/// A word's value for its commonest arguments, which an engine may take instead of calling it.
///
/// For those arguments the word must do nothing else, and spend no fuel of its own. `None` leaves
/// the answer, or the error, to the word.
#[derive(Clone, Copy)]
pub enum Shortcut {
    Arithmetic(Calculation),
    Comparison(Comparison),
    Predicate(fn(&Datum) -> bool),
    /// Gives a part of its argument.
    Selector(fn(&Datum) -> Option<&Datum>),
}

impl Shortcut {
    pub fn arguments(self) -> usize {
        match self {
            Self::Arithmetic(_) | Self::Comparison(_) => 2,
            Self::Predicate(_) | Self::Selector(_) => 1,
        }
    }

    pub fn gives_boolean(self) -> bool {
        matches!(self, Self::Comparison(_) | Self::Predicate(_))
    }
}

/// An operation on two small integers.
#[derive(Clone, Copy)]
pub enum Calculation {
    Add,
    Subtract,
    Multiply,
    Quotient,
    Remainder,
    Modulo,
}

impl Calculation {
    #[inline(always)]
    pub fn of(self, a: isize, b: isize) -> Option<isize> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Quotient => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Modulo => (b > 0).then(|| a.rem_euclid(b)),
        }
    }
}

/// A comparison of two small integers. It has one bit for each order in which it holds.
#[derive(Clone, Copy)]
pub enum Comparison {
    Less = 0b001,
    LessOrEqual = 0b011,
    Equal = 0b010,
    GreaterOrEqual = 0b110,
    Greater = 0b100,
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, a: isize, b: isize) -> bool {
        self as u8 >> (a.cmp(&b) as i8 + 1) & 1 == 1
    }
}
