use bambin::{Error, Language, Span};
use serde_json::{Value, json};

use crate::text::range;

/// An error as the page shows it. One in a loaded file is underlined where the program called it.
pub fn fault(error: &Error, language: Language) -> Value {
    let error = error.clone().in_language(language);
    let elsewhere = error.span().filter(|span| range(span).is_none());
    json!({
        "isWarning": error.is_warning(),
        "message": error.message(),
        "help": error.help(),
        "file": elsewhere.map(|span| span.source().name()),
        "line": error.span().filter(|span| !span.source().text().is_empty()).map(Span::line),
        "range": error.span().into_iter().chain(error.call()).find_map(range),
    })
}
