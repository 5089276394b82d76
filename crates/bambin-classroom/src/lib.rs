//! A class that learns with Bambin: its course, what pupils hand in, and their marks.
//!
//! Everything here takes and gives bytes or text. The caller reads and writes the files.
//!
//! ```
//! use bambin::Language;
//! use bambin_classroom::Course;
//!
//! let course = Course::built_in();
//! let first = &course.chapters()[0];
//! assert_eq!(first.title(Language::English), Some("First steps"));
//! assert_eq!((first.lessons()[0].id(), first.lessons()[0].label()), ("01-premier-pas", "1"));
//! ```

mod course;
mod hand_in;
mod matching;
pub mod names;

#[cfg(feature = "teacher")]
pub use course::built_in_solution;
pub use course::{BUILT_IN, Chapter, Course, Lesson, PLAN_FILE};
pub use hand_in::{HandIn, Handed};
pub use matching::Matcher;
