//! Code as text: how it is written, and where it stands on its line.

use std::fmt::Display;
use std::ops::Range;

use crate::Node;

/// Longer code is abridged.
const LONGEST_QUOTE: usize = 36;
const TAB: usize = 4;

/// `(head item…)`.
pub fn call(head: impl Display, items: impl IntoIterator<Item = String>) -> String {
    let items: String = items.into_iter().map(|item| format!(" {item}")).collect();
    format!("({head}{items})")
}

/// A text as a string of the language.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// The start and the end of some bytes of a text in UTF-16 units, in which a browser counts.
pub fn utf16_range(text: &str, bytes: Range<usize>) -> (usize, usize) {
    let from = text[..bytes.start].encode_utf16().count();
    (from, from + text[bytes].encode_utf16().count())
}

impl Node<'_> {
    /// Its text, or only its first word if it is a long list.
    pub fn abridged(self) -> String {
        let is_long = self.text().len() > LONGEST_QUOTE || self.text().contains('\n');
        match self.head() {
            Some(head) if is_long => format!("({} …)", head.name().unwrap_or("…")),
            _ => self.text().to_owned(),
        }
    }

    /// How many line ends lie in the spaces before it, up to 2.
    pub fn lines_before(self) -> usize {
        let span = self.span();
        let spaces = span.source().text()[..self.start()].chars().rev();
        spaces.take_while(|it| it.is_whitespace()).filter(|it| *it == '\n').take(2).count()
    }
}

/// Where a token stands on its line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Indentation {
    /// From 0. A tab goes to the next multiple of 4.
    pub column: usize,
    /// The column of the first token of its line.
    pub indent: usize,
    /// Whether it is that first token.
    pub starts_line: bool,
    /// Whether an empty line lies between it and the token before.
    pub follows_blank_line: bool,
}

impl Indentation {
    /// That of a token that starts `between` after the start of this one.
    pub fn after(self, between: &str, starts_line: bool) -> Self {
        let (start, line) =
            between.rsplit_once('\n').map_or((self.column, between), |(_, line)| (0, line));
        let advance = |column: usize, letter| {
            if letter == '\t' { (column / TAB + 1) * TAB } else { column + 1 }
        };
        let column = line.chars().fold(start, advance);
        let mut inner_lines = between.split('\n').skip(1).collect::<Vec<_>>();
        inner_lines.pop();
        Self {
            column,
            indent: if starts_line { column } else { self.indent },
            starts_line,
            follows_blank_line: inner_lines.iter().any(|line| line.trim().is_empty()),
        }
    }
}
