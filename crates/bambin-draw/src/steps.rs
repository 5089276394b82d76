//! Cutting a run into the steps that a film plays and a child counts.

use bambin_core::Event;

/// Cuts a run into steps. A step ends with a tick, or else just before the turtle's next action.
///
/// `event` gives an item's event. What a call does before its action belongs to that action's step,
/// and `is_same_call` tells whether two neighbours come from one call.
pub fn steps<Item>(
    run: &[Item],
    event: impl Fn(&Item) -> &Event,
    is_same_call: impl Fn(&Item, &Item) -> bool,
) -> impl Iterator<Item = &[Item]> {
    let mut has_acted = false;
    run.chunk_by(move |last, next| {
        has_acted |= event(last).is_action();
        let starts_anew = event(next).is_action() && (has_acted || !is_same_call(last, next));
        let is_over = starts_anew || *event(last) == Event::Ticked;
        has_acted &= !is_over;
        !is_over
    })
}
