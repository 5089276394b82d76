//! Running a stretch, with the taught words that it calls if they are stretches too.
//!
//! Whatever else comes up suspends it: a request of a word, a pause, or the call of a closure. The
//! calls in progress then move to Steel's stack, as values that never change, so a continuation
//! may resume them any number of times.

use std::mem::{forget, replace};
use std::rc::Rc;

use steel::primitives::numbers::subtract_primitive;

use super::dispatch::{self, Entered};
use super::requests::{Next, apply};
use super::{relays, variables};
use crate::Error;
use crate::datum::{Custom, Datum, custom, take};
use crate::runtime::{Answer, Destination, Reply, Runtime, SiteId, Step, Stretch, Target, Values};

/// How many calls one suspended value holds. More take longer to resume, and fewer take more memory.
const FRAMES_PER_SUSPENSION: usize = 8;

/// A call in progress.
#[derive(Clone)]
struct Frame {
    stretch: Rc<Stretch>,
    /// The index of its next step.
    next: usize,
    /// Where its values start on the stack.
    base: usize,
}

struct Suspended {
    frames: Box<[Frame]>,
    values: Box<[Datum]>,
    _counted: Rc<()>,
}

struct Run<'a> {
    runtime: &'a mut Runtime,
    values: Values,
    callers: Vec<Frame>,
}

/// Gives the value of the site's stretch, unless it postpones some work.
#[inline]
pub(super) fn start(runtime: &mut Runtime, id: SiteId, inputs: &mut [Datum]) -> Answer {
    let Target::Stretch(stretch) = &runtime.sites.get(id).target else {
        unreachable!("the site of a stretch holds it")
    };
    let (stretch, mut run) = (stretch.clone(), Run::new(runtime));
    inputs[..stretch.inputs].iter_mut().for_each(|input| run.values.push_taken(input));
    run.finish(Frame { stretch, next: 0, base: 0 })
}

/// As [`start`], for a suspended stretch and the value that it was waiting for.
pub(super) fn resume(runtime: &mut Runtime, suspended: Datum, value: &mut Datum) -> Answer {
    let mut run = Run::new(runtime);
    if let Some(Suspended { frames, values, .. }) =
        custom(&suspended).as_deref().and_then(Custom::downcast)
    {
        values.iter().for_each(|value| run.values.push_copy(value));
        run.callers.extend_from_slice(frames);
    }
    drop(suspended);
    run.values.push_taken(value);
    let frame = run.callers.pop().expect("a relay passes a suspended stretch");
    run.finish(frame)
}

impl<'a> Run<'a> {
    fn new(runtime: &'a mut Runtime) -> Self {
        Self { values: std::mem::take(&mut runtime.handover.values), runtime, callers: Vec::new() }
    }

    #[inline(always)]
    fn finish(mut self, frame: Frame) -> Answer {
        self.run(frame)?;
        let value = self.values.pop();
        self.runtime.handover.values = self.values;
        Ok(value)
    }

    /// Leaves one value on the stack.
    #[inline(never)]
    fn run(&mut self, Frame { mut stretch, mut next, mut base }: Frame) -> Result<(), Error> {
        loop {
            let Some(&step) = stretch.steps.get(next) else {
                self.values.drop_under(base, 1);
                let Some(caller) = self.callers.pop() else { return Ok(()) };
                Frame { stretch, next, base } = caller;
                continue;
            };
            next += 1;
            let (runtime, values) = (&mut *self.runtime, &mut self.values);
            let id = |site: SiteId| stretch.first_site.get() + site;
            let (id, mut rest) = match step {
                Step::Not(site) if dispatch::negate(runtime, id(site), values.top()) => continue,
                Step::Word(site) | Step::Not(site) => {
                    match self.word(id(site), &stretch, &mut next)? {
                        Some(rest) => (id(site), rest),
                        None => continue,
                    }
                }
                Step::Call(site) => {
                    let id = id(site);
                    let entered = dispatch::enter(runtime, id, values.last())?;
                    if let Some(body) = self.body_to_run(id, entered, &stretch) {
                        let (inputs, caller) = (body.inputs, replace(&mut stretch, body));
                        if self.is_tail(id) {
                            self.values.drop_under(base, inputs);
                        } else {
                            self.callers.push(Frame { stretch: caller, next, base });
                            base = self.values.len() - inputs;
                        }
                        next = 0;
                        continue;
                    }
                    (id, self.hand_over(id, entered)?)
                }
                Step::Pay(site) => (id(site), dispatch::pay(runtime, id(site))?),
                _ => {
                    self.plain_step(step, &stretch, &mut next, base)?;
                    continue;
                }
            };
            if let Next::Value(value) = &mut rest {
                self.values.push_taken(value);
            } else {
                self.suspend(id, rest, Frame { stretch, next, base });
                return Ok(());
            }
        }
    }

