use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::gal::Category;
use crate::{Headings, Object};

/// What a scene decides about an entity, or about the turtle.
///
/// ```
/// let mut traits = bambin_core::Traits::default();
/// assert_eq!((traits.life, traits.energy), (3, 10));
/// traits.team = Some("rouge".into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Traits {
    /// Its team. By default the name of its automaton in lower case, or `tortue`.
    pub team: Option<Arc<str>>,
    /// What others see in it, besides an adversary or a team-mate.
    pub category: Option<Category>,
    /// The name of its picture. By default the name of its automaton in lower case.
    pub looks: Option<Arc<str>>,
    /// How many blows it can take.
    pub life: u32,
    /// How many times it can jump, hit, push or lay an egg.
    pub energy: u32,
    /// What it holds.
    pub hand: Option<Object>,
}

impl Default for Traits {
    fn default() -> Self {
        Self { team: None, category: None, looks: None, life: 3, energy: 10, hand: None }
    }
}

impl Traits {
    /// Fills in the team and the looks that were left to their default.
    pub(crate) fn with_defaults(mut self, name: &str) -> Self {
        if self.team.is_none() || self.looks.is_none() {
            let name: Arc<str> = name.to_lowercase().into();
            self.team.get_or_insert_with(|| name.clone());
            self.looks.get_or_insert(name);
        }
        self
    }
}

/// The sides that an actor guards, or was struck or pushed from, until its next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marks {
    /// The sides that it protects.
    pub guarded: Headings,
    /// The sides from which blows came.
    pub struck: Headings,
    /// The sides from which pushes came.
    pub pushed: Headings,
}
