//! The checksum near the end of a file, by which Bambin knows that it wrote it and nobody edited it.
//!
//! It is `bambin:` and the 64-bit FNV-1a hash of all the file's other bytes. Stored files depend on
//! this definition.

use std::hash::Hasher;

use fnv::FnvHasher;

const LABEL: &str = "bambin:";
const DIGITS: usize = 16;

/// Where a format has room for a checksum.
#[derive(Clone, Copy)]
pub enum Place {
    /// A last line, after this sign of a comment.
    Comment(&'static str),
    /// A comment before the last closing tag.
    Markup,
    /// A last field, `checksum`.
    Json,
}

pub fn of(bytes: &[u8]) -> String {
    of_parts(bytes, &[])
}

fn of_parts(before: &[u8], after: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(before);
    hasher.write(after);
    format!("{:0DIGITS$x}", hasher.finish())
}

/// The text with its checksum.
pub fn added(text: &[u8], place: Place) -> Vec<u8> {
    let last = |wanted| text.iter().rposition(|byte| *byte == wanted).unwrap_or(text.len());
    let (at, opening, closing) = match place {
        Place::Comment(sign) => {
            let line_end = if text.ends_with(b"\n") { "" } else { "\n" };
            (text.len(), format!("{line_end}{sign} "), "\n")
        }
        Place::Markup => (last(b'<'), "<!-- ".to_owned(), " -->"),
        Place::Json => {
            let at = text[..last(b'}')].trim_ascii_end().len();
            let indent = if text[at..].starts_with(b"\n") { "\n  " } else { "" };
            (at, format!(",{indent}\"checksum\": \""), "\"")
        }
    };
    let mut file = [&text[..at], opening.as_bytes(), LABEL.as_bytes()].concat();
    let end = [closing.as_bytes(), &text[at..]].concat();
    let digits = of_parts(&file, &end);
    file.extend(digits.bytes().chain(end));
    file
}

/// Whether the file's checksum is right, if it has one.
pub fn verify(file: &[u8]) -> Option<bool> {
    let is_checksum = |window: &[u8]| {
        let digits = window.strip_prefix(LABEL.as_bytes());
        digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
    };
    let start = file.windows(LABEL.len() + DIGITS).rposition(is_checksum)? + LABEL.len();
    let (digits, after) = file[start..].split_at(DIGITS);
    Some(of_parts(&file[..start], after).as_bytes() == digits)
}
