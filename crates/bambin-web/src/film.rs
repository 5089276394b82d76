use bambin::draw::Layers;
use bambin::{Event, Language, Moment, Question, Replay, Trace};

use crate::frame::{Frame, frame};

/// Footsteps fade after so many events.
const TRAIL: usize = 400;

/// A run, cut into the steps that a child counts: an action and what follows from it, or a tick.
pub struct Film {
    replay: Replay,
    /// How many events have happened after each step, from step 0.
    ends: Vec<usize>,
}

impl Film {
    pub fn new(trace: Trace) -> Self {
        let mut ends = vec![0];
        trace.steps().for_each(|step| ends.push(ends[ends.len() - 1] + step.len()));
        Self { replay: Replay::new(trace), ends }
    }

    pub fn steps(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn trace(&self) -> &Trace {
        self.replay.trace()
    }

    pub fn frame(&mut self, step: usize, language: Language) -> Frame {
        let step = step.min(self.steps());
        let (start, end) = (self.ends[step.saturating_sub(1)], self.ends[step]);
        self.replay.seek(end);
        let (world, trace) = (self.replay.world(), self.replay.trace());
        let (earlier, latest) = trace.moments()[..end].split_at(start);
        let is_in_this_world = |event: &&Event| !matches!(event, Event::WorldReplaced { .. });
        let footsteps = events(earlier).take(TRAIL);
        let footsteps = footsteps.filter(|event| !matches!(event, Event::Hit { .. }));
        let marks = events(latest).chain(footsteps).take_while(is_in_this_world);
        let layers = Layers::new(world, trace.start(), marks, language);
        let cause = latest.iter().find(|moment| moment.event.is_action()).or(latest.last());
        let call = cause.and_then(|moment| moment.span.as_ref());
        frame(world, layers, &self.transcript(), call, language)
    }

    /// What has been written so far, with each question and its answer in their place.
    fn transcript(&self) -> String {
        let (output, questions) = (self.replay.output(), self.replay.trace().questions());
        let asked = questions.iter().take_while(|it| it.position <= self.replay.position());
        let (mut text, mut copied) = (String::new(), 0);
        for Question { text: question, answer, written, .. } in asked {
            text += output.get(copied..*written).unwrap_or_default();
            copied = *written;
            if let Some(answer) = answer {
                text += format!("{question} → {answer}\n").trim_start();
            }
        }
        text + output.get(copied..).unwrap_or_default()
    }
}

/// The latest first.
fn events(moments: &[Moment]) -> impl Iterator<Item = &Event> {
    moments.iter().rev().map(|moment| &moment.event)
}
