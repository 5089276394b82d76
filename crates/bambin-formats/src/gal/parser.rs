//! A cursor over the tokens, and the faults found on the way.

use std::ops::Range;

use bambin_messages::message;
use logos::{Lexer, Logos};

use super::slots::Variable;
use super::tokens::Token;
use crate::parsed::Faults;
use crate::{Fault, Message, nearest};

const MAX_NESTING: usize = 256;

pub(super) type Span = Range<usize>;

/// Says what should stand here, given a phrase for what does.
pub(super) type Expected = fn(Message) -> Message;

pub(super) struct Parser<'a> {
    lexer: Lexer<'a, Token>,
    /// The next token, not yet consumed.
    pub(super) token: Token,
    /// Where the last consumed token ends.
    pub(super) end: usize,
    depth: usize,
    /// Those of the transition being read.
    pub(super) variables: Vec<Variable<'a>>,
    pub(super) faults: Faults,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (lexer, faults) = (Token::lexer(text), Faults::default());
        let mut parser =
            Self { lexer, token: Token::End, end: 0, depth: 0, variables: Vec::new(), faults };
        parser.advance();
        parser
    }

    /// The place of the next token. The end of the file is shown just after the last one.
    pub(super) fn span(&self) -> Span {
        if self.token == Token::End { self.end..self.end } else { self.lexer.span() }
    }

    pub(super) fn text(&self, span: Span) -> &'a str {
        self.lexer.source().get(span).unwrap_or_default()
    }

    pub(super) fn next_text(&self) -> &'a str {
        self.text(self.span())
    }

    /// Consumes the next token, and returns its place.
    pub(super) fn advance(&mut self) -> Span {
        let span = self.span();
        self.end = span.end;
        self.token = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Stray));
        span
    }

    pub(super) fn accept(&mut self, token: Token) -> bool {
        let is_there = self.token == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    pub(super) fn expect(&mut self, token: Token, wanted: Expected) -> Result<Span, Fault> {
        if self.token == token { Ok(self.advance()) } else { Err(self.unexpected(wanted)) }
    }

    pub(super) fn close(&mut self, open: Span) -> Result<(), Fault> {
        let unclosed: Expected = |found| message!("gal-unclosed-bracket", found);
        match self.token {
            Token::Stray | Token::OpenComment | Token::Close => {
                self.expect(Token::Close, unclosed).map(drop)
            }
            _ => Err(Fault::new("syntax", unclosed(self.found()), open)),
        }
    }

    pub(super) fn unexpected(&self, wanted: Expected) -> Fault {
        let span = self.span();
        let (message, span) = match self.token {
            Token::OpenComment => (message!("gal-unclosed-comment"), span.start..span.start + 2),
            Token::Stray => (message!("gal-stray", found = self.found()), span),
            _ => (wanted(self.found()), span),
        };
        Fault::new("syntax", message, span)
    }

    fn found(&self) -> Message {
        match self.token {
            Token::End => message!("gal-found-end"),
            _ => message!("gal-found", text = self.next_text()),
        }
    }

    /// Whether the next tokens are `Name(State){`.
    pub(super) fn is_at_header(&self) -> bool {
        let rest = [Token::Open, Token::Word, Token::Close, Token::OpenBrace];
        self.token == Token::Word && self.lexer.clone().take(4).eq(rest.map(Ok))
    }

    /// After an error, skips to one of those tokens, to another automaton or to the end.
    pub(super) fn skip_to(&mut self, stops: &[Token]) {
        while self.token != Token::End && !stops.contains(&self.token) && !self.is_at_header() {
            self.advance();
        }
    }

    /// Reads what follows a bracket or a `!`, which `opener` places.
    pub(super) fn nested<T>(
        &mut self,
        opener: &Span,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.depth >= MAX_NESTING {
            return Err(Fault::new(
                "size-limit",
                message!("gal-too-deep", limit = MAX_NESTING),
                opener.clone(),
            ));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// The word of `known` that is nearest to `word`, or `none`.
    pub(super) fn near(
        &self,
        word: &str,
        known: impl Iterator<Item = &'static str>,
    ) -> &'static str {
        if self.faults.is_full() { None } else { nearest(word, known) }.unwrap_or("none")
    }
}
