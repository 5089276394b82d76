//! Core forms to Steel's instructions.
//!
//! Steel's own compiler is left out. Its time grows exponentially with nested loops, it recurses
//! without a bound, and it obeys `require`. This takes one pass, and makes a loop a jump.

mod calls;
mod control;
mod notes;
mod operations;
mod procedures;
mod shortcuts;
mod stretches;

use bambin_messages::error;
use rustc_hash::{FxHashMap, FxHashSet};
use steel::compiler::program::Executable;
use steel::core::opcode::OpCode;

use self::control::Wanted;
use self::procedures::Assembled;
use super::code_table::{CodeTable, SiteCode};
use super::engine::Engine;
use super::instruction::{Hook, Instruction};
use super::operation::Operation;
use crate::datum::Datum;
use crate::lowering::{Expr, Local, Noted, Unit, Variable};
use crate::runtime::{GlobalSlot, Globals, Lifetime, Notes, Runtime, Site, SiteId, Target, Watch};
use crate::stack::{is_full, with_room};
use crate::{Error, Limits, Span, Word};

/// Steel gives the destination of a jump 24 bits.
const MOST_INSTRUCTIONS: usize = 1 << 23;

/// The instructions of a top-level form.
pub(crate) struct Code {
    pub(super) instructions: Vec<Instruction>,
    /// The first of its sites, if it has any.
    pub(super) first_site: Option<SiteId>,
    /// What a pause left, which the instructions call.
    pub(super) continuation: Option<Datum>,
    /// What Steel first ran of it. With the feature `rooted-instructions`, a continuation points
    /// into this without owning it.
    pub(super) started: Option<Executable>,
    /// Whether the machine has taken `started`, to keep it as long as the sites.
    pub(super) is_captured: bool,
}

/// The procedure being assembled.
#[derive(Default)]
struct Procedure {
    code: Vec<Instruction>,
    /// The stretch in progress, which takes the operations instead of `code`.
    stretch: Option<Vec<Operation>>,
    /// How many slots of the stack are in use at this point, or would be without a stretch.
    height: usize,
    /// What to add to a height to get a slot, since a stretch has a stack of its own.
    shift: isize,
    /// Fuel that the next call must pay, unless a jump comes first, and the place that owes it.
    debt: Option<(usize, Option<Span>)>,
    locals: FxHashMap<Local, usize>,
    captures: FxHashMap<Local, usize>,
    /// The variable that holds this procedure, and its number of parameters, if it is a loop whose
    /// whole body is a stretch.
    itself: Option<(Local, u32)>,
}

struct Assembler<'a> {
    globals: &'a Globals,
    earlier_code: &'a CodeTable,
    watch: &'a Watch,
    /// Only for an explained run.
    notes: Option<&'a mut Notes>,
    limits: Limits,
    makes_stretches: bool,
    /// The globals that this form defines as procedures which only Steel can run.
    left_to_steel: FxHashSet<GlobalSlot>,
    /// How many loops and scopes enclose this point.
    level: u32,
    sites: Vec<Site>,
    /// One for each site.
    site_code: Vec<SiteCode>,
    lambdas: Vec<Assembled>,
    variables: Vec<Variable>,
    procedure: Procedure,
    /// Whether errors can point into this text.
    is_located: bool,
    depth: usize,
    /// What a browser's stack had no room for. Dropping it takes stack too, so that waits.
    too_deep: Vec<Expr>,
}

/// Code that leaves the unit's value.
pub(super) fn assemble(
    runtime: &mut Runtime,
    table: &mut CodeTable,
    unit: Unit,
    is_located: bool,
    makes_stretches: bool,
) -> Result<Code, Error> {
    let Unit { expr, variables, size, .. } = unit;
    let mut assembler = Assembler {
        globals: &runtime.globals,
        earlier_code: table,
        watch: &runtime.watch,
        notes: runtime.explainer.as_mut().map(|explainer| &mut explainer.notes),
        limits: runtime.limits,
        makes_stretches,
        left_to_steel: FxHashSet::default(),
        level: 0,
        // Growing by doubling would copy the sites of a long form several times.
        sites: Vec::with_capacity(size + size / 16),
        site_code: Vec::with_capacity(size + size / 16),
        lambdas: Vec::new(),
        variables,
        procedure: Procedure::default(),
        is_located,
        depth: 0,
        too_deep: Vec::new(),
    };
    assembler.expression(expr, false);
    assembler.instruction(OpCode::POPPURE, 0);
    let Assembler { sites, mut site_code, lambdas, mut procedure, too_deep, .. } = assembler;
    if !too_deep.is_empty() {
        return Err(error!("size-limit", "expansion-too-deep"));
    }
    let bodies = lambdas.iter().map(|lambda| lambda.body.code.len());
    if procedure.code.len() + bodies.sum::<usize>() > MOST_INSTRUCTIONS {
        return Err(error!("memory-limit", "memory-limit"));
    }
    let lifetime = if lambdas.is_empty() { Lifetime::Form } else { Lifetime::Runtime };
    let has_sites = !sites.is_empty();
    let first_site = runtime.sites.add(sites, lifetime)?;
    for lambda in lambdas {
        let site = &mut site_code[lambda.site as usize];
        site.procedure = Some(Box::new(Engine::with(|engine| lambda.link(first_site, engine))));
    }
    table.add(first_site, site_code);
    place(&mut procedure.code, first_site);
    Ok(Code {
        instructions: procedure.code,
        first_site: has_sites.then_some(first_site as SiteId),
        continuation: None,
        started: None,
        is_captured: false,
    })
}

