use std::ops::{Range, RangeInclusive};

use bambin_messages::{MessageKey, message};

use super::token::{Kind, Token, tokens};
use crate::Fault;

/// More tokens than any statement has. The rest of a longer line is not kept.
const LONGEST: usize = 16;

/// A line of a `.wld` or `.w` file that is not blank.
pub(super) struct Statement<'a> {
    /// The first token, which is a comment if the line holds nothing else.
    pub keyword: Token<'a>,
    pub fields: Vec<Token<'a>>,
}

/// The statements of `text`, which stands at `offset` in its file.
pub(super) fn statements(text: &str, offset: usize) -> impl Iterator<Item = Statement<'_>> {
    let mut tokens = tokens(text, offset);
    std::iter::from_fn(move || {
        let keyword = tokens.find(|token| token.kind != Kind::LineEnd)?;
        let mut fields = Vec::new();
        for token in tokens.by_ref().take_while(|token| token.kind != Kind::LineEnd) {
            if token.kind != Kind::Comment && fields.len() < LONGEST {
                fields.push(token);
            }
        }
        Some(Statement { keyword, fields })
    })
}

impl<'a> Statement<'a> {
    pub fn is_comment(&self) -> bool {
        self.keyword.kind == Kind::Comment
    }

    pub fn span(&self) -> Range<usize> {
        self.keyword.start..self.fields.last().unwrap_or(&self.keyword).end()
    }

    /// The fields, if there are as many as `count` allows. `names` says what each is.
    pub fn expect(
        &self,
        count: RangeInclusive<usize>,
        names: &[MessageKey],
        example: &'static str,
    ) -> Result<&[Token<'a>], Fault> {
        let (message, span) =
            if let Some(sign) = self.fields.iter().find(|field| field.kind != Kind::Word) {
                (message!("world-punctuation", found = sign.text, example), sign.span())
            } else if let Some(extra) = self.fields.get(*count.end()) {
                (
                    message!("world-extra-field", found = extra.text, example),
                    extra.start..self.span().end,
                )
            } else if self.fields.len() < *count.start() {
                (
                    message!("world-missing-field", field = names[self.fields.len()], example),
                    self.span(),
                )
            } else {
                return Ok(&self.fields);
            };
        Err(Fault::new("syntax", message, span))
    }
}
