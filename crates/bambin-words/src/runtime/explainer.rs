//! Records the details of a run that was asked to explain itself.
//!
//! Nothing here spends fuel, holds a value or takes a site, so the run is the same without it.

mod note;
mod recorder;

use rustc_hash::FxHashMap;

pub use self::note::{Note, Point};
use self::recorder::Recorder;
use super::{GlobalSlot, Runtime};
use crate::Limits;
use crate::datum::Datum;

/// The details of a trace take at most so many bytes, and so does the code that records them.
const MOST_BYTES: usize = 32 << 20;
/// Nor does either take more than this part of the memory limit.
const SHARE_OF_MEMORY: usize = 8;

#[derive(Default)]
pub struct Explainer {
    pub notes: Notes,
    record: Record,
}

/// The notes of all the code compiled so far.
#[derive(Default)]
pub struct Notes {
    notes: Vec<Note>,
    bytes: usize,
    /// Whether some code lacks its notes, so that no later detail can be trusted.
    is_full: bool,
}

/// What goes with the details of the current trace.
#[derive(Default)]
struct Record {
    /// How many details earlier traces took. A continuation may still point at one of those.
    first: usize,
    /// For each detail, the depth of calls and the level of its note.
    nesting: Vec<(usize, u32)>,
    /// The number of each variable that can change, by its slot or by the address of its cell.
    globals: FxHashMap<GlobalSlot, usize>,
    cells: FxHashMap<usize, usize>,
    variables: usize,
}

fn budget(limits: &Limits) -> usize {
    MOST_BYTES.min(limits.memory / SHARE_OF_MEMORY)
}

impl Notes {
    /// The note's number, if there is room for it.
    pub fn add(&mut self, note: Note, limits: &Limits) -> Option<usize> {
        self.is_full |= self.bytes + note.bytes() > budget(limits);
        (!self.is_full).then(|| {
            self.bytes += note.bytes();
            self.notes.push(note);
            self.notes.len() - 1
        })
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

impl Explainer {
    pub fn begin_trace(&mut self) {
        let first = self.record.first + self.record.nesting.len();
        self.record = Record { first, ..Record::default() };
    }
}

impl Runtime {
    /// The code has reached a note.
    pub fn explain(&mut self, note: usize, values: &[Datum]) {
        if let Some((mut recorder, notes)) = Recorder::of(self) {
            recorder.reach(&notes[note], values);
        }
    }

    /// The innermost call gives `value`.
    #[inline]
    pub(crate) fn explain_return(&mut self, value: &Datum) {
        if let Some((mut recorder, _)) = Recorder::of(self) {
            recorder.leave_call(value);
        }
    }

    /// The calls in progress have been replaced.
    pub(crate) fn explain_jump(&mut self) {
        if let Some((mut recorder, _)) = Recorder::of(self) {
            recorder.note_scope();
        }
    }

    pub(super) fn explanation_bytes(&self) -> usize {
        let (Some(explainer), Some(trace)) = (&self.explainer, &self.stage.trace) else { return 0 };
        explainer.notes.bytes + trace.detail_bytes()
    }

    /// Details give way to the program, which would have had their memory. They also stop once
    /// some code lacks its notes.
    pub(super) fn shed_details(&mut self) {
        let Some(explainer) = &self.explainer else { return };
        let excess = self.bytes().saturating_sub(self.limits.memory);
        if let Some(trace) =
            self.stage.trace.as_mut().filter(|_| excess > 0 || explainer.notes.is_full)
        {
            trace.cut_details(trace.detail_bytes().saturating_sub(excess));
        }
    }
}