/// Gives the sites their numbers in the runtime.
fn place(code: &mut [Instruction], first_site: usize) {
    for instruction in code {
        if let Instruction::Site(site) = instruction {
            *site += first_site as SiteId;
        }
    }
}

impl Code {
    /// Becomes the code that goes on from where this one was parked.
    pub(crate) fn resume(&mut self, continuation: Datum) {
        self.continuation = Some(continuation);
        let call = |arguments: usize| Instruction::Plain(OpCode::FUNC, arguments);
        self.instructions = vec![
            Instruction::Plain(OpCode::VOID, 0),
            Instruction::Hook(Hook::Pending),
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
        let begun = self.begin_stretch_for(&expr);
        self.nested(expr, |this, expr| match expr {
            Expr::Constant(datum) => this.constant(datum),
            Expr::Local(local, span) => this.read_local(local, span),
            Expr::Global(slot, role, span) => {
                this.emit_at(Operation::Fetch, Site::new(Some(span), Target::Global(slot, role)));
            }
            Expr::SetLocal(local, value) => this.set_local(local, *value),
            Expr::Choice(clauses, otherwise) => {
                this.choice(clauses, *otherwise, Wanted::Value { is_tail })
            }
            Expr::Sequence(steps) => this.sequence(steps, is_tail),
            Expr::Let(bindings, body) => this.let_(bindings, *body, is_tail),
            Expr::Lambda(lambda) => this.lambda(lambda, None),
            Expr::Call(call) => this.call(*call, is_tail),
            Expr::Loop(cycle) => {
                this.loop_(*cycle);
                this.emit(Operation::Void);
            }
            Expr::Report(word) => this.report(word, None),
            Expr::Noted(noted) => this.noted(*noted, is_tail),
        });
        self.procedure.height = height;
        if let Some(begun) = begun {
            self.end_stretch(*begun, is_tail);
        }
        self.procedure.height += 1;
    }

    #[inline(never)]
    fn noted(&mut self, Noted { expr, point, span, local }: Noted, is_tail: bool) {
        let at = self.procedure.height;
        self.expression(expr, is_tail);
        self.note_value(at, (point, span, local));
    }

    /// `guard` is the global through which the program may have replaced the word.
    fn report(&mut self, word: Word, guard: Option<GlobalSlot>) {
        self.emit_at(Operation::Report, Site::new(None, Target::Word(word, guard)));
    }

    fn constant(&mut self, datum: Datum) {
        let target = match datum {
            Datum::Void => return self.emit(Operation::Void),
            Datum::BoolV(truth) => return self.emit(Operation::Truth(truth)),
            Datum::Pair(_) | Datum::Custom(_) | Datum::Closure(_) => Target::Constant(datum),
            _ => Target::Atom(datum),
        };
        self.emit_at(Operation::Fetch, Site::new(None, target));
    }

    fn read_local(&mut self, local: Local, span: Span) {
        if !self.variables[local].is_assigned {
            return self.push_variable(local);
        }
        let target = Target::Local(self.variables[local].name.clone());
        let site = self.add_site(Site::new(Some(span), target));
        if let Some(slot) = self.slot_in_stretch(local) {
            return self.emit(Operation::ReadCell { slot, site });
        }
        self.push_variable(local);
        self.hook_at(site, Hook::ReadCell, 1);
    }

    fn set_local(&mut self, local: Local, value: Expr) {
        self.expression(value, false);
        if let Some(slot) = self.slot_in_stretch(local) {
            return self.emit(Operation::WriteCell(slot));
        }
        self.push_variable(local);
        self.hook(Hook::WriteCell, 2);
    }

    /// A stretch has a slot for each variable that it uses, even one that its procedure captures.
    fn slot_in_stretch(&self, local: Local) -> Option<u32> {
        self.procedure.stretch.as_ref().map(|_| self.procedure.locals[&local] as u32)
    }

    /// Pushes the variable's value, or its cell if it has one.
    fn push_variable(&mut self, local: Local) {
        match self.procedure.locals.get(&local) {
            Some(slot) => self.emit(Operation::Local(*slot as u32)),
            None => self.instruction(OpCode::READCAPTURED, self.procedure.captures[&local]),
        }
    }

    /// Gives a variable the slot that the next value will take, and returns that slot.
    fn place_variable(&mut self, local: Local) -> u32 {
        let slot = self.next_slot();
        self.procedure.locals.insert(local, slot);
        slot as u32
    }

    fn next_slot(&self) -> usize {
        self.procedure.height.wrapping_add_signed(self.procedure.shift)
    }

    fn emit_at(&mut self, operation: impl FnOnce(SiteId) -> Operation, site: Site) {
        let id = self.add_site(site);
        self.emit(operation(id));
    }

    fn add_site(&mut self, site: Site) -> SiteId {
        self.sites.push(Site { span: site.span.filter(|_| self.is_located), ..site });
        self.site_code.push(SiteCode::default());
        (self.sites.len() - 1) as SiteId
    }
}
