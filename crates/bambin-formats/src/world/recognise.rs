//! Tells a file's format by what it holds, as several programs name their files `.wld`.

use bambin_messages::message;

use super::statement::{Statement, statements};
use super::{karel, rurple, wld};
use crate::{Fault, nearest};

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
    match winner.filter(|_| !votes.is_empty()) {
        // Karel skips any number of lines of prose.
        Some(Format::Karel) if lines.iter().any(is_dimension) => Ok(Format::Karel),
        Some(format) if format_of(first).is_some() || 2 * votes.len() >= lines.len() => Ok(format),
        format if nearest(first.keyword.text, wld::KEYWORDS).is_some() => {
            Ok(format.unwrap_or(Format::Wld))
        }
        _ => Err(Fault::new("not-a-world", message!("world-foreign"), first.span())),
    }
}

fn is_dimension(line: &Statement) -> bool {
    line.keyword.is_any(&["Dimension"]) && line.fields.iter().any(|field| field.text == "(")
}

fn format_of(line: &Statement) -> Option<Format> {
    let (format, keywords): (_, &[&str]) = match line.fields.first().map(|field| field.text) {
        Some("=") => (Format::RurPle, &rurple::KEYWORDS),
        Some(":") => (Format::Karel, &karel::KEYWORDS),
        _ => (Format::Wld, &wld::KEYWORDS),
    };
    line.keyword.is_any(keywords).then_some(format)
}
