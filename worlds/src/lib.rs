//! The example worlds, games and course that ship with Bambin.

mod course;
mod examples;
mod games;

pub use course::{COURSE, COURSE_PLAN, Lesson};
pub use examples::{EXAMPLES, Example};
pub use games::{GAMES, Game};
