use std::borrow::Cow;

/// `text` with a visible sign for each character that a terminal would obey rather than show.
///
/// ```
/// assert_eq!(bambin_messages::printable("a\x1b[2J\tb\n"), "a\u{fffd}[2J\tb\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_control = |letter: char| {
        (letter.is_control() && !matches!(letter, '\n' | '\t'))
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(is_control) {
        text.replace(is_control, "\u{fffd}").into()
    } else {
        text.into()
    }
}
