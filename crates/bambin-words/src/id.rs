//! The name under which code knows a word.

use std::fmt;

/// Names a built-in word, whatever its spelling. Its declaration makes the constant.
///
/// ```
/// use bambin::{Id, built_in_word};
///
/// assert_eq!(built_in_word("Répéter").unwrap().id(), Id::REPETER);
/// assert_eq!(format!("({} 4)", Id::REPETER), "(repeter 4)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub(crate) &'static str);

impl Id {
    /// The id of every word that a host adds. Its name is empty.
    pub const HOST: Self = Self("");

    /// The variables that follow the current world.
    #[doc(hidden)]
    pub const WORLD_VARIABLES: [Self; 3] = [Self::MONDE, Self::LIMITE_X, Self::LIMITE_Y];

    /// The word's main spelling.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0)
    }
}

impl PartialEq<Id> for str {
    fn eq(&self, id: &Id) -> bool {
        self == id.0
    }
}

impl PartialEq<Id> for &str {
    fn eq(&self, id: &Id) -> bool {
        *self == id.0
    }
}
