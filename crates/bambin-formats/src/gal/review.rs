//! Warnings about an automaton as a whole: states and transitions that can never serve.

use bambin_core::gal::{Automaton, Condition, StateName};
use bambin_messages::message;
use rustc_hash::{FxHashMap, FxHashSet};

use super::parser::Span;
use crate::parsed::Faults;
use crate::{Fault, nearest};

/// Among more states than this, looking for a misspelt one would be slow.
const MOST_CANDIDATES: usize = 1000;

/// Where the parts of a block stand in the text.
pub(super) struct BlockPlaces {
    pub(super) head: Span,
    pub(super) conditions: Vec<Span>,
    pub(super) targets: Vec<Span>,
}

pub(super) fn review(
    automaton: &Automaton,
    initial: Span,
    places: &[BlockPlaces],
    faults: &mut Faults,
) {
    let mut tried: FxHashMap<&StateName, FxHashSet<&Condition>> = FxHashMap::default();
    let mut exits: FxHashMap<&StateName, Vec<&StateName>> = FxHashMap::default();
    let blocks = || automaton.blocks().iter().zip(places);
    for (block, place) in blocks() {
        if let StateName::Named(name) = &block.state
            && tried.contains_key(&block.state)
        {
            faults.push(
                Fault::new(
                    "duplicate-state",
                    message!("gal-state-twice", name = name.as_str()),
                    place.head.clone(),
                )
                .into_warning(),
            );
        }
        let earlier = tried.entry(&block.state).or_default();
        let exits = exits.entry(&block.state).or_default();
        for (transition, span) in block.transitions.iter().zip(&place.conditions) {
            let message = if block.state == StateName::End {
                message!("gal-transition-after-end")
            } else if earlier.contains(&Condition::True) {
                message!("gal-transition-after-true")
            } else if !earlier.insert(&transition.condition) && transition.variables.is_empty() {
                message!("gal-transition-repeated")
            } else {
                exits.push(&transition.target);
                continue;
            };
            faults.push(Fault::new("unreachable-transition", message, span.clone()).into_warning());
        }
    }

    let start = StateName::Named(automaton.initial().to_owned());
    let targets = blocks().flat_map(|(block, place)| {
        block.transitions.iter().map(|transition| &transition.target).zip(&place.targets)
    });
    warn_of_undeclared(automaton, [(&start, &initial)].into_iter().chain(targets), faults);

    let Some(mut reached) = reachable(&start, &exits) else { return };
    for (block, place) in blocks() {
        if let StateName::Named(name) = &block.state
            && reached.insert(&block.state)
        {
            faults.push(
                Fault::new(
                    "unreachable-state",
                    message!("gal-unreachable-state", name = name.as_str()),
                    place.head.clone(),
                )
                .into_warning(),
            );
        }
    }
}

fn warn_of_undeclared<'a>(
    automaton: &'a Automaton,
    targets: impl Iterator<Item = (&'a StateName, &'a Span)>,
    faults: &mut Faults,
) {
    let declared = || automaton.blocks().iter().filter_map(|block| name_of(&block.state));
    let mut known: FxHashSet<&str> = declared().collect();
    let mut searches = if automaton.blocks().len() < MOST_CANDIDATES { 0..10 } else { 0..0 };
    for (target, span) in targets {
        if let Some(name) = name_of(target).filter(|name| known.insert(name)) {
            let near = searches.next().and_then(|_| nearest(name, declared()));
            faults.push(
                Fault::new(
                    "undeclared-state",
                    message!("gal-undeclared-state", name, near = near.unwrap_or("none")),
                    span.clone(),
                )
                .into_warning(),
            );
        }
    }
}

fn name_of(state: &StateName) -> Option<&str> {
    if let StateName::Named(name) = state { Some(name) } else { None }
}

/// The states that some run can be in, or `None` when `(_)` leads to them all.
fn reachable<'a>(
    start: &'a StateName,
    exits: &FxHashMap<&'a StateName, Vec<&'a StateName>>,
) -> Option<FxHashSet<&'a StateName>> {
    let mut reached = FxHashSet::default();
    let mut waiting = vec![start];
    waiting.extend(exits.get(&StateName::Any).into_iter().flatten());
    while let Some(state) = waiting.pop() {
        if *state == StateName::Any {
            return None;
        }
        if reached.insert(state) {
            waiting.extend(exits.get(state).into_iter().flatten());
        }
    }
    Some(reached)
}
