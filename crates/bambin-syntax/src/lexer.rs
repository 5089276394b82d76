use logos::{Lexer, Logos};

/// A piece of Scheme text. One that is never closed runs to the end.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[\s\u{feff}\u{200b}]")]
pub enum Token {
    /// `(` or `[`.
    #[token("(")]
    #[token("[")]
    Open,
    /// `#(`.
    #[token("#(")]
    OpenVector,
    /// `)` or `]`.
    #[token(")")]
    #[token("]")]
    Close,
    /// A quote, a quasiquote or an unquote.
    #[regex("'|`|,|,@")]
    Prefix,
    /// `#;`, which makes a comment of the next form.
    #[token("#;")]
    SkipNext,
    /// A comment, and whether it is closed.
    #[token(";", line_comment)]
    #[token("#|", block_comment)]
    Comment(bool),
    /// A string, and whether it is closed.
    #[token("\"", string)]
    Text(bool),
    /// `#\a`.
    #[token("#\\", character)]
    Character,
    /// A quotation mark from a word processor.
    #[regex("[“”„«»‘’‚´]")]
    FancyQuote,
    /// `{` or `}`.
    #[regex("[{}]")]
    Brace,
    /// A name, a number or a boolean.
    #[regex(r#"[^\s\u{feff}\u{200b}()\[\]{}";'`,“”„«»‘’‚´]"#, atom)]
    #[token("#!", header)]
    #[token("#lang", header)]
    #[token("#reader", header)]
    Atom,
}

/// An apostrophe does not end a word: children write `jusqu'au-mur`.
fn ends_atom(letter: char) -> bool {
    letter.is_whitespace() || "\u{feff}\u{200b}()[]{}\";`,“”„«»‘‚´".contains(letter)
}

fn skip_until(lexer: &mut Lexer<'_, Token>, ends: impl Fn(char) -> bool) {
    lexer.bump(lexer.remainder().find(ends).unwrap_or(lexer.remainder().len()));
}

fn atom(lexer: &mut Lexer<'_, Token>) {
    skip_until(lexer, ends_atom);
}

/// `#lang`, `#reader` and `#!` start comments for other systems, at the start of a line.
fn header(lexer: &mut Lexer<'_, Token>) -> Token {
    let (before, rest) = (&lexer.source()[..lexer.span().start], lexer.remainder());
    let is_first_on_line = before.is_empty() || before.ends_with('\n');
    let is_block = lexer.slice() == "#!" && rest.starts_with(char::is_whitespace);
    let is_header = match lexer.slice() {
        "#!" => before.is_empty() || is_block || rest.starts_with("r6rs"),
        _ => rest.starts_with([' ', '\t', '(']),
    };
    if !is_first_on_line || !is_header {
        atom(lexer);
        return Token::Atom;
    }
    // Guile's and SCM's go on until a line that ends with `!#`.
    if lexer.slice() == "#!" && (before.is_empty() || is_block) {
        let mut length = 0;
        for line in rest.split_inclusive('\n') {
            length += line.len();
            if line.trim_end().ends_with("!#") {
                lexer.bump(length);
                return Token::Comment(true);
            }
        }
        if !before.is_empty() {
            lexer.bump(length);
            return Token::Comment(false);
        }
    }
    line_comment(lexer);
    Token::Comment(true)
}

fn character(lexer: &mut Lexer<'_, Token>) {
    let Some(first) = lexer.remainder().chars().next() else { return };
    lexer.bump(first.len_utf8());
    if first.is_alphanumeric() {
        atom(lexer);
    }
}

fn line_comment(lexer: &mut Lexer<'_, Token>) -> Option<bool> {
    skip_until(lexer, |letter| letter == '\n');
    Some(true)
}

fn block_comment(lexer: &mut Lexer<'_, Token>) -> Option<bool> {
    let rest = lexer.remainder().as_bytes();
    let (mut at, mut depth) = (0, 1_usize);
    while depth > 0 && at < rest.len() {
        (at, depth) = match rest[at..] {
            [b'|', b'#', ..] => (at + 2, depth - 1),
            [b'#', b'|', ..] => (at + 2, depth + 1),
            _ => (at + 1, depth),
        };
    }
    lexer.bump(at);
    Some(depth == 0)
}

fn string(lexer: &mut Lexer<'_, Token>) -> Option<bool> {
    let mut escaped = false;
    let end = lexer.remainder().bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    lexer.bump(end.map_or(lexer.remainder().len(), |end| end + 1));
    Some(end.is_some())
}
