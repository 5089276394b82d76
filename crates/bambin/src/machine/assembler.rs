//! Core forms to Steel's instructions.
//!
//! Steel's own compiler is left out. Its time grows exponentially with nested loops, it recurses
//! without a bound, and it obeys `require`. This takes one pass, and makes a loop a jump.

mod calls;
mod control;
mod notes;
mod procedures;

use bambin_messages::error;
use rustc_hash::FxHashMap;
use steel::compiler::program::Executable;
use steel::core::opcode::OpCode;

use self::calls::ValueUse;
use super::hooks::Hook;
use crate::datum::Datum;
use crate::lowering::{Expr, Local, Noted, Unit, Variable};
use crate::runtime::{Lifetime, Notes, Runtime, Site, Slot, Target, Watch};
use crate::stack::{is_full, with_room};
use crate::{Error, Limits, Span, Word};

/// Steel gives the destination of a jump 24 bits.
const MOST_INSTRUCTIONS: usize = 1 << 23;

#[derive(Clone, Copy)]
pub(crate) enum Instruction {
    Plain(OpCode, usize),
    Hook(Hook),
    /// Pushes a site's number, or its atom.
    Site(usize),
    /// The number under which Steel remembers a procedure's code, which is that of a site.
    ProcedureId(usize),
}

/// Instructions, whose sites are numbered from `first_site`.
pub(crate) struct Code {
    pub(super) instructions: Vec<Instruction>,
    pub(super) first_site: usize,
    /// What Steel first ran of it. With the feature `rooted-instructions`, a continuation points
    /// into this without owning it.
    pub(super) started: Option<Executable>,
    /// Whether the machine has taken `started`, to keep it as long as the runtime.
    pub(super) is_captured: bool,
}

/// The procedure being assembled.
#[derive(Default)]
struct Procedure {
    code: Vec<Instruction>,
    /// How many slots of the stack are in use at this point.
    height: usize,
    /// Fuel that the next call must pay, unless a jump comes first, and the place that owes it.
    debt: Option<(usize, Option<Span>)>,
    /// How many loops or procedures enclose this point. Outside them, code runs once.
    repeats: usize,
    locals: FxHashMap<Local, usize>,
    captures: FxHashMap<Local, usize>,
}

struct Assembler<'a> {
    watch: &'a Watch,
    /// Only for an explained run.
    notes: Option<&'a mut Notes>,
    limits: Limits,
    /// How many loops and scopes enclose this point.
    level: u32,
    sites: Vec<Site>,
    variables: Vec<Variable>,
    procedure: Procedure,
    /// Whether errors can point into this text.
    is_located: bool,
    depth: usize,
    /// What a browser's stack had no room for. Dropping it takes stack too, so that waits.
    too_deep: Vec<Expr>,
}

/// Code that leaves the unit's value.
pub(crate) fn assemble(runtime: &mut Runtime, unit: Unit, is_located: bool) -> Result<Code, Error> {
    let Unit { expr, variables, token, .. } = unit;
    let mut assembler = Assembler {
        watch: &runtime.watch,
        notes: runtime.explainer.as_mut().map(|explainer| &mut explainer.notes),
        limits: runtime.limits,
        level: 0,
        sites: Vec::new(),
        variables,
        procedure: Procedure::default(),
        is_located,
        depth: 0,
        too_deep: Vec::new(),
    };
    assembler.expression(expr, false);
    assembler.emit(OpCode::POPPURE, 0);
    let Assembler { sites, procedure, too_deep, .. } = assembler;
    if !too_deep.is_empty() {
        return Err(error!("size-limit", "expansion-too-deep"));
    }
    if procedure.code.len() > MOST_INSTRUCTIONS {
        return Err(error!("memory-limit", "memory-limit"));
    }
    let lifetime = match token {
        Some(token) => Lifetime::Token(token),
        None if sites.iter().any(|site| matches!(site.target, Target::Procedure)) => {
            Lifetime::Runtime
        }
        None => Lifetime::Form,
    };
    let first_site = runtime.sites.add(sites, lifetime)?;
    Ok(Code { instructions: procedure.code, first_site, started: None, is_captured: false })
}

impl Code {
    /// Becomes the code that goes on from where this one was parked.
    pub(crate) fn resume(&mut self, runtime: &mut Runtime, continuation: Datum) {
        runtime.handover.procedure = Some(continuation);
        let call = |arguments: usize| Instruction::Plain(OpCode::FUNC, arguments);
        self.instructions = vec![
            Instruction::Plain(OpCode::VOID, 0),
            Instruction::Hook(Hook::Parked),
            call(0),
            call(1),
            Instruction::Plain(OpCode::POPPURE, 0),
        ];
    }
}

