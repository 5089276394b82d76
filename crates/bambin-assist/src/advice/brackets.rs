//! Which bracket is missing or extra, judged by the indentation and by what each word takes.

mod layout;
mod parse;
mod search;
mod tokens;

use std::ops::Range;

use bambin_messages::{Error, Span, message};
use bambin_syntax::{Piece, pieces};

use self::parse::Edit;
use self::search::{Repair, repair};
use self::tokens::{Token, tokens};
use super::case::Case;
use super::lexicon::Lexicon;
use super::window::window;

/// How many bytes are searched for a text that cannot be read, and for one that can.
const LONGEST_UNBALANCED: usize = 16 << 10;
const LONGEST_BALANCED: usize = 2 << 10;

/// How many bytes of a long line are shown on each side of an edit.
const CONTEXT: usize = 60;

/// For the reader's error on a bracket that is never closed, or that closes nothing.
pub(super) fn unbalanced(lexicon: &Lexicon<'_>, error: &Error) -> Option<Error> {
    let span = error.span()?;
    let part = span.source().span(window(span, LONGEST_UNBALANCED));
    let tokens = (part != *span || part.text().len() == span.source().text().len())
        .then(|| tokens(lexicon, &part))?;
    Some(Fix { part: &part, repair: repair(&tokens)?, tokens }.error(error))
}

/// For an error in a list whose bracket closes too early or too late.
pub(super) fn misplaced(case: Case<'_>) -> Option<Error> {
    let list = case.list();
    let part = list.span().source().span(window(&list.span(), LONGEST_BALANCED));
    // Without indentation, nothing outweighs two edits.
    let tokens = part.text().trim().contains('\n').then(|| tokens(case.lexicon, &part))?;
    let repair = repair(&tokens).filter(|repair| repair.is_sure && repair.edits.len() == 2)?;
    let start = |edit: Edit| tokens.get(edit.token()).map_or(part.bytes().end, |it| it.bytes.start);
    let touched = start(repair.edits[0])..=start(repair.edits[1]);
    let is_concerned = *touched.start() <= list.bytes().end && list.start() <= *touched.end();
    (is_concerned && !list.is_root()).then(|| Fix { part: &part, repair, tokens }.error(case.error))
}

/// When a text is never closed, the quotation mark is missing from the first that leaves its line.
pub(super) fn unclosed_text(error: &Error) -> Option<Error> {
    let span = error.span()?;
    let part = span.source().span(window(span, LONGEST_UNBALANCED));
    let mut texts = pieces(part.text()).filter(|(piece, _)| *piece == Piece::Text);
    let (_, bytes) = texts.find(|(_, bytes)| {
        part.text()[bytes.clone()]
            .split_once('\n')
            .is_some_and(|(line, _)| line.trim_end().ends_with(')'))
    })?;
    let offset = part.bytes().start;
    Some(error.clone().moved_to(span.source().span(offset + bytes.start..offset + bytes.end)))
}

struct Fix<'a> {
    part: &'a Span,
    tokens: Vec<Token>,
    repair: Repair,
}

