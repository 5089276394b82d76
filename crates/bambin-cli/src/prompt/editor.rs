//! The prompt on a terminal.

use std::io;

use bambin_assist::Completer;
use bambin_messages::{MessageKey, key};
use bambin_syntax::outline;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config};

use super::assistant::Assistant;
use super::history::History;
use super::session::{Reply, Session};
use super::{PROMPT, keys, lines};
use crate::messages::say;
use crate::problem::Problem;
use crate::{output, terminal};

pub(super) type Editor = rustyline::Editor<Assistant, FileHistory>;

pub(super) fn interact(session: &mut Session) -> Result<(), Problem> {
    let has_colour = terminal::has_colour(&io::stdout());
    let mut editor = editor(has_colour).map_err(broken)?;
    let abandoned = keys::bind(&mut editor);
    let history = History::load(&mut editor);
    loop {
        let completer =
            Completer::new(session.interpreter.words(), session.interpreter.defined_names());
        editor.set_helper(Some(Assistant::new(completer, has_colour)));
        match editor.readline(&(PROMPT, "\x1b[1;32m> \x1b[0m")) {
            Ok(entry) => {
                history.remember(&mut editor, &entry);
                if answer(session, &entry)? == Reply::Quit {
                    break;
                }
            }
            Err(ReadlineError::Interrupted) => match abandoned.try_recv().unwrap_or_default() {
                draft if draft.trim().is_empty() => tell(key!("how-to-quit"))?,
                draft => history.remember(&mut editor, &draft),
            },
            Err(ReadlineError::Eof) => break,
            // One key that is not UTF-8 must not cost the child their words.
            Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                tell(key!("unreadable-key"))?;
            }
            Err(cause) => return Err(broken(cause)),
        }
    }
    tell(key!("goodbye"))
}

/// Runs the forms of an entry until one fails: the others would not do what was meant.
fn answer(session: &mut Session, entry: &str) -> Result<Reply, Problem> {
    let source = session.source(entry.trim_end());
    let found = outline(source.text());
    let unfinished = found.unfinished.map(|start| start..source.text().len());
    session.interpreter.cancel_handle().withdraw();
    terminal::silence_echo();
    let mut replies =
        found.forms.into_iter().chain(unfinished).map(|form| session.evaluate(&source.span(form)));
    let reply = replies.find(|reply| !matches!(reply, Ok(Reply::Done)));
    let settled = session.settle();
    terminal::restore_echo();
    settled.and(reply.unwrap_or(Ok(Reply::Done)))
}

fn tell(key: MessageKey) -> Result<(), Problem> {
    output::print(&(say(key) + "\n"))
}

fn editor(has_colour: bool) -> rustyline::Result<Editor> {
    let config = Config::builder()
        .max_history_size(1_000)?
        // rustyline's list of candidates is overwritten by an entry of several lines.
        .completion_type(CompletionType::Circular)
        .color_mode(if has_colour { ColorMode::Enabled } else { ColorMode::Disabled });
    Editor::with_config(config.build())
}

fn broken(cause: ReadlineError) -> Problem {
    lines::unreadable(match cause {
        ReadlineError::Io(cause) => cause,
        other => io::Error::other(other),
    })
}
