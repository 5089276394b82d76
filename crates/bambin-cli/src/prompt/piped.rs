//! The prompt without a line editor: forms come from a pipe, a file or a dumb terminal.

use std::ops::Range;

use bambin_syntax::{Piece, outline, pieces};

use super::lines::Lines;
use super::session::{Reply, Session};
use crate::files;
use crate::problem::Problem;

pub(super) fn interact(
    session: &mut Session,
    lines: &Lines,
    echoes: bool,
    limit: usize,
) -> Result<(), Problem> {
    let mut pending = Pending { text: String::new(), echoed: 0, echoes };
    session.prompt()?;
    loop {
        if pending.text.len() > limit {
            return Err(files::too_large(files::STANDARD_INPUT, limit));
        }
        // An unfinished form is outlined again each time, so its text is doubled in between.
        let more = lines.take(pending.text.len())?;
        if more.is_empty() && pending.text.is_empty() {
            session.print("\n")?;
            return session.flush();
        }
        pending.text += &more;
        session.interpreter.cancel_handle().withdraw();
        if pending.run_entry(session, lines, more.is_empty())? == Reply::Quit {
            return session.flush();
        }
    }
}

/// Whole lines that have been read and not run.
struct Pending {
    text: String,
    echoed: usize,
    echoes: bool,
}

impl Pending {
    /// Runs the first forms that share lines, once they are finished. They make one source, as they
    /// would if typed. The lines after them are put back first, since they may be answers.
    fn run_entry(
        &mut self,
        session: &mut Session,
        lines: &Lines,
        is_last: bool,
    ) -> Result<Reply, Problem> {
        let found = outline(&self.text);
        let unfinished = found.unfinished.map(|start| start..self.text.trim_end().len().max(start));
        let forms: Vec<_> = found.forms.into_iter().chain(unfinished.clone()).collect();
        let share_a_line = |one: &Range<usize>, next: &Range<usize>| {
            !self.text[one.end..next.start].contains('\n')
        };
        let entry = forms.chunk_by(share_a_line).next().unwrap_or_default();
        if unfinished.is_some() && entry.len() == forms.len() && !is_last {
            return Ok(Reply::Done);
        }
        if let (Some(first), Some(last)) = (entry.first(), entry.last()) {
            lines.put_back(&self.text.split_off(self.entry_end(last.end)));
            let start = self.line_start(first.start);
            let source = session.source(&self.text[start..]);
            for form in entry {
                if self.echoed < form.end {
                    self.echo(session, self.line_end(form.end))?;
                }
                let span = source.span(form.start - start..form.end - start);
                if session.evaluate(&span)? == Reply::Quit {
                    return Ok(Reply::Quit);
                }
                session.settle()?;
                session.prompt()?;
            }
        }
        self.echo(session, self.text.len())?;
        self.text.clear();
        self.echoed = 0;
        Ok(Reply::Done)
    }

    /// The end of the line on which a form ends, or of a comment that runs on from that line.
    fn entry_end(&self, form_end: usize) -> usize {
        let line_end = self.line_end(form_end);
        let on_line = pieces(&self.text[form_end..])
            .take_while(|(_, bytes)| form_end + bytes.start < line_end);
        let comments = on_line.filter(|(piece, _)| *piece == Piece::Comment);
        comments.map(|(_, bytes)| form_end + bytes.end).fold(line_end, usize::max)
    }

    fn echo(&mut self, session: &mut Session, end: usize) -> Result<(), Problem> {
        let lines = &self.text[self.echoed.min(end)..end];
        self.echoed = end;
        if self.echoes { session.print(lines) } else { Ok(()) }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }
}
