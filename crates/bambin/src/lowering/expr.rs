//! The core forms that lowering leaves, with every name resolved.

use std::rc::Rc;

use indexmap::IndexSet;

use crate::datum::Datum;
use crate::runtime::{Destination, Group, Namespace, Point, Role, Slot};
use crate::words::BUILT_IN;
use crate::{Span, Word};

pub(crate) type Local = usize;

/// One top-level form, ready to assemble.
pub(crate) struct Unit {
    pub(crate) expr: Expr,
    pub(crate) namespace: Namespace,
    pub(crate) variables: Vec<Variable>,
    /// How many expressions it has.
    pub(crate) size: usize,
    /// The prelude's procedures that it may call, which must be compiled before it runs.
    pub(crate) needs: IndexSet<Rc<str>>,
    /// What each of its procedures captures, if its code is to be freed with the last of them.
    pub(crate) token: Option<(Local, Datum)>,
}

pub(crate) struct Variable {
    pub(crate) name: Rc<str>,
    /// Whether it changes after it is bound, and so lives in a cell.
    pub(crate) is_assigned: bool,
    /// Where it is bound, if an explained run shows it.
    pub(crate) place: Option<Span>,
    /// How many procedures enclose its binding.
    pub(super) level: usize,
}

pub(crate) enum Expr {
    Constant(Datum),
    Local(Local, Span),
    Global(Slot, Role, Span),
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
pub(crate) struct Noted {
    pub(crate) expr: Expr,
    pub(crate) point: Point,
    pub(crate) span: Span,
    /// The variable that the point names.
    pub(crate) local: Option<Local>,
}

/// How an explained run shows the calls of a procedure.
pub(crate) enum Title {
    Word(Rc<str>),
    /// They are the turns of a `do`.
    Loop,
}

pub(crate) struct Clause {
    pub(crate) test: Expr,
    /// Holds the test's value while `then` runs.
    pub(crate) receiver: Option<Local>,
    pub(crate) then: Expr,
}

pub(crate) struct Lambda {
    /// The last one takes the remaining arguments if `has_rest`.
    pub(crate) parameters: Vec<Local>,
    pub(crate) has_rest: bool,
    pub(crate) captures: Vec<Local>,
    pub(crate) body: Expr,
    /// How many expressions the body has.
    pub(crate) size: usize,
    pub(crate) title: Option<Title>,
    /// The variable that always holds this very procedure: the name of a `do` or of a named `let`.
    pub(crate) itself: Option<Local>,
}

pub(crate) struct Call {
    pub(crate) callee: Callee,
    pub(crate) arguments: Vec<Expr>,
    /// Says if a native word's value is a condition, which saves a call of `%condition`.
    pub(crate) destination: Destination,
    /// Whether it is `pas` round the call of another word, which pays for both.
    pub(crate) is_negation: bool,
    pub(crate) span: Span,
}

pub(crate) enum Callee {
    /// A native word that takes so many arguments, and the global that may come to replace it.
    Word(Word, Option<Slot>),
    Global(Slot),
    /// Evaluated after the arguments, as Steel wants, so it must have no effect.
    Computed(Expr),
    /// Gives the global its one argument, as `define` or, for `Role::Assigned`, as `set!` does.
    Store(Slot, Role),
}

pub(crate) struct Loop {
    pub(crate) turns: Turns,
    pub(crate) body: Expr,
    /// How many expressions a turn has.
    pub(crate) size: usize,
    pub(crate) span: Span,
}

pub(crate) enum Turns {
    /// Evaluated once, and already checked.
    Count(Expr),
    While(Expr),
}

impl Call {
    /// Whether it asks the turtle something, in those words: a test of Guido van Robot's may say
    /// the opposite of its sensor.
    pub(crate) fn is_sensor(&self) -> bool {
        matches!(&self.callee, Callee::Word(word, _)
            if matches!(word.group(), Group::Turtle | Group::Living) && !word.is_action())
            && !self.span.source().has_extension("gvr")
    }
}

impl Expr {
    pub(crate) const VOID: Self = Self::Constant(Datum::Void);

    pub(crate) fn call(callee: Callee, arguments: Vec<Self>, span: &Span) -> Self {
        Self::Call(Box::new(Call {
            callee,
            arguments,
            destination: Destination::Operand,
            is_negation: false,
            span: span.clone(),
        }))
    }

    /// A call of one of our words, whatever the program has done with its name.
    pub(crate) fn native(name: &str, arguments: Vec<Self>, span: &Span) -> Self {
        let word = BUILT_IN.find(name).expect("the table has that word");
        Self::call(Callee::Word(word, None), arguments, span)
    }

    pub(crate) fn sequence(mut steps: Vec<Self>) -> Self {
        if steps.len() > 1 { Self::Sequence(steps) } else { steps.pop().unwrap_or(Self::VOID) }
    }

    pub(crate) fn branch(test: Self, then: Self, otherwise: Self) -> Self {
        Self::Choice(vec![Clause { test, receiver: None, then }], Box::new(otherwise))
    }
}
