//! Names of pupils, courses and files, as people and systems spell them.

use std::cmp::Ordering;

use bambin_messages::{printable, without_accents};
use unicode_normalization::UnicodeNormalization;

/// Leaves room for a number, an extension and `.ancien-1` within a file system's 255 bytes.
const LONGEST_STEM: usize = 120;

/// Windows gives these names to devices, whatever their extension.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// A name on one line, with single spaces and composed accents. macOS decomposes those of files.
pub fn tidy(name: &str) -> String {
    let words = Vec::from_iter(name.split_whitespace());
    printable(&words.join(" ")).nfc().collect()
}

/// What is left of a name without its case and its accents.
pub fn folded(name: &str) -> String {
    without_accents(&tidy(name).to_lowercase()).replace('’', "'")
}

/// Alphabetical order, in which `Émile` comes before `Fanny` and `2` before `10`.
pub fn natural_order(first: &str, second: &str) -> Ordering {
    alphanumeric_sort::compare_str(folded(first), folded(second)).then_with(|| first.cmp(second))
}

/// A name as the start of a file's name that every system accepts, and that is never a path.
///
/// ```
/// assert_eq!(bambin_classroom::names::file_stem("../Léa: 6B"), "_._Léa_ 6B");
/// ```
pub fn file_stem(name: &str) -> String {
    let name = tidy(name).replace(|sign| r#"/\:*?"<>|"#.contains(sign), "_");
    let fitting = name.char_indices().take_while(|(at, _)| *at < LONGEST_STEM);
    let name: String = fitting.map(|(_, letter)| letter).collect();
    let name = name.trim_end_matches([' ', '.']);
    let start = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = matches!(start.as_bytes(), [b'c', b'o', b'm', last] | [b'l', b'p', b't', last] if last.is_ascii_digit());
    if start.is_empty() || is_port || DEVICES.contains(&start.as_str()) {
        format!("_{}", name.strip_prefix('.').unwrap_or(name))
    } else {
        name.to_owned()
    }
}

/// The name without that ending, in any letter case.
pub(crate) fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (start, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(start)
}

/// At most `length` characters, then an ellipsis if there were more.
#[cfg(feature = "teacher")]
pub(crate) fn beginning(text: &str, length: usize) -> String {
    text.char_indices()
        .nth(length)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_stem_is_one_visible_ordinary_name() {
        for (name, stem) in [
            ("E\u{301}lise  d'Arc", "Élise d'Arc"),
            ("..", "_"),
            ("", "_"),
            ("a\\b\n/c.", "a_b _c"),
            ("Aux", "_Aux"),
            ("com1.x", "_com1.x"),
            ("Constance", "Constance"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
        assert_eq!(file_stem(&"é".repeat(500)), "é".repeat(60));
    }

    #[test]
    fn order_ignores_accents_and_reads_numbers() {
        let mut names = ["Fanny", "10-a", "émile", "2a-b", "2-b", "Eve"];
        names.sort_by(|first, second| natural_order(first, second));
        assert_eq!(names, ["2-b", "2a-b", "10-a", "émile", "Eve", "Fanny"]);
    }
}
