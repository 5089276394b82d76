use bambin::{Error, Language, Span};
use serde::Serialize;

use crate::text::{Range, range};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    is_warning: bool,
    code: &'static str,
    message: String,
    help: Option<String>,
    /// The file at fault, unless it is the program in the editor.
    file: Option<String>,
    line: Option<usize>,
    range: Option<Range>,
}

/// An error as the page shows it. One in a loaded file is underlined where the program called it.
pub fn fault(error: &Error, language: Language) -> Fault {
    let error = error.clone().in_language(language);
    let elsewhere = error.span().filter(|span| range(span).is_none());
    Fault {
        is_warning: error.is_warning(),
        code: error.code(),
        message: error.message(),
        help: error.help_without_terminal(),
        file: elsewhere.map(|span| span.source().name().to_owned()),
        line: error.span().filter(|span| !span.source().text().is_empty()).map(Span::line),
        range: error.span().into_iter().chain(error.call()).find_map(range),
    }
}
