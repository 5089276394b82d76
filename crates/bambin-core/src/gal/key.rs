use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Each key's name, then its other spellings in lower case.
const NAMED: [(&str, &[&str]); 14] = [
    ("SPACE", &["espace", " "]),
    ("ENTER", &["entree", "entrée"]),
    ("FU", &["up", "haut"]),
    ("FD", &["down", "bas"]),
    ("FL", &["left", "gauche"]),
    ("FR", &["right", "droite"]),
    ("LBP", &["leftbuttonpressed", "leftbuttonpress"]),
    ("LBR", &["leftbuttonreleased", "leftbuttonrelease"]),
    ("MBP", &["middlebuttonpressed", "middlebuttonpress"]),
    ("MBR", &["middlebuttonreleased", "middlebuttonrelease"]),
    ("RBP", &["rightbuttonpressed", "rightbuttonpress"]),
    ("RBR", &["rightbuttonreleased", "rightbuttonrelease"]),
    ("WLU", &["wheelup"]),
    ("WLD", &["wheeldown"]),
];

/// A key of the keyboard, or something that the mouse does.
///
/// ```
/// use bambin_core::gal::Key;
///
/// assert_eq!(Key::named("haut"), Key::named("FU"));
/// assert_eq!(Key::named("Z").unwrap().name(), "z");
/// assert_eq!(Key::named("Escape"), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Key(Arc<str>);

impl Key {
    /// A letter, a number, or one of the [`names`](Self::names), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let lower = name.to_lowercase();
        let mut letters = lower.chars();
        if letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none() {
            return Some(Self(lower.into()));
        }
        if let Ok(number) = lower.parse::<i64>() {
            return Some(Self(number.to_string().into()));
        }
        let bare = lower.replace('_', "").replace("mouse", "");
        let (name, _) = NAMED
            .iter()
            .find(|(name, others)| name.eq_ignore_ascii_case(&bare) || others.contains(&&*bare))?;
        Some(Self((*name).into()))
    }

    /// The keys that are neither letters nor numbers: `SPACE`, `ENTER`, the arrows and the mouse.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|(name, _)| *name)
    }

    /// How GAL writes it.
    pub fn name(&self) -> &str {
        &self.0
    }
}
