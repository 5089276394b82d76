use bambin::draw::Layers;
use bambin::{Event, Language, Moment, Question, Replay, Span, Trace};

use crate::frame::{Frame, frame};

/// Footsteps fade after so many events.
const TRAIL: usize = 400;

/// A run, cut into the steps that a child counts: an action with what follows from it, a tick, a
/// call that writes or asks, and the call that fails.
pub struct Film {
    replay: Replay,
    /// From step 0.
    stops: Vec<Stop>,
}

/// How many events, bytes of output and questions there are after a step, and the call to light.
#[derive(Clone, Default)]
struct Stop {
    position: usize,
    written: usize,
    asked: usize,
    call: Option<Span>,
}

impl Film {
    pub fn new(trace: Trace, has_failed: bool) -> Self {
        let (mut stops, mut position) = (vec![Stop::default()], 0);
        for step in trace.steps() {
            position += step.len();
            let last = &step[step.len() - 1];
            let cause = step.iter().find(|moment| moment.event.is_action()).unwrap_or(last);
            let asked = trace.questions().partition_point(|question| question.position < position);
            stops.push(Stop { position, written: last.written, asked, call: cause.span.clone() });
        }
        stops.extend(trace.writings().iter().map(|it| Stop {
            position: it.position,
            written: it.written,
            asked: it.asked,
            call: it.span.clone(),
        }));
        stops.sort_by_key(|stop| stop.position);
        stops.extend(has_failed.then(|| Stop { position, ..Stop::default() }));
        if let Some(last) = stops.last_mut() {
            (last.written, last.asked) = (trace.output().len(), trace.questions().len());
        }
        Self { replay: Replay::new(trace), stops }
    }

    pub fn steps(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn trace(&self) -> &Trace {
        self.replay.trace()
    }

    pub fn frame(&mut self, step: usize, language: Language) -> Frame {
        let step = step.min(self.steps());
        let (start, stop) = (self.stops[step.saturating_sub(1)].position, &self.stops[step]);
        self.replay.seek(stop.position);
        let (world, trace) = (self.replay.world(), self.replay.trace());
        let (earlier, latest) = trace.moments()[..stop.position].split_at(start);
        let is_in_this_world = |event: &&Event| !matches!(event, Event::WorldReplaced { .. });
        let footsteps = events(earlier).take(TRAIL);
        let footsteps = footsteps.filter(|event| !matches!(event, Event::Hit { .. }));
        let marks = events(latest).chain(footsteps).take_while(is_in_this_world);
        let layers = Layers::new(world, trace.start(), marks, language);
        frame(world, layers, &transcript(trace, stop), stop.call.as_ref(), language)
    }
}

/// What has been written so far, with each question and its answer in their place.
fn transcript(trace: &Trace, stop: &Stop) -> String {
    let output = &trace.output()[..stop.written];
    let (mut text, mut copied) = (String::new(), 0);
    for Question { text: question, answer, written, .. } in &trace.questions()[..stop.asked] {
        text += &output[copied..*written];
        copied = *written;
        if let Some(answer) = answer {
            text += format!("{question} → {answer}\n").trim_start();
        }
    }
    text + &output[copied..]
}

/// The latest first.
fn events(moments: &[Moment]) -> impl Iterator<Item = &Event> {
    moments.iter().rev().map(|moment| &moment.event)
}
