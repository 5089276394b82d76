//! The ways of using a word that an exercise may require, and whether a run owes its work to them.

use std::collections::BTreeMap;

use bambin_messages::{Message, error, message};

use crate::{Detail, DetailKind, Error, Trace};

/// The name that details give to every procedure without one.
const NAMELESS: &str = "lambda";

#[derive(Clone, Copy, Debug)]
pub(super) enum Technique {
    /// A word calls itself, and the turtle acts in two of its calls.
    Recursion,
    /// A word has a parameter, and the turtle acts for two of its values.
    Parameter,
}

/// From the least that a run can make of a technique to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    Absent,
    /// It is there, but the turtle does her work otherwise.
    Idle,
    Working,
}

/// The calls of one of the program's words.
#[derive(Default)]
struct Calls<'a> {
    /// Those in progress, the innermost last.
    open: Vec<&'a Detail>,
    calls_itself: bool,
    has_parameters: bool,
    /// The first in which the turtle acted.
    acting: Option<&'a Detail>,
    acts_in_others: bool,
    acts_for_other_values: bool,
}

impl Technique {
    pub(super) fn sentence(self) -> Message {
        match self {
            Self::Recursion => message!("rules-recursion"),
            Self::Parameter => message!("rules-parameter"),
        }
    }

    pub(super) fn breach(self, found: Use) -> Option<Error> {
        Some(match (self, found) {
            (_, Use::Working) => return None,
            (Self::Recursion, Use::Absent) => error!("forbidden", "rule-recursion-missing"),
            (Self::Recursion, Use::Idle) => error!("forbidden", "rule-recursion-idle"),
            (Self::Parameter, Use::Absent) => error!("forbidden", "rule-parameter-missing"),
            (Self::Parameter, Use::Idle) => error!("forbidden", "rule-parameter-idle"),
        })
    }

    /// `trace` must have its details. Where the turtle does nothing, to be there is to work.
    pub(super) fn use_in(self, trace: &Trace) -> Use {
        let judged = |calls: Calls<'_>| {
            let (is_there, acts) = match self {
                Self::Recursion => (calls.calls_itself, calls.acts_in_others),
                Self::Parameter => (calls.has_parameters, calls.acts_for_other_values),
            };
            match is_there {
                false => Use::Absent,
                true if acts || trace.moments().is_empty() => Use::Working,
                true => Use::Idle,
            }
        };
        calls_by_word(trace).into_values().map(judged).max().unwrap_or(Use::Absent)
    }
}

fn calls_by_word(trace: &Trace) -> BTreeMap<&str, Calls<'_>> {
    let (details, mut words) = (trace.details(), BTreeMap::<&str, Calls<'_>>::new());
    // The words in progress, and for each detail how many there are just after it.
    let (mut stack, mut depths) = (Vec::<&str>::new(), Vec::new());
    for (rank, detail) in details.iter().enumerate() {
        let depth = detail.within.map_or(0, |within| depths[within]).min(stack.len());
        for word in stack.drain(depth..) {
            words.entry(word).or_default().open.pop();
        }
        if let DetailKind::Called { word, arguments, .. } = &detail.kind
            && word != NAMELESS
        {
            let calls = words.entry(word).or_default();
            calls.calls_itself |= !calls.open.is_empty();
            calls.has_parameters |= !arguments.is_empty();
            calls.open.push(detail);
            stack.push(word);
        }
        depths.push(stack.len());
        let until = details.get(rank + 1).map_or(trace.moments().len(), |next| next.position);
        if until > detail.position {
            words.values_mut().for_each(Calls::note_action);
        }
    }
    words
}

impl Calls<'_> {
    fn note_action(&mut self) {
        let Some(&call) = self.open.last() else { return };
        let first = *self.acting.get_or_insert(call);
        self.acts_in_others |= !std::ptr::eq(first, call);
        self.acts_for_other_values |= values(first).ne(values(call));
    }
}

fn values(call: &Detail) -> impl Iterator<Item = &str> {
    let arguments = match &call.kind {
        DetailKind::Called { arguments, .. } => &arguments[..],
        _ => &[],
    };
    arguments.iter().map(|argument| argument.value.as_str())
}
