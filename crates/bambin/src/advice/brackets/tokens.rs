//! The tokens of a text, each with all that the search asks about it.

use std::ops::Range;

use bambin_syntax::{Piece, pieces};

use super::layout::Spot;
use crate::Span;
use crate::advice::fit::Sort;
use crate::advice::lexicon::{Lexicon, Meaning};
use crate::advice::tree::Kind;
use crate::signature::{Signature, Slot};

pub(super) struct Token {
    pub(super) what: What,
    /// With any sign before it.
    pub(super) bytes: Range<usize>,
    pub(super) spot: Spot,
}

pub(super) enum What {
    Open { is_data: bool },
    Close,
    Atom { sort: Sort, name: Option<String>, signature: Option<Signature> },
}

impl Token {
    pub(super) fn is_open(&self) -> bool {
        matches!(self.what, What::Open { .. })
    }

    pub(super) fn is_close(&self) -> bool {
        matches!(self.what, What::Close)
    }

    pub(super) fn name(&self) -> Option<&str> {
        if let What::Atom { name, .. } = &self.what { name.as_deref() } else { None }
    }

    pub(super) fn signature(&self) -> Option<&Signature> {
        if let What::Atom { signature, .. } = &self.what { signature.as_ref() } else { None }
    }
}

pub(super) fn tokens(lexicon: &Lexicon<'_>, part: &Span) -> Vec<Token> {
    let (text, offset) = (part.text(), part.bytes().start);
    let (mut tokens, mut sign, mut last) = (Vec::<Token>::new(), None, 0..0);
    for (piece, bytes) in pieces(text) {
        let atom = |sort| What::Atom { sort, name: None, signature: None };
        let what = match (piece, Kind::of(piece, &text[bytes.clone()], sign.is_some())) {
            (Piece::Open, kind) => What::Open { is_data: kind != Some(Kind::List) },
            (Piece::Close, _) => What::Close,
            (_, Some(Kind::Name(name))) => {
                let meaning = meaning(lexicon, &name, offset + bytes.start);
                What::Atom {
                    sort: meaning.sort(),
                    signature: meaning.signature(),
                    name: Some(name),
                }
            }
            (_, Some(Kind::Number)) => atom(Sort::Constant(Slot::Number)),
            (_, Some(Kind::Text)) => atom(Sort::Text),
            (_, Some(_)) => atom(Sort::Datum),
            (_, None) => {
                sign = sign.or((piece == Piece::Sign).then_some(bytes.start));
                continue;
            }
        };
        let start = sign.take().unwrap_or(bytes.start);
        let starts_line = tokens.is_empty() || text[last.end..start].contains('\n');
        let before = tokens.last().map_or(Spot::default(), |token| token.spot);
        let spot = before.after(&text[last.start..start], starts_line);
        last = start..bytes.end;
        tokens.push(Token { what, bytes: offset + start..offset + bytes.end, spot });
    }
    tokens
}

/// A wrong bracket may have put a name out of its scope, so any definition of it will do.
fn meaning(lexicon: &Lexicon<'_>, name: &str, at: usize) -> Meaning {
    match (lexicon.meaning(name, at), lexicon.definitions.named(name).first()) {
        (Meaning::Unknown, Some(definition)) => lexicon.meaning(name, definition.name.start()),
        (meaning, _) => meaning,
    }
}
