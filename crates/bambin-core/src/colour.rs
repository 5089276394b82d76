use serde::{Deserialize, Serialize};

/// The colour of paint or of the pen. It serialises as its [`word`](Self::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Colour {
    /// `rouge`
    #[serde(rename = "rouge")]
    Red,
    /// `orange`
    #[serde(rename = "orange")]
    Orange,
    /// `jaune`
    #[serde(rename = "jaune")]
    Yellow,
    /// `vert`
    #[serde(rename = "vert")]
    Green,
    /// `bleu`
    #[serde(rename = "bleu")]
    Blue,
    /// `violet`
    #[serde(rename = "violet")]
    Purple,
    /// `rose`
    #[serde(rename = "rose")]
    Pink,
    /// `marron`
    #[serde(rename = "marron")]
    Brown,
    /// `gris`
    #[serde(rename = "gris")]
    Grey,
    /// `noir`
    #[serde(rename = "noir")]
    Black,
    /// `blanc`
    #[serde(rename = "blanc")]
    White,
}

impl Colour {
    /// Every colour, in the order of a palette.
    pub const ALL: &[Self] = &[
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Brown,
        Self::Grey,
        Self::Black,
        Self::White,
    ];

    /// Its name in Bambin.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Red => "rouge",
            Self::Orange => "orange",
            Self::Yellow => "jaune",
            Self::Green => "vert",
            Self::Blue => "bleu",
            Self::Purple => "violet",
            Self::Pink => "rose",
            Self::Brown => "marron",
            Self::Grey => "gris",
            Self::Black => "noir",
            Self::White => "blanc",
        }
    }

    /// The colour that Bambin calls so.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|colour| colour.word() == word)
    }
}
