//! Actions: `;` binds tighter than `/` and `&`, and a percentage covers a whole sequence.

use bambin_core::gal::{Action, Category, MAX_STUFF, Plan, Way};
use bambin_messages::message;

use super::arguments::{Call, Missing, integer};
use super::conditions::joined;
use super::parser::Parser;
use super::tokens::Token;
use super::vocabulary::{ACTIONS, TESTS, look_up};
use crate::Fault;

impl Parser<'_> {
    pub(super) fn actions(&mut self) -> Result<Plan, Fault> {
        let start = self.span().start;
        let mut options = vec![self.sequence()?];
        while self.accept(Token::Slash) || self.accept(Token::And) {
            options.push(self.sequence()?);
        }
        Ok(self.choice(options, start))
    }

    fn choice(&mut self, mut options: Vec<(Option<u32>, Plan)>, start: usize) -> Plan {
        let total: u64 = options.iter().filter_map(|(percent, _)| percent.map(u64::from)).sum();
        if total > 100 {
            self.faults.push(
                Fault::new("percentages", message!("gal-over-100", total), start..self.end)
                    .into_warning(),
            );
        }
        match options[..] {
            [(None, _)] => options.remove(0).1,
            _ => Plan::Choice(options),
        }
    }

    fn sequence(&mut self) -> Result<(Option<u32>, Plan), Fault> {
        let percent = self.percentage()?;
        let mut steps = vec![self.action()?];
        while self.accept(Token::Semicolon) {
            let start = self.span().start;
            let step = (self.percentage()?, self.action()?);
            steps.push(self.choice(vec![step], start));
        }
        Ok((percent, joined(steps, Plan::Sequence)))
    }

    fn percentage(&mut self) -> Result<Option<u32>, Fault> {
        let Some(number) = integer(self.next_text()) else { return Ok(None) };
        let span = self.advance();
        self.expect(Token::Percent, |found| message!("gal-expected-percent", found))?;
        if number < 0 {
            self.faults.push(
                Fault::new("percentages", message!("gal-negative-percentage"), span).into_warning(),
            );
        }
        Ok(Some(number.max(0).unsigned_abs()))
    }

    fn action(&mut self) -> Result<Plan, Fault> {
        let opener = self.span();
        if self.accept(Token::Open) {
            let inner = self.nested(&opener, Self::actions)?;
            self.close(opener)?;
            return Ok(inner);
        }
        self.single_action()
    }

    fn single_action(&mut self) -> Result<Plan, Fault> {
        let mut call = self.call(|found| message!("gal-expected-action", found))?;
        let action = match look_up(ACTIONS, call.name) {
            Some(Action::AddPower(_)) => self.add(&mut call),
            Some(action) => action,
            None => {
                let word = call.name;
                let message = match look_up(TESTS, word) {
                    Some(_) => message!("gal-condition-as-action", word),
                    None => {
                        let near = self.near(word, ACTIONS.iter().map(|(name, _)| *name));
                        message!("gal-unknown-action", word, near)
                    }
                };
                self.faults.push(Fault::new("unknown-word", message, call.span));
                return Ok(Plan::Do(Action::Wait, Way::FRONT));
            }
        };
        let way =
            action.default_way().map(|usual| self.aimed_way(&mut call, action).unwrap_or(usual));
        self.warn_of_unused(call);
        Ok(Plan::Do(action, way.unwrap_or(Way::FRONT)))
    }

    fn add(&mut self, call: &mut Call) -> Action {
        let can_be_added =
            |category: &Category| matches!(category, Category::Power | Category::Stuff);
        let category = call.take(|argument| argument.category().filter(can_be_added));
        if category.is_none() {
            self.missing(call, Missing::Category("Power"));
        }
        let amount = call.take(|argument| argument.number()).unwrap_or(1);
        if category != Some(Category::Stuff) {
            return Action::AddPower(amount);
        }
        let allowed = amount.clamp(-MAX_STUFF, MAX_STUFF);
        if allowed != amount {
            self.faults.push(
                Fault::new(
                    "argument",
                    message!("gal-too-much-stuff", limit = MAX_STUFF),
                    call.span.clone(),
                )
                .into_warning(),
            );
        }
        Action::AddStuff(allowed)
    }
}
