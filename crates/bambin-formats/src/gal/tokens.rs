use logos::{FilterResult, Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0b\x0c\x1a\u{a0}\u{202f}\u{feff}]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
pub(super) enum Token {
    /// A name, a number or `_`: which one depends on where it stands.
    #[regex(r"-?[A-Za-z0-9_\u{c0}-\u{24f}\u{300}-\u{36f}]+")]
    Word,
    #[regex(r"\$[A-Za-z0-9_]*(\.[A-Za-z0-9_]+)?")]
    Dollar,
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("*")]
    Star,
    #[token(":")]
    Colon,
    #[token("|")]
    Bar,
    #[token("?")]
    Question,
    #[token("&")]
    And,
    #[token("/")]
    Slash,
    #[token(";")]
    Semicolon,
    #[token("!")]
    Bang,
    #[token(",")]
    Comma,
    #[token("%")]
    Percent,
    #[regex("[°º]")]
    Degrees,
    #[regex("[@#]")]
    Sign,
    /// Only a comment that never ends gets this far.
    #[token("/*", skip_comment)]
    OpenComment,
    /// A character that means nothing in GAL.
    Stray,
    End,
}

fn skip_comment(lexer: &mut Lexer<Token>) -> FilterResult<(), ()> {
    let end = lexer.remainder().find("*/");
    lexer.bump(end.map_or(lexer.remainder().len(), |end| end + 2));
    if end.is_some() { FilterResult::Skip } else { FilterResult::Emit(()) }
}
