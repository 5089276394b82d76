//! Builds blocks from indentation, and goes on after a fault.

mod head;

use bambin_formats::{Fault, Faults};
use bambin_messages::{key, message};

use super::line::{Line, Word};
use super::names::Names;
use super::tree::{Block, Head, Place, Statement};
use super::vocabulary::{
    ACTIONS, ADD_BEEPER, CHEAT, KEYWORDS, Keyword, MAKE_BEEPER, PASS, look_up,
};
use crate::Id;

/// A block opens at most two brackets, so its translation stays within Bambin's 256.
const DEEPEST: usize = 100;

/// Also tells whether each `elif` and `else` stands under its `if`.
pub(super) fn parse<'a>(
    lines: &'a [Line<'a>],
    names: &mut Names,
    faults: &mut Faults,
) -> (Vec<Statement<'a>>, bool) {
    let mut parser = Parser { lines, names, faults, depth: 0, definitions: 0, is_aligned: true };
    let mut program = parser.block(None);
    while let Some(line) = parser.lines.first() {
        parser.faults.push(Fault::new("syntax", message!("gvr-misaligned"), line.span()));
        program.extend(parser.block(None));
    }
    (program, parser.is_aligned)
}

struct Parser<'a, 'p> {
    /// The lines still to read.
    lines: &'a [Line<'a>],
    names: &'p mut Names,
    faults: &'p mut Faults,
    depth: usize,
    /// How many `define`s enclose the current line.
    definitions: usize,
    is_aligned: bool,
}

