//! From a program's syntax to core forms: macros are expanded and every name is resolved.
//!
//! A name can only resolve to a local, to the program's own global or to an entry of the table of
//! words. Nothing of Steel's has a name here, and that is the sandbox.

mod body;
mod call;
mod explaining;
mod expr;
mod forms;
mod library;
mod macros;
mod modules;
mod procedure;
mod recipe;
mod redefinition;
mod returning;
mod scope;
mod survey;
mod watching;

use bambin_messages::{Message, error};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;

pub use self::expr::{
    Call, Callee, Clause, Expr, Lambda, Local, Loop, Noted, Title, Turns, Unit, Variable,
};
pub use self::library::define_needs;
pub(crate) use self::recipe::{Replay, damaged};
use self::redefinition::Assumption;
use self::scope::{Denotation, ScopeNames};
pub use self::survey::{Given, Mention, Survey};
use crate::datum::{Datum, NIL, symbol};
use crate::runtime::{GlobalSlot, GlobalUse, Keyword, Lendable, Namespace};
use crate::sharing::Shared;
use crate::stack::{collect_flat, is_full, with_room};
use crate::syntax::{Macro, Name, Scope, Shape, Syntax, Use};
use crate::{Error, Span, Word};

/// Macros may nest code this many times deeper than the text may be.
pub(crate) const MACRO_DEPTH_FACTOR: usize = 4;

/// What one expression or one piece of a macro's output costs, through to its instructions.
const BYTES_PER_NODE: usize = 256;
const FUEL_PER_NODE: usize = 10;

/// A use of a special form, as its entry in the table of words receives it.
pub struct Form<'a> {
    word: &'a Word,
    head: &'a Syntax,
    operands: &'a [Syntax],
    span: &'a Span,
    scope: Scope,
    used: Use,
}

/// Runs the code that a macro needs while its form is being lowered.
pub trait Evaluator {
    fn evaluate(&mut self, runtime: &mut Lendable, unit: Unit) -> Result<Datum, Error>;
}

pub struct Lowering<'a> {
    runtime: &'a mut Lendable,
    evaluator: &'a mut dyn Evaluator,
    /// Present when the program is read without being run.
    survey: Option<&'a mut Survey>,
    namespace: Namespace,
    /// The file of the installed SLIB that the form comes from, if it does.
    installed_file: Option<crate::Source>,
    module: Option<crate::runtime::ModuleId>,
    /// Tells its scopes from those of other lowerings.
    serial: u64,
    scopes: Vec<ScopeNames>,
    variables: Vec<Variable>,
    /// For each enclosing procedure, the outer variables that it uses.
    captures: Vec<IndexSet<Local>>,
    /// Inside a taught word, whether it has a `renvoyer` so far.
    returns: Option<bool>,
    /// Globals that this form defines. They stop being keywords here before the form has run.
    defined: FxHashSet<GlobalSlot>,
    assumptions: Vec<Assumption>,
    recorder: recipe::Recorder,
    needs: IndexSet<Shared<str>>,
    depth: usize,
    nodes: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(
        runtime: &'a mut Lendable,
        evaluator: &'a mut dyn Evaluator,
        namespace: Namespace,
        survey: Option<&'a mut Survey>,
    ) -> Self {
        Self {
            serial: runtime.globals.next_serial(),
            depth: runtime.lowering_depth,
            runtime,
            evaluator,
            survey,
            namespace,
            installed_file: None,
            module: None,
            scopes: Vec::new(),
            variables: Vec::new(),
            captures: Vec::new(),
            returns: None,
            defined: FxHashSet::default(),
            assumptions: Vec::new(),
            recorder: Default::default(),
            needs: IndexSet::new(),
            nodes: 0,
        }
    }

    /// A form at the top level.
    pub fn form(mut self, form: &Syntax, used: Use) -> Result<Unit, Error> {
        if self.namespace == Namespace::Program {
            self.runtime.calls.module = self.runtime.globals.module_of(&form.span);
        }
        self.enter_file_of(form)?;
        let expr = self.expression(form, Scope::Global, used)?;
        Ok(self.into_unit(expr))
    }

    fn enter_file_of(&mut self, form: &Syntax) -> Result<(), Error> {
        self.installed_file = crate::runtime::loader::installed_file(self.runtime, &form.span);
        self.module = self.runtime.calls.module.filter(|_| self.namespace == Namespace::Program);
        // A save knows a global by its name alone.
        if self.module.is_some() { self.recorder.spoil() } else { Ok(()) }
    }

    fn into_unit(self, expr: Expr) -> Unit {
        let Self { namespace, variables, needs, nodes, .. } = self;
        Unit { expr, namespace, variables, size: nodes, needs }
    }

    /// A procedure that runs a form at the top level, for `eval` and `load`.
    pub fn delayed_form(mut self, form: &Syntax, used: Use) -> Result<Unit, Error> {
        self.enter_file_of(form)?;
        let body = self.expression(form, Scope::Global, used)?;
        let thunk = Lambda {
            parameters: Vec::new(),
            has_rest: false,
            captures: Vec::new(),
            body,
            size: 0,
            title: None,
            itself: None,
            recipe: None,
        };
        Ok(self.into_unit(Expr::Lambda(Box::new(thunk))))
    }
}

