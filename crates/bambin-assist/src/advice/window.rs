//! How much of a long text advice reads.

use std::ops::Range;

use bambin_messages::Span;

/// The bytes round `span` that advice reads: the whole text if it has at most `most` bytes, or else
/// from one bracket at the start of a line to the next, or else only the span.
pub(super) fn window(span: &Span, most: usize) -> Range<usize> {
    let (text, at) = (span.source().text().as_bytes(), span.bytes().start);
    if text.len() <= most {
        return 0..text.len();
    }
    let is_edge = |at: &usize| *at == 0 || *at == text.len() || text[at - 1..].starts_with(b"\n(");
    let start = (at.saturating_sub(most / 2)..=at).rev().find(is_edge);
    let end = (at + 1..=text.len().min(at + most / 2)).find(is_edge);
    match (start, end) {
        (Some(start), Some(end)) => start..end,
        _ if span.bytes().len() <= most => span.bytes(),
        _ => at..at,
    }
}
