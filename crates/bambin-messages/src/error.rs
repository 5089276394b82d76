mod amending;
mod diagnostic;
mod drawing;
mod excerpt;
mod telling;

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Fault, Language, Message, Severity, Source, Span, message};

/// Something that went wrong, or a warning: a stable code, a place and a message for a child.
///
/// It implements [`miette::Diagnostic`], and serialises as the error object of `--json`.
#[derive(Clone, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq)]
struct Details {
    code: &'static str,
    severity: Severity,
    message: Message,
    language: Language,
    span: Option<Span>,
    call: Option<Span>,
    /// Replaces the message's own help.
    help: Option<Message>,
    /// A second place to mark, and its label.
    note: Option<(Span, Message)>,
    is_advised: bool,
}

impl Error {
    /// An error of the host's own, for one of its words to return.
    ///
    /// The interpreter adds the place of the call.
    ///
    /// ```
    /// let error = bambin_messages::Error::custom("no-paint", "Tu n'as plus de peinture.");
    /// assert_eq!(error.code(), "no-paint");
    /// assert_eq!(error.message(), "Tu n'as plus de peinture.");
    /// ```
    pub fn custom(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(code, message!("custom", text = message.into()))
    }

    /// With one way to mend it, which [`help`](Self::help) then gives.
    ///
    /// ```
    /// let error = bambin_messages::Error::custom("dry", "La terre est sèche.");
    /// assert_eq!(error.with_advice("Arrose-la.").help().unwrap(), "Arrose-la.");
    /// ```
    #[must_use]
    pub fn with_advice(self, advice: impl Into<String>) -> Self {
        self.with_help(message!("custom", text = advice.into()))
    }

    /// An error with a message of the catalogue, which may have a `label` and a `help`.
    #[cold]
    pub fn new(code: &'static str, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            code,
            severity: Severity::Error,
            message: message.into(),
            language: Language::default(),
            span: None,
            call: None,
            help: None,
            note: None,
            is_advised: false,
        }))
    }

    /// The error for a fault that a reader found in `source`.
    pub fn from_fault(fault: Fault, source: &Source) -> Self {
        let mut error = Self::new(fault.code, fault.message).at(source.span(fault.span));
        error.0.severity = fault.severity;
        error
    }

    /// Gives the error a place, if there is one to give, unless it has one.
    #[must_use]
    pub fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.0.span = self.0.span.take().or(span.into());
        self
    }

    /// Gives the error the call of the taught word in which it happened, unless it has one.
    #[must_use]
    pub fn called_from(mut self, call: impl Into<Option<Span>>) -> Self {
        self.0.call = self.0.call.take().or(call.into());
        self
    }

    /// The same, as a warning.
    #[must_use]
    pub fn into_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    /// The same error, worded in another language.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.0.language = language;
        self
    }

    /// The stable code, such as `wall`, `syntax` or `time-limit`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Whether this is only a warning.
    pub fn is_warning(&self) -> bool {
        self.0.severity == Severity::Warning
    }

    /// What happened.
    pub fn message(&self) -> String {
        self.0.message.text(self.0.language)
    }

    /// One way to mend it.
    pub fn help(&self) -> Option<String> {
        self.help_without_terminal().or_else(|| self.attribute("terminal-help"))
    }

    /// The same, unless it is a command to type.
    pub fn help_without_terminal(&self) -> Option<String> {
        self.0.help.as_ref().map(|help| self.say(help)).or_else(|| self.attribute("help"))
    }

    /// Where it happened: the call that failed, the unknown word or the bracket left open.
    pub fn span(&self) -> Option<&Span> {
        self.0.span.as_ref()
    }

    /// When it happened inside a taught word, where that word was called.
    pub fn call(&self) -> Option<&Span> {
        self.0.call.as_ref()
    }

    fn attribute(&self, name: &str) -> Option<String> {
        self.0.message.attribute(self.0.language, name)
    }

    fn headed_help(&self) -> Option<String> {
        Some(format!("{} {}", self.say(&message!("footer-help")), self.help()?))
    }

    fn say(&self, message: &Message) -> String {
        message.text(self.0.language)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

/// The drawn error, so that `fn main() -> Result<(), Error>` and `unwrap` show something useful.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n{}", self.code(), self.draw(false))
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let span = self.span();
        let mut object = serializer.serialize_struct("Error", 7)?;
        object.serialize_field("severity", if self.is_warning() { "warning" } else { "error" })?;
        object.serialize_field("code", self.code())?;
        object.serialize_field("message", &self.message())?;
        object.serialize_field("help", &self.help())?;
        object.serialize_field("file", &span.map(|span| span.source().name()))?;
        object.serialize_field("line", &span.map(Span::line))?;
        object.serialize_field("column", &span.map(Span::column))?;
        object.end()
    }
}
