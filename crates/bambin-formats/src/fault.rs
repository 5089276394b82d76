use std::ops::Range;

/// How serious a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// The file is used, but its author may have meant something else.
    Warning,
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// Chooses between singular and plural.
    Number(i64),
    /// A phrase that is itself translated.
    Phrase(Message),
}

/// Something to say, in no language yet: a key of the message catalogue and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The key in the catalogue.
    pub key: &'static str,
    /// The arguments, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// A message with no argument yet.
    pub fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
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
    pub fn error(code: &'static str, key: &'static str, span: Range<usize>) -> Self {
        Self { severity: Severity::Error, code, message: Message::new(key), span }
    }

    /// A fault that does not.
    pub fn warning(code: &'static str, key: &'static str, span: Range<usize>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, key, span) }
    }

    /// Adds an argument to the message.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.message = self.message.with(name, value);
        self
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_arguments!(i32, i64, u32, u64, usize);
