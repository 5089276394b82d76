//! One thing to tell the user: an error or a warning of the library, or one of the program's own.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use bambin::Error;
use bambin_messages::{Argument, Message, key, message};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::messages::{attribute, language, say};
use crate::terminal;

const KEPT: &str = "file-kept";

/// It serialises as the error object of `--json`.
#[derive(Clone, Debug)]
pub enum Problem {
    Library(Error),
    Own {
        code: &'static str,
        message: Message,
        file: Option<String>,
    },
    /// A warning: the user's `file` was about to be replaced, and now has the name `copy`.
    Kept {
        file: String,
        copy: String,
    },
}

impl Problem {
    /// The message may have a `help` attribute. Its argument `file`, if any, is the file at fault.
    pub fn new(code: &'static str, message: Message) -> Self {
        let file = message.arguments.iter().find_map(|argument| match argument {
            ("file", Argument::Text(file)) => Some(file.clone()),
            _ => None,
        });
        Self::Own { code, message, file }
    }

    pub fn kept(file: &Path, copy: &Path) -> Self {
        let [file, copy] = [file, copy].map(|path| path.to_string_lossy().into_owned());
        Self::Kept { file, copy }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Library(error) => error.code(),
            Self::Own { code, .. } => code,
            Self::Kept { .. } => KEPT,
        }
    }

    pub fn is_warning(&self) -> bool {
        match self {
            Self::Library(error) => error.is_warning(),
            Self::Own { .. } => false,
            Self::Kept { .. } => true,
        }
    }

    /// Draws it on standard error. A closed pipe is nobody's fault, so nothing is said of it.
    pub fn report(&self) {
        if self.code() != "output-closed" {
            let drawn = self.draw(terminal::has_colour(&io::stderr()));
            // There is nowhere left to report that this failed.
            io::stderr().write_all(drawn.as_bytes()).ok();
        }
    }

    fn draw(&self, colour: bool) -> String {
        match self {
            Self::Library(error) => drawn(error, colour),
            Self::Kept { file, copy } => {
                drawn(&Error::custom(KEPT, kept(file, copy)).into_warning(), colour)
            }
            Self::Own { code, message, .. } => {
                let drawn = drawn(&Error::custom(code, say(message.clone())), colour);
                let Some(help) = attribute(message, "help") else { return drawn };
                let margin = if is_dumb() { "" } else { "  " };
                format!("{drawn}{margin}{} {help}\n", say(message!("advice")))
            }
        }
    }
}

/// An error for this terminal: drawn, or in plain sentences for a screen reader.
pub fn drawn(error: &Error, colour: bool) -> String {
    if is_dumb() { error.clone().in_language(language()).tell() } else { error.draw(colour) }
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::Library(error.in_language(language()))
    }
}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Library(error) => error.serialize(serializer),
            Self::Own { code, message, file } => json!({
                "severity": "error",
                "code": code,
                "message": say(message.clone()),
                "help": attribute(message, "help"),
                "file": file,
                "line": null,
                "column": null,
            })
            .serialize(serializer),
            Self::Kept { file, copy } => json!({
                "severity": "warning",
                "code": KEPT,
                "message": kept(file, copy),
                "help": null,
                "file": file,
                "line": null,
                "column": null,
                "kept_as": copy,
            })
            .serialize(serializer),
        }
    }
}

fn kept(file: &str, copy: &str) -> String {
    say(message!("file-kept", file, copy))
}

pub fn problems(errors: Vec<Error>) -> Vec<Problem> {
    errors.into_iter().map(Problem::from).collect()
}

/// Why the system refused. It words its own reasons in English.
pub fn reason(cause: &io::Error) -> String {
    say(match cause.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => key!("cause-no-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => key!("cause-denied"),
        ErrorKind::IsADirectory => key!("cause-folder"),
        ErrorKind::Unsupported => key!("cause-special"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            key!("cause-full")
        }
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => key!("cause-name"),
        ErrorKind::ResourceBusy => key!("cause-busy"),
        _ => return cause.to_string(),
    })
}
