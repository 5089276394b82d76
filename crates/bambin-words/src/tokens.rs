//! The shape of text that is still being typed, for a prompt or an editor.

mod token;

use std::ops::Range;

use logos::Logos;
use unicode_normalization::UnicodeNormalization;

pub use self::token::Token;
use crate::number::{LONGEST_NUMBER, parse_number};

/// What stands in a program where something is still to be written, as in a block's empty slot.
pub const EMPTY_SLOT: &str = "…";

/// Where the top-level forms of a text lie. A faulty form counts as one: running it says why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The bytes of each finished form.
    pub forms: Vec<Range<usize>>,
    /// Where a form starts that more text could finish.
    pub unfinished: Option<usize>,
    /// How many brackets are open at the end.
    pub depth: usize,
}

/// What a stretch of text is, for colouring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    /// A word.
    Name,
    /// A number, a boolean or a character.
    Literal,
    /// A string.
    Text,
    /// A comment.
    Comment,
    /// A quote or another sign.
    Sign,
}

/// Cuts `text` into its top-level forms.
pub fn outline(text: &str) -> Outline {
    outline_up_to(text, usize::MAX)
}

/// Stops after so many forms.
pub fn outline_up_to(text: &str, most: usize) -> Outline {
    let mut outline = Outline::default();
    for (token, bytes) in Token::lexer(text).spanned() {
        let finishes = match token {
            Ok(Token::Comment(true)) => continue,
            Ok(Token::Open | Token::OpenVector) => {
                outline.depth += 1;
                false
            }
            Ok(Token::Close) => {
                outline.depth = outline.depth.saturating_sub(1);
                true
            }
            Ok(Token::Prefix | Token::SkipNext | Token::Text(false) | Token::Comment(false)) => {
                false
            }
            _ => true,
        };
        let start = *outline.unfinished.get_or_insert(bytes.start);
        if finishes && outline.depth == 0 {
            outline.forms.push(start..bytes.end);
            outline.unfinished = None;
            if outline.forms.len() == most {
                break;
            }
        }
    }
    outline
}

/// Every token of `text`, with its bytes.
pub fn pieces(text: &str) -> impl Iterator<Item = (Piece, Range<usize>)> {
    let is_literal = |atom: &str| {
        atom.starts_with('#') || (atom.len() <= LONGEST_NUMBER && parse_number(atom, 10).is_some())
    };
    Token::lexer(text).spanned().map(move |(token, bytes)| {
        let piece = match token {
            Ok(Token::Open | Token::OpenVector) => Piece::Open,
            Ok(Token::Close) => Piece::Close,
            Ok(Token::Comment(_) | Token::SkipNext) => Piece::Comment,
            Ok(Token::Text(_)) => Piece::Text,
            Ok(Token::Character) => Piece::Literal,
            Ok(Token::Atom) if is_literal(&text[bytes.clone()]) => Piece::Literal,
            Ok(Token::Atom) => Piece::Name,
            _ => Piece::Sign,
        };
        (piece, bytes)
    })
}

/// A name as the reader keeps it: lower case, composed accents and a straight apostrophe.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.to_lowercase().replace('’', "'").nfc().collect()
    }
}

/// The object that a text names, if it is short enough and would be one name in a program.
pub fn object_name(text: &str) -> Option<String> {
    bambin_formats::words::check_object_name(text).ok()?;
    pieces(text).map(|(piece, _)| piece).take(2).eq([Piece::Name]).then(|| fold(text.trim()))
}

/// The first name of a character is the one that is printed.
pub const CHARACTER_NAMES: [(&str, char); 9] = [
    ("space", ' '),
    ("newline", '\n'),
    ("tab", '\t'),
    ("return", '\r'),
    ("null", '\0'),
    ("escape", '\x1b'),
    ("delete", '\x7f'),
    ("linefeed", '\n'),
    ("nul", '\0'),
];
