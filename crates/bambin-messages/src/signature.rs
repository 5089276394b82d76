//! The keys of all messages with their arguments, as the build script read them.

use std::cmp::Ordering;

struct Signature {
    key: &'static str,
    /// The number of the Fluent file that holds the message.
    file: usize,
    arguments: &'static [&'static str],
}

// Defines `FILE_COUNT`, and `SIGNATURES` sorted by key.
include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// Whether a message has that key.
pub const fn exists(key: &str) -> bool {
    find(key).is_some()
}

/// Whether `names` are exactly the arguments of that message, in any order.
pub const fn takes(key: &str, names: &[&str]) -> bool {
    let Some(Signature { arguments, .. }) = find(key) else { return false };
    let mut index = 0;
    while index < arguments.len() && contains(names, arguments[index]) {
        index += 1;
    }
    index == arguments.len() && index == names.len()
}

pub(crate) fn file_of(key: &str) -> Option<usize> {
    find(key).map(|signature| signature.file)
}

pub(crate) fn key_without_arguments(key: &str) -> Option<&'static str> {
    find(key).filter(|signature| signature.arguments.is_empty()).map(|signature| signature.key)
}

// The standard library's searches and comparisons cannot run at compile time.
const fn find(key: &str) -> Option<&'static Signature> {
    let (mut low, mut high) = (0, SIGNATURES.len());
    while low < high {
        let middle = low + (high - low) / 2;
        match compare(SIGNATURES[middle].key, key) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(&SIGNATURES[middle]),
        }
    }
    None
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, wanted).is_eq() || contains(rest, wanted),
    }
}

const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest);
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
