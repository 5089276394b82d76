//! The top-level forms of a text, for a prompt that must know when an entry is finished.

use std::ops::Range;

use crate::{Event, Token, parse};

/// Where the top-level forms of a text lie. A faulty form counts as one: running it says why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The bytes of each finished form.
    pub forms: Vec<Range<usize>>,
    /// Where a form starts that more text could finish.
    pub unfinished: Option<usize>,
    /// How many brackets are open at the end.
    pub depth: usize,
    /// Whether the text ends inside a string.
    pub is_in_text: bool,
}

/// Cuts `text` into its top-level forms.
pub fn outline(text: &str) -> Outline {
    outline_up_to(text, usize::MAX)
}

/// The same, but it stops after so many forms.
pub fn outline_up_to(text: &str, most: usize) -> Outline {
    let (mut outline, mut open) = (Outline::default(), Vec::new());
    for event in parse(text) {
        let (bytes, is_finished) = match event {
            Event::Leaf(Token::Comment(true), _) => continue,
            Event::Leaf(token, bytes) => {
                outline.is_in_text = token == Token::Text(false);
                (bytes, token.is_form())
            }
            Event::Start(token, bytes) => {
                open.push(token);
                (bytes, false)
            }
            Event::End { closer, is_finished } => {
                let is_list = open.pop().is_some_and(Token::opens_list);
                outline.depth += usize::from(is_list && !is_finished);
                (closer, is_finished)
            }
        };
        let start = *outline.unfinished.get_or_insert(bytes.start);
        if is_finished && open.is_empty() {
            outline.forms.push(start..bytes.end);
            outline.unfinished = None;
            if outline.forms.len() == most {
                break;
            }
        }
    }
    outline
}
