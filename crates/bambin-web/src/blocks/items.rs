//! The forms and comments of a text that the reader accepts, as runs of its tokens.

use std::ops::Range;

use bambin_syntax::{Piece, pieces};

pub const SKIP_NEXT: &str = "#;";

pub struct Token {
    piece: Piece,
    bytes: Range<usize>,
}

pub fn tokens(text: &str) -> Vec<Token> {
    pieces(text).map(|(piece, bytes)| Token { piece, bytes }).collect()
}

/// One form or one comment.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    program: &'a str,
    tokens: &'a [Token],
}

pub fn items<'a>(program: &'a str, mut tokens: &'a [Token]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let (first, rest) = tokens.split_at(length_of_first(program, tokens));
        items.push(Item { program, tokens: first });
        tokens = rest;
    }
    items
}

fn length_of_first(program: &str, tokens: &[Token]) -> usize {
    let (mut forms_wanted, mut depth) = (1, 0_usize);
    for (index, token) in tokens.iter().enumerate() {
        let skips = &program[token.bytes.clone()] == SKIP_NEXT;
        match token.piece {
            Piece::Comment if index == 0 && !skips => return 1,
            Piece::Comment => forms_wanted += usize::from(skips && index > 0 && depth == 0),
            Piece::Open => depth += 1,
            Piece::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 && !matches!(token.piece, Piece::Comment | Piece::Sign) {
            forms_wanted -= 1;
            if forms_wanted == 0 {
                return index + 1;
            }
        }
    }
    tokens.len()
}

impl<'a> Item<'a> {
    pub fn bytes(self) -> Range<usize> {
        self.tokens[0].bytes.start..self.tokens[self.tokens.len() - 1].bytes.end
    }

    pub fn text(self) -> &'a str {
        &self.program[self.bytes()]
    }

    /// Its number of tokens.
    pub fn size(self) -> usize {
        self.tokens.len()
    }

    pub fn lines_before(self) -> usize {
        let spaces = self.program[..self.bytes().start].chars().rev();
        spaces.take_while(|it| it.is_whitespace()).filter(|it| *it == '\n').take(2).count()
    }

    pub fn is_comment(self) -> bool {
        self.tokens[0].piece == Piece::Comment
    }

    pub fn is_string(self) -> bool {
        self.tokens[0].piece == Piece::Text
    }

    pub fn name(self) -> Option<&'a str> {
        (self.tokens[0].piece == Piece::Name).then(|| self.text()).filter(|name| *name != ".")
    }

    /// Whether it is one short word, quoted or not: `n`, `3` or `'obstacle`.
    pub fn is_word(self) -> bool {
        let is_atom = matches!(self.tokens[self.size() - 1].piece, Piece::Name | Piece::Literal);
        is_atom
            && !self.is_comment()
            && self.size() <= 2
            && !self.text().contains(char::is_whitespace)
    }

    /// What it holds, if it is in round or square brackets.
    pub fn list(self) -> Option<Vec<Self>> {
        let inside = self.text().starts_with(['(', '[']).then(|| &self.tokens[1..self.size() - 1]);
        Some(items(self.program, inside?))
    }

    /// The quote or the `#;` that it starts with, and the form to which that applies.
    pub fn prefixed(self) -> Option<(&'a str, Self)> {
        let (first, rest) = self.tokens.split_first()?;
        let form = (first.piece != Piece::Open).then(|| items(self.program, rest).pop())??;
        Some((&self.program[first.bytes.clone()], form))
    }

    /// The name at the head of a list in round brackets and without a dot, and what follows it.
    pub fn call(self) -> Option<(&'a str, Vec<Self>)> {
        let mut items = self.list().filter(|_| self.text().starts_with('('))?;
        let head = items.first()?.name()?;
        items.remove(0);
        items.iter().all(|item| item.text() != ".").then_some((head, items))
    }
}
