//! Automata, their states and their transitions.

use bambin_core::gal::{Automaton, Block, StateName, Transition};
use bambin_messages::{composed, message};
use rustc_hash::FxHashSet;

use super::parser::{Parser, Span};
use super::review::{BlockPlaces, review};
use super::tokens::Token;
use crate::{Fault, Parsed};

/// The automata of a file, in its order. Of two with one name, the caller keeps the last.
///
/// ```
/// let parsed = bambin_formats::gal::read("Poule(Picore){ * (Picore): True ? Pick :(Picore) }");
/// assert_eq!(parsed.value.unwrap()[0].name(), "Poule");
/// ```
pub fn read(text: &str) -> Parsed<Vec<Automaton>> {
    let mut parser = Parser::new(text);
    let (mut automata, mut names) = (Vec::new(), FxHashSet::default());
    if parser.token == Token::End {
        parser.faults.push(Fault::new("no-automaton", message!("gal-empty"), 0..0).into_warning());
    }
    while parser.token != Token::End && !parser.faults.is_full() {
        let (start, name) = (parser.span(), composed(parser.next_text()));
        match parser.automaton() {
            Ok(automaton) => {
                if !names.insert(name.clone()) {
                    parser.faults.push(
                        Fault::new(
                            "duplicate-automaton",
                            message!("gal-automaton-twice", name),
                            start,
                        )
                        .into_warning(),
                    );
                }
                automata.push(automaton);
            }
            Err(fault) => {
                parser.faults.push(fault);
                parser.skip_to(&[]);
            }
        }
    }
    parser.faults.finish(Some(automata))
}

impl Parser<'_> {
    fn automaton(&mut self) -> Result<Automaton, Fault> {
        let name = self.expect(Token::Word, |found| message!("gal-expected-automaton", found))?;
        let open = self.expect(Token::Open, |found| message!("gal-expected-initial", found))?;
        let initial = self.expect(Token::Word, |found| message!("gal-expected-initial", found))?;
        self.close(open)?;
        let brace = self.expect(Token::OpenBrace, |found| message!("gal-expected-brace", found))?;
        let name = self.text(name);
        let (mut blocks, mut places) = (Vec::new(), Vec::new());
        while !self.accept(Token::CloseBrace) && !self.faults.is_full() {
            if self.token == Token::End || self.is_at_header() {
                return Err(Fault::new("syntax", message!("gal-unclosed-brace", name), brace));
            }
            match self.block() {
                Ok((block, place)) => {
                    blocks.push(block);
                    places.push(place);
                }
                Err(fault) => {
                    self.faults.push(fault);
                    self.skip_to(&[Token::Star, Token::CloseBrace]);
                }
            }
        }
        let automaton =
            Automaton::new(composed(name), composed(self.text(initial.clone())), blocks);
        // With transitions missing, the review would blame states that are sound.
        if !self.faults.has_errors() {
            review(&automaton, initial, &places, &mut self.faults);
        }
        Ok(automaton)
    }

    fn block(&mut self) -> Result<(Block, BlockPlaces), Fault> {
        self.expect(Token::Star, |found| message!("gal-expected-star", found))?;
        let (state, head) = self.state()?;
        self.accept(Token::Colon);
        let mut block = Block { state, transitions: Vec::new() };
        let mut places = BlockPlaces { head, conditions: Vec::new(), targets: Vec::new() };
        while !matches!(self.token, Token::Star | Token::CloseBrace | Token::End)
            && !self.is_at_header()
            && !self.faults.is_full()
        {
            match self.transition(&mut places) {
                Ok(transition) => block.transitions.push(transition),
                Err(fault) => {
                    self.faults.push(fault);
                    self.skip_to(&[Token::Bar, Token::Star, Token::CloseBrace]);
                }
            }
        }
        Ok((block, places))
    }

    fn transition(&mut self, places: &mut BlockPlaces) -> Result<Transition, Fault> {
        self.variables.clear();
        self.accept(Token::Bar);
        let start = self.span().start;
        let condition = self.condition()?;
        let condition_place = start..self.end;
        let asks = self.accept(Token::Question);
        let plan = if asks && self.token != Token::Colon { Some(self.actions()?) } else { None };
        self.expect(
            Token::Colon,
            match asks {
                true => |found| message!("gal-expected-target", found),
                false => |found| message!("gal-expected-question", found),
            },
        )?;
        let (target, target_place) = self.state()?;
        places.conditions.push(condition_place);
        places.targets.push(target_place);
        let variables = self.variables.iter().map(|variable| variable.name.to_owned()).collect();
        Ok(Transition { condition, plan, target, variables })
    }

    fn state(&mut self) -> Result<(StateName, Span), Fault> {
        let open = self.expect(Token::Open, |found| message!("gal-expected-state", found))?;
        let name = match (self.token, self.next_text()) {
            (Token::Word, "_") => StateName::Any,
            (Token::Word, name) => StateName::Named(composed(name)),
            _ => StateName::End,
        };
        self.accept(Token::Word);
        self.close(open.clone())?;
        Ok((name, open.start..self.end))
    }
}
