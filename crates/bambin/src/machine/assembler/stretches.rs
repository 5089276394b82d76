//! Finding the stretches of a form, and the instructions through which Steel runs one.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use steel::core::opcode::OpCode;

use super::{Assembler, Hook};
use crate::datum::Datum;
use crate::lowering::{Call, Callee, Expr, Lambda, Local, Turns};
use crate::machine::operation::Stretch;
use crate::machine::value_stack::SLOTS_PER_FRAME;
use crate::runtime::{GlobalSlot, Site, SiteId, Target};
use crate::sharing::Shared;

/// The most values that a stretch may have on its stack, since each suspension copies them for no
/// fuel. A level of nesting counts for two, which also bounds how often an expression is scanned.
const MOST_HEIGHT: usize = 48;

// A frame holds a stretch's inputs, its values, and on top a note's locals or a callee's variables.
const _: () = assert!(3 * (MOST_HEIGHT + 2) < SLOTS_PER_FRAME);

/// Stands among a closure's inputs for the closure itself, which no variable names.
const CLOSURE: Local = Local::MAX;

/// A stretch that has no operations yet, and the slots that its procedure's variables had before it.
pub(super) struct Begun {
    stretch: Stretch,
    locals: FxHashMap<Local, usize>,
}

/// A look at some code, to tell whether it can be a stretch.
struct Scan<'a> {
    assembler: &'a Assembler<'a>,
    /// Whether this is a loop or the whole body of a procedure. Only those gain enough to risk
    /// the call of a procedure that is not known yet.
    may_repeat: bool,
    /// The variables from outside that it uses.
    inputs: IndexSet<Local, FxBuildHasher>,
    /// About how many calls of a hook it would save.
    hooks: isize,
}

impl Scan<'_> {
    fn fits(&mut self, expr: &Expr, height: usize) -> bool {
        let inner = match expr {
            Expr::Noted(_) => height,
            Expr::Let(bindings, _) => height + 2 + bindings.len(),
            Expr::Call(call) => height + 2 + call.arguments.len(),
            _ => height + 2,
        };
        let mut fits = |expr: &Expr| inner <= MOST_HEIGHT && self.fits(expr, inner);
        match expr {
            Expr::Constant(_) | Expr::Report(_) => true,
            Expr::Global(..) => self.count(1),
            Expr::Local(local, _) => self.uses(*local),
            Expr::SetLocal(local, value) => fits(value) && self.uses(*local),
            Expr::Choice(clauses, otherwise) => {
                clauses.iter().all(|clause| fits(&clause.test) && fits(&clause.then))
                    && fits(otherwise)
            }
            Expr::Sequence(steps) => steps.iter().all(fits),
            Expr::Let(bindings, body) => bindings.iter().all(|(_, it)| fits(it)) && fits(body),
            Expr::Lambda(_) => false,
            Expr::Call(call) => call.arguments.iter().all(fits) && self.can_make(call),
            Expr::Loop(cycle) => {
                let (Turns::Count(first) | Turns::While(first)) = &cycle.turns;
                let outside = std::mem::replace(&mut self.may_repeat, true);
                let fits = inner <= MOST_HEIGHT
                    && [first, &cycle.body].into_iter().all(|expr| self.fits(expr, inner));
                self.may_repeat = outside;
                fits && self.count(2)
            }
            Expr::Noted(noted) => fits(&noted.expr),
        }
    }

    /// A stretch can hand any call to Steel, but more slowly than Steel would make it alone. So it
    /// leaves out those that are already known to need Steel.
    fn can_make(&mut self, call: &Call) -> bool {
        match &call.callee {
            Callee::Word(word, _) => word.prelude_name().is_none() && self.count(1),
            Callee::Store(..) => self.count(1),
            Callee::Global(slot) => !self.assembler.needs_steel(*slot) && self.count(2),
            Callee::Computed(Expr::Local(local, _)) => {
                self.may_repeat && self.uses(*local) && self.count(2)
            }
            Callee::Computed(_) => false,
        }
    }

    fn uses(&mut self, local: Local) -> bool {
        let procedure = &self.assembler.procedure;
        if procedure.locals.contains_key(&local) || procedure.captures.contains_key(&local) {
            self.inputs.insert(local);
        }
        self.count(isize::from(self.assembler.variables[local].is_assigned))
            && self.inputs.len() <= MOST_HEIGHT
    }

    fn count(&mut self, hooks: isize) -> bool {
        self.hooks += hooks;
        true
    }
}

