//! The one layer that turns a message into French or English. The texts are in `locales/`.

mod catalogue;

use std::borrow::Cow;

pub use self::catalogue::Catalogue;

/// The `.ftl` files of those names in the calling crate's `locales/`, for a [`Catalogue`].
#[doc(hidden)]
#[macro_export]
macro_rules! both_languages {
    ($($file:literal),* $(,)?) => {
        &[$([
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/fr/", $file)),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $file)),
        ]),*]
    };
}

/// The library's messages.
pub static MESSAGES: Catalogue = Catalogue::new(both_languages![
    "files.ftl",
    "syntax.ftl",
    "running.ftl",
    "turtle.ftl",
    "sketch.ftl",
    "help.ftl",
    "draw.ftl",
    "exercise.ftl",
    "gal.ftl",
    "scenes.ftl",
    "gvr.ftl",
    "world-files.ftl",
]);

/// `text` with a visible sign for each character that a terminal would obey rather than show.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_order = |letter: char| {
        (letter.is_control() && !matches!(letter, '\n' | '\t'))
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(is_order) { text.replace(is_order, "\u{fffd}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::{MESSAGES, printable};

    #[test]
    fn both_languages_say_the_same_things() {
        assert_eq!(MESSAGES.flaws(), Vec::<String>::new());
    }

    #[test]
    fn escape_sequences_are_defused() {
        assert_eq!(printable("a\x1b[2J\tb\n"), "a\u{fffd}[2J\tb\n");
    }
}
