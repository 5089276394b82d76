//! The example worlds, games and course that ship with Bambin.

mod examples;

pub use examples::{EXAMPLES, Example};
