//! Running a stretch, with the procedures that it calls if their bodies are stretches too.
//!
//! Whatever else comes up suspends it: a request of a word, a pause, or any other call.

use std::mem::{forget, replace};
use std::slice::Iter;

use steel::primitives::numbers::subtract_primitive;

use super::code_table::CodeTable;
use super::operation::{Attempt, Operand, Operation, Stretch, WordCall};
use super::relays;
use super::state::State;
use super::suspension::{self, Waiting};
use super::value_stack::{Frame, ValueStack};
use crate::Error;
use crate::datum::mutation::Mutation;
use crate::datum::{Datum, take};
use crate::dispatch::{self, Entered, Next, apply, variables};
use crate::runtime::{Answer, Destination, Reply, Runtime, SiteId, push_in_place};
use crate::sharing::Shared;

/// Gives the value of the site's stretch, unless it postpones some work.
#[inline]
pub(super) fn start(
    runtime: &mut Runtime,
    state: &mut State,
    id: SiteId,
    inputs: &mut [Datum],
) -> Answer {
    let stretch = state.code.stretch(id as usize).expect("the site of a stretch holds it");
    let mut stack = std::mem::take(&mut state.values);
    let mut values = stack.frame(0, 0);
    inputs[..stretch.inputs.into()].iter_mut().for_each(|input| values.push_taken(input));
    let active = Activation { stretch, operations: stretch.operations.iter(), base: 0 };
    let mut runner = Runner::new(&state.code, &mut state.mutation, active, Vec::new());
    runner.is_in_frame = !stretch.is_self_contained;
    let end = runner.run(runtime, &mut stack, stretch.inputs)?;
    let waiting = runner.waiting();
    Ok(finish(runtime, state, stack, end, waiting))
}

/// As [`start`], for a suspended stretch and the value that it was waiting for.
pub(super) fn resume(
    runtime: &mut Runtime,
    state: &mut State,
    suspended: Datum,
    value: &mut Datum,
) -> Answer {
    let mut stack = std::mem::take(&mut state.values);
    let (calls, end) = suspension::restore(suspended, &mut stack);
    let mut calls = calls.iter().map(Activation::of);
    let active = calls.next_back().expect("a suspension holds a call");
    let height = (end - active.base) as u8;
    stack.frame(active.base, height).push_taken(value);
    let mut runner = Runner::new(&state.code, &mut state.mutation, active, calls.collect());
    let end = runner.run(runtime, &mut stack, height + 1)?;
    let waiting = runner.waiting();
    Ok(finish(runtime, state, stack, end, waiting))
}

/// Gives the one value on the stack. If some calls are `waiting`, leaves Steel to do the rest of an
/// operation instead, and then to resume them. After an error, the stack is dropped with its values.
#[inline(always)]
fn finish(
    runtime: &Runtime,
    state: &mut State,
    mut stack: ValueStack,
    end: usize,
    waiting: Option<(Next, Vec<Waiting>)>,
) -> Datum {
    let value = match waiting {
        None => stack.frame(0, 1).pop(),
        Some((rest, calls)) => {
            let postponed = relays::postpone(state, rest);
            suspension::suspend(runtime, state, &calls, stack.slots(0, end));
            postponed
        }
    };
    state.values = stack;
    value
}

/// No code is freed while Steel runs, so a call need not count a reference to its own.
type Code<'a> = &'a Shared<Stretch>;

/// A call in progress.
struct Activation<'a> {
    stretch: Code<'a>,
    /// Those that it has yet to perform. While it runs, `Running` has them instead.
    operations: Iter<'a, Operation>,
    /// Where its values start on the stack.
    base: usize,
}

impl<'a> Activation<'a> {
    fn of(Waiting { stretch, next, base }: &'a Waiting) -> Self {
        Self { stretch, operations: stretch.operations[*next..].iter(), base: *base }
    }

