//! Recognising a definition by its text, before it is lowered.

use super::Keyword;
use crate::Id;
use crate::syntax::{Name, Shape, Syntax};

/// What a special form gives a name to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defines {
    /// A procedure, which is global wherever it is taught.
    Word,
    /// Any value. With a list for a header, that is a procedure.
    Value,
    Macro,
}

impl Defines {
    /// `None` if that built-in word defines nothing.
    pub fn of(id: Id) -> Option<Self> {
        match id.word().keyword()? {
            Keyword::Apprendre => Some(Self::Word),
            Keyword::Define => Some(Self::Value),
            Keyword::DefineSyntax | Keyword::DefineMacro | Keyword::Defmacro => Some(Self::Macro),
            _ => None,
        }
    }
}

/// A form that starts with a word that defines, even if the program has given it another meaning.
pub struct Definition<'a> {
    pub keyword: Id,
    pub defines: Defines,
    /// The name, or the list of the name and its parameters.
    pub header: &'a Syntax,
    pub body: &'a [Syntax],
}

impl<'a> Definition<'a> {
    pub fn of(form: &'a Syntax) -> Option<Self> {
        let [head, header, body @ ..] = form.items()? else { return None };
        let keyword = Id::of(head.name()?.text())?;
        Some(Self { keyword, defines: Defines::of(keyword)?, header, body })
    }

    pub fn is_macro(&self) -> bool {
        self.defines == Defines::Macro
    }

    /// Whether its shape shows that it defines a procedure.
    pub fn is_procedure(&self) -> bool {
        match self.defines {
            Defines::Word => true,
            Defines::Value => self.header.name().is_none(),
            Defines::Macro => false,
        }
    }

    /// What it defines: `adder` in `(define ((adder a) b) …)`.
    pub fn name(&self) -> Option<&'a Name> {
        let mut first = self.header;
        while let Shape::List(list) = &first.shape {
            first = list.items.first()?;
        }
        first.name()
    }
}
