use std::ops::Range;

use crate::Message;

/// How serious a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// The file is used, but its author may have meant something else.
    Warning,
}

/// A problem in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Whether the text can still be used.
    pub severity: Severity,
    /// The stable code that JSON shows, such as `syntax` or `size-limit`.
    pub code: &'static str,
    /// What to say.
    pub message: Message,
    /// The bytes at fault, in the decoded text.
    pub span: Range<usize>,
}

impl Fault {
    /// A fault that makes the text unusable.
    pub fn new(code: &'static str, message: impl Into<Message>, span: Range<usize>) -> Self {
        Self { severity: Severity::Error, code, message: message.into(), span }
    }

    /// The same fault, but one that leaves the text usable.
    #[must_use]
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}
