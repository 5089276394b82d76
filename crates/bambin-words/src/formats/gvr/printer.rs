//! Lays a program out as a person would write it in Bambin.

use std::ops::Range;

use super::Translation;
use super::line::Note;
use super::tree::{Block, Head, Place, Statement};
use crate::Id;

pub(super) fn print(program: &[Statement], last_notes: &[Note], names: &[String]) -> Translation {
    let mut printer = Printer { out: Translation::default(), names, comment: None };
    printer.statements(program, 0);
    let written = last_notes.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    printer.notes(&last_notes[..written], 0);
    printer.new_line(0);
    printer.out
}

struct Printer<'a> {
    out: Translation,
    names: &'a [String],
    /// Waits for the end of the line, as brackets may still close before it.
    comment: Option<&'a str>,
}

impl<'a> Printer<'a> {
    fn statements(&mut self, statements: &[Statement<'a>], indent: usize) {
        for statement in statements {
            match statement {
                Statement::Action(place, action) => self.start(place, indent, &action.to_string()),
                Statement::Call(place, name) => {
                    self.start(place, indent, &format!("({})", self.names[*name]));
                }
                Statement::Block(block) => self.block(block, &block.place, indent),
                Statement::Choice(branches) => match &branches[..] {
                    [then] => self.si(then, None, indent),
                    [then, other @ Block { head: Head::Else, .. }] => {
                        self.si(then, Some(other), indent);
                    }
                    _ => self.cond(branches, indent),
                },
            }
        }
    }

    fn block(&mut self, block: &Block<'a>, place: &Place<'a>, indent: usize) {
        let opening = match &block.head {
            Head::Define(name) => format!("({} {}", Id::APPRENDRE, self.names[*name]),
            Head::Repeat(count) => format!("({} {count}", Id::REPETER),
            Head::While(_) => format!("({} ", Id::TANT_QUE),
            Head::If(_) => "(".to_owned(),
            Head::Else => "(else".to_owned(),
        };
        self.start(place, indent, &opening);
        self.test(&block.head);
        let is_clause = matches!(block.head, Head::If(_) | Head::Else);
        self.statements(&block.body, indent + if is_clause { 1 } else { 2 });
        self.out.text.push(')');
    }

    fn si(&mut self, then: &Block<'a>, otherwise: Option<&Block<'a>>, indent: usize) {
        self.start(&then.place, indent, &format!("({} ", Id::SI));
        self.test(&then.head);
        self.branch(then, None, indent + 4);
        if let Some(otherwise) = otherwise {
            self.notes(otherwise.place.notes, indent + 4);
            self.branch(otherwise, otherwise.place.comment, indent + 4);
        }
        self.out.text.push(')');
    }

    /// A branch of `si` is one expression.
    fn branch(&mut self, block: &Block<'a>, comment: Option<&'a str>, indent: usize) {
        if block.body.len() == 1 {
            self.notes(comment.map(Some).as_slice(), indent);
            self.statements(&block.body, indent);
        } else {
            let place = Place { span: block.place.span.clone(), notes: &[], comment };
            self.start(&place, indent, &format!("({}", Id::FAIRE));
            self.statements(&block.body, indent + 2);
            self.out.text.push(')');
        }
    }

    /// `cond` keeps a chain of `elif`s flat, however long it is.
    fn cond(&mut self, branches: &[Block<'a>], indent: usize) {
        let first = &branches[0].place;
        self.start(&Place { comment: None, ..first.clone() }, indent, &format!("({}", Id::COND));
        for (index, branch) in branches.iter().enumerate() {
            let notes = if index == 0 { &[] } else { branch.place.notes };
            self.block(branch, &Place { notes, ..branch.place.clone() }, indent + 2);
        }
        self.out.text.push(')');
    }

    fn test(&mut self, head: &Head) {
        if let Head::While((test, span)) | Head::If((test, span)) = head {
            self.write(&test.to_string(), span);
        }
    }

    fn start(&mut self, place: &Place<'a>, indent: usize, text: &str) {
        self.notes(place.notes, indent);
        self.new_line(indent);
        self.write(text, &place.span);
        self.comment = place.comment;
    }

    fn write(&mut self, text: &str, origin: &Range<usize>) {
        self.out.origins.push((self.out.text.len(), origin.clone()));
        self.out.text.push_str(text);
    }

    fn notes(&mut self, notes: &[Note], indent: usize) {
        for note in notes {
            self.new_line(if note.is_some() { indent } else { 0 });
            if let Some(comment) = note {
                self.out.text.extend([";", comment]);
            }
        }
    }

    fn new_line(&mut self, indent: usize) {
        if let Some(comment) = self.comment.take() {
            self.out.text.extend([" ;", comment]);
        }
        if !self.out.text.is_empty() {
            self.out.text.push('\n');
        }
        self.out.text.extend(std::iter::repeat_n(' ', indent));
    }
}
