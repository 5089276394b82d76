//! How names are spelt.

use unicode_normalization::UnicodeNormalization;

/// What stands in a program where something is still to be written, as in a block's empty slot.
pub const EMPTY_SLOT: &str = "…";

/// The first name of a character is the one that is printed.
pub const CHARACTER_NAMES: [(&str, char); 15] = [
    ("space", ' '),
    ("newline", '\n'),
    ("tab", '\t'),
    ("return", '\r'),
    ("null", '\0'),
    ("escape", '\x1b'),
    ("delete", '\x7f'),
    ("linefeed", '\n'),
    ("nul", '\0'),
    ("page", '\x0c'),
    ("backspace", '\x08'),
    ("alarm", '\x07'),
    ("rubout", '\x7f'),
    ("altmode", '\x1b'),
    ("nl", '\n'),
];

/// A name as the reader keeps it: lower case, composed accents and a straight apostrophe.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.to_lowercase().replace('’', "'").nfc().collect()
    }
}
