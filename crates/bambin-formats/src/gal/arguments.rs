//! A condition or an action as it is written: a name, and arguments that mean nothing yet.

use bambin_core::Turn;
use bambin_core::gal::{Category, Way};
use bambin_messages::message;

use super::parser::{Expected, Parser, Span};
use super::tokens::Token;
use super::vocabulary::{CATEGORIES, WAYS, look_up};
use crate::Fault;

/// No word has a use for more, and only the first unused one is reported.
const MOST_ARGUMENTS: usize = 8;

pub(super) struct Call<'a> {
    pub(super) name: &'a str,
    pub(super) span: Span,
    /// Those that have found no use so far.
    pub(super) arguments: Vec<Argument<'a>>,
}

#[derive(Clone)]
pub(super) struct Argument<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    Degrees,
    Opposite,
}

/// An argument that a call lacks, with the one that stands in for it.
pub(super) enum Missing {
    Direction(&'static str),
    Category(&'static str),
    Key,
}

impl Call<'_> {
    /// Uses up the first argument that `read` can read.
    pub(super) fn take<T>(&mut self, read: impl Fn(&Argument) -> Option<T>) -> Option<T> {
        let mut arguments = self.arguments.iter().enumerate();
        let (rank, value) = arguments.find_map(|(rank, argument)| Some((rank, read(argument)?)))?;
        self.arguments.remove(rank);
        Some(value)
    }
}

impl Argument<'_> {
    pub(super) fn is_variable(&self) -> bool {
        self.form == Form::Opposite
            || matches!(self.text, "d" | "c" | "e")
            || self.text.starts_with('$')
    }

    pub(super) fn number(&self) -> Option<i32> {
        integer(self.text).filter(|_| self.form == Form::Plain)
    }

    /// The argument as a direction that is no variable.
    pub(super) fn way(&self) -> Option<Way> {
        match self.form {
            Form::Degrees => self.angle(),
            _ => look_up(WAYS, self.text).filter(|_| !self.is_variable()),
        }
    }

    /// Quarter turns, clockwise.
    pub(super) fn angle(&self) -> Option<Way> {
        let degrees = integer(self.text).filter(|degrees| degrees % 90 == 0)?;
        let turns = [Turn::Front, Turn::Right, Turn::Back, Turn::Left];
        Some(turns[(degrees / 90).rem_euclid(4) as usize].into())
    }

    /// The argument as a category that is no variable.
    pub(super) fn category(&self) -> Option<Category> {
        let mut known = Category::ALL.iter().copied();
        let by_symbol = known.find(|category| category.symbol().eq_ignore_ascii_case(self.text));
        by_symbol.or_else(|| look_up(CATEGORIES, self.text)).filter(|_| !self.is_variable())
    }
}

/// A number too large to matter is as large as it can be.
pub(super) fn integer(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let largest = if digits.len() < text.len() { -i32::MAX } else { i32::MAX };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(largest))
}

impl<'a> Parser<'a> {
    pub(super) fn call(&mut self, wanted: Expected) -> Result<Call<'a>, Fault> {
        let span = self.expect(Token::Word, wanted)?;
        let mut call = Call { name: self.text(span.clone()), span, arguments: Vec::new() };
        let open = self.span();
        if self.accept(Token::Open) && !self.accept(Token::Close) {
            loop {
                call.arguments.push(self.argument()?);
                call.arguments.truncate(MOST_ARGUMENTS);
                if !self.accept(Token::Comma) {
                    break;
                }
            }
            if matches!(self.token, Token::Word | Token::Sign | Token::Dollar) {
                return Err(self.unexpected(|found| message!("gal-expected-comma", found)));
            }
            self.close(open)?;
        }
        Ok(call)
    }

    fn argument(&mut self) -> Result<Argument<'a>, Fault> {
        let start = self.span().start;
        let mut text = self.atom()?;
        let (mut form, open) = (Form::Plain, self.span());
        if text.eq_ignore_ascii_case("opposite") && self.accept(Token::Open) {
            (text, form) = (self.atom()?, Form::Opposite);
            self.close(open)?;
        } else if integer(text).is_some()
            && !self.accept(Token::Percent)
            && self.accept(Token::Degrees)
        {
            form = Form::Degrees;
        }
        Ok(Argument { text, span: start..self.end, form })
    }

    fn atom(&mut self) -> Result<&'a str, Fault> {
        if !matches!(self.token, Token::Word | Token::Sign | Token::Dollar) {
            return Err(self.unexpected(|found| message!("gal-expected-argument", found)));
        }
        let span = self.advance();
        Ok(self.text(span))
    }

    /// Warns that an argument is missing. One that was written and fits nowhere is
    /// taken to be the culprit.
    pub(super) fn missing(&mut self, call: &mut Call, missing: Missing) {
        let culprit = call.take(|argument| Some(argument.span.clone()));
        let word = culprit.clone().map_or("none", |span| self.text(span));
        let name = call.name;
        let message = match missing {
            Missing::Direction(instead) => message!("gal-missing-direction", name, word, instead),
            Missing::Category(instead) => message!("gal-missing-category", name, word, instead),
            Missing::Key => message!("gal-missing-key", name),
        };
        self.faults.push(
            Fault::new("argument", message, culprit.unwrap_or(call.span.clone())).into_warning(),
        );
    }

    pub(super) fn warn_of_unused(&mut self, call: Call) {
        if let Some(unused) = call.arguments.first() {
            let word = self.text(unused.span.clone());
            self.faults.push(
                Fault::new(
                    "argument",
                    message!("gal-unused-argument", name = call.name, word),
                    unused.span.clone(),
                )
                .into_warning(),
            );
        }
    }
}
