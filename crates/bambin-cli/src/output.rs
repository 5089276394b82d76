//! Standard output, which may be a closed pipe or a full disk.

use std::io::{self, ErrorKind, Write};

use bambin_messages::message;

use crate::problem::{Problem, reason};

/// Writes on standard stream. Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: &str) -> Result<(), Problem> {
    let mut stream = io::stdout().lock();
    stream.write_all(text.as_bytes()).and_then(|()| stream.flush()).map_err(problem)
}

pub fn problem(cause: io::Error) -> Problem {
    let is_closed = cause.kind() == ErrorKind::BrokenPipe;
    let message = message!("cli-output-failed", cause = reason(&cause));
    Problem::new(if is_closed { "output-closed" } else { "output-failed" }, message)
}