impl<'a> Parser<'a, '_> {
    /// The statements from the next line on, until one stands further left. `parent` is the column of
    /// the line that opens the block.
    fn block(&mut self, parent: Option<usize>) -> Vec<Statement<'a>> {
        let mut statements = Vec::new();
        let Some(first) = self.lines.first() else { return statements };
        if self.depth > DEEPEST {
            self.faults.push(Fault::new(
                "size-limit",
                message!("gvr-too-deep", most = DEEPEST),
                first.span(),
            ));
            self.lines = &[];
        }
        self.depth += 1;
        let (mut follows_block, mut last_start) = (false, first);
        while let Some(line) = self.lines.first().filter(|line| line.indent >= first.indent) {
            if line.indent > first.indent {
                let key =
                    if follows_block { key!("gvr-misaligned") } else { key!("gvr-stray-indent") };
                self.faults.push(Fault::new("syntax", key, line.span()));
                self.block(Some(first.indent));
                continue;
            }
            let unread = self.lines.len() - 1;
            self.lines = &self.lines[1..];
            let count = statements.len();
            self.line(line, &mut statements);
            follows_block = self.lines.len() < unread;
            if statements.len() > count {
                last_start = line;
            }
        }
        self.unaligned_branches(last_start, parent, &mut statements);
        self.depth -= 1;
        statements
    }

    /// GvR gives the `if` that ends a block any `elif` or `else` that stands further left, as long
    /// as it is still inside the block. `start` is the line of the block's last statement.
    fn unaligned_branches(
        &mut self,
        start: &Line,
        parent: Option<usize>,
        statements: &mut Vec<Statement<'a>>,
    ) {
        let mut columns = parent.map_or(0, |column| column + 1)..start.indent;
        while let Some(line) = self.lines.first().filter(|line| columns.contains(&line.indent))
            && matches!(self.keyword(line), Some(Keyword::Elif | Keyword::Else))
            && statements.last().is_some_and(Statement::takes_branch)
        {
            let word = line.words[0];
            let message = message!("gvr-else-unaligned", word = word.text, line = start.number);
            self.faults.push(Fault::new("indentation", message, word.span()).into_warning());
            (self.lines, self.is_aligned, columns.end) = (&self.lines[1..], false, line.indent + 1);
            self.line(line, statements);
        }
    }

    fn keyword(&self, line: &Line) -> Option<Keyword> {
        let first = line.words[0];
        let is_call = line.colon().is_none() && self.names.find(first.text).is_some();
        look_up(KEYWORDS, first.text).filter(|_| !is_call)
    }

    fn line(&mut self, line: &'a Line<'a>, statements: &mut Vec<Statement<'a>>) {
        match self.keyword(line) {
            Some(keyword) => self.compound(keyword, line, statements),
            None if line.colon().is_some() => {
                let fault = self.stray_colon(line);
                self.faults.push(fault);
                self.indented_under(line);
            }
            None => statements.extend(self.calls(&line.words, Some(line))),
        }
    }

    fn compound(&mut self, keyword: Keyword, line: &'a Line<'a>, into: &mut Vec<Statement<'a>>) {
        let (header, inline) = match line.colon() {
            Some(colon) => (&line.words[..colon], &line.words[colon + 1..]),
            None => (&line.words[..], &[][..]),
        };
        let span = header[0].start..header[header.len() - 1].span().end;
        let head = self.head(keyword, header);
        let (word, fault) = (header[0].text, |message| Fault::new("syntax", message, span.clone()));
        let head = self.faults.note(head);
        if line.colon().is_none() && head.is_some() {
            self.faults.push(fault(message!("gvr-colon-missing", word)));
        }
        self.definitions += usize::from(keyword == Keyword::Define);
        let body = match inline {
            [] => self.indented_under(line),
            _ => Some(self.calls(inline, None)),
        };
        self.definitions -= usize::from(keyword == Keyword::Define);
        if body.is_none() && line.colon().is_some() {
            self.faults.push(fault(message!("gvr-empty-block", word)));
        }
        // A faulty head still holds its place, so that an `else` after it is no second fault.
        let head = head.unwrap_or(Head::If((PASS, 0..0)));
        let place = Place { span: span.clone(), notes: &line.notes, comment: line.comment };
        let block = Block { place, head, body: body.unwrap_or_default() };
        match (keyword, into.last_mut().filter(|last| last.takes_branch())) {
            (Keyword::If, _) => into.push(Statement::Choice(vec![block])),
            (Keyword::Elif | Keyword::Else, Some(Statement::Choice(branches))) => {
                branches.push(block);
            }
            (Keyword::Elif | Keyword::Else, _) => {
                self.faults.push(fault(message!("gvr-else-alone", word)))
            }
            _ => into.push(Statement::Block(block)),
        }
    }

    fn indented_under(&mut self, line: &Line) -> Option<Vec<Statement<'a>>> {
        self.lines
            .first()
            .is_some_and(|next| next.indent > line.indent)
            .then(|| self.block(Some(line.indent)))
    }

    /// Several calls may share a line. The first takes its notes and the last its comment.
    fn calls(&mut self, words: &[Word], line: Option<&'a Line<'a>>) -> Vec<Statement<'a>> {
        let mut calls = Vec::new();
        let mut rest = words;
        while let Some(word) = rest.first() {
            let is_cheat =
                look_up(CHEAT, word.text).is_some() && self.names.find(word.text).is_none();
            let taken;
            (taken, rest) = rest.split_at(rest.len().min(1 + usize::from(is_cheat)));
            let place = Place {
                span: word.start..taken[taken.len() - 1].span().end,
                notes: line.filter(|_| calls.is_empty()).map_or(&[], |line| &line.notes),
                comment: line.filter(|_| rest.is_empty()).and_then(|line| line.comment),
            };
            match if is_cheat { self.cheat(taken, place) } else { self.call(*word, place) } {
                Ok(call) => calls.push(call),
                Err(fault) => {
                    self.faults.push(fault);
                    break;
                }
            }
        }
        calls
    }

    /// `words` are `cheat` and its order, if it has one.
    fn cheat(&mut self, words: &[Word], place: Place<'a>) -> Result<Statement<'a>, Fault> {
        let (word, span) = (words[0].text, place.span.clone());
        match words.get(1).filter(|order| !order.is_colon()).map(|order| order.text) {
            Some(MAKE_BEEPER) => {
                self.names.reserve(Id::REMPLIR_LE_SAC);
                Ok(Statement::Action(place, ADD_BEEPER))
            }
            Some(order) => {
                let message = message!("gvr-cheat-ignored", word, order);
                self.faults.push(Fault::new("ignored", message, span).into_warning());
                Ok(Statement::Action(place, PASS))
            }
            None => {
                let example = &*format!("{word} {MAKE_BEEPER}");
                Err(Fault::new("syntax", message!("gvr-head-unfinished", word, example), span))
            }
        }
    }

    /// An action keeps its meaning in the lines above the `define` that shadows it.
    fn call(&self, word: Word, place: Place<'a>) -> Result<Statement<'a>, Fault> {
        let fault = |code, message| Err(Fault::new(code, message, word.span()));
        match (self.names.find(word.text), look_up(ACTIONS, word.text)) {
            (Some((number, true)), _) => Ok(Statement::Call(place, number)),
            (_, Some(action)) => Ok(Statement::Action(place, action)),
            (Some((number, _)), _) if self.definitions > 0 => Ok(Statement::Call(place, number)),
            (Some(_), _) => fault("unknown-word", message!("gvr-defined-later", word = word.text)),
            _ if word.is_colon() => fault("syntax", message!("gvr-stray-colon")),
            _ if look_up(KEYWORDS, word.text).is_some() => {
                fault("syntax", message!("gvr-block-inside-line", word = word.text))
            }
            _ => Err(self.names.unknown(word, !self.faults.is_full())),
        }
    }
}
