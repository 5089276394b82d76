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
use crate::runtime::{
    Answer, Destination, Reply, Runtime, SiteId, Step, Stretch, Target, Values, push_in_place,
};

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

#[derive(PartialEq, Eq)]
enum Flow {
    Running,
    Suspended,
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
        self.run(frame.stretch, frame.next, frame.base)?;
        let value = self.values.pop();
        self.runtime.handover.values = self.values;
        Ok(value)
    }

    /// Leaves one value on the stack.
    #[inline(never)]
    fn run(&mut self, stretch: Rc<Stretch>, next: usize, base: usize) -> Result<(), Error> {
        // Built here, it stays in registers.
        let mut frame = Frame { stretch, next, base };
        loop {
            let Some(&step) = frame.stretch.steps.get(frame.next) else {
                self.values.drop_under(frame.base, 1);
                let Some(Frame { stretch, next, base }) = self.callers.pop() else { return Ok(()) };
                (frame.stretch, frame.next, frame.base) = (stretch, next, base);
                continue;
            };
            frame.next += 1;
            if self.step(step, &mut frame)? == Flow::Suspended {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, step: Step, frame: &mut Frame) -> Result<Flow, Error> {
        let (runtime, values) = (&mut *self.runtime, &mut self.values);
        let id = |site: SiteId| frame.stretch.first_site.get() + site;
        match step {
            Step::Void => values.push_void(),
            Step::Truth(truth) => values.push_as(Datum::BoolV, truth),
            Step::Local(slot) => values.push_slot(frame.base + slot as usize),
            Step::SetLocal(slot) => values[frame.base + slot as usize] = values.pop(),
            Step::Drop => values.drop_top(),
            Step::DropUnder(count) => values.drop_under(values.len() - 1 - count as usize, 1),
            Step::JumpUnless(to) => {
                if matches!(values.top(), Datum::BoolV(false)) {
                    frame.next = to as usize;
                }
                values.drop_top();
            }
            Step::JumpIfPositive(_) if matches!(values.top(), Datum::IntV(0)) => {}
            Step::CountDown(_) if !count_down(values.top()) => {}
            Step::Jump(to) | Step::JumpIfPositive(to) | Step::CountDown(to) => {
                frame.next = to as usize
            }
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
            Step::Word(site) | Step::Not(site) => return self.word(id(site), frame),
            Step::Call(site) => return self.call(id(site), frame),
            Step::Turn(site) if dispatch::may_pause(runtime, id(site)) => {}
            Step::Turn(site) => {
                dispatch::enter_without_pause(runtime, id(site))?;
                values.move_top_to(frame.base, frame.stretch.parameters as usize);
                values.truncate(frame.base + frame.stretch.inputs);
                frame.next = 0;
            }
            Step::Leave => dispatch::leave(runtime, values.top()),
            Step::Pay(site) => {
                let rest = dispatch::pay(runtime, id(site))?;
                return Ok(self.take_in(id(site), rest, frame));
            }
            Step::Report(site) => values.push_moved(dispatch::report(runtime, id(site))),
            Step::Note { note, locals } => {
                let kept = values.len() - usize::from(locals);
                runtime.explain(note as usize, &values[kept - 1..]);
                values.truncate(kept);
            }
        }
        Ok(Flow::Running)
    }

    #[inline(always)]
    fn call(&mut self, id: SiteId, frame: &mut Frame) -> Result<Flow, Error> {
        let Some(body) = self.body_to_run(id, &frame.stretch) else {
            let rest = self.hand_over(id)?;
            return Ok(self.take_in(id, rest, frame));
        };
        dispatch::enter_without_pause(self.runtime, id)?;
        if !body.is_self_contained {
            self.replace_operator_by_captures(id);
        } else if self.runtime.sites.get(id).is_computed() {
            self.values.drop_top();
        }
        let (inputs, caller) = (body.inputs, replace(&mut frame.stretch, body));
        if self.is_tail(id) {
            self.values.drop_under(frame.base, inputs);
        } else {
            let Frame { next, base, .. } = *frame;
            push_in_place(&mut self.callers, move || Frame { stretch: caller, next, base });
            frame.base = self.values.len() - inputs;
        }
        frame.next = 0;
        Ok(Flow::Running)
    }

    #[inline(always)]
    fn word(&mut self, id: SiteId, frame: &mut Frame) -> Result<Flow, Error> {
        let first = self.first_argument(id);
        let mut reply = dispatch::call_word(self.runtime, id, &self.values[first..]);
        if let Ok(Reply::Value(value)) = &mut reply
            && dispatch::is_final(self.runtime, id, value)
        {
            self.values.truncate(first);
            // Most values of turtle code are at once negated, tested or dropped.
            if let Some(Step::Not(site)) = frame.stretch.steps.get(frame.next)
                && dispatch::negate(self.runtime, frame.stretch.first_site.get() + site, value)
            {
                frame.next += 1;
            }
            match (&*value, frame.stretch.steps.get(frame.next)) {
                (Datum::Void, Some(Step::Drop)) => frame.next += 1,
                (Datum::BoolV(true), Some(Step::JumpUnless(_))) => frame.next += 1,
                (Datum::BoolV(false), Some(Step::JumpUnless(to))) => frame.next = *to as usize,
                _ => self.values.push_taken(value),
            }
            forget(reply);
            return Ok(Flow::Running);
        }
        let rest = dispatch::conclude(self.runtime, id, reply?)?;
        self.values.truncate(first);
        Ok(self.take_in(id, rest, frame))
    }

    /// The stretch in which a call can go on, if it is right and will not pause.
    ///
    /// A procedure that has captured variables is left to Steel, unless it is calling itself.
    #[inline(always)]
    fn body_to_run(&self, id: SiteId, caller: &Rc<Stretch>) -> Option<Rc<Stretch>> {
        let (runtime, site) = (&*self.runtime, self.runtime.sites.get(id));
        let body = runtime.sites.body_of(dispatch::operator(runtime, id, self.values.last())?)?;
        // Steel's frame holds what a tail call must free, unless the stretch has taken it all.
        let is_held = || self.is_tail(id) && self.callers.is_empty() && !caller.is_self_contained;
        let is_ours = (body.is_self_contained && !is_held()) || Rc::ptr_eq(body, caller);
        (is_ours && body.parameters == site.arguments && !dispatch::may_pause(runtime, id))
            .then(|| body.clone())
    }

    #[inline(never)]
    fn replace_operator_by_captures(&mut self, id: SiteId) {
        if let Some(Datum::Closure(closure)) = self.take_operator(id) {
            closure.captures().iter().for_each(|captured| self.values.push_copy(captured));
        }
    }

    fn take_operator(&mut self, id: SiteId) -> Option<Datum> {
        let computed = self.runtime.sites.get(id).is_computed().then(|| self.values.pop());
        computed.or_else(|| dispatch::operator(self.runtime, id, None).cloned())
    }

    /// Takes a call's operands from the stack, and makes it as Steel's instructions would.
    #[inline(never)]
    fn hand_over(&mut self, id: SiteId) -> Result<Next, Error> {
        let operator = self.take_operator(id);
        let (procedure, entered) = dispatch::enter(self.runtime, id, operator)?;
        let arguments = self.values.split_off(self.first_argument(id));
        match entered {
            Entered::Plain => Ok(apply(procedure, arguments)),
            Entered::Pending => dispatch::pending_call(self.runtime, procedure, &arguments),
        }
    }

    /// Pushes the value of a site's step, unless only Steel can get it.
    #[inline(always)]
    fn take_in(&mut self, id: SiteId, mut rest: Next, frame: &Frame) -> Flow {
        if let Next::Value(value) = &mut rest {
            self.values.push_taken(value);
            return Flow::Running;
        }
        self.suspend(id, rest, Frame { stretch: frame.stretch.clone(), ..*frame });
        Flow::Suspended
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
        self.values.push_moved(postponed);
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
