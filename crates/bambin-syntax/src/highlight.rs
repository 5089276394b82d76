//! What an editor needs to colour a text.

use std::ops::Range;

use crate::{Event, Piece, parse};

/// A token, with its place among the brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// Its class.
    pub piece: Piece,
    /// Its bytes.
    pub bytes: Range<usize>,
    /// How many brackets are open round it.
    pub depth: usize,
    /// For a bracket, the index of the one that matches it.
    pub partner: Option<usize>,
}

/// Every token of `text`, in order.
pub fn highlights(text: &str) -> Vec<Highlight> {
    let (mut all, mut open, mut depth) = (Vec::<Highlight>::new(), Vec::new(), 0);
    for event in parse(text) {
        if let Event::Start(..) = event {
            open.push(all.len());
        }
        match event {
            Event::Start(token, bytes) | Event::Leaf(token, bytes) => {
                let piece = Piece::of(token, &text[bytes.clone()]);
                all.push(Highlight { piece, bytes, depth, partner: None });
                depth += usize::from(piece == Piece::Open);
            }
            Event::End { closer: bytes, .. } => {
                let Some(opener) = open.pop().filter(|_| !bytes.is_empty()) else { continue };
                depth -= 1;
                all[opener].partner = Some(all.len());
                all.push(Highlight { piece: Piece::Close, bytes, depth, partner: Some(opener) });
            }
        }
    }
    all
}
