//! Names of pupils, courses and files, as people and systems spell them.

use std::cmp::Ordering;
use std::iter::successors;

use bambin::formats::Format;
use bambin_messages::{printable, without_accents};
use unicode_normalization::UnicodeNormalization;

pub(crate) const HAND_IN_ENDING: &str = ".bambin";

/// Leaves room for a number, an extension and `.ancien-1` within a file system's 255 bytes.
const LONGEST_STEM: usize = 120;

/// Windows gives these names to devices, whatever their extension.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// What a French or an English system calls a copy.
const COPY: [&str; 2] = ["copie", "copy"];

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

/// A path without its folders.
pub(crate) fn bare_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `a.scm.txt` is `a.scm`, and so is `a.scm (2).txt`, its copy. `a.txt` stays as it is.
pub(crate) fn without_added_txt(name: &str) -> &str {
    let has_extension =
        |stem: &&str| Format::of(stem).is_some() || without_ending(stem, HAND_IN_ENDING).is_some();
    let mut stems = successors(without_ending(name, ".txt"), |stem| without_copy_mark(stem));
    stems.find(has_extension).unwrap_or(name)
}

/// A stem without the last thing that a system added to it for a copy, if there is one.
pub(crate) fn without_copy_mark(stem: &str) -> Option<&str> {
    let is_number = |text: &str| text.parse::<u16>().is_ok();
    let is_copy = |word: &str| COPY.iter().any(|known| word.eq_ignore_ascii_case(known));
    // Browsers and Windows write `(2)`, and Linux `(copie)` or `(3rd copy)`.
    let bracketed = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    let bracketed = bracketed.filter(|(_, mark)| is_number(mark) || mark.split(' ').any(is_copy));
    // Windows writes `- Copie`, and macOS `copie`, `copie 2` or `2`.
    let last = stem.rsplit_once(' ').filter(|(_, word)| is_number(word) || is_copy(word));
    let before = bracketed.or(last).map(|(start, _)| start.trim_end_matches([' ', '-']));
    // Google Drive writes `Copie de`.
    before.or_else(|| {
        let (first, rest) = stem.split_once(' ')?;
        ["de ", "of "].iter().find_map(|of| rest.strip_prefix(of)).filter(|_| is_copy(first))
    })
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
