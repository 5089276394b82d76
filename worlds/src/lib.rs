//! The example worlds, games and course that ship with Bambin.

mod examples;
mod games;

pub use examples::{EXAMPLES, Example};
pub use games::{GAMES, Game};
