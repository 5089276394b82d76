//! The serialised form of a trace, in which each source stands once.

use serde::{Deserialize, Serialize};

use super::{Moment, Question, Trace};
use crate::{Event, Source, World};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: Format,
    sources: Vec<StoredSource>,
    start: World,
    moments: Vec<StoredMoment>,
    output: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    questions: Vec<Question>,
}

/// Checked as soon as it is read, since the rest of a newer trace may not parse.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Format(u32);

#[derive(Serialize, Deserialize)]
struct StoredSource {
    name: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct StoredMoment {
    event: Event,
    /// The number of the source, then the first byte and the one after the last.
    span: Option<[usize; 3]>,
    written: usize,
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1..=Event::LATEST_TRACE_FORMAT => Ok(Self(number)),
            _ => Err(format!("this trace has format {number}: upgrade Bambin to read it")),
        }
    }
}

impl From<Trace> for Stored {
    fn from(trace: Trace) -> Self {
        let least = if trace.questions.is_empty() { trace.start.format() } else { 2 };
        let format = trace.events().map(Event::trace_format).fold(least, u32::max);
        let mut sources: Vec<Source> = Vec::new();
        let mut number = |source: &Source| {
            sources.iter().rposition(|known| known == source).unwrap_or_else(|| {
                sources.push(source.clone());
                sources.len() - 1
            })
        };
        let moments = trace.moments.into_iter().map(|Moment { event, span, written }| {
            let span =
                span.map(|span| [number(span.source()), span.bytes().start, span.bytes().end]);
            StoredMoment { event, span, written }
        });
        let moments = moments.collect();
        let sources = sources.iter().map(|source| StoredSource {
            name: source.name().to_owned(),
            text: source.text().to_owned(),
        });
        Self {
            format: Format(format),
            sources: sources.collect(),
            start: trace.start,
            moments,
            output: trace.output,
            questions: trace.questions,
        }
    }
}

impl TryFrom<Stored> for Trace {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let sources: Vec<Source> = stored
            .sources
            .into_iter()
            .map(|source| Source::new(source.name, source.text))
            .collect();
        let mut trace = Self::new(stored.start);
        for StoredMoment { event, span, written } in stored.moments {
            let span = span.map(|[source, start, end]| Some(sources.get(source)?.span(start..end)));
            let span = span
                .map(|span| span.ok_or("an event of this trace names a source that it lacks"))
                .transpose()?;
            trace.write(
                stored
                    .output
                    .get(trace.output.len()..written)
                    .ok_or("the output of this trace does not fit its events")?,
            );
            trace.record(&event, span.as_ref());
        }
        trace.output = stored.output;
        let fits = |question: &Question| {
            question.position <= trace.moments.len()
                && trace.output.is_char_boundary(question.written)
        };
        let is_in_order = stored
            .questions
            .is_sorted_by(|a, b| a.position <= b.position && a.written <= b.written);
        if !is_in_order || !stored.questions.iter().all(fits) {
            return Err("the questions of this trace do not fit its events");
        }
        trace.questions = stored.questions;
        Ok(trace)
    }
}
