//! An error as a child sees it.

use std::fmt;

use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};
use textwrap::{WordSeparator, WordSplitter};

use super::diagnostic::labeled;
use super::excerpt::Excerpt;
use crate::{Error, Span, message};

/// Stands for a space at which a line must not break.
const NO_BREAK_SPACE: char = '\u{a0}';

impl Error {
    /// The message, the line with a mark under the cause, and the fix, ready for a terminal.
    ///
    /// `colour` adds ANSI colours. The text ends with a new line.
    pub fn draw(&self, colour: bool) -> String {
        let theme =
            if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let mut handler = GraphicalReportHandler::new_themed(theme)
            .with_width(80)
            .with_break_words(false)
            .with_word_separator(WordSeparator::AsciiSpace)
            .with_word_splitter(WordSplitter::NoHyphenation);
        // miette heads its own help in English, so ours goes in the footer.
        if let Some(footer) = self.footer() {
            handler = handler.with_footer(with_no_break_spaces(&footer));
        }
        let mut drawn = String::new();
        match handler.render_report(&mut drawn, &Report::of(self)) {
            Ok(()) => drawn
                .replace(NO_BREAK_SPACE, " ")
                .lines()
                .filter(|line| !line.is_empty())
                .flat_map(|line| [line, "\n"])
                .collect(),
            Err(fmt::Error) => format!("{self}\n"),
        }
    }

    fn footer(&self) -> Option<String> {
        let elsewhere = |call: &&Span| Some(call.source()) != self.span().map(Span::source);
        let call = self.call().filter(elsewhere).map(|call| {
            let text = call.text().lines().next().unwrap_or_default();
            self.say(&message!("footer-call", call = text, place = call.to_string()))
        });
        [call, self.headed_help()]
            .into_iter()
            .flatten()
            .reduce(|call, help| format!("{call}\n{help}"))
    }
}

/// Keeps a piece of code on one line, and French punctuation with its word.
fn with_no_break_spaces(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut depth = 0_usize;
    let protect = |(at, letter): (usize, &char)| {
        let (before, after) = (letters.get(at.wrapping_sub(1)), letters.get(at + 1));
        match letter {
            '(' if after.is_some_and(|next| !" \"".contains(*next)) => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '\n' => depth = 0,
            ' ' if depth > 0
                || before == Some(&'«')
                || after.is_some_and(|next| "»:;?!".contains(*next)) =>
            {
                return NO_BREAK_SPACE;
            }
            _ => {}
        }
        *letter
    };
    letters.iter().enumerate().map(protect).collect()
}

#[derive(Debug)]
struct Report {
    message: String,
    severity: Option<miette::Severity>,
    excerpt: Option<Excerpt>,
    labels: Vec<LabeledSpan>,
}

impl Report {
    fn of(error: &Error) -> Self {
        let (spans, texts): (Vec<&Span>, Vec<String>) = error.marks().into_iter().unzip();
        let cause = error.span().filter(|span| !span.source().text().is_empty());
        let excerpt = cause.map(|cause| Excerpt::new(cause, &spans));
        let marks = excerpt.iter().flat_map(|excerpt| excerpt.marks.clone()).zip(texts);
        let labels = labeled(marks.filter_map(|(bytes, text)| Some((bytes?, text)))).collect();
        Self {
            message: with_no_break_spaces(&error.message()),
            severity: error.severity(),
            excerpt,
            labels,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Report {}

impl Diagnostic for Report {
    fn severity(&self) -> Option<miette::Severity> {
        self.severity
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.excerpt.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}
