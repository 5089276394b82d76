use std::ops::Range;

use logos::Logos;

/// The three world formats share their tokens.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[[\s\u{feff}\u{200b}]--\n]+")]
pub(super) enum Kind {
    #[token("\n")]
    LineEnd,
    #[regex(r"#[^\n]*", allow_greedy = true)]
    Comment,
    #[regex(r"[()\[\]{},;:=]")]
    Punctuation,
    #[regex(r"[^\s\u{feff}\u{200b}#()\[\]{},;:=]+")]
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether this is one of `words`, in any letter case.
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }
}

/// The tokens of `text`, which stands at `offset` in its file.
pub(super) fn tokens(text: &str, offset: usize) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut lexer = Kind::lexer(text);
    std::iter::from_fn(move || {
        let kind = lexer.next()?.unwrap_or(Kind::Word);
        Some(Token { kind, text: lexer.slice(), start: offset + lexer.span().start })
    })
}
