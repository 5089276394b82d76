//! `appeler`: a goal calls one of the pupil's words.
//!
//! The call runs in the pupil's interpreter, and only values pass between the two. Each goal finds
//! that interpreter as the program left it.

use std::sync::Arc;

use bambin_formats::without_accents;
use bambin_messages::{Message, error, key, message, printable};
use bambin_syntax::fold;
use bambin_words::trace::quote;

use super::MISTAKE;
use super::pupil::Pupil;
use crate::runtime::ANY;
use crate::sharing::HostCell;
use crate::{Builder, Error, Id, Language, Trace, Value};

pub(super) const WORD: &str = "appeler";
/// The most calls that one goal may make.
const MOST_CALLS: usize = 1_000;
/// How many of its last calls an unmet goal shows.
const MOST_TOLD: usize = 3;

/// The calls of one goal.
#[derive(Default)]
pub(super) struct Calls {
    /// A sentence for each that has returned.
    returned: Vec<Message>,
    /// Why the last call failed, if it did.
    failure: Option<Message>,
    /// The computing that they have taken together.
    seconds: f64,
}

/// What the calls of a trial show to the rules, as a run of the program does.
#[derive(Default)]
pub(super) struct Evidence {
    pub(super) worked: Vec<Id>,
    /// The traces that have details.
    pub(super) traces: Vec<Trace>,
}

impl Calls {
    pub(super) fn is_empty(&self) -> bool {
        self.returned.is_empty() && self.failure.is_none()
    }

    /// The verdict of the goal that made these calls. If it breaks on a wrong value of the pupil's,
    /// it is only unmet.
    pub(super) fn verdict(
        &self,
        found: Result<Option<bool>, Error>,
    ) -> Result<Option<bool>, Error> {
        match found {
            _ if self.is_empty() => found,
            Err(ref error) if matches!(error.code(), MISTAKE | "unknown-word" | "interrupted") => {
                found
            }
            found => Ok(Some(self.failure.is_none() && matches!(found, Ok(Some(true))))),
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// `wanted` is what the only call should have given, if the goal says.
    pub(super) fn told(&self, wanted: Option<Value>, language: Language) -> String {
        let last = &self.returned[self.returned.len().saturating_sub(MOST_TOLD)..];
        let wanted = wanted.map(|value| message!("call-wanted", wanted = shown(&value)));
        let sentences = match &self.failure {
            Some(failure) => vec![failure],
            None => last.iter().chain(&wanted).collect(),
        };
        let sentences = Vec::from_iter(sentences.iter().map(|sentence| sentence.text(language)));
        printable(&sentences.join(" ")).into_owned()
    }
}

fn shown(value: &Value) -> String {
    quote(&value.to_string())
}

pub(super) fn add_word(
    builder: Builder,
    pupil: Arc<HostCell<Pupil>>,
    language: Language,
) -> Builder {
    builder.function(WORD, key!("word-appeler").text(language), 1..=ANY, move |runtime, values| {
        let [Value::Symbol(name) | Value::Text(name), arguments @ ..] = &values[..] else {
            return Err(error!(MISTAKE, "exercise-call-wants-name"));
        };
        runtime.meter.wait_for(|| pupil.lock().call(&fold(name), arguments))
    })
}

impl Pupil {
    /// Until [`Self::end_goal`], `appeler` may be used.
    pub(super) fn begin_goal(&mut self) {
        self.calls = Some(Calls::default());
    }

    pub(super) fn end_goal(&mut self) -> Calls {
        let calls = self.calls.take().unwrap_or_default();
        if !calls.is_empty() {
            self.note_evidence();
        }
        calls
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Value, Error> {
        let mut calls =
            self.calls.take().ok_or_else(|| error!(MISTAKE, "exercise-call-outside"))?;
        if calls.is_empty() {
            self.restore();
        }
        let value = self.call_among(&mut calls, name, arguments);
        self.calls = Some(calls);
        value
    }

    fn call_among(
        &mut self,
        calls: &mut Calls,
        name: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        if calls.returned.len() == MOST_CALLS {
            return Err(error!(MISTAKE, "exercise-too-many-calls", most = MOST_CALLS));
        }
        let written: String = arguments.iter().map(|argument| format!(" {argument}")).collect();
        let call = format!("({})", quote(&format!("{name}{written}")));
        let mut fail = |failure: Message| {
            calls.failure = Some(failure.clone());
            Error::new("call-failed", failure)
        };
        let Some(own) = self.own_spelling(name) else {
            return Err(fail(message!("call-missing", call, word = name)));
        };
        self.interpreter.take_output();
        let value = self.interpreter.call::<Value>(&own, arguments);
        calls.seconds += self.interpreter.seconds();
        let is_late = calls.seconds > self.rules.time_limit().as_secs_f64();
        let value = match value.map_err(|error| self.reworded(error)) {
            Ok(_) if is_late => return Err(fail(message!("call-slow", call))),
            Ok(value) => value,
            Err(error) if error.code() == "interrupted" => return Err(error),
            Err(error) if matches!(error.key(), "value-cannot-enter" | "value-of-another") => {
                return Err(error!(MISTAKE, "exercise-call-wants-data"));
            }
            Err(error) => {
                let place = error.span().filter(|span| self.is_program(span.source()));
                if place.is_none() && error.code() == "wrong-count" {
                    let count = arguments.len();
                    return Err(fail(message!("call-wrong-count", call, word = name, count)));
                }
                // Advice on an error outside the program would be about the goal's own call.
                let help = error.help().filter(|_| place.is_some());
                let error = Vec::from_iter([error.message()].into_iter().chain(help)).join(" ");
                let line = place.map_or(0, |span| span.line());
                return Err(fail(message!("call-failed", call, line, error)));
            }
        };
        calls.returned.push(match &value {
            Value::Nothing if !self.interpreter.take_output().is_empty() => {
                message!("call-only-writes", call)
            }
            Value::Nothing => message!("call-gives-nothing", call),
            value => message!("call-gives", call, value = shown(value)),
        });
        Ok(value)
    }

    /// How the program spells a name that it has defined. A built-in word is not its own.
    fn own_spelling(&self, name: &str) -> Option<String> {
        let names = self.interpreter.defined_names().into_iter();
        let alike = names.filter(|own| without_accents(own) == without_accents(name));
        alike.max_by_key(|own| own == name)
    }
}
