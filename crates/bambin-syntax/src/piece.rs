//! Tokens, in the few classes that an editor tells apart.

use std::ops::Range;

use logos::Logos;

use crate::{LONGEST_NUMBER, Numeral, Token};

/// The class of a token.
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

impl Piece {
    pub(crate) fn of(token: Token, text: &str) -> Self {
        let is_number = || text.len() <= LONGEST_NUMBER && Numeral::parse(text, 10).is_some();
        match token {
            Token::Open | Token::OpenVector => Self::Open,
            Token::Close => Self::Close,
            Token::Comment(_) | Token::SkipNext => Self::Comment,
            Token::Text(_) => Self::Text,
            Token::Character => Self::Literal,
            Token::Atom if text.starts_with('#') || is_number() => Self::Literal,
            Token::Atom => Self::Name,
            Token::Prefix | Token::FancyQuote | Token::Brace => Self::Sign,
        }
    }
}

/// Every token of `text`, with its bytes.
pub fn pieces(text: &str) -> impl Iterator<Item = (Piece, Range<usize>)> {
    let tokens = Token::lexer(text).spanned();
    tokens.map(|(token, bytes)| {
        (Piece::of(token.unwrap_or(Token::Atom), &text[bytes.clone()]), bytes)
    })
}
