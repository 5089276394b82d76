//! Tells a file's format by what it holds, as several programs name their files `.wld`.

use super::statement::{Statement, statements};
use super::{karel, rurple, wld};
use crate::{Fault, Message, gvr, nearest};

/// How many statements are looked at.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Wld,
    RurPle,
    Karel,
}

/// The format that most lines are in, so that one faulty line does not decide.
pub(super) fn recognise(text: &str) -> Result<Format, Fault> {
    let lines: Vec<_> =
        statements(text, 0).filter(|statement| !statement.is_comment()).take(SAMPLE).collect();
    let Some(first) = lines.first() else { return Ok(Format::Wld) };
    let votes: Vec<_> = lines.iter().filter_map(format_of).collect();
    let count = |format: &Format| votes.iter().filter(|vote| *vote == format).count();
    let winner = [Format::Karel, Format::RurPle, Format::Wld].into_iter().max_by_key(count);
    let foreign = |kind| {
        let fault = Fault::error("not-a-world", "world-foreign", first.span());
        let advice = Message::new(match kind {
            "foreign-scheme" => "foreign-scheme-help",
            "foreign-gvr" => "foreign-gvr-help",
            _ => "foreign-help",
        });
        fault.with("kind", Message::new(kind)).with("advice", advice)
    };
    match (winner.filter(|_| !votes.is_empty()), foreign_kind(&lines)) {
        (Some(format), None) => Ok(format),
        (Some(format), Some(_)) if 2 * votes.len() >= lines.len() => Ok(format),
        (_, Some(kind)) => Err(foreign(kind)),
        (None, None) if nearest(first.keyword.text, wld::KEYWORDS).is_some() => Ok(Format::Wld),
        (None, None) => Err(foreign("foreign-text")),
    }
}

fn format_of(line: &Statement) -> Option<Format> {
    let (format, keywords): (_, &[&str]) = match line.fields.first().map(|field| field.text) {
        Some("=") => (Format::RurPle, &rurple::KEYWORDS),
        Some(":") => (Format::Karel, &karel::KEYWORDS),
        _ => (Format::Wld, &wld::KEYWORDS),
    };
    line.keyword.is_any(keywords).then_some(format)
}

/// The message key of what else the file seems to be.
fn foreign_kind(lines: &[Statement]) -> Option<&'static str> {
    let first = lines.first()?;
    let any_starts = |test: fn(&str) -> bool| lines.iter().any(|line| test(line.keyword.text));
    let is_number = |line: &Statement| line.keyword.text.parse::<f64>().is_ok();
    if lines.len() == 6 && lines.iter().all(is_number) {
        Some("foreign-esri")
    } else if first.keyword.text.starts_with('<') {
        Some("foreign-xml")
    } else if first.keyword.is_any(&["{", "["]) {
        Some("foreign-json")
    } else if first.keyword.is_any(&["KarelWorld"]) {
        Some("foreign-karel-j")
    } else if first.keyword.is_any(&["(", ";"]) && any_starts(|word| word == "(") {
        Some("foreign-scheme")
    } else if any_starts(|word| word == "*") && any_starts(|word| word == "}") {
        Some("foreign-gal")
    } else if gvr::starts_a_statement(first.keyword.text) {
        Some("foreign-gvr")
    } else {
        None
    }
}
