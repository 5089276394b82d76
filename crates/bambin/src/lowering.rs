//! From a program's syntax to core forms: macros are expanded and every name is resolved.
//!
//! A name can only resolve to a local, to the program's own global or to an entry of the table of
//! words. Nothing of Steel's has a name here, and that is the sandbox.

mod body;
mod call;
mod expr;
pub(crate) mod forms;
mod macros;
mod procedure;
mod scope;
mod survey;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

pub(crate) use self::expr::{
    Call, Callee, Clause, Expr, Lambda, Local, Loop, Turns, Unit, Variable,
};
pub(crate) use self::macros::Macro;
pub(crate) use self::scope::Scope;
use self::scope::{Denotation, Frame};
pub(crate) use self::survey::{Mention, Survey};
use crate::datum::NIL;
use crate::host::{Host, Namespace, Role, Slot};
use crate::syntax::{Name, Shape, Syntax};
use crate::{Error, Span, Word};

/// Macros may nest code this many times deeper than the text may be.
const MACRO_DEPTH_FACTOR: usize = 4;

/// What one expression or one piece of a macro's output costs, through to its instructions.
const BYTES_PER_NODE: usize = 256;
const FUEL_PER_NODE: usize = 10;

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Value,
    /// Nothing uses it, so a bare `avancer` is a mistake.
    Effect,
    /// The end of a taught word, which may hand back one of its own variables.
    Result,
}

/// A use of a special form, as its entry in the table of words receives it.
pub(crate) struct Form<'a> {
    word: &'a Word,
    operands: &'a [Syntax],
    span: &'a Span,
    scope: Scope,
    used: Use,
}

pub(crate) struct Lowering<'a> {
    host: &'a mut Host,
    namespace: Namespace,
    frames: Vec<Frame>,
    variables: Vec<Variable>,
    /// For each enclosing procedure, the outer variables that it uses.
    captures: Vec<IndexSet<Local>>,
    /// Globals that this form defines. They stop being keywords here before the form has run.
    defined: FxHashSet<Slot>,
    depth: usize,
    nodes: usize,
}

pub(crate) fn lower(
    host: &mut Host,
    form: &Syntax,
    namespace: Namespace,
    used: Use,
) -> Result<Unit, Error> {
    let mut lowering = Lowering {
        host,
        namespace,
        frames: Vec::new(),
        variables: Vec::new(),
        captures: Vec::new(),
        defined: FxHashSet::default(),
        depth: 0,
        nodes: 0,
    };
    let expr = lowering.expression(form, Scope::GLOBAL, used)?;
    Ok(Unit { expr, variables: lowering.variables })
}

impl Form<'_> {
    /// The form does not have the shape that its word's entry shows.
    fn malformed(&self) -> Error {
        self.malformed_at(self.span)
    }

    fn malformed_at(&self, span: &Span) -> Error {
        self.fault("malformed", span)
    }

    fn fault(&self, key: &'static str, span: &Span) -> Error {
        let error = Error::new("syntax", key).with("word", self.word.name());
        error.with("usage", self.word.usage()).at(span.clone())
    }
}

impl Lowering<'_> {
    fn expression(&mut self, syntax: &Syntax, scope: Scope, used: Use) -> Result<Expr, Error> {
        self.nested(&syntax.span, |this| {
            let syntax = this.expanded(syntax, scope)?;
            match &syntax.shape {
                Shape::Literal(datum) => Ok(Expr::Constant(datum.clone())),
                Shape::Vector(_) => this.quoted(&syntax).map(Expr::Constant),
                Shape::Name(name) => this.reference(name, &syntax.span, scope, used),
                Shape::List(list) => match (list.items.split_first(), &list.tail) {
                    (_, Some(_)) => Err(Error::new("syntax", "misplaced-dot")),
                    // Old interpreters let `()` stand for the empty list.
                    (None, _) if used == Use::Value => Ok(Expr::Constant(NIL)),
                    (None, _) => Err(Error::new("syntax", "empty-brackets")),
                    (Some((head, operands)), _) => {
                        this.combination(head, operands, &syntax.span, scope, used)
                    }
                },
            }
        })
    }

    fn value(&mut self, syntax: &Syntax, scope: Scope) -> Result<Expr, Error> {
        self.expression(syntax, scope, Use::Value)
    }

    fn values(&mut self, operands: &[Syntax], scope: Scope) -> Result<Vec<Expr>, Error> {
        operands.iter().map(|operand| self.value(operand, scope)).collect()
    }

    /// The steps in turn. Only the last one's value can be used.
    fn sequence(&mut self, steps: &[Syntax], scope: Scope, used: Use) -> Result<Expr, Error> {
        let steps = steps.iter().enumerate().map(|(index, step)| {
            self.expression(step, scope, if index + 1 == steps.len() { used } else { Use::Effect })
        });
        steps.collect::<Result<_, _>>().map(Expr::sequence)
    }

    fn reference(
        &mut self,
        name: &Name,
        span: &Span,
        scope: Scope,
        used: Use,
    ) -> Result<Expr, Error> {
        let (expr, is_unused) = match self.resolve(name, scope)? {
            Denotation::Local(local) => (self.local(local, span), used == Use::Effect),
            Denotation::Global(slot) => {
                let role = if used == Use::Value { Role::Value } else { Role::Statement };
                self.note_mention(slot, role, span, None);
                (Expr::Global(slot, role, span.clone()), used != Use::Value)
            }
            Denotation::Special(word) => {
                let error = Error::new("syntax", "bare-keyword").with("word", word.name());
                return Err(error.with("usage", word.usage()));
            }
            Denotation::Macro(_) => {
                let error = Error::new("syntax", "bare-keyword").with("word", &**name.text());
                return Err(error.with("usage", format!("({} …)", name.text())));
            }
        };
        Ok(if is_unused { Expr::native("%unused", vec![expr], span) } else { expr })
    }

    /// One level of any recursive walk: paid for, bounded in depth, and the place of its errors.
    fn nested<T>(
        &mut self,
        span: &Span,
        walk: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.depth += 1;
        let result = self.check_depth(self.depth).and_then(|()| self.pay_for(1));
        let result = result.and_then(|()| crate::stack::with_room(|| walk(self)));
        self.depth -= 1;
        result.map_err(|error| error.at(span.clone()))
    }

    fn check_depth(&self, depth: usize) -> Result<(), Error> {
        if depth > (self.host.limits.nesting + 1) * MACRO_DEPTH_FACTOR {
            return Err(Error::new("size-limit", "expansion-too-deep"));
        }
        Ok(())
    }

    fn pay_for(&mut self, nodes: usize) -> Result<(), Error> {
        self.nodes += nodes;
        if self.nodes > self.host.limits.memory / BYTES_PER_NODE {
            return Err(Error::new("memory-limit", "expansion-too-large"));
        }
        self.host.meter.spend(nodes * FUEL_PER_NODE)
    }
}
