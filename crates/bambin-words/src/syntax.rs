//! A program as data with spans: what the reader makes and macros rearrange.

mod recipe;

use std::hash::{Hash, Hasher};

pub use self::recipe::Recipe;
pub(crate) use self::recipe::{Note, Notes};
use crate::Span;
use crate::datum::Datum;
use crate::sharing::Shared;

#[derive(Clone)]
pub struct Syntax {
    pub shape: Shape,
    pub span: Span,
}

#[derive(Clone)]
pub enum Shape {
    /// A boolean, a number, a character or a string. Under `eval`, any other value too.
    Literal(Datum),
    Name(Name),
    List(Shared<Items>),
    Vector(Shared<Items>),
}

pub struct Items {
    pub items: Box<[Syntax]>,
    /// These two are rare, so they are boxed: a long program is mostly lists.
    tail: Option<Box<Syntax>>,
    origin: Option<Box<Datum>>,
    depth: usize,
}

/// An identifier. Each use of a macro gives the names of its template fresh aliases.
#[derive(Clone)]
pub enum Name {
    Plain(Shared<str>),
    Alias(Shared<Alias>),
}

/// Where a name is looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Global,
    /// The prelude's globals, for the templates of its macros.
    Prelude,
    /// The same for a feature's.
    Feature(bambin_prelude::Feature),
    /// The same for the host's prelude.
    Host,
    /// The same for a module of another dialect, by its number.
    Module(u32),
    /// One of the scopes of a lowering. To any other lowering it is the global scope.
    Local {
        lowering: u64,
        index: usize,
    },
}

pub enum Macro {
    Rules(Rules),
    /// What `define-macro` makes: a procedure from the operands to the new form, as data.
    Procedure(Datum),
}

/// What `syntax-rules` makes.
pub struct Rules {
    pub ellipsis: Shared<str>,
    pub literals: Vec<Name>,
    /// Each pattern, without its keyword, and its template.
    pub rules: Vec<(Syntax, Syntax)>,
    pub scope: Scope,
    pub bytes: usize,
}

impl Macro {
    /// The memory that it holds off the heap.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Rules(rules) => rules.bytes,
            Self::Procedure(_) => 0,
        }
    }
}

/// What becomes of an expression's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    Value,
    /// Nothing uses it, so a bare `avancer` is a mistake.
    Effect,
    /// The end of a taught word, which may hand back one of its own variables.
    Result,
}

pub struct Alias {
    pub name: Name,
    /// Where the macro was defined, which is where `name` has its meaning.
    pub scope: Scope,
    depth: usize,
}

impl Syntax {
    pub fn list(mut items: Vec<Self>, mut tail: Option<Self>, span: Span) -> Self {
        if let Some(Self { shape: Shape::List(rest), .. }) = tail.clone() {
            items.extend(rest.items.iter().cloned());
            tail = rest.tail().cloned();
        }
        match tail {
            Some(tail) if items.is_empty() => tail,
            _ => Self { shape: Shape::List(Items::new(items, tail)), span },
        }
    }

    pub fn vector(items: Vec<Self>, span: Span) -> Self {
        Self { shape: Shape::Vector(Items::new(items, None)), span }
    }

    /// A list or a vector that has just been made from `origin`.
    pub fn made_from(mut self, origin: &Datum) -> Self {
        if let Shape::List(list) | Shape::Vector(list) = &mut self.shape
            && let Some(list) = Shared::get_mut(list)
        {
            list.origin = Some(Box::new(origin.clone()));
        }
        self
    }

    pub fn name(&self) -> Option<&Name> {
        match &self.shape {
            Shape::Name(name) => Some(name),
            _ => None,
        }
    }

    /// The items of a list without a dot.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.shape {
            Shape::List(list) if list.tail.is_none() => Some(&list.items),
            _ => None,
        }
    }

    /// What tells a list or a vector from an equal one. Its copies have the same.
    pub(crate) fn address(&self) -> Option<usize> {
        let (Shape::List(list) | Shape::Vector(list)) = &self.shape else { return None };
        Some(Shared::as_ptr(list).addr())
    }

    /// How far a recursive walk would go, through brackets and through aliases.
    pub fn depth(&self) -> usize {
        match &self.shape {
            Shape::List(list) | Shape::Vector(list) => list.depth,
            Shape::Name(name) => name.depth(),
            Shape::Literal(_) => 0,
        }
    }
}

impl Items {
    fn new(items: Vec<Syntax>, tail: Option<Syntax>) -> Shared<Self> {
        let depth = 1 + items.iter().chain(&tail).map(Syntax::depth).max().unwrap_or(0);
        Shared::new(Self { items: items.into(), tail: tail.map(Box::new), origin: None, depth })
    }

    /// What follows a dot. It is never a list.
    pub fn tail(&self) -> Option<&Syntax> {
        self.tail.as_deref()
    }

    /// The data that this was made from, which is what quoting it gives back.
    pub fn origin(&self) -> Option<&Datum> {
        self.origin.as_deref()
    }
}

impl Name {
    pub fn alias(&self, scope: Scope) -> Self {
        Self::Alias(Shared::new(Alias { name: self.clone(), scope, depth: self.depth() + 1 }))
    }

    /// The name as it was written.
    pub fn text(&self) -> &Shared<str> {
        let mut name = self;
        loop {
            match name {
                Self::Plain(text) => return text,
                Self::Alias(alias) => name = &alias.name,
            }
        }
    }

    pub(crate) fn depth(&self) -> usize {
        match self {
            Self::Plain(_) => 0,
            Self::Alias(alias) => alias.depth,
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Plain(a), Self::Plain(b)) => a == b,
            (Self::Alias(a), Self::Alias(b)) => Shared::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Plain(text) => text.hash(state),
            Self::Alias(alias) => Shared::as_ptr(alias).hash(state),
        }
    }
}
