//! From a program's syntax to core forms: macros are expanded and every name is resolved.
//!
//! A name can only resolve to a local, to the program's own global or to an entry of the table of
//! words. Nothing of Steel's has a name here, and that is the sandbox.

mod body;
mod call;
mod expr;
mod forms;
mod macros;
mod procedure;
mod scope;
mod survey;

use bambin_messages::{Message, error};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;

pub(crate) use self::expr::{
    Call, Callee, Clause, Expr, Lambda, Local, Loop, Turns, Unit, Variable,
};
use self::scope::{Denotation, ScopeNames};
pub(crate) use self::survey::{Mention, Survey};
use crate::datum::NIL;
use crate::runtime::{Keyword, Namespace, Role, Runtime, Slot};
use crate::syntax::{Macro, Name, Scope, Shape, Syntax, Use};
use crate::{Error, Span, Word};

/// Macros may nest code this many times deeper than the text may be.
const MACRO_DEPTH_FACTOR: usize = 4;

/// What one expression or one piece of a macro's output costs, through to its instructions.
const BYTES_PER_NODE: usize = 256;
const FUEL_PER_NODE: usize = 10;

/// A use of a special form, as its entry in the table of words receives it.
pub(crate) struct Form<'a> {
    word: &'a Word,
    operands: &'a [Syntax],
    span: &'a Span,
    scope: Scope,
    used: Use,
}

pub(crate) struct Lowering<'a> {
    runtime: &'a mut Runtime,
    /// Present when the program is read without being run.
    survey: Option<&'a mut Survey>,
    namespace: Namespace,
    scopes: Vec<ScopeNames>,
    variables: Vec<Variable>,
    /// For each enclosing procedure, the outer variables that it uses.
    captures: Vec<IndexSet<Local>>,
    /// Globals that this form defines. They stop being keywords here before the form has run.
    defined: FxHashSet<Slot>,
    depth: usize,
    nodes: usize,
}

pub(crate) fn lower(
    runtime: &mut Runtime,
    form: &Syntax,
    namespace: Namespace,
    used: Use,
    survey: Option<&mut Survey>,
) -> Result<Unit, Error> {
    let mut lowering = Lowering {
        runtime,
        survey,
        namespace,
        scopes: Vec::new(),
        variables: Vec::new(),
        captures: Vec::new(),
        defined: FxHashSet::default(),
        depth: 0,
        nodes: 0,
    };
    let expr = lowering.expression(form, Scope::GLOBAL, used)?;
    Ok(Unit { expr, variables: lowering.variables })
}

fn syntax_error(message: Message, span: &Span) -> Error {
    Error::new("syntax", message).at(span.clone())
}

impl Form<'_> {
    /// The form does not have the shape that its word's entry shows.
    fn malformed(&self) -> Error {
        self.malformed_at(self.span)
    }

    fn malformed_at(&self, span: &Span) -> Error {
        error!("syntax", "malformed", word = self.word.name(), usage = self.word.usage())
            .at(span.clone())
    }

    fn keyword(&self) -> Keyword {
        self.word.keyword().expect("a form starts with a special word")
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
                    (_, Some(_)) => Err(error!("syntax", "misplaced-dot")),
                    // Old interpreters let `()` stand for the empty list.
                    (None, _) if used == Use::Value => Ok(Expr::Constant(NIL)),
                    (None, _) => Err(error!("syntax", "empty-brackets")),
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
                return Err(error!(
                    "syntax",
                    "bare-keyword",
                    word = word.name(),
                    usage = word.usage()
                ));
            }
            Denotation::Macro(_) => {
                let word = &**name.text();
                return Err(error!("syntax", "bare-keyword", word, usage = format!("({word} …)")));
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
        if depth > (self.runtime.limits.nesting + 1) * MACRO_DEPTH_FACTOR {
            return Err(error!("size-limit", "expansion-too-deep"));
        }
        Ok(())
    }

    fn pay_for(&mut self, nodes: usize) -> Result<(), Error> {
        self.nodes += nodes;
        if self.nodes > self.runtime.limits.memory / BYTES_PER_NODE {
            return Err(error!("memory-limit", "expansion-too-large"));
        }
        self.runtime.meter.spend(nodes * FUEL_PER_NODE)
    }
}
