//! Conditions: `not` binds tightest, then `&`, then `/`.

use bambin_core::gal::{Category, Condition, Key, Way};
use bambin_messages::{composed, message};

use super::arguments::{Call, Missing};
use super::parser::{Parser, Span};
use super::tokens::Token;
use super::vocabulary::{ACTIONS, TESTS, Test, look_up};
use crate::{Fault, Message};

/// Words a warning about that part of a condition.
type Advice = fn(&str) -> Message;

impl Parser<'_> {
    /// The course's parsers have no precedence: an operator takes all that is on its right.
    pub(super) fn condition(&mut self) -> Result<Condition, Fault> {
        let (mut any, mut all) = (Vec::new(), Vec::new());
        let mut doubt: Option<(Advice, Span)> = None;
        let mut group_start = self.span().start;
        loop {
            let (start, is_negated) = (self.span().start, self.is_at_negation());
            all.push(self.factor()?);
            let operator = self.token;
            if is_negated && matches!(operator, Token::And | Token::Slash) {
                doubt.get_or_insert((|part| message!("gal-precedence-not", part), start..self.end));
            }
            if operator == Token::Slash && all.len() > 1 {
                doubt.get_or_insert((
                    |part| message!("gal-precedence-and", part),
                    group_start..self.end,
                ));
            }
            if !self.accept(Token::And) {
                any.push(joined(std::mem::take(&mut all), Condition::All));
                if !self.accept(Token::Slash) {
                    break;
                }
                group_start = self.span().start;
            }
        }
        if let Some((advice, span)) = doubt {
            let part = self.text(span.clone());
            self.faults.push(Fault::new("precedence", advice(part), span).into_warning());
        }
        Ok(joined(any, Condition::Any))
    }

    fn is_at_negation(&self) -> bool {
        self.token == Token::Bang || self.next_text().eq_ignore_ascii_case("not")
    }

    fn factor(&mut self) -> Result<Condition, Fault> {
        let opener = self.span();
        if self.is_at_negation() {
            self.advance();
            return Ok(Condition::Not(Box::new(self.nested(&opener, Self::factor)?)));
        }
        if self.accept(Token::Open) {
            let inner = self.nested(&opener, Self::condition)?;
            self.close(opener)?;
            return Ok(inner);
        }
        self.test()
    }

    fn test(&mut self) -> Result<Condition, Fault> {
        let mut call = self.call(|found| message!("gal-expected-condition", found))?;
        let Some(test) = look_up(TESTS, call.name) else {
            let word = call.name;
            let message = match look_up(ACTIONS, word) {
                Some(_) => message!("gal-action-as-condition", word),
                None => {
                    let near = self.near(word, TESTS.iter().map(|(name, _)| *name));
                    message!("gal-unknown-condition", word, near)
                }
            };
            self.faults.push(Fault::new("unknown-word", message, call.span));
            return Ok(Condition::True);
        };
        let condition = match test {
            Test::True => Condition::True,
            Test::Key => self.key(&mut call),
            Test::MyDir => Condition::MyDir(self.seen_way(&mut call).unwrap_or_else(|| {
                self.missing(&mut call, Missing::Direction("_"));
                Way::Any
            })),
            Test::Cell | Test::Closest => self.way_and_category(&mut call, test),
            Test::Got => self.got(&mut call),
            Test::GotPower => Condition::Got(Category::Power, 1),
            Test::GotStuff => Condition::Got(Category::Stuff, 1),
            Test::Struck => Condition::Struck(self.seen_way(&mut call).unwrap_or(Way::Any)),
            Test::Pushed => Condition::Pushed(self.seen_way(&mut call).unwrap_or(Way::Any)),
        };
        self.warn_of_unused(call);
        Ok(condition)
    }

    fn key(&mut self, call: &mut Call) -> Condition {
        if call.arguments.is_empty() {
            self.missing(call, Missing::Key);
            return Condition::Key(None);
        }
        let argument = call.arguments.remove(0);
        match Key::named(&composed(argument.text)) {
            None if argument.text != "_" && !argument.text.starts_with('$') => {
                self.faults.push(
                    Fault::new(
                        "argument",
                        message!("gal-unknown-key", word = argument.text),
                        argument.span,
                    )
                    .into_warning(),
                );
                Condition::Not(Box::new(Condition::True))
            }
            key => Condition::Key(key),
        }
    }

    fn got(&mut self, call: &mut Call) -> Condition {
        let can_be_had = |category: &Category| {
            category.can_be_given() || matches!(category, Category::Stuff | Category::Anything)
        };
        let category = call.take(|argument| argument.category().filter(can_be_had));
        if category.is_none() {
            self.missing(call, Missing::Category("Power"));
        }
        let least = call.take(|argument| u32::try_from(argument.number()?).ok());
        Condition::Got(category.unwrap_or(Category::Power), least.unwrap_or(1))
    }
}

/// A list of one is that one.
pub(super) fn joined<T>(mut parts: Vec<T>, join: fn(Vec<T>) -> T) -> T {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}
