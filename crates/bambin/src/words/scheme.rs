//! R5RS, by section of the report.
//!
//! Each procedure checks its arguments in our words, and pays for its work and memory first.

pub(super) mod arithmetic;
pub(super) mod characters;
pub(super) mod comparisons;
pub(super) mod equivalence;
pub(super) mod integers;
pub(super) mod lists;
pub(super) mod numbers;
pub(super) mod procedures;
pub(super) mod strings;
pub(super) mod syntax;
pub(super) mod system;
pub(super) mod vectors;

use std::cmp::Ordering;

/// Whether two neighbours are in the order that `word` asks for: `<=`, `char>?`, `string-ci=?`…
fn is_in_order(word: &str, ordering: Ordering) -> bool {
    let sign = match ordering {
        Ordering::Less => b'<',
        Ordering::Equal => b'=',
        Ordering::Greater => b'>',
    };
    word.bytes().any(|letter| letter == sign)
}
