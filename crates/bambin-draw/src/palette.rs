//! How each colour of paint or pen is shown.

use bambin_core::Colour;

pub(super) struct Shade {
    /// Tells it from the others in a terminal, without colour vision.
    pub letter: char,
    /// Among a terminal's 256 colours.
    pub ansi: u8,
    #[cfg_attr(not(feature = "svg"), expect(dead_code))]
    pub rgb: &'static str,
    /// Whether white is easier to read on it than black.
    pub is_dark: bool,
}

pub(super) fn shade(colour: Colour) -> Shade {
    let (letter, ansi, rgb, is_dark) = match colour {
        Colour::Red => ('R', 160, "#dc2f2f", true),
        Colour::Orange => ('O', 208, "#fb9224", false),
        Colour::Yellow => ('J', 226, "#fde047", false),
        Colour::Green => ('V', 40, "#4cbb57", false),
        Colour::Blue => ('B', 26, "#2570d8", true),
        Colour::Purple => ('I', 91, "#8637b5", true),
        Colour::Pink => ('S', 218, "#f9a8cf", false),
        Colour::Brown => ('M', 94, "#7d4e2d", true),
        Colour::Grey => ('G', 247, "#a3a8ae", false),
        Colour::White => ('L', 231, "#fff", false),
        _ => ('N', 16, "#23272e", true),
    };
    Shade { letter, ansi, rgb, is_dark }
}