    /// A step that never needs Steel.
    #[inline(always)]
    fn plain_step(
        &mut self,
        step: Step,
        stretch: &Stretch,
        next: &mut usize,
        base: usize,
    ) -> Result<(), Error> {
        let (runtime, values) = (&mut *self.runtime, &mut self.values);
        let id = |site: SiteId| stretch.first_site.get() + site;
        match step {
            Step::Void => values.push_with(|| Datum::Void),
            Step::Truth(truth) => values.push_with(|| Datum::BoolV(truth)),
            Step::Local(slot) => values.push_slot(base + slot as usize),
            Step::SetLocal(slot) => values[base + slot as usize] = values.pop(),
            Step::Drop => values.drop_top(),
            Step::DropUnder(count) => values.drop_under(values.len() - 1 - count as usize, 1),
            Step::JumpUnless(to) => {
                if matches!(values.top(), Datum::BoolV(false)) {
                    *next = to as usize;
                }
                values.drop_top();
            }
            Step::JumpIfPositive(_) if matches!(values.top(), Datum::IntV(0)) => {}
            Step::CountDown(_) if !count_down(values.top()) => {}
            Step::Jump(to) | Step::JumpIfPositive(to) | Step::CountDown(to) => *next = to as usize,
            Step::Fetch(site) => values.push_copy(variables::fetch(runtime, id(site))?),
            Step::Store(site) => {
                *values.top() = variables::store(runtime, id(site), take(values.top()))?
            }
            Step::NewCell => *values.top() = runtime.cell(take(values.top()))?,
            Step::ReadCell(site) => variables::read_cell(runtime, id(site), values.top())?,
            Step::WriteCell => {
                let cell = values.pop();
                variables::write_cell(values.top(), &cell);
            }
            Step::Leave => dispatch::leave(runtime, values.top()),
            Step::Report(site) => values.push_with(|| dispatch::report(runtime, id(site))),
            Step::Note { note, locals } => {
                let kept = values.len() - usize::from(locals);
                runtime.explain(note as usize, &values[kept - 1..]);
                values.truncate(kept);
            }
            Step::Word(_) | Step::Not(_) | Step::Call(_) | Step::Pay(_) => {
                unreachable!("these may need Steel")
            }
        }
        Ok(())
    }

    /// Calls a native word. Gives what is left to do, if there is anything.
    #[inline(always)]
    fn word(
        &mut self,
        id: SiteId,
        stretch: &Stretch,
        next: &mut usize,
    ) -> Result<Option<Next>, Error> {
        let first = self.first_argument(id);
        let mut reply = dispatch::call_word(self.runtime, id, &self.values[first..]);
        if let Ok(Reply::Value(value)) = &mut reply
            && dispatch::is_final(self.runtime, id, value)
        {
            self.values.truncate(first);
            // Most values of turtle code are at once dropped or tested.
            match (&*value, stretch.steps.get(*next)) {
                (Datum::Void, Some(Step::Drop)) => *next += 1,
                (Datum::BoolV(true), Some(Step::JumpUnless(_))) => *next += 1,
                (Datum::BoolV(false), Some(Step::JumpUnless(to))) => *next = *to as usize,
                _ => self.values.push_taken(value),
            }
            forget(reply);
            return Ok(None);
        }
        let rest = dispatch::conclude(self.runtime, id, reply?)?;
        self.values.truncate(first);
        Ok(Some(rest))
    }

    /// The stretch in which a call goes on, if there is one. Its inputs are then on the stack.
    ///
    /// A procedure that has captured variables is left to Steel, unless it is calling itself, which
    /// is how `do` and a named `let` loop.
    #[inline(always)]
    fn body_to_run(
        &mut self,
        id: SiteId,
        entered: Entered,
        caller: &Rc<Stretch>,
    ) -> Option<Rc<Stretch>> {
        let procedure = dispatch::operator(self.runtime, id, self.values.last()).ok()?;
        let body = self.runtime.sites.body_of(procedure).filter(|_| entered == Entered::Plain)?;
        // Steel's frame holds what a tail call must free, unless the stretch has taken it all.
        let is_held = || self.is_tail(id) && self.callers.is_empty() && !caller.is_self_contained;
        let closure = match procedure {
            _ if body.is_self_contained && !is_held() => None,
            Datum::Closure(closure) if Rc::ptr_eq(body, caller) => Some(closure.clone()),
            _ => return None,
        };
        let body = body.clone();
        if self.runtime.sites.get(id).is_computed() {
            self.values.drop_top();
        }
        for captured in closure.iter().flat_map(|closure| closure.captures()) {
            self.values.push_copy(captured);
        }
        Some(body)
    }

    /// Takes a call's operands from the stack, and makes it as Steel's instructions would.
    #[inline(never)]
    fn hand_over(&mut self, id: SiteId, entered: Entered) -> Result<Next, Error> {
        let operator = self.runtime.sites.get(id).is_computed().then(|| self.values.pop());
        let procedure = dispatch::operator(self.runtime, id, operator.as_ref())?.clone();
        let arguments = self.values.split_off(self.first_argument(id));
        match entered {
            Entered::Plain => Ok(apply(procedure, arguments)),
            Entered::Pending => dispatch::pending_call(self.runtime, procedure, &arguments),
        }
    }

    /// Leaves Steel to do the `rest` of a site's step, and then to resume the calls in progress.
    #[inline(never)]
    fn suspend(&mut self, id: SiteId, rest: Next, frame: Frame) {
        if self.is_tail(id) {
            self.values.truncate(frame.base)
        } else {
            self.callers.push(frame)
        }
        let postponed = relays::postpone(&mut self.runtime.handover, rest);
        for frames in self.callers.chunks(FRAMES_PER_SUSPENSION).rev() {
            let first = frames[0].base;
            let frames =
                frames.iter().map(|it| Frame { base: it.base - first, ..it.clone() }).collect();
            let suspended = Suspended {
                frames,
                values: self.values.split_off(first).into(),
                _counted: self.runtime.handover.suspensions.clone(),
            };
            let suspended = Custom::Opaque(Box::new(suspended)).into_datum();
            relays::resume_afterwards(&mut self.runtime.handover, suspended);
        }
        self.values.push_with(|| postponed);
    }

    #[inline(always)]
    fn first_argument(&self, id: SiteId) -> usize {
        self.values.len() - self.runtime.sites.get(id).arguments as usize
    }

    #[inline(always)]
    fn is_tail(&self, id: SiteId) -> bool {
        self.runtime.sites.get(id).destination == Destination::Tail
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
