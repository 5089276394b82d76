//! The prompt without a line editor: forms come from a pipe, a file or a dumb terminal.

use std::io::{self, Read};
use std::ops::Range;

use bambin::Source;
use bambin::tokens::outline;

use super::session::{Reply, Session};
use crate::files;
use crate::problem::Problem;

/// An unfinished form is outlined again after each read, so reads are large.
const READ_SIZE: usize = 256 << 10;

pub(super) fn interact(session: &mut Session, echoes: bool, limit: usize) -> Result<(), Problem> {
    let mut input = Input { undecoded: Vec::new(), has_ended: false, limit };
    let mut pending = Pending { text: String::new(), echoed: 0, echoes };
    session.prompt()?;
    while !input.has_ended {
        session.flush()?;
        if pending.text.len() > limit {
            return Err(files::too_large(files::STANDARD_INPUT, limit));
        }
        pending.text += input.lines()?.text();
        session.interpreter.cancel_handle().withdraw();
        if pending.answer(session, input.has_ended)? == Reply::Quit {
            return session.flush();
        }
    }
    session.print("\n")?;
    session.flush()
}

/// Whole lines that have been read and not run.
struct Pending {
    text: String,
    echoed: usize,
    echoes: bool,
}

impl Pending {
    /// Runs what is finished. Forms that share lines make one source, as they would if typed.
    fn answer(&mut self, session: &mut Session, is_last: bool) -> Result<Reply, Problem> {
        let found = outline(&self.text);
        let unfinished = found.unfinished.map(|start| start..self.text.trim_end().len().max(start));
        let forms: Vec<_> = found.forms.into_iter().chain(unfinished.clone()).collect();
        let share_a_line = |one: &Range<usize>, next: &Range<usize>| {
            !self.text[one.end..next.start].contains('\n')
        };
        let mut entries: Vec<_> = forms.chunk_by(share_a_line).collect();
        let waiting = entries.pop_if(|_| unfinished.is_some() && !is_last);
        let kept = waiting.map_or(self.text.len(), |entry| self.line_start(entry[0].start));
        for entry in entries {
            let start = self.line_start(entry[0].start);
            let end = self.line_end(entry[entry.len() - 1].end);
            let source = session.source(&self.text[start..end]);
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
        self.echo(session, kept)?;
        self.text.drain(..kept);
        self.echoed = 0;
        Ok(Reply::Done)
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

struct Input {
    undecoded: Vec<u8>,
    has_ended: bool,
    limit: usize,
}

impl Input {
    /// The whole lines that have come, once there is one. The last is ended if it was not.
    fn lines(&mut self) -> Result<Source, Problem> {
        let mut block = vec![0; READ_SIZE];
        let end = loop {
            let count = match io::stdin().read(&mut block) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                read => read.map_err(unreadable)?,
            };
            self.undecoded.extend(&block[..count]);
            // UTF-16 is only decoded whole, since its mark stands at the start.
            let is_wide = matches!(self.undecoded[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            self.has_ended = count == 0;
            match block[..count].iter().rposition(|byte| *byte == b'\n') {
                _ if self.has_ended => break self.undecoded.len(),
                Some(last) if !is_wide => break self.undecoded.len() - count + last + 1,
                _ if self.undecoded.len() > self.limit => {
                    return Err(files::too_large(files::STANDARD_INPUT, self.limit));
                }
                _ => {}
            }
        };
        let lines = Source::decode(files::STANDARD_INPUT, self.undecoded.drain(..end).as_slice())?;
        let is_ended = lines.text().is_empty() || lines.text().ends_with('\n');
        Ok(if is_ended { lines } else { Source::from(format!("{}\n", lines.text())) })
    }
}

pub(super) fn unreadable(cause: io::Error) -> Problem {
    files::not_read(files::STANDARD_INPUT.as_ref(), &cause)
}