/// Whether an error ends the whole run, and not only the code at fault.
pub fn is_limit(error: &Error) -> bool {
    error.code().ends_with("-limit") || error.code() == "interrupted"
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
                Shape::Literal(datum) => {
                    this.note_constant(&syntax, datum);
                    Ok(Expr::Constant(datum.clone()))
                }
                Shape::Vector(_) => this.quoted(&syntax).map(Expr::Constant),
                Shape::Name(name) => this.reference(name, &syntax.span, scope, used),
                Shape::List(list) => match (list.items.split_first(), list.tail()) {
                    (_, Some(_)) => Err(error!("syntax", "misplaced-dot")),
                    // Old interpreters let `()` stand for the empty list.
                    (None, _) if used == Use::Value => Ok(Expr::Constant(NIL)),
                    (None, _) => Err(error!("syntax", "empty-brackets")),
                    (Some((head, operands)), _) => {
                        this.combination(&syntax, head, operands, scope, used)
                    }
                },
            }
        })
    }

    #[inline(always)]
    fn value(&mut self, syntax: &Syntax, scope: Scope) -> Result<Expr, Error> {
        self.expression(syntax, scope, Use::Value)
    }

    #[inline(always)]
    fn values(&mut self, operands: &[Syntax], scope: Scope) -> Result<Vec<Expr>, Error> {
        collect_flat(operands, |operand| self.value(operand, scope))
    }

    /// The steps in turn. Only the last one's value can be used.
    fn sequence(&mut self, steps: &[Syntax], scope: Scope, used: Use) -> Result<Expr, Error> {
        let steps = collect_flat(steps.iter().enumerate(), |(index, step)| {
            self.expression(step, scope, if index + 1 == steps.len() { used } else { Use::Effect })
        });
        steps.map(Expr::sequence)
    }

    #[inline(never)]
    fn reference(
        &mut self,
        name: &Name,
        span: &Span,
        scope: Scope,
        used: Use,
    ) -> Result<Expr, Error> {
        let (expr, is_unused) = match self.resolve(name, scope)? {
            Denotation::Local(local) => (self.local(local, span), used == Use::Effect),
            Denotation::Global(slot) | Denotation::Undecided(slot) => {
                let role = if used == Use::Value { GlobalUse::Value } else { GlobalUse::Statement };
                self.note_mention(slot, role, span, None);
                (Expr::Global(slot, role, span.clone()), used != Use::Value)
            }
            // The world may have an object called `variable`.
            Denotation::Special(_) if self.runtime.globals.is_object(name.text()) => {
                (Expr::Constant(symbol(name.text())), false)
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
    #[inline(always)]
    fn nested<T>(
        &mut self,
        span: &Span,
        walk: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.depth += 1;
        let result = self.check_depth(self.depth).and_then(|()| self.pay_for(1));
        let result = result.and_then(|()| with_room(|| walk(self)));
        self.depth -= 1;
        result.map_err(|error| error.at(span.clone()))
    }

    fn check_depth(&self, depth: usize) -> Result<(), Error> {
        if depth > (self.runtime.limits.nesting + 1) * MACRO_DEPTH_FACTOR || is_full(depth) {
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