impl Assembler<'_> {
    /// `None` where no stretch can begin.
    fn new_scan(&self, may_repeat: bool) -> Option<Scan<'_>> {
        let scan = Scan { assembler: self, may_repeat, inputs: IndexSet::default(), hooks: 0 };
        (self.makes_stretches && self.procedure.stretch.is_none()).then_some(scan)
    }

    fn needs_steel(&self, slot: GlobalSlot) -> bool {
        let closure = self.globals.value(slot).filter(|value| matches!(value, Datum::Closure(_)));
        self.left_to_steel.contains(&slot)
            || closure.is_some_and(|closure| self.earlier_code.body_of(closure).is_none())
    }

    /// Begins a stretch for as many of the first `steps` as fit in one, if several do, and gives
    /// their number.
    #[inline(never)]
    pub(super) fn begin_stretch_for_some(&mut self, steps: &[Expr]) -> Option<(Box<Begun>, usize)> {
        let mut scan = self.new_scan(false)?;
        let count = steps.iter().take_while(|step| scan.fits(step, 0)).count();
        let inputs = Some(Vec::from_iter(scan.inputs)).filter(|_| count > 1)?;
        inputs.iter().for_each(|local| self.push_variable(*local));
        Some((self.begin_stretch(inputs), count))
    }

    /// Begins a stretch if `expr` can be one, and if that saves a hook.
    #[inline(never)]
    pub(super) fn begin_stretch_for(&mut self, expr: &Expr) -> Option<Box<Begun>> {
        let mut scan = self.new_scan(false)?;
        let inputs =
            (scan.fits(expr, 0) && scan.hooks >= 2).then(|| Vec::from_iter(scan.inputs))?;
        inputs.iter().for_each(|local| self.push_variable(*local));
        Some(self.begin_stretch(inputs))
    }

    /// Begins a stretch if the whole body of the current procedure can be one. It takes the
    /// arguments out of Steel's frame, so that its tail calls free them.
    #[inline(never)]
    pub(super) fn begin_stretch_for_body(&mut self, lambda: &Lambda) -> Option<Box<Begun>> {
        let Lambda { parameters, captures, has_rest, .. } = lambda;
        let is_too_wide = *has_rest || parameters.len() + captures.len() > MOST_HEIGHT;
        if is_too_wide || !self.new_scan(true)?.fits(&lambda.body, 0) {
            return None;
        }
        let mut inputs = parameters.clone();
        (0..parameters.len()).for_each(|slot| self.instruction(OpCode::MOVEREADLOCAL, slot));
        if !captures.is_empty() {
            self.instruction(OpCode::VOID, 0);
            captures.iter().for_each(|local| self.push_variable(*local));
            inputs.extend([CLOSURE].iter().chain(captures));
        }
        self.procedure.itself = lambda.itself.map(|name| (name, parameters.len() as u32));
        let mut begun = self.begin_stretch(inputs);
        begun.stretch.parameters = parameters.len() as u8;
        begun.stretch.is_self_contained = captures.is_empty();
        Some(begun)
    }

    fn begin_stretch(&mut self, inputs: Vec<Local>) -> Box<Begun> {
        let (procedure, stretch) =
            (&mut self.procedure, Stretch { inputs: inputs.len() as u8, ..Stretch::default() });
        procedure.stretch = Some(Vec::new());
        procedure.shift = inputs.len() as isize - procedure.height as isize;
        let locals =
            std::mem::replace(&mut procedure.locals, inputs.into_iter().zip(0..).collect());
        Box::new(Begun { stretch, locals })
    }

    /// Runs the stretch, and gives its site. Its value will take the next slot of the stack.
    #[inline(never)]
    pub(super) fn end_stretch(
        &mut self,
        Begun { stretch, locals }: Begun,
        is_tail: bool,
    ) -> SiteId {
        (self.procedure.locals, self.procedure.shift) = (locals, 0);
        let operations = self.procedure.stretch.take().unwrap_or_default().into();
        let inputs = stretch.inputs.into();
        let site = self.add_site(Site::new(None, Target::Group));
        self.site_code[site as usize].stretch =
            Some(Shared::new(Stretch { operations, ..stretch }));
        self.hook_at(site, Hook::Stretch, inputs);
        self.settle(self.procedure.height, is_tail);
        site
    }
}
