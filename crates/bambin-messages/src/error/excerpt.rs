//! The lines that a drawn error shows, cut to a readable width and safe for a terminal.

use std::ops::Range;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use crate::{Span, printable};

/// How many characters of a line are kept before the first mark, and in all.
const LEAD: usize = 60;
const WIDTH: usize = 160;

/// The source with only its marked lines left, so that they keep their numbers.
#[derive(Debug)]
pub(super) struct Excerpt {
    name: String,
    /// Each line's first mark, from 0. miette would count the bytes of the excerpt instead.
    columns: Vec<(usize, usize)>,
    text: String,
    /// Where each span now lies, cut to its first line. `None` when it fell outside the width.
    pub(super) marks: Vec<Option<Range<usize>>>,
}

impl Excerpt {
    /// `spans` are in one source, the cause first.
    pub(super) fn new(cause: &Span, spans: &[&Span]) -> Self {
        let mut excerpt = Self {
            name: printable(cause.source().name()).replace('\n', " "),
            columns: spans.iter().map(|span| (span.line() - 1, span.column() - 1)).collect(),
            text: String::new(),
            marks: vec![None; spans.len()],
        };
        let mut leaders = spans.to_vec();
        leaders.sort_by_key(|span| span.line());
        leaders.dedup_by_key(|span| span.line());
        let mut line = 1;
        for leader in leaders {
            excerpt.text.extend(std::iter::repeat_n('\n', leader.line() - line));
            line = leader.line();
            excerpt.add_line(leader, spans);
        }
        excerpt.text.push('\n');
        excerpt
    }

    fn add_line(&mut self, leader: &Span, spans: &[&Span]) {
        let source = leader.source().text();
        let line_start = leader.line_start();
        let line_end = source[line_start..].find('\n').map_or(source.len(), |end| line_start + end);
        let before = source[line_start..leader.bytes().start].char_indices().rev().nth(LEAD);
        let start = line_start + before.map_or(0, |(at, _)| at);
        let end = source[start..line_end]
            .char_indices()
            .nth(WIDTH)
            .map_or(line_end, |(at, _)| start + at);
        if start > line_start {
            self.text.push('…');
        }
        let base = self.text.len();
        let moved = |offset: usize| base + printable(&source[start..offset.min(end)]).len();
        for (mark, span) in self.marks.iter_mut().zip(spans) {
            if (start..=end).contains(&span.bytes().start) {
                *mark = Some(moved(span.bytes().start)..moved(span.bytes().end));
            }
        }
        self.text.push_str(&printable(&source[start..end]));
        if end < line_end {
            self.text.push('…');
        }
    }
}

impl SourceCode for Excerpt {
    /// Always whole lines and no others, whatever context is asked for.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _before: usize,
        _after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let before = self.text.get(..span.offset()).ok_or(MietteError::OutOfBounds)?;
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let last = span.offset() + span.len();
        let after = self.text.get(last..).ok_or(MietteError::OutOfBounds)?;
        let end = after.find('\n').map_or(self.text.len(), |at| last + at + 1);
        let lines = &self.text[start..end];
        let line = before.matches('\n').count();
        let column =
            self.columns.iter().find(|(marked, _)| *marked == line).map_or(0, |mark| mark.1);
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            lines.as_bytes(),
            (start..end).into(),
            line,
            column,
            lines.matches('\n').count(),
        )))
    }
}
