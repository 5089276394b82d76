use bambin::draw::Layers;
use bambin::exercise::Differences;
use bambin::{Error, Event, Grain, Language, Moment, Replay, Span, Timeline, Trace, World};

use crate::frame::{Frame, frame};
use crate::panel::Panel;
use crate::text::{Range, bytes, is_in_program};

/// Footsteps fade after so many events.
const TRAIL: usize = 400;

/// A run, cut into steps in one grain or the other.
pub struct Film {
    replay: Replay,
    timeline: Timeline,
    grain: Grain,
    /// The form of the last step, if the run failed there.
    failure: Option<Span>,
    differences: Differences,
}

impl Film {
    pub fn new(trace: Trace, error: Option<&Error>, differences: Differences) -> Self {
        Self {
            timeline: Timeline::new(&trace, error.is_some()),
            replay: Replay::new(trace),
            grain: Grain::Ordinary,
            failure: error.and_then(Error::span).cloned(),
            differences,
        }
    }

    pub fn steps(&self) -> usize {
        self.timeline.steps(self.grain)
    }

    /// The world as the run leaves it.
    pub fn end(&mut self) -> &World {
        self.replay.seek(usize::MAX)
    }

    /// Details make a trace larger and its format newer, so it only has them while they are shown.
    pub fn trace_to_save(&self) -> Trace {
        let trace = self.replay.trace().clone();
        if self.grain == Grain::Fine { trace } else { trace.without_details() }
    }

    /// Gives the step that matches `step` of the former grain.
    pub fn set_grain(&mut self, is_fine: bool, step: usize) -> usize {
        let grain = if is_fine { Grain::Fine } else { Grain::Ordinary };
        self.timeline.convert(step, std::mem::replace(&mut self.grain, grain), grain)
    }

    /// The next step after `step`, going round, whose form starts in `range`.
    pub fn reach(&self, range: Range, step: usize) -> Option<usize> {
        let (stops, last) = (self.timeline.stops(self.grain), self.steps());
        let form = |step: usize| {
            let failure = self.failure.as_ref().filter(|_| step == last);
            stops[step].span.as_ref().or(failure).filter(|span| is_in_program(span))
        };
        let bytes = bytes((0..=last).find_map(form)?.source(), range);
        let step = step.min(last);
        let mut steps = (step + 1..=last).chain(0..=step);
        steps.find(|step| form(*step).is_some_and(|span| bytes.contains(&span.bytes().start)))
    }

    /// The step that first made a lasting difference.
    pub fn difference(&self) -> Option<usize> {
        let position = self.differences.position?;
        Some(self.timeline.stops(self.grain).partition_point(|stop| stop.position < position))
    }

    pub fn frame(&mut self, step: usize, language: Language) -> Frame {
        let step = step.min(self.steps());
        let [before, stop] =
            [step.saturating_sub(1), step].map(|it| self.timeline.stop(self.grain, it));
        self.replay.seek(stop.position);
        let (world, trace) = (self.replay.world(), self.replay.trace());
        let (earlier, latest) = trace.moments()[..stop.position].split_at(before.position);
        let is_in_this_world = |event: &&Event| !matches!(event, Event::WorldReplaced { .. });
        let footsteps = events(earlier).take(TRAIL);
        let footsteps = footsteps.filter(|event| !matches!(event, Event::Hit { .. }));
        let marks = events(latest).chain(footsteps).take_while(is_in_this_world);
        let mut layers = Layers::new(world, trace.start(), marks, language);
        if step == self.steps() {
            layers.mark(&self.differences.all);
        } else if Some(step) == self.difference() {
            layers.mark(&self.differences.first);
        }
        let state = self.timeline.state(trace, self.grain, step);
        let panel = Panel::new(&state, stop.detail(trace), before.details, language);
        frame(world, layers, &stop.transcript(trace), stop.span.as_ref(), language)
            .with_panel(panel)
    }
}

/// The latest first.
fn events(moments: &[Moment]) -> impl Iterator<Item = &Event> {
    moments.iter().rev().map(|moment| &moment.event)
}
