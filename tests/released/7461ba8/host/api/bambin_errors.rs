use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;

use bambin::{Error, Language, Refusal, Source, Span};
use serde::Serialize;

fn custom(message: impl Into<String>) -> Error {
    Error::custom("code", message)
}
const _: fn(Error, Language) -> Error = Error::in_language;
const _: fn(&Error) -> &'static str = Error::code;
const _: fn(&Error) -> bool = Error::is_warning;
const _: fn(&Error) -> String = Error::message;
const _: fn(&Error) -> Option<String> = Error::help;
const _: fn(&Error) -> Option<&Span> = Error::span;
const _: fn(&Error) -> Option<&Span> = Error::call;
const _: fn(&Error, bool) -> String = Error::draw;
implements!(Error: Send + Sync + Clone + Debug + PartialEq + Display + Serialize + From<Refusal>);
implements!(Error: std::error::Error + miette::Diagnostic);

fn source(name: impl Into<String>, text: impl Into<String>) -> Source {
    Source::new(name, text)
}
fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Source, Error> {
    Source::decode(name, bytes)
}
const _: fn(&Source) -> &str = Source::name;
const _: fn(&Source) -> &str = Source::text;
const _: fn(&Source, &str) -> bool = Source::has_extension;
const _: fn(&Source, Range<usize>) -> Span = Source::span;
implements!(Source: Send + Sync + Clone + Debug + Eq + miette::SourceCode + From<String>);
implements!(Source: for<'a> From<&'a str> + for<'a> From<&'a String> + for<'a> From<&'a Source>);

const _: fn(&Span) -> &Source = Span::source;
const _: fn(&Span) -> Range<usize> = Span::bytes;
const _: fn(&Span) -> &str = Span::text;
const _: fn(&Span) -> usize = Span::line;
const _: fn(&Span) -> usize = Span::column;
implements!(Span: Send + Sync + Clone + Debug + Eq + Display);

const _: &[Language] = &[Language::French, Language::English];
const _: fn(&str) -> Option<Language> = Language::from_tag;
const _: fn(Language) -> &'static str = Language::tag;
implements!(Language: Send + Sync + Clone + Debug + Copy + Default + Eq + Hash);
