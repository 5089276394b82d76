//! The calls that a stretch has in progress wait on Steel's stack while Steel does something else.
//!
//! They wait as values that never change, so a continuation may resume them any number of times.

use super::operation::Stretch;
use super::relays;
use super::state::State;
use super::value_stack::{ValueStack, put_copy};
use crate::datum::{Custom, Datum, custom, take};
use crate::runtime::Runtime;
use crate::sharing::Shared;

/// How many calls one value holds. More take longer to resume, and fewer take more memory.
const CALLS_PER_SUSPENSION: usize = 8;

/// A call that waits.
#[derive(Clone)]
pub(super) struct Waiting {
    pub(super) stretch: Shared<Stretch>,
    /// The index of its next operation.
    pub(super) next: usize,
    /// Where its values start on the stack.
    pub(super) base: usize,
}

struct Suspension {
    calls: Box<[Waiting]>,
    values: Box<[Datum]>,
    _counted: Shared<()>,
}

/// Takes the `values` of `calls`, and has Steel resume them, the innermost first.
pub(super) fn suspend(
    runtime: &Runtime,
    state: &mut State,
    calls: &[Waiting],
    mut values: &mut [Datum],
) {
    for calls in calls.chunks(CALLS_PER_SUSPENSION).rev() {
        let first = calls[0].base;
        let own = values.split_off_mut(first..).expect("the stack holds each call's values");
        let suspension = Suspension {
            calls: calls
                .iter()
                .map(|call| Waiting { base: call.base - first, ..call.clone() })
                .collect(),
            values: own.iter_mut().map(take).collect(),
            _counted: runtime.count_suspension(),
        };
        relays::resume_afterwards(state, Custom::Opaque(Box::new(suspension)).into_datum());
    }
}

/// Puts the values of the calls on an empty stack. Gives the calls, and the number of values.
pub(super) fn restore(suspension: Datum, stack: &mut ValueStack) -> (Vec<Waiting>, usize) {
    let content = custom(&suspension);
    let content = content.as_deref().and_then(Custom::downcast::<Suspension>);
    let Suspension { calls, values, .. } = content.expect("a relay passes a suspension");
    let slots = stack.slots(0, values.len());
    slots.iter_mut().zip(values).for_each(|(free, value)| put_copy(free, value));
    (calls.to_vec(), values.len())
}