    fn waiting(self) -> Waiting {
        let next = self.stretch.operations.len() - self.operations.len();
        Waiting { stretch: self.stretch.clone(), next, base: self.base }
    }
}

/// What lasts from one call to the next.
struct Runner<'a> {
    code: &'a CodeTable,
    mutation: &'a mut Mutation,
    active: Activation<'a>,
    callers: Vec<Activation<'a>>,
    /// Whether Steel's frame still holds variables of the first call, which a tail call must free.
    is_in_frame: bool,
    /// The rest of an operation that only Steel can finish.
    rest: Option<(SiteId, Next)>,
}

/// What most operations need. The compiler keeps it in registers only if it is small and nothing
/// takes its address, so its methods are all inlined.
struct Running<'a, 'b> {
    runtime: &'b mut Runtime,
    runner: &'b mut Runner<'a>,
    operations: Iter<'a, Operation>,
    values: Frame<'b>,
}

/// Why the calls cannot go on.
enum Stop {
    Failed(Error),
    /// An operation has left a `rest`.
    Suspended,
}

impl From<Error> for Stop {
    #[inline(always)]
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl<'a> Runner<'a> {
    fn new(
        code: &'a CodeTable,
        mutation: &'a mut Mutation,
        active: Activation<'a>,
        callers: Vec<Activation<'a>>,
    ) -> Self {
        Self { code, mutation, active, callers, is_in_frame: false, rest: None }
    }

    #[inline(always)]
    fn waiting(self) -> Option<(Next, Vec<Waiting>)> {
        self.rest
            .map(|(_, rest)| (rest, self.callers.into_iter().map(Activation::waiting).collect()))
    }

    /// Runs until the first call returns, or the calls are suspended. The active call has `height`
    /// values. Gives the number of values left on the stack.
    #[inline(never)]
    fn run(
        &mut self,
        runtime: &mut Runtime,
        stack: &mut ValueStack,
        mut height: u8,
    ) -> Result<usize, Error> {
        let mut operations = self.active.operations.clone();
        loop {
            let values = stack.frame(self.active.base, height);
            let mut running = Running { runtime, runner: self, operations, values };
            match running.perform() {
                Ok(Some(next)) => (operations, height) = (running.operations, next),
                Ok(None) => return Ok(1),
                Err(Stop::Suspended) => return Ok(running.suspend()),
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
    }
}

impl<'a> Running<'a, '_> {
    /// Goes on until another call is active, and gives its height. `None` if no call is left.
    #[inline(always)]
    fn perform(&mut self) -> Result<Option<u8>, Stop> {
        'operations: while let Some(operation) = self.operations.next() {
            let (runtime, values) = (&mut *self.runtime, &mut self.values);
            // The code that calls a word is long, so the operations that need it share it.
            let call = 'word: {
                match *operation {
                    Operation::Void => values.push(Datum::Void),
                    Operation::Truth(truth) => values.push(Datum::BoolV(truth)),
                    Operation::Local(slot) => values.push_slot(slot),
                    Operation::SetLocal(slot) => values.pop_into(slot as u8, 1),
                    Operation::Drop => {
                        values.drop_top();
                        self.count_any_turn();
                    }
                    Operation::DropUnder(count) => {
                        values.drop_under(values.height() - 1 - count as u8, 1)
                    }
                    Operation::JumpUnless(to) => {
                        let is_false = matches!(values.top(), Datum::BoolV(false));
                        values.drop_top();
                        if is_false {
                            self.jump(to);
                        }
                    }
                    Operation::JumpIfPositive(_) if matches!(values.top(), Datum::IntV(0)) => {}
                    Operation::CountDown(_) if !count_down(values.top()) => {}
                    Operation::Jump(to)
                    | Operation::JumpIfPositive(to)
                    | Operation::CountDown(to) => self.jump(to),
                    Operation::Fetch(site) => values.push_copy(variables::fetch(runtime, site)?),
                    Operation::Store(site) => {
                        *values.top() = variables::store(runtime, site, take(values.top()))?
                    }
                    Operation::NewCell => *values.top() = runtime.cell(take(values.top()))?,
                    Operation::ReadCell { slot, site } => {
                        if !values.push_content(slot) {
                            return Err(variables::used_too_early(runtime, site).into());
                        }
                    }
                    Operation::WriteCell(slot) => {
                        values.pop_into_cell(slot);
                        self.push_or_drop_void();
                    }
                    Operation::Arithmetic(ref attempt, ref second, work) => {
                        if let Some(number) =
                            self.integers(attempt, second).and_then(|(a, b)| work.of(a, b))
                            && dispatch::pay_for_shortcut(self.runtime, attempt.site)
                        {
                            self.values.forget_from(attempt.result);
                            self.values.push(Datum::IntV(number));
                        } else {
                            break 'word self.call_in_full(attempt, Some(second));
                        }
                    }
                    Operation::Comparison(ref attempt, ref second, order) => {
                        if let Some((a, b)) = self.integers(attempt, second)
                            && dispatch::pay_for_shortcut(self.runtime, attempt.site)
                        {
                            self.values.forget_from(attempt.result);
                            self.push_or_test(order.holds(a, b));
                        } else {
                            break 'word self.call_in_full(attempt, Some(second));
                        }
                    }
                    Operation::Predicate(ref attempt, holds) => {
                        if dispatch::pay_for_shortcut(runtime, attempt.site) {
                            let truth = holds(&values[attempt.first]);
                            values.drop_from(attempt.result);
                            self.push_or_test(truth);
                        } else {
                            break 'word self.call_in_full(attempt, None);
                        }
                    }
                    Operation::Selector(ref attempt, part) => {
                        if values.push_part(attempt.first, part)
                            && dispatch::pay_for_shortcut(runtime, attempt.site)
                        {
                            values.drop_under(attempt.result, 1);
                        } else {
                            values.drop_top();
                            break 'word self.call_in_full(attempt, None);
                        }
                    }
                    Operation::Word(call) | Operation::Not(call) => break 'word call,
                    Operation::Call(site, global) => {
                        if let Some(height) = self.call(site, global)? {
                            return Ok(Some(height));
                        }
                    }
                    Operation::Turn(site) if dispatch::may_pause(runtime, site) => {}
                    Operation::Turn(site) => {
                        dispatch::enter_without_pause(runtime, site)?;
                        let stretch = self.runner.active.stretch;
                        values.pop_into(0, stretch.parameters);
                        values.drop_from(stretch.inputs);
                        self.jump(0);
                    }
                    Operation::Leave => dispatch::leave(runtime, values.top()),
                    Operation::Pay(site) if dispatch::pay_for_shortcut(runtime, site) => {
                        self.push_or_drop_void()
                    }
                    Operation::Pay(site) => {
                        let rest = dispatch::pay(runtime, site)?;
                        self.take_in(site, rest)?;
                    }
                    Operation::Report(site) => values.push(dispatch::report(runtime, site)),
                    Operation::Note { note, locals } => {
                        let kept = values.height() - locals;
                        runtime.explain(note as usize, values.slots(kept - 1, 1 + locals));
                        values.drop_from(kept);
                    }
                }
                continue 'operations;
            };
            self.word(call)?;
        }
        Ok(self.leave())
    }

