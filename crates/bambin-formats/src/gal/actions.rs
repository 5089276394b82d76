//! Actions: `;` binds tighter than `/` and `&`, and a percentage covers a whole sequence.

use bambin_core::gal::{Action, Category, MAX_STUFF, Plan, Way};

use super::arguments::{Call, integer};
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
            let fault = Fault::warning("percentages", "gal-over-100", start..self.end);
            self.faults.push(fault.with("total", total));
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
        self.expect(Token::Percent, "gal-expected-percent")?;
        if number < 0 {
            self.faults.push(Fault::warning("percentages", "gal-negative-percentage", span));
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
        let mut call = self.call("gal-expected-action")?;
        let action = match look_up(ACTIONS, call.name) {
            Some(Action::AddPower(_)) => self.add(&mut call),
            Some(action) => action,
            None => {
                let is_test = look_up(TESTS, call.name).is_some();
                let key = if is_test { "gal-condition-as-action" } else { "gal-unknown-action" };
                self.unknown(key, call.span, ACTIONS.iter().map(|(name, _)| *name));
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
            self.missing(call, "gal-missing-category", "Power");
        }
        let amount = call.take(|argument| argument.number()).unwrap_or(1);
        if category != Some(Category::Stuff) {
            return Action::AddPower(amount);
        }
        let allowed = amount.clamp(-MAX_STUFF, MAX_STUFF);
        if allowed != amount {
            let fault = Fault::warning("argument", "gal-too-much-stuff", call.span.clone());
            self.faults.push(fault.with("limit", MAX_STUFF));
        }
        Action::AddStuff(allowed)
    }
}
