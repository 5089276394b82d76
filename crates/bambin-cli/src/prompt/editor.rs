//! The prompt on a terminal.

use std::borrow::Cow;
use std::cell::Cell;
use std::io;

use bambin::internal::{Message, outline};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};

use super::completion::{Lexicon, is_in_text, word_start};
use super::history::History;
use super::session::{Reply, Session};
use super::{PROMPT, highlight, keys, piped};
use crate::messages::say;
use crate::problem::Problem;
use crate::terminal;

pub(super) type Editor = rustyline::Editor<Assistant, FileHistory>;

pub(super) fn converse(session: &mut Session) -> Result<(), Problem> {
    let has_colour = terminal::has_colour(&io::stdout());
    let mut editor = editor(has_colour).map_err(broken)?;
    let abandoned = keys::bind(&mut editor);
    let history = History::load(&mut editor);
    loop {
        let lexicon = Lexicon::of(&session.interpreter);
        editor.set_helper(Some(Assistant { lexicon, has_colour, is_editing: true.into() }));
        match editor.readline(&(PROMPT, "\x1b[1;32m> \x1b[0m")) {
            Ok(entry) => {
                history.remember(&mut editor, &entry);
                if answer(session, &entry)? == Reply::Quit {
                    break;
                }
            }
            Err(ReadlineError::Interrupted) => match abandoned.try_recv().unwrap_or_default() {
                draft if draft.trim().is_empty() => tell("how-to-quit")?,
                draft => history.remember(&mut editor, &draft),
            },
            Err(ReadlineError::Eof) => break,
            // One key that is not UTF-8 must not cost the child their words.
            Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                tell("unreadable-key")?;
            }
            Err(cause) => return Err(broken(cause)),
        }
    }
    tell("goodbye")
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

fn tell(key: &'static str) -> Result<(), Problem> {
    terminal::print(&(say(Message::new(key)) + "\n"))
}

fn editor(has_colour: bool) -> rustyline::Result<Editor> {
    let config = Config::builder()
        .max_history_size(1_000)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // Past this many, rustyline asks a question in English.
        .completion_prompt_limit(usize::MAX)
        .color_mode(if has_colour { ColorMode::Enabled } else { ColorMode::Disabled });
    Editor::with_config(config.build())
}

fn broken(cause: ReadlineError) -> Problem {
    piped::unreadable(match cause {
        ReadlineError::Io(cause) => cause,
        other => io::Error::other(other),
    })
}

/// Colours, hints and completion for the entry being typed.
pub(super) struct Assistant {
    lexicon: Lexicon,
    has_colour: bool,
    is_editing: Cell<bool>,
}

impl Helper for Assistant {}

/// `keys` decides when an entry is finished.
impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        entry: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        if is_in_text(&entry[..at]) {
            return FilenameCompleter::new().complete_path(entry, at);
        }
        let start = word_start(&entry[..at]);
        let pair = |name: &str| Pair { display: name.to_owned(), replacement: name.to_owned() };
        Ok((start, self.lexicon.completions(&entry[start..at]).into_iter().map(pair).collect()))
    }
}

/// Faint text after the cursor.
pub(super) enum Whisper {
    /// The right arrow accepts it.
    Ending(String),
    Advice(String),
}

impl Hint for Whisper {
    fn display(&self) -> &str {
        let (Self::Ending(text) | Self::Advice(text)) = self;
        text
    }

    fn completion(&self) -> Option<&str> {
        matches!(self, Self::Ending(_)).then(|| self.display())
    }
}

impl Hinter for Assistant {
    type Hint = Whisper;

    fn hint(&self, entry: &str, at: usize, _: &Context<'_>) -> Option<Whisper> {
        if at < entry.len() {
            return None;
        }
        if entry.rsplit_once('\n').is_some_and(|(_, line)| line.trim().is_empty()) {
            let missing = match outline(entry).depth {
                _ if is_in_text(entry) => Message::new("hint-open-text"),
                0 => return None,
                count => Message::new("hint-open-brackets").with("count", count),
            };
            return Some(Whisper::Advice(format!(" ; {}", say(missing))));
        }
        // Without colour, these would pass for typed text.
        if !self.has_colour || is_in_text(entry) {
            return None;
        }
        let ending = self.lexicon.only_ending(&entry[word_start(entry)..]).map(Whisper::Ending);
        ending.or_else(|| self.lexicon.operands_after(entry).map(Whisper::Advice))
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, entry: &'l str, at: usize) -> Cow<'l, str> {
        highlight::coloured(entry, self.is_editing.get().then_some(at), &self.lexicon).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        highlight::painted(highlight::FAINT, hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.is_editing.set(kind != CmdKind::ForcedRefresh);
        true
    }
}