impl Assembler<'_> {
    /// One level of the walk.
    #[inline(always)]
    fn nested(&mut self, expr: Expr, walk: impl FnOnce(&mut Self, Expr)) {
        if is_full(self.depth) || !self.too_deep.is_empty() {
            return self.too_deep.push(expr);
        }
        self.depth += 1;
        with_room(|| walk(self, expr));
        self.depth -= 1;
    }

    /// Leaves one more value on the stack. `is_tail` says that the procedure returns it.
    fn expression(&mut self, expr: Expr, is_tail: bool) {
        let height = self.procedure.height;
        self.nested(expr, |this, expr| match expr {
            Expr::Constant(datum) => this.constant(datum),
            Expr::Local(local, span) => this.read_local(local, span),
            Expr::Global(slot, role, span) => {
                this.site(Some(span), Target::Global(slot, role));
                this.hook(Hook::Fetch, 1);
            }
            Expr::SetLocal(local, value) => {
                this.expression(*value, false);
                this.push_variable(local);
                this.hook(Hook::WriteCell, 2);
            }
            Expr::Choice(clauses, otherwise) => this.choice(clauses, *otherwise, is_tail),
            Expr::Sequence(steps) => this.sequence(steps, is_tail),
            Expr::Let(bindings, body) => this.let_(bindings, *body, is_tail),
            Expr::Lambda(lambda) => this.lambda(*lambda),
            Expr::Call(call) => {
                this.call(*call, if is_tail { ValueUse::Returned } else { ValueUse::Kept })
            }
            Expr::Loop(cycle) => {
                this.loop_(*cycle);
                this.emit(OpCode::VOID, 0);
            }
            Expr::Report(word) => this.report(word, None),
            Expr::Noted(noted) => this.noted(*noted, is_tail),
        });
        self.procedure.height = height + 1;
    }

    #[inline(never)]
    fn noted(&mut self, Noted { expr, point, span, local }: Noted, is_tail: bool) {
        let at = self.procedure.height;
        self.expression(expr, is_tail);
        self.note_value(at, (point, span, local));
    }

    /// `guard` is the global through which the program may have replaced the word.
    fn report(&mut self, word: Word, guard: Option<Slot>) {
        self.site(None, Target::Word(word, guard));
        self.hook(Hook::Report, 1);
    }

    fn constant(&mut self, datum: Datum) {
        match datum {
            Datum::Void => self.emit(OpCode::VOID, 0),
            Datum::BoolV(true) => self.emit(OpCode::TRUE, 0),
            Datum::BoolV(false) => self.emit(OpCode::FALSE, 0),
            // The engine must never hold the last reference to a structure: see `Heap`.
            Datum::Pair(_) | Datum::Custom(_) | Datum::Closure(_) => {
                self.site(None, Target::Constant(datum));
                self.hook(Hook::Fetch, 1);
            }
            _ => self.site(None, Target::Atom(datum)),
        }
    }

    fn read_local(&mut self, local: Local, span: Span) {
        self.push_variable(local);
        if self.variables[local].is_assigned {
            self.site(Some(span), Target::Local(self.variables[local].name.clone()));
            self.hook(Hook::ReadCell, 2);
        }
    }

    /// Pushes the variable's value, or its cell if it has one.
    fn push_variable(&mut self, local: Local) {
        match self.procedure.locals.get(&local) {
            Some(index) => self.emit(OpCode::READLOCAL, *index),
            None => self.emit(OpCode::READCAPTURED, self.procedure.captures[&local]),
        }
    }

    fn emit(&mut self, code: OpCode, operand: usize) {
        self.procedure.code.push(Instruction::Plain(code, operand));
    }

    fn hook(&mut self, hook: Hook, arguments: usize) {
        self.procedure
            .code
            .extend([Instruction::Hook(hook), Instruction::Plain(OpCode::FUNC, arguments)]);
    }

    fn site(&mut self, span: Option<Span>, target: Target) {
        self.push_site(Site::new(span, target));
    }

    fn push_site(&mut self, site: Site) {
        let id = self.add_site(site);
        self.procedure.code.push(Instruction::Site(id));
    }

    fn add_site(&mut self, site: Site) -> usize {
        self.sites.push(Site { span: site.span.filter(|_| self.is_located), ..site });
        self.sites.len() - 1
    }
}
