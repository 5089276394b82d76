//! Cuts a program into lines of words.

use std::ops::Range;

use logos::Logos;

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"[\s\u{feff}\u{200b}]+")]
enum Token {
    #[regex(r"#[^\n]*", allow_greedy = true)]
    Comment,
    #[regex(r":|[^\s\u{feff}\u{200b}#:]+")]
    Word,
}

/// A word or a colon.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_colon(&self) -> bool {
        self.text == ":"
    }
}

/// A line with no code: a comment without its `#`, or `None` for a run of blank lines.
pub(super) type Note<'a> = Option<&'a str>;

/// A line of code, with what is written above and beside it.
pub(super) struct Line<'a> {
    pub notes: Vec<Note<'a>>,
    /// From 1.
    pub number: usize,
    pub indent: usize,
    /// Never empty.
    pub words: Vec<Word<'a>>,
    pub comment: Option<&'a str>,
}

impl Line<'_> {
    pub fn span(&self) -> Range<usize> {
        self.words[0].start..self.words[self.words.len() - 1].span().end
    }

    pub fn colon(&self) -> Option<usize> {
        self.words.iter().position(Word::is_colon)
    }
}

/// Each line with where it starts.
fn raw_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n')
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
}

fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The first word after the `most` that a program may have.
pub(super) fn excess_word(text: &str, most: usize) -> Option<Range<usize>> {
    let mut words = Token::lexer(text).spanned().filter(|(token, _)| *token != Ok(Token::Comment));
    words.nth(most).map(|(_, span)| span)
}

/// The lines of code, and the notes after the last one. Tabs stop every `tab` columns.
pub(super) fn lines(text: &str, tab: usize) -> (Vec<Line<'_>>, Vec<Note<'_>>) {
    let (mut lines, mut notes) = (Vec::new(), Vec::new());
    for ((offset, line), number) in raw_lines(text).zip(1..) {
        let (mut words, mut comment) = (Vec::new(), None);
        for (token, span) in Token::lexer(line).spanned() {
            let text = &line[span.clone()];
            match token {
                Ok(Token::Comment) => comment = Some(text[1..].trim_end()),
                _ => words.push(Word { text, start: offset + span.start }),
            }
        }
        if !words.is_empty() {
            let indent = margin(line).chars().fold(0, |column, blank| match blank {
                '\t' => (column / tab + 1) * tab,
                _ => column + 1,
            });
            words.shrink_to_fit();
            lines.push(Line { notes: std::mem::take(&mut notes), number, indent, words, comment });
        } else if comment.is_some() || notes.last() != Some(&None) {
            notes.push(comment);
        }
    }
    (lines, notes)
}

/// The first margin that cannot be compared with the one above without knowing a tab's width.
pub(super) fn mixed_indentation(text: &str) -> Option<Range<usize>> {
    let is_code = |line: &str| line.trim_start().starts_with(|first| first != '#');
    let mut above = "";
    raw_lines(text).filter(|(_, line)| is_code(line)).find_map(|(offset, line)| {
        let margin = margin(line);
        let mut pairs = std::mem::replace(&mut above, margin).chars().zip(margin.chars());
        pairs.any(|(a, b)| (a == '\t') != (b == '\t')).then_some(offset..offset + margin.len())
    })
}
