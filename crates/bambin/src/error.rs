mod diagnostic;
mod drawing;
mod excerpt;

use std::fmt;

use bambin_formats::{Argument, Fault, Message, Severity};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::messages::MESSAGES;
use crate::{Language, Source, Span};

const STOP: &str = "%stop";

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
}

impl Error {
    /// An error of the host's own, for one of its words to return.
    ///
    /// The interpreter adds the place of the call.
    ///
    /// ```
    /// let error = bambin::Error::custom("no-paint", "Tu n'as plus de peinture.");
    /// assert_eq!(error.code(), "no-paint");
    /// assert_eq!(error.message(), "Tu n'as plus de peinture.");
    /// ```
    pub fn custom(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(code, "custom").with("text", message.into())
    }

    /// `key` names a message of the catalogue, with an optional `label` and `help`.
    pub(crate) fn new(code: &'static str, key: &'static str) -> Self {
        Self::from_message(code, Message::new(key))
    }

    pub(crate) fn from_message(code: &'static str, message: Message) -> Self {
        let (severity, language) = (Severity::Error, Language::default());
        Self(Box::new(Details { code, severity, message, language, span: None, call: None }))
    }

    pub(crate) fn from_fault(fault: Fault, source: &Source) -> Self {
        let mut error = Self::from_message(fault.code, fault.message).at(source.span(fault.span));
        error.0.severity = fault.severity;
        error
    }

    /// Unwinds a run that ends early but well. It never reaches the host as an error.
    pub(crate) fn stop() -> Self {
        Self::new(STOP, "interrupted")
    }

    pub(crate) fn is_stop(&self) -> bool {
        self.0.code == STOP
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.0.message.arguments.push((name, value.into()));
        self
    }

    /// Gives the error a place, unless it has one.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub(crate) fn called_from(mut self, call: Span) -> Self {
        self.0.call.get_or_insert(call);
        self
    }

    pub(crate) fn into_warning(mut self) -> Self {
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
        MESSAGES.text(self.0.language, &self.0.message)
    }

    /// One way to mend it.
    pub fn help(&self) -> Option<String> {
        self.attribute("help")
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
        MESSAGES.attribute(self.0.language, &self.0.message, name)
    }

    fn say(&self, message: &Message) -> String {
        MESSAGES.text(self.0.language, message)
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
