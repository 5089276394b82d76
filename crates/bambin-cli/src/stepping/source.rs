//! The lines of a program round one of its forms.

use bambin::Span;
use bambin_messages::printable;
use unicode_width::UnicodeWidthChar;

/// At most `height` numbered lines of `width` columns, with `form` in reverse video.
pub fn lines(form: &Span, width: usize, height: usize) -> Vec<String> {
    let (text, marked) = (form.source().text(), form.bytes());
    let count = text.lines().count();
    let first = (form.line() - 1).saturating_sub(height / 3).min(count.saturating_sub(height));
    let digits = count.to_string().len();
    let room = width.saturating_sub(digits + 3);
    // The form's own line slides left, as far as the form needs and no farther than its start.
    let (column, length) =
        (form.column() - 1, form.text().lines().next().unwrap_or_default().chars().count());
    let slide = (column + length).saturating_sub(room).min(column);
    let numbered = text.split_inclusive('\n').zip(1..).scan(0, |end, (line, number)| {
        *end += line.len();
        Some((number, *end - line.len(), line.trim_end_matches('\n')))
    });
    let shown = numbered.skip(first).take(height).map(|(number, start, line)| {
        let shift = if number == form.line() { slide } else { 0 };
        let from = line.char_indices().nth(shift).map_or(line.len(), |(at, _)| at);
        let to = from + fitting(&line[from..], room).len();
        let [open, close] =
            [marked.start, marked.end].map(|at| at.saturating_sub(start).clamp(from, to));
        let [before, inside, after] =
            [from..open, open..close, close..to].map(|part| one_line(&line[part]));
        let arrow = if number == form.line() && !marked.is_empty() { '>' } else { ' ' };
        let [left, right] =
            [from > 0, to < line.len()].map(|is_cut| if is_cut { '…' } else { ' ' });
        format!("{arrow}{number:>digits$}{left}{before}\x1b[7m{inside}\x1b[27m{after}{right}")
    });
    shown.collect()
}

/// The start of `text` that fits in `width` columns.
pub fn fitting(text: &str, width: usize) -> &str {
    let mut used = 0;
    let is_past = |letter: char| {
        used += letter.width().unwrap_or(1);
        used > width
    };
    &text[..text.find(is_past).unwrap_or(text.len())]
}

/// A user's text, as a terminal can safely show it on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
