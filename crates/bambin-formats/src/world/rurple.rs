//! RUR-PLE's `.wld`: Python assignments, which are read and never run.

use std::iter::Peekable;
use std::ops::Range;

use bambin_core::{Direction, Pose, Position};
use bambin_messages::{key, message};

use super::field::{self, AVENUES, STREETS};
use super::token::{Kind, Token, tokens};
use super::{Draft, LongWall};
use crate::Fault;

pub(super) const KEYWORDS: [&str; 5] = ["avenues", "streets", "robot", "walls", "beepers"];

const EXAMPLES: [&str; 5] = [
    "avenues = 10",
    "streets = 10",
    "robot = (1, 1, 'E', 0)",
    "walls = [(2, 1), (3, 2)]",
    "beepers = {(3, 5): 1}",
];

pub(super) fn read(text: &str, draft: &mut Draft) {
    let tokens =
        tokens(text, 0).filter(|token| matches!(token.kind, Kind::Word | Kind::Punctuation));
    let mut reader =
        Reader { tokens: tokens.peekable(), last: 0..0, example: "", sides: [None; 2], draft };
    while let Some(name) = reader.tokens.next() {
        if name.text == ";" {
            continue;
        }
        if let Err(fault) = reader.assignment(name) {
            reader.draft.faults.push(fault);
            while reader.tokens.peek().is_some() && !reader.is_at_assignment() {
                reader.tokens.next();
            }
        }
    }
    draft.size = reader.sides[0].zip(reader.sides[1]);
    draft.require(KEYWORDS[0], EXAMPLES[0]);
    draft.require(KEYWORDS[1], EXAMPLES[1]);
}

struct Reader<'d, I: Iterator> {
    tokens: Peekable<I>,
    /// The place of the last token taken.
    last: Range<usize>,
    /// How the current assignment should look.
    example: &'static str,
    sides: [Option<u32>; 2],
    draft: &'d mut Draft,
}

impl<'a, I: Iterator<Item = Token<'a>> + Clone> Reader<'_, I> {
    fn assignment(&mut self, name: Token) -> Result<(), Fault> {
        let Some(index) = KEYWORDS.iter().position(|keyword| name.is_any(&[keyword])) else {
            return Err(self.draft.unknown(name, &KEYWORDS));
        };
        (self.last, self.example) = (name.span(), EXAMPLES[index]);
        self.draft.once(KEYWORDS[index], name.span())?;
        self.sign("=")?;
        match KEYWORDS[index] {
            "robot" => self.robot(),
            "walls" => self.list(["[", "]"], Self::wall),
            "beepers" => self.list(["{", "}"], Self::beepers),
            _ => {
                self.sides[index] = Some(field::side(self.word()?, [AVENUES, STREETS][index])?);
                Ok(())
            }
        }
    }

    fn robot(&mut self) -> Result<(), Fault> {
        let ([avenue, street, mut facing, bag], span) = self.tuple()?;
        let letter = facing.text.trim_start_matches("u'").trim_matches(['\'', '"']);
        if let Some(at) = facing.text.rfind(letter).filter(|_| !letter.is_empty()) {
            facing = Token { text: letter, start: facing.start + at, ..facing };
        }
        let pose = Pose { at: field::corner(avenue, street)?, facing: field::direction(facing)? };
        self.draft.robot = Some((pose, span));
        self.draft.bag = Some(field::bag(bag)?);
        Ok(())
    }

    /// RUR-PLE numbers corners and the gaps between them alike: corners get the odd numbers.
    fn wall(&mut self) -> Result<(), Fault> {
        let ([column, row], span) = self.tuple()?;
        let [column, row] = [column, row].map(|token| {
            self.draft.faults.note(field::distance(token, key!("field-wall-place"), 0))
        });
        let Some((column, row)) = column.zip(row) else { return Ok(()) };
        if column % 2 == row % 2 {
            self.draft.faults.push(Fault::new(
                "syntax",
                message!("world-wall-parity", column, row),
                span,
            ));
        } else {
            let side = if column % 2 == 0 { Direction::East } else { Direction::North };
            let at = Position::new((column + 1) / 2, (row + 1) / 2);
            self.draft.add_wall(LongWall { at, side, length: 1 }, span);
        }
        Ok(())
    }

    fn beepers(&mut self) -> Result<(), Fault> {
        let ([avenue, street], span) = self.tuple()?;
        self.sign(":")?;
        let count = self.word()?;
        let pile = field::corner(avenue, street).and_then(|at| Ok((at, field::beepers(count)?)));
        if let Some((at, number)) = self.draft.faults.note(pile) {
            self.draft.set_beepers(at, number, span.start..count.end());
        }
        Ok(())
    }

    fn list(
        &mut self,
        [open, close]: [&str; 2],
        item: fn(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.sign(open)?;
        while self.take(|token| token.text == close).is_none() {
            item(self)?;
            if self.take(|token| token.text == ",").is_none() {
                return self.sign(close);
            }
        }
        Ok(())
    }

    fn tuple<const N: usize>(&mut self) -> Result<([Token<'a>; N], Range<usize>), Fault> {
        self.sign("(")?;
        let start = self.last.start;
        let mut words = [self.word()?; N];
        for word in &mut words[1..] {
            self.sign(",")?;
            *word = self.word()?;
        }
        self.take(|token| token.text == ",");
        self.sign(")")?;
        Ok((words, start..self.last.end))
    }

    fn sign(&mut self, sign: &str) -> Result<(), Fault> {
        self.take(|token| token.text == sign).map(drop).ok_or_else(|| self.unexpected())
    }

    fn word(&mut self) -> Result<Token<'a>, Fault> {
        let is_name = self.is_at_assignment();
        self.take(|token| token.kind == Kind::Word && !is_name).ok_or_else(|| self.unexpected())
    }

    fn take(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.tokens.next_if(|token| wanted(token))?;
        self.last = token.span();
        Some(token)
    }

    fn is_at_assignment(&self) -> bool {
        let mut ahead = self.tokens.clone();
        ahead.next().is_some_and(|name| name.kind == Kind::Word)
            && ahead.next().is_some_and(|sign| sign.text == "=")
    }

    fn unexpected(&mut self) -> Fault {
        let is_over = self.is_at_assignment();
        let example = self.example;
        match self.tokens.peek().filter(|_| !is_over) {
            Some(token) => Fault::new(
                "syntax",
                message!("world-unexpected", found = token.text, example),
                token.span(),
            ),
            None => Fault::new("syntax", message!("world-unfinished", example), self.last.clone()),
        }
    }
}
