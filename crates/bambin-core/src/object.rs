use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A kind of object, such as `pomme`. Clones share one name, and a world keeps one per kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Object(Arc<str>);

impl Object {
    /// The name of the object that blocks its cell.
    pub const WALL: &str = "mur";
    /// The name of a beeper from Guido van Robot or Karel.
    pub const BEEPER: &str = "sonnette";

    /// The object of that name.
    pub fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// The name, as programs write it.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl std::borrow::Borrow<str> for Object {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
