//! The core forms that lowering leaves, with every name resolved.

use indexmap::IndexSet;

use crate::datum::Datum;
use crate::runtime::{Destination, GlobalSlot, GlobalUse, Group, Namespace, Point};
use crate::sharing::Shared;
use crate::syntax::{Name, Recipe};
use crate::words::BUILT_IN;
use crate::{Span, Word};

pub type Local = usize;

/// One top-level form, ready to assemble.
pub struct Unit {
    pub expr: Expr,
    pub namespace: Namespace,
    pub variables: Vec<Variable>,
    /// How many expressions it has.
    pub size: usize,
    /// The prelude's procedures that it may call, which must be compiled before it runs.
    pub needs: IndexSet<Shared<str>>,
}

pub struct Variable {
    pub name: Shared<str>,
    /// Whether it changes after it is bound, and so lives in a cell.
    pub is_assigned: bool,
    /// How many forms read it, other than to work out its own next value.
    pub(super) reads: usize,
    /// A form of Bambin's that changes it.
    pub(super) change: Option<Span>,
    /// Where it is bound, if an explained run shows it.
    pub place: Option<Span>,
    /// How many procedures enclose its binding.
    pub(super) level: usize,
    /// The name that reaches it, which may be an alias.
    pub(super) binder: Option<Name>,
}

pub enum Expr {
    Constant(Datum),
    Local(Local, Span),
    Global(GlobalSlot, GlobalUse, Span),
    SetLocal(Local, Box<Expr>),
    /// The first clause whose test is true, or else the last expression.
    Choice(Vec<Clause>, Box<Expr>),
    /// Never empty.
    Sequence(Vec<Expr>),
    /// Binds the variables one after another.
    Let(Vec<(Local, Expr)>, Box<Expr>),
    Lambda(Box<Lambda>),
    Call(Box<Call>),
    Loop(Box<Loop>),
    /// Tells the runtime's watch that a special form is doing its work.
    Report(Word),
    Noted(Box<Noted>),
}

/// An expression after which an explained run records a detail.
pub struct Noted {
    pub expr: Expr,
    pub point: Point,
    pub span: Span,
    /// The variable that the point names.
    pub local: Option<Local>,
}

/// How an explained run shows the calls of a procedure.
pub enum Title {
    Word(Shared<str>),
    /// They are the turns of a `do`.
    Loop,
}

pub struct Clause {
    pub test: Expr,
    /// Holds the test's value while `then` runs.
    pub receiver: Option<Local>,
    pub then: Expr,
}

pub struct Lambda {
    /// The last one takes the remaining arguments if `has_rest`.
    pub parameters: Vec<Local>,
    pub has_rest: bool,
    pub captures: Vec<Local>,
    pub body: Expr,
    /// How many expressions the body has.
    pub size: usize,
    pub title: Option<Title>,
    /// The variable that always holds this very procedure: the name of a `do` or of a named `let`.
    pub itself: Option<Local>,
    pub recipe: Option<Shared<Recipe>>,
}

pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<Expr>,
    /// Says if a native word's value is a condition, which saves a call of `%condition`.
    pub destination: Destination,
    /// Whether it is `pas` round the call of another word, which pays for both.
    pub is_negation: bool,
    pub span: Span,
}

pub enum Callee {
    /// A native word that takes so many arguments, and the global that may come to replace it.
    Word(Word, Option<GlobalSlot>),
    Global(GlobalSlot),
    /// Evaluated after the arguments, as Steel wants, so it must have no effect.
    Computed(Expr),
    /// Gives the global its one argument, as `define` or, for `GlobalUse::Assigned`, as `set!` does.
    Store(GlobalSlot, GlobalUse),
}

pub struct Loop {
    pub turns: Turns,
    pub body: Expr,
    /// Tested after each turn, if a `renvoyer` may end the loop early.
    pub until: Option<Expr>,
    /// How many expressions a turn has.
    pub size: usize,
    pub span: Span,
}

pub enum Turns {
    /// Evaluated once, and already checked.
    Count(Expr),
    While(Expr),
}

impl Unit {
    /// Code that has no variable.
    pub(crate) fn of(expr: Expr, namespace: Namespace) -> Self {
        let (variables, size, needs) = Default::default();
        Self { expr, namespace, variables, size, needs }
    }
}

impl Call {
    /// Whether it asks the turtle something, in those words: a test of Guido van Robot's may say
    /// the opposite of its sensor.
    pub fn is_sensor(&self) -> bool {
        matches!(&self.callee, Callee::Word(word, _)
            if matches!(word.group(), Group::Turtle | Group::Living) && !word.is_action())
            && !self.span.source().has_extension("gvr")
    }
}

impl Expr {
    pub const VOID: Self = Self::Constant(Datum::Void);

    pub fn call(callee: Callee, arguments: Vec<Self>, span: &Span) -> Self {
        Self::Call(Box::new(Call {
            callee,
            arguments,
            destination: Destination::Operand,
            is_negation: false,
            span: span.clone(),
        }))
    }

    /// A call of one of our words, whatever the program has done with its name.
    pub fn native(name: &str, arguments: Vec<Self>, span: &Span) -> Self {
        let word = BUILT_IN.find(name).expect("the table has that word");
        Self::call(Callee::Word(word, None), arguments, span)
    }

    pub fn sequence(mut steps: Vec<Self>) -> Self {
        if steps.len() > 1 { Self::Sequence(steps) } else { steps.pop().unwrap_or(Self::VOID) }
    }

    pub fn branch(test: Self, then: Self, otherwise: Self) -> Self {
        Self::Choice(vec![Clause { test, receiver: None, then }], Box::new(otherwise))
    }
}