    /// Returns to the caller, if there is one, and gives its height.
    #[inline(always)]
    fn leave(&mut self) -> Option<u8> {
        self.values.drop_under(0, 1);
        let Runner { active, callers, .. } = self.runner;
        let Activation { stretch, operations, base } = callers.pop()?;
        // A `Leave` follows every call that returns.
        dispatch::leave(self.runtime, &self.values[0]);
        self.operations = operations.as_slice()[1..].iter();
        active.stretch = stretch;
        Some((replace(&mut active.base, base) - base) as u8 + 1)
    }

    /// Gives the number of values left on the stack.
    #[inline(always)]
    fn suspend(mut self) -> usize {
        let Runner { active, callers, rest, .. } = self.runner;
        let (site, _) = rest.as_ref().expect("an operation has left it");
        if self.runtime.sites.get(*site).destination == Destination::Tail {
            self.values.drop_from(0);
        } else {
            callers.push(Activation { operations: self.operations, ..*active });
        }
        active.base + usize::from(self.values.height())
    }

    #[inline(always)]
    fn jump(&mut self, to: u32) {
        self.operations = self.runner.active.stretch.operations[to as usize..].iter();
    }

    /// Makes the callee active, and gives its height. `None` if the call is already over, as that of
    /// a native word may be.
    #[inline(always)]
    fn call(&mut self, id: SiteId, global: Option<u32>) -> Result<Option<u8>, Stop> {
        let (runtime, runner) = (&*self.runtime, &*self.runner);
        let site = runtime.sites.get(id);
        let (is_tail, is_computed) = (site.destination == Destination::Tail, global.is_none());
        let operator = match global {
            Some(slot) => runtime.globals.value(slot as usize),
            None => Some(&*self.values.top()),
        };
        let must_free_frame = |body: Code<'_>| {
            is_tail
                && runner.callers.is_empty()
                && runner.is_in_frame
                && !Shared::ptr_eq(body, runner.active.stretch)
        };
        let Some(body) = operator.and_then(|it| runner.code.body_of(it)).filter(|body| {
            u32::from(body.parameters) == site.arguments
                && !must_free_frame(body)
                && !dispatch::may_pause(runtime, id)
        }) else {
            let count = site.arguments as u8 + u8::from(is_computed);
            let first = self.values.height() - count;
            let operands = self.values.slots(first, count);
            let rest = hand_over(self.runtime, self.runner.mutation, id, operands)?;
            self.values.forget_from(first);
            return self.take_in(id, rest).map(|()| None);
        };
        dispatch::enter_without_pause(self.runtime, id)?;
        if !body.is_self_contained {
            let global = dispatch::operator(self.runtime, id, None);
            global.into_iter().for_each(|closure| self.values.push_copy(closure));
            self.values.push_captures();
        } else if is_computed {
            self.values.drop_top();
        }
        let Runner { active, callers, .. } = self.runner;
        let operations = replace(&mut self.operations, body.operations.iter());
        if is_tail {
            self.values.drop_under(0, body.inputs);
        } else {
            push_in_place(callers, || Activation { operations, ..*active });
            active.base += usize::from(self.values.height() - body.inputs);
        }
        active.stretch = body;
        Ok(Some(body.inputs))
    }

    #[inline(always)]
    fn word(&mut self, call: WordCall) -> Result<(), Stop> {
        let (id, first, result) = (call.site, call.first as u8, call.result as u8);
        let site = self.runtime.sites.get(id);
        let (count, destination) = (site.arguments as u8, site.destination);
        let mut reply = dispatch::call_word(self.runtime, id, self.values.slots(first, count));
        let value = match &mut reply {
            Ok(Reply::Value(value)) if dispatch::is_final(self.runtime, destination, value) => {
                value
            }
            _ => {
                let rest =
                    dispatch::conclude(self.runtime, id, reply?, Some(self.runner.mutation))?;
                self.values.drop_from(result);
                return self.take_in(id, rest);
            }
        };
        self.values.drop_from(result);
        match *value {
            Datum::BoolV(truth) => self.push_or_test(truth),
            Datum::Void => self.push_or_drop_void(),
            _ => self.values.push_taken(value),
        }
        forget(reply);
        Ok(())
    }

    #[inline(always)]
    fn integers(&self, attempt: &Attempt, second: &Operand) -> Option<(isize, isize)> {
        let Datum::IntV(first) = self.values[attempt.first] else { return None };
        match *second {
            Operand::Integer(second) => Some((first, second.into())),
            Operand::Slot(slot) => match self.values[slot] {
                Datum::IntV(second) => Some((first, second)),
                _ => None,
            },
        }
    }

    /// Pushes the arguments that a shortcut has left where they were.
    #[inline(always)]
    fn call_in_full(&mut self, attempt: &Attempt, second: Option<&Operand>) -> WordCall {
        let Attempt { site, first, result } = *attempt;
        if self.values.height() == result {
            self.values.push_slot(first.into());
        }
        match second.filter(|_| self.values.height() == result + 1) {
            Some(&Operand::Slot(slot)) => self.values.push_slot(slot.into()),
            Some(&Operand::Integer(integer)) => self.values.push(Datum::IntV(integer.into())),
            None => {}
        }
        WordCall { site, first: result.into(), result: result.into() }
    }

    #[inline(always)]
    fn peek(&self) -> Option<&'a Operation> {
        self.operations.clone().next()
    }

    /// Most orders are given for their effect.
    #[inline(always)]
    fn push_or_drop_void(&mut self) {
        let Some(Operation::Drop) = self.peek() else { return self.values.push(Datum::Void) };
        self.operations.next();
        self.count_any_turn();
    }

    /// A value that was just dropped is often the last of a turn of `repeter`.
    #[inline(always)]
    fn count_any_turn(&mut self) {
        if let Some(Operation::CountDown(to)) = self.peek()
            && let Datum::IntV(left @ 2..) = self.values.top()
        {
            *left -= 1;
            self.jump(*to);
        }
    }

    /// Most answers to questions are at once tested, or negated and then tested.
    #[inline(always)]
    fn push_or_test(&mut self, mut truth: bool) {
        if let Some(Operation::Not(_)) = self.peek()
            && !self.runtime.globals.has_replaced_word()
        {
            truth = !truth;
            self.operations.next();
        }
        match self.peek() {
            Some(Operation::JumpUnless(_)) if truth => _ = self.operations.next(),
            Some(Operation::JumpUnless(to)) => self.jump(*to),
            _ => self.values.push(Datum::BoolV(truth)),
        }
    }

    /// Pushes the value of a site's operation, unless only Steel can get it.
    #[inline(always)]
    fn take_in(&mut self, id: SiteId, mut rest: Next) -> Result<(), Stop> {
        if let Next::Value(value) = &mut rest {
            self.values.push_taken(value);
            return Ok(());
        }
        self.runner.rest = Some((id, rest));
        Err(Stop::Suspended)
    }
}

/// Takes a call's arguments and any computed operator, and makes it as Steel's instructions would.
#[cold]
#[inline(never)]
fn hand_over(
    runtime: &mut Runtime,
    mutation: &mut Mutation,
    id: SiteId,
    operands: &mut [Datum],
) -> Result<Next, Error> {
    let (arguments, computed) = operands.split_at_mut(runtime.sites.get(id).arguments as usize);
    let computed = computed.first_mut().map(take);
    let operator = computed.or_else(|| dispatch::operator(runtime, id, None).cloned());
    let (procedure, entered) = dispatch::enter(runtime, id, operator)?;
    let arguments = Vec::from_iter(arguments.iter_mut().map(take));
    match entered {
        Entered::Plain => Ok(apply(procedure, arguments)),
        Entered::Pending => dispatch::pending_call(runtime, procedure, &arguments, Some(mutation)),
    }
}

/// Returns whether any turn is left.
#[inline(always)]
fn count_down(turns: &mut Datum) -> bool {
    if let Datum::IntV(left) = turns {
        *left -= 1;
        return *left > 0;
    }
    *turns = subtract_primitive(&[take(turns), Datum::IntV(1)]).expect("a count is a number");
    true
}