impl Fix<'_> {
    fn span(&self, bytes: Range<usize>) -> Span {
        self.part.source().span(bytes)
    }

    /// The bytes that an edit replaces, and with what.
    fn change(&self, edit: Edit) -> (Range<usize>, &'static str) {
        match edit {
            Edit::Close { before, opener } => {
                let end = self.tokens[before - 1].bytes.end;
                let is_square = self.span(self.tokens[opener].bytes.clone()).text().ends_with('[');
                (end..end, if is_square { "]" } else { ")" })
            }
            Edit::Open { before } => {
                (self.tokens[before].bytes.start..self.tokens[before].bytes.start, "(")
            }
            Edit::Remove(at) => (self.tokens[at].bytes.end - 1..self.tokens[at].bytes.end, ""),
        }
    }

    fn line_of(&self, edit: Edit) -> usize {
        self.span(self.change(edit).0).line()
    }

    /// The code of the line of the first edit, once it is mended.
    fn mended_line(&self, edits: &[Edit]) -> String {
        let (first, last) = (self.change(edits[0]).0, self.change(edits[edits.len() - 1]).0);
        let line = self.span(first.clone()).line();
        let on_line: Vec<&Token> =
            self.tokens.iter().filter(|it| self.span(it.bytes.clone()).line() == line).collect();
        let is_near = |token: &&&Token| {
            token.bytes.end + CONTEXT >= first.start && token.bytes.start <= last.end + CONTEXT
        };
        let shown: Vec<&&Token> = on_line.iter().filter(is_near).collect();
        let mut at = shown.first().map_or(first.start, |token| token.bytes.start.min(first.start));
        let end = shown.last().map_or(last.end, |token| token.bytes.end.max(last.end));
        let (text, mut mended) = (self.part.source().text(), String::new());
        if on_line.first().is_some_and(|token| token.bytes.start < at) {
            mended += "… ";
        }
        for (bytes, bracket) in edits.iter().map(|edit| self.change(*edit)) {
            mended.extend([text.get(at..bytes.start).unwrap_or_default(), bracket]);
            at = bytes.end;
        }
        mended += text.get(at..end).unwrap_or_default();
        if on_line.last().is_some_and(|token| token.bytes.end > end) {
            mended += " …";
        }
        mended.trim().to_owned()
    }

    fn error(&self, error: &Error) -> Error {
        let Repair { edits, is_sure } = &self.repair;
        let (first, line) = (edits[0], self.line_of(edits[0]));
        let here = edits.iter().take_while(|edit| self.line_of(**edit) == line).count();
        let (code, count) = (self.mended_line(&edits[..here]), here);
        let is_alike = |edit: &Edit| self.change(*edit).1 == self.change(first).1;
        let place = self.span(self.change(first).0);
        let fix = match first {
            _ if code.is_empty() => message!("fix-remove-line", line),
            _ if !edits[..here].iter().all(is_alike) => message!("fix-line", line, code),
            Edit::Close { .. } => message!("fix-close", line, count, code),
            Edit::Open { .. } => message!("fix-open", line, count, code),
            Edit::Remove(_) => message!("fix-remove", line, count, code),
        };
        let help = match edits.get(here) {
            Some(next) if here + 1 == edits.len() && matches!(next, Edit::Remove(_)) => {
                message!("fix-then-remove", fix, line = self.line_of(*next))
            }
            Some(next) if here + 1 == edits.len() && matches!(next, Edit::Close { .. }) => {
                message!("fix-then-close", fix, line = self.line_of(*next))
            }
            Some(next) => message!("fix-then-more", fix, line = self.line_of(*next)),
            None if *is_sure => fix,
            None => message!("fix-unsure", fix),
        };
        let error = error.clone();
        let is_moved =
            |edit: &Edit| matches!(edit, Edit::Remove(at) if self.tokens[*at].is_close());
        match first {
            Edit::Close { opener, .. } => {
                let end = place.bytes().end;
                let last_letter = self.span(end - 1..end);
                let message = if edits.iter().any(is_moved) {
                    message!("late-bracket")
                } else {
                    message!("unclosed-bracket", missing = count)
                };
                let opener = self.span(self.tokens[opener].bytes.clone());
                error
                    .reworded(message)
                    .moved_to(opener)
                    .with_note(last_letter, message!("note-close-after"))
            }
            Edit::Open { before } => {
                let token = self.span(self.tokens[before].bytes.clone());
                error.reworded(message!("unopened-bracket", word = token.text())).moved_to(token)
            }
            Edit::Remove(at) if self.tokens[at].is_open() => {
                error.reworded(message!("extra-opening-bracket")).moved_to(place)
            }
            Edit::Remove(_) if edits.iter().any(|edit| matches!(edit, Edit::Close { .. })) => {
                error.reworded(message!("early-bracket")).moved_to(place)
            }
            Edit::Remove(_) => error.reworded(message!("extra-bracket")).moved_to(place),
        }
        .with_help(help)
    }
}
