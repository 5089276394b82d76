use bambin_messages::{message, printable};
use serde::{Deserialize, Serialize};

use crate::{Language, Span};

/// The most characters of a name or of a form that a sentence quotes.
const LONGEST_QUOTE: usize = 60;

/// Something that a program did without changing the world. See
/// `Builder::explain`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detail {
    /// What happened.
    pub kind: DetailKind,
    /// The form that did it.
    pub span: Option<Span>,
    /// How many events had happened before.
    pub position: usize,
    /// How many bytes of the trace's output had been written before.
    pub written: usize,
    /// How many times `demander` had been called before.
    pub asked: usize,
    /// The earlier detail that opened the innermost call, turn or local variable round this one.
    pub within: Option<usize>,
}

/// What a [`Detail`] tells. Values are short texts, written as the prompt writes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DetailKind {
    /// One of the turtle's sensors or the test of a condition was answered.
    Answered {
        /// `oui` or `non`, or what a sensor such as `position` gave.
        answer: String,
    },
    /// A turn of a loop began.
    Turn {
        /// From 1.
        number: u64,
        /// How many turns a `repeter` has.
        total: Option<u64>,
    },
    /// A variable got its first value.
    Defined {
        /// The variable.
        variable: Variable,
    },
    /// A variable got another value.
    Changed {
        /// The variable.
        variable: Variable,
    },
    /// One of the program's own words was called.
    Called {
        /// Its name, or `lambda`.
        word: String,
        /// Its parameters: the first 16.
        arguments: Vec<Variable>,
        /// The local variables that it uses from outside: the first 16.
        outer: Vec<Variable>,
    },
    /// Such a word ended. After a tail call, the caller ends next with the same value.
    Returned {
        /// Its name, or `lambda`.
        word: String,
        /// What it gave, if anything.
        value: Option<String>,
    },
    /// A value was computed where nothing takes it.
    Unused {
        /// The value.
        value: String,
    },
    /// A loop or the scope of a local variable ended, or a continuation was called. It has no
    /// sentence, and is not a step.
    Left,
}

/// A variable and its value, at some point of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variable {
    /// Tells it from the trace's other variables, such as the same parameter in another call.
    pub id: usize,
    /// Its name.
    pub name: String,
    /// Its value, cut to about 60 characters.
    pub value: String,
    /// Whether it is in sight everywhere.
    pub is_global: bool,
}

impl Detail {
    /// What happened, in one line for a child.
    pub fn sentence(&self, language: Language) -> Option<String> {
        let form = || self.span.as_ref().map_or_else(String::new, |span| quote(span.text()));
        let message = match &self.kind {
            DetailKind::Answered { answer } => {
                message!("detail-answered", form = form(), answer = &**answer)
            }
            DetailKind::Turn { number, total: Some(total) } => {
                message!("detail-turn-of", number = *number, total = *total)
            }
            DetailKind::Turn { number, total: None } => message!("detail-turn", number = *number),
            DetailKind::Defined { variable: Variable { name, value, .. } } => {
                message!("detail-defined", name = &**name, value = &**value)
            }
            DetailKind::Changed { variable: Variable { name, value, .. } } => {
                message!("detail-changed", name = &**name, value = &**value)
            }
            DetailKind::Called { word, arguments, .. } => {
                message!("detail-called", call = call_text(word, arguments))
            }
            DetailKind::Returned { word, value: Some(value) } => {
                message!("detail-gave", word = &**word, value = &**value)
            }
            DetailKind::Returned { word, value: None } => message!("detail-ended", word = &**word),
            DetailKind::Unused { value } => {
                message!("detail-unused", form = form(), value = &**value)
            }
            DetailKind::Left => return None,
        };
        Some(printable(&message.text(language)).into_owned())
    }

    /// For a call or a turn, how a list of what is in progress shows it: `(carre 3)`, or
    /// `repeter : tour 3 sur 5`.
    pub fn heading(&self, language: Language) -> Option<String> {
        let text = match &self.kind {
            DetailKind::Called { word, arguments, .. } => call_text(word, arguments),
            DetailKind::Turn { .. } => {
                let form = self.span.as_ref().map_or("", Span::text).trim_start_matches(['(', '[']);
                let mut words = form.trim_start().split(|c: char| c.is_whitespace() || c == '(');
                let word = quote(words.next().unwrap_or_default());
                message!("detail-loop", word, turn = self.sentence(language)?).text(language)
            }
            _ => return None,
        };
        Some(printable(&text).into_owned())
    }

    /// The variables to which it gives a value.
    pub(crate) fn variables(&self) -> impl DoubleEndedIterator<Item = &Variable> {
        let (first, second): (&[Variable], &[Variable]) = match &self.kind {
            DetailKind::Defined { variable } | DetailKind::Changed { variable } => {
                (std::slice::from_ref(variable), &[])
            }
            DetailKind::Called { arguments, outer, .. } => (outer, arguments),
            _ => (&[], &[]),
        };
        first.iter().chain(second)
    }

    /// Whether the details that follow lie within it.
    pub(crate) fn opens(&self) -> bool {
        match &self.kind {
            DetailKind::Called { .. } | DetailKind::Turn { .. } => true,
            DetailKind::Defined { variable } => !variable.is_global,
            _ => false,
        }
    }

    /// How far the run had gone. Each of the three only grows.
    pub(crate) fn progress(&self) -> (usize, usize, usize) {
        (self.position, self.written, self.asked)
    }

    /// The bytes of its texts.
    pub(crate) fn boxed_bytes(&self) -> usize {
        const PER_TEXT: usize = 32;
        let text = match &self.kind {
            DetailKind::Answered { answer: text }
            | DetailKind::Unused { value: text }
            | DetailKind::Called { word: text, .. } => text.capacity(),
            DetailKind::Returned { word, value } => {
                word.capacity() + value.as_ref().map_or(0, String::capacity)
            }
            _ => 0,
        };
        let variable = |variable: &Variable| {
            size_of::<Variable>() + variable.name.capacity() + variable.value.capacity() + PER_TEXT
        };
        PER_TEXT + text + self.variables().map(variable).sum::<usize>()
    }
}

fn call_text(word: &str, arguments: &[Variable]) -> String {
    let values: String = arguments.iter().flat_map(|argument| [" ", &argument.value]).collect();
    format!("({})", quote(&format!("{word}{values}")))
}

/// The start of a text, on one line.
pub fn quote(text: &str) -> String {
    let words = text.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars()));
    let mut letters = words.skip(1);
    let mut start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}
