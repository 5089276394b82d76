//! Whether a run's work is done by a word that calls itself.

use std::collections::BTreeMap;

use crate::{DetailKind, Trace};

/// The name that details give to every procedure without one.
const NAMELESS: &str = "lambda";

/// From the least that a program can do about recursion to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recursion {
    Absent,
    /// A word calls itself, but the turtle does her work elsewhere.
    Idle,
    Working,
}

#[derive(Default)]
struct Calls {
    /// Those in progress, as ranks among the details, the innermost last.
    open: Vec<usize>,
    calls_itself: bool,
    /// The first in which the turtle acted.
    acting: Option<usize>,
    acts_in_several: bool,
}

impl Recursion {
    /// A word works if the turtle acts in two of its calls, or does not act at all. `trace` must
    /// have its details.
    pub(super) fn of(trace: &Trace) -> Self {
        let (details, mut words) = (trace.details(), BTreeMap::<&str, Calls>::new());
        // The calls in progress, and for each detail how many there are just after it.
        let (mut stack, mut depths) = (Vec::<&str>::new(), Vec::new());
        for (rank, detail) in details.iter().enumerate() {
            let depth = detail.within.map_or(0, |within| depths[within]).min(stack.len());
            for word in stack.drain(depth..) {
                words.entry(word).or_default().open.pop();
            }
            if let DetailKind::Called { word, .. } = &detail.kind
                && word != NAMELESS
            {
                let calls = words.entry(word).or_default();
                calls.calls_itself |= !calls.open.is_empty();
                calls.open.push(rank);
                stack.push(word);
            }
            depths.push(stack.len());
            let until = details.get(rank + 1).map_or(trace.moments().len(), |next| next.position);
            if until > detail.position {
                words.values_mut().for_each(Calls::note_action);
            }
        }
        let judged = |calls: &Calls| match calls.acts_in_several || trace.moments().is_empty() {
            true => Self::Working,
            false => Self::Idle,
        };
        words.values().filter(|calls| calls.calls_itself).map(judged).max().unwrap_or(Self::Absent)
    }
}

impl Calls {
    fn note_action(&mut self) {
        if let Some(&call) = self.open.last() {
            self.acts_in_several |= *self.acting.get_or_insert(call) != call;
        }
    }
}
