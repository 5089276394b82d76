//! What the terminal can do, when there is one.

mod echo;

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};

use bambin::CancelHandle;
use bambin::draw::Ink;
use bambin::internal::Message;

pub use self::echo::{restore_echo, silence_echo};
use crate::files;
use crate::problem::Problem;

/// Whether the stream is a terminal that obeys escape sequences.
pub fn is_capable(stream: &impl IsTerminal) -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn has_colour(stream: &impl IsTerminal) -> bool {
    is_capable(stream) && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// How to draw a world on standard output.
pub fn ink() -> Ink {
    let lacks_emoji = env::var_os("TERM").is_some_and(|name| name == "linux")
        || (cfg!(windows) && env::var_os("WT_SESSION").is_none());
    match env::var("BAMBIN_INK").unwrap_or_default().as_str() {
        "ascii" => Ink::Ascii,
        _ if !has_colour(&io::stdout()) => Ink::Plain,
        "emoji" => Ink::Emoji,
        "colour" | "color" | "couleur" => Ink::Colour,
        _ if lacks_emoji => Ink::Colour,
        _ => Ink::Emoji,
    }
}

/// Columns and rows.
pub fn size() -> (usize, usize) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (80, 24),
    }
}

/// From now on, Ctrl-C ends the run in progress instead of the process.
pub fn stop_on_ctrl_c(handle: CancelHandle) {
    // This fails if it is set already. Without any, Ctrl-C still stops the process.
    ctrlc::set_handler(move || handle.cancel()).ok();
}

/// Writes on standard output. Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: &str) -> Result<(), Problem> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(output_problem)
}

pub fn output_problem(cause: io::Error) -> Problem {
    let is_closed = cause.kind() == ErrorKind::BrokenPipe;
    let message = Message::new("output-failed").with("cause", files::reason(&cause));
    Problem::new(if is_closed { "output-closed" } else { "output-failed" }, message)
}
