use super::{Detail, DetailKind, Question, State, Trace};
use crate::Span;

/// How finely a [`Timeline`] cuts a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grain {
    /// The steps that a child counts: an action with what follows from it, a tick, a call that
    /// writes or asks, and the call that fails.
    #[default]
    Ordinary,
    /// Those, and each [`Detail`] that has a sentence.
    Fine,
}

/// Where a run stands after one step of a [`Timeline`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// How many events have happened, for [`Replay::seek`](crate::Replay::seek).
    pub position: usize,
    /// How many bytes have been written.
    pub written: usize,
    /// How many times `demander` has been called.
    pub asked: usize,
    /// How many details have happened.
    pub details: usize,
    /// The form to light.
    pub span: Option<Span>,
    /// Whether the step is the last of those details.
    is_detail: bool,
}

/// A recorded run cut into steps, in both grains, for a player. Step 0 is the start.
///
/// ```
/// use bambin::{Grain, Interpreter, Language, Timeline};
///
/// let mut bambin = Interpreter::builder().explain().build();
/// bambin.run("(repeter 5 (avancer))")?;
/// let trace = bambin.take_trace();
/// let timeline = Timeline::new(&trace, false);
/// assert_eq!((timeline.steps(Grain::Ordinary), timeline.steps(Grain::Fine)), (5, 10));
/// let turn = timeline.stop(Grain::Fine, 5).detail(&trace).unwrap();
/// assert_eq!(turn.sentence(Language::French).unwrap(), "tour 3 sur 5");
/// # Ok::<(), bambin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    ordinary: Vec<Stop>,
    fine: Vec<Stop>,
    /// The fine step of each ordinary one.
    places: Vec<usize>,
}

impl Timeline {
    /// A run that `has_failed` ends with a step for its error.
    pub fn new(trace: &Trace, has_failed: bool) -> Self {
        let mut ordinary = ordinary_stops(trace, has_failed);
        let details = trace.details();
        let (mut fine, mut places, mut done) = (Vec::new(), Vec::new(), 0);
        for stop in &ordinary {
            fine.extend(detail_stops(details, done..stop.details));
            done = stop.details;
            places.push(fine.len());
            // A step also holds the events that follow its action, which may come after a detail.
            let mut stop = stop.clone();
            if let Some(next) = details.get(done) {
                stop.position = stop.position.min(next.position);
                stop.written = stop.written.min(next.written);
                stop.asked = stop.asked.min(next.asked);
            }
            fine.push(stop);
        }
        fine.extend(detail_stops(details, done..details.len()));
        for last in [&mut ordinary, &mut fine].into_iter().filter_map(|stops| stops.last_mut()) {
            last.position = trace.moments().len();
            (last.written, last.asked) = (trace.output().len(), trace.questions().len());
        }
        Self { ordinary, fine, places }
    }

    /// The stop of each step, from step 0.
    pub fn stops(&self, grain: Grain) -> &[Stop] {
        match grain {
            Grain::Ordinary => &self.ordinary,
            Grain::Fine => &self.fine,
        }
    }

    /// The number of the last step.
    pub fn steps(&self, grain: Grain) -> usize {
        self.stops(grain).len() - 1
    }

    /// The stop of a step, or of the last one.
    pub fn stop(&self, grain: Grain, step: usize) -> &Stop {
        &self.stops(grain)[step.min(self.steps(grain))]
    }

    /// The same step in another grain. A detail belongs to the ordinary step before it.
    pub fn convert(&self, step: usize, from: Grain, to: Grain) -> usize {
        let step = step.min(self.steps(from));
        match (from, to) {
            (Grain::Ordinary, Grain::Fine) => self.places[step],
            (Grain::Fine, Grain::Ordinary) => self.places.partition_point(|at| *at <= step) - 1,
            _ => step,
        }
    }

    /// The variables and the words in progress at a step of `trace`, which must be this
    /// timeline's. The last step has the values that the run left.
    pub fn state<'a>(&self, trace: &'a Trace, grain: Grain, step: usize) -> State<'a> {
        let (stop, all) = (self.stop(grain, step), trace.details().len());
        let is_last = step >= self.steps(grain);
        if !trace.is_cut() {
            trace.state_with_values(stop.details, if is_last { all } else { stop.details })
        } else if stop.details < all || stop.is_detail {
            State { is_cut: is_last, ..trace.state(stop.details) }
        } else {
            State { is_cut: true, ..State::default() }
        }
    }
}

impl Stop {
    /// The detail of `trace` that this step is, if it is one.
    pub fn detail<'a>(&self, trace: &'a Trace) -> Option<&'a Detail> {
        trace.details().get(self.details.checked_sub(1)?).filter(|_| self.is_detail)
    }

    /// What has been written so far in `trace`, with each question and its answer in their place.
    pub fn transcript(&self, trace: &Trace) -> String {
        let output = trace.output().get(..self.written).unwrap_or_default();
        let (mut text, mut copied) = (String::new(), 0);
        for Question { text: question, answer, written, .. } in
            trace.questions().iter().take(self.asked)
        {
            let Some(before) = output.get(copied..*written) else { break };
            text += before;
            copied = *written;
            if let Some(answer) = answer {
                text += format!("{question} → {answer}\n").trim_start();
            }
        }
        text + &output[copied..]
    }
}

fn ordinary_stops(trace: &Trace, has_failed: bool) -> Vec<Stop> {
    let (details, mut stops, mut position) = (trace.details(), vec![Stop::default()], 0);
    for step in trace.steps() {
        let last = step.len() - 1;
        let cause = step.iter().position(|moment| moment.event.is_action()).unwrap_or(last);
        let details = details.partition_point(|detail| detail.position <= position + cause);
        position += step.len();
        let asked = trace.questions().partition_point(|question| question.position < position);
        let (written, span) = (step[last].written, step[cause].span.clone());
        stops.push(Stop { position, written, asked, details, span, is_detail: false });
    }
    stops.extend(trace.writings().iter().map(|it| Stop {
        position: it.position,
        written: it.written,
        asked: it.asked,
        details:
            details.partition_point(|one| one.progress() < (it.position, it.written, it.asked)),
        span: it.span.clone(),
        is_detail: false,
    }));
    stops.sort_by_key(|stop| stop.position);
    stops.extend(has_failed.then(|| Stop { position, details: details.len(), ..Stop::default() }));
    let mut done = 0;
    for stop in &mut stops {
        done = done.max(stop.details);
        stop.details = done;
    }
    stops
}

fn detail_stops(details: &[Detail], ranks: std::ops::Range<usize>) -> impl Iterator<Item = Stop> {
    let steps = ranks.map(|at| (at, &details[at])).filter(|(_, it)| it.kind != DetailKind::Left);
    steps.map(|(at, detail)| Stop {
        position: detail.position,
        written: detail.written,
        asked: detail.asked,
        details: at + 1,
        span: detail.span.clone(),
        is_detail: true,
    })
}
