//! The program in the editor, which counts in UTF-16 units where the library counts in bytes.

use bambin::{Source, Span};
use bambin_syntax::layout::utf16_range;
use bambin_syntax::{Highlight, Piece, highlights};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// With no extension, it is the name of no file that a program could be taken for.
const PROGRAM: &str = "programme";

pub fn program(text: &str) -> Source {
    Source::new(PROGRAM, text)
}

/// The start and the end of a stretch of the program, in UTF-16 units.
pub type Range = (usize, usize);

pub fn is_in_program(span: &Span) -> bool {
    span.source().name() == PROGRAM
}

/// The bytes of the characters that start in a range.
pub fn bytes(source: &Source, (from, to): Range) -> std::ops::Range<usize> {
    let byte = |goal: usize| {
        let mut unit = 0;
        let is_reached = |letter: char| {
            unit += letter.len_utf16();
            unit - letter.len_utf16() >= goal
        };
        source.text().find(is_reached).unwrap_or(source.text().len())
    };
    byte(from)..byte(to)
}

/// Where a span lies in the editor, unless it is in another file.
pub fn range(span: &Span) -> Option<Range> {
    is_in_program(span).then(|| utf16_range(span.source().text(), span.bytes()))
}

/// Five numbers for each token of `text`: its kind, its start, its end, how many brackets are open
/// round it, and the index of the bracket that matches it, or -1.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn pieces(text: &str) -> Vec<i32> {
    let (mut byte, mut unit) = (0, 0);
    let numbers =
        highlights(text).into_iter().flat_map(|Highlight { piece, bytes, depth, partner }| {
            let kind = match piece {
                Piece::Open => 0,
                Piece::Close => 1,
                Piece::Name => 2,
                Piece::Literal => 3,
                Piece::Text => 4,
                Piece::Comment => 5,
                Piece::Sign => 6,
            };
            let (gap, end) = utf16_range(&text[byte..], bytes.start - byte..bytes.end - byte);
            let from = unit + gap;
            (byte, unit) = (bytes.end, unit + end);
            [kind, from as i32, unit as i32, depth as i32, partner.map_or(-1, |index| index as i32)]
        });
    numbers.collect()
}
