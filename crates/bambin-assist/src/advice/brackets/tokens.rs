//! The tokens of a text, each with all that the search asks about it.

use std::ops::Range;

use bambin_messages::Span;
use bambin_syntax::layout::Indentation;
use bambin_syntax::{Piece, fold, pieces};
use bambin_words::signature::Signature;

use crate::advice::fit::Sort;
use crate::advice::lexicon::{Lexicon, Meaning};

pub(super) struct Token {
    pub(super) kind: TokenKind,
    /// With any sign before it.
    pub(super) bytes: Range<usize>,
    pub(super) indentation: Indentation,
}

pub(super) enum TokenKind {
    Open { is_data: bool },
    Close,
    Atom { sort: Sort, name: Option<String>, signature: Option<Signature> },
}

impl Token {
    pub(super) fn is_open(&self) -> bool {
        matches!(self.kind, TokenKind::Open { .. })
    }

    pub(super) fn is_close(&self) -> bool {
        matches!(self.kind, TokenKind::Close)
    }

    pub(super) fn name(&self) -> Option<&str> {
        if let TokenKind::Atom { name, .. } = &self.kind { name.as_deref() } else { None }
    }

    pub(super) fn signature(&self) -> Option<&Signature> {
        if let TokenKind::Atom { signature, .. } = &self.kind { signature.as_ref() } else { None }
    }
}

pub(super) fn tokens(lexicon: &Lexicon<'_>, part: &Span) -> Vec<Token> {
    let (text, offset) = (part.text(), part.bytes().start);
    let (mut tokens, mut sign, mut last) = (Vec::<Token>::new(), None, 0..0);
    for (piece, bytes) in pieces(text) {
        let (written, at) = (&text[bytes.clone()], offset + bytes.start);
        let kind = match piece {
            Piece::Open => TokenKind::Open { is_data: sign.is_some() || written.starts_with('#') },
            Piece::Close => TokenKind::Close,
            Piece::Comment | Piece::Sign => {
                sign = sign.or((piece == Piece::Sign).then_some(bytes.start));
                continue;
            }
            Piece::Name if sign.is_none() => {
                let name = fold(written);
                let meaning = meaning(lexicon, &name, at);
                let (sort, signature) = (meaning.sort(), meaning.signature());
                TokenKind::Atom { sort, signature, name: Some(name) }
            }
            _ => {
                let sort = lexicon.sort_of_token(piece, written, at).filter(|_| sign.is_none());
                TokenKind::Atom { sort: sort.unwrap_or(Sort::Datum), name: None, signature: None }
            }
        };
        let start = sign.take().unwrap_or(bytes.start);
        let starts_line = tokens.is_empty() || text[last.end..start].contains('\n');
        let before = tokens.last().map_or(Indentation::default(), |token| token.indentation);
        let indentation = before.after(&text[last.start..start], starts_line);
        last = start..bytes.end;
        tokens.push(Token { kind, bytes: offset + start..offset + bytes.end, indentation });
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
