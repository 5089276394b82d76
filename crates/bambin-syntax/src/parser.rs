//! Where each form starts and ends. It keeps its own stack, so no text can overflow the native one.

use std::ops::Range;

use logos::{Lexer, Logos};

use crate::Token;

/// One step through a text. Every `Start` has its `End`, whatever the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// An opening bracket, or a sign such as `'` or `#;` that applies to the next form.
    Start(Token, Range<usize>),
    /// An atom, a comment, or a closing bracket that closes nothing.
    Leaf(Token, Range<usize>),
    /// The end of what started last.
    End {
        /// The closing bracket of a list. Otherwise no bytes, at the place where it ends.
        closer: Range<usize>,
        /// False for a list that is never closed, and for a sign that no whole form follows.
        is_finished: bool,
    },
}

/// The events of `text`, in order. It only reads as far as it is asked.
pub fn parse(text: &str) -> impl Iterator<Item = Event> {
    Parser { lexer: Token::lexer(text), open: Vec::new(), has_form: false, has_closer: false }
}

struct Parser<'a> {
    lexer: Lexer<'a, Token>,
    open: Vec<Token>,
    /// Whether a form has just ended, for which a sign may be waiting.
    has_form: bool,
    /// Whether the lexer is at a closing bracket that no event has told yet.
    has_closer: bool,
}

impl Iterator for Parser<'_> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let is_in_sign = matches!(self.open.last(), Some(Token::Prefix | Token::SkipNext));
        if self.has_form && is_in_sign {
            self.has_form = self.open.pop() == Some(Token::Prefix);
            return Some(end_at(self.lexer.span().end, true));
        }
        let token = if self.has_closer { Some(Ok(Token::Close)) } else { self.lexer.next() };
        let bytes = self.lexer.span();
        (self.has_form, self.has_closer) = (false, false);
        Some(match token.map(|token| token.unwrap_or(Token::Atom)) {
            None => self.open.pop().map(|_| end_at(self.lexer.source().len(), false))?,
            Some(token @ (Token::Open | Token::OpenVector | Token::Prefix | Token::SkipNext)) => {
                self.open.push(token);
                Event::Start(token, bytes)
            }
            Some(Token::Close) if self.open.pop().is_some() => {
                (self.has_form, self.has_closer) = (!is_in_sign, is_in_sign);
                match is_in_sign {
                    true => end_at(bytes.start, false),
                    false => Event::End { closer: bytes, is_finished: true },
                }
            }
            Some(token) => {
                self.has_form = token.is_form();
                Event::Leaf(token, bytes)
            }
        })
    }
}

fn end_at(at: usize, is_finished: bool) -> Event {
    Event::End { closer: at..at, is_finished }
}

impl Token {
    /// Whether a leaf is a whole form, even a faulty one.
    pub(crate) fn is_form(self) -> bool {
        !matches!(self, Self::Comment(_) | Self::Text(false))
    }

    /// Whether it is an opening bracket.
    pub fn opens_list(self) -> bool {
        matches!(self, Self::Open | Self::OpenVector)
    }
}
