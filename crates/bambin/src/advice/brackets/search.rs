//! A beam search for the brackets to add and remove that give a text its cheapest reading.

use std::cmp::Reverse;

use super::reading::{EDIT, Edit, Reading};
use super::tokens::Token;
use crate::advice::fit::Cost;

/// How many readings are kept after each token, and how far behind the best one they may be.
const WIDTH: usize = 20;
const MARGIN: Cost = 2 * EDIT + EDIT / 2;

/// A text that needs more is left to the reader's own message.
const MOST_EDITS: usize = 12;
const DEEPEST: usize = 40;

pub(super) struct Repair {
    /// In the order of the text.
    pub(super) edits: Vec<Edit>,
    /// Whether no other repair is as cheap.
    pub(super) is_sure: bool,
}

pub(super) fn repair(tokens: &[Token]) -> Option<Repair> {
    let balance = |token: &Token| isize::from(token.is_open()) - isize::from(token.is_close());
    let mut ahead: isize = tokens.iter().map(balance).sum();
    let mut readings = vec![Reading::new(tokens)];
    for (at, token) in tokens.iter().enumerate() {
        // With the edits that it cannot avoid, a reading that edits early is not behind.
        let outlook = |reading: &Reading<'_>, ahead: isize| {
            reading.cost + EDIT * (reading.depth() as isize + ahead).unsigned_abs() as Cost
        };
        let (mut next, limit) = (Vec::new(), outlook(readings.first()?, ahead) + MARGIN);
        for reading in readings {
            let has_spare = outlook(&reading, ahead) + 2 * EDIT <= limit;
            step(tokens, at, reading, Allowance { ahead, has_spare }, &mut next);
        }
        ahead -= balance(token);
        let outlook = |reading: &Reading<'_>| outlook(reading, ahead);
        let best = next.iter().map(outlook).min()?;
        next.retain(|it| {
            outlook(it) <= best + MARGIN && it.edits.len() <= MOST_EDITS && it.depth() <= DEEPEST
        });
        next.sort_by_cached_key(|reading| rank(reading, outlook(reading)));
        next.truncate(WIDTH);
        readings = next;
    }
    let finish = |reading: Reading<'_>| {
        let last = std::iter::successors(Some(reading), |it| it.closing(tokens.len())).last()?;
        Some((rank(&last, last.cost), last.edits))
    };
    let mut finished: Vec<_> = readings.into_iter().filter_map(finish).collect();
    finished.sort_by_key(|(rank, _)| *rank);
    let mut finished = finished.into_iter();
    let ((cost, ..), edits) = finished.next()?;
    let is_sure = finished.next().is_none_or(|((other, ..), _)| other > cost);
    (!edits.is_empty() && edits.len() <= MOST_EDITS).then_some(Repair { edits, is_sure })
}

/// Among equals, the reading that trusts the text for longest comes first.
fn rank(reading: &Reading<'_>, cost: Cost) -> (Cost, usize, Reverse<usize>) {
    (cost, reading.edits.len(), Reverse(reading.edits.iter().map(|edit| edit.token()).sum()))
}

/// Which edits a reading can afford.
#[derive(Clone, Copy)]
struct Allowance {
    /// How many more brackets the rest of the text opens than it closes.
    ahead: isize,
    /// Whether it may make an edit that another will have to make up for.
    has_spare: bool,
}

impl Allowance {
    fn to_close(self, reading: &Reading<'_>) -> bool {
        self.has_spare || reading.depth() as isize + self.ahead > 0
    }

    fn to_open(self, reading: &Reading<'_>) -> bool {
        self.has_spare || reading.depth() as isize + self.ahead < 0
    }
}

/// Adds every way to go on through one token. In a row of like brackets any edit gives the same
/// text, so only the last closing ones and the first opening ones are edited.
fn step<'a>(
    tokens: &[Token],
    at: usize,
    reading: Reading<'a>,
    allowance: Allowance,
    next: &mut Vec<Reading<'a>>,
) {
    let token = &tokens[at];
    let before = at.checked_sub(1).map(|at| &tokens[at]).filter(|_| !token.spot.starts_line);
    let has_just_removed = at > 0 && reading.edits.last() == Some(&Edit::Remove(at - 1));
    if token.is_close() {
        if allowance.to_open(&reading) || reading.depth() == 0 {
            next.push(reading.removing(at));
        }
        if has_just_removed && before.is_some_and(Token::is_close) {
            return;
        }
    } else if token.is_open()
        && allowance.to_close(&reading)
        && (has_just_removed || !before.is_some_and(Token::is_open))
    {
        next.push(reading.removing(at));
    }
    let may_close = !token.is_close() || token.spot.starts_line;
    let mut reading = Some(reading);
    for _ in 0..MOST_EDITS {
        let Some(current) = reading.take() else { break };
        reading =
            (may_close && allowance.to_close(&current)).then(|| current.closing(at)).flatten();
        if allowance.to_open(&current) {
            next.extend(current.opening(at).and_then(|opened| opened.take(at)));
        }
        next.extend(current.take(at));
    }
}
