//! A class that learns with Bambin: its course, what pupils hand in, and their marks.
//!
//! Everything here takes and gives bytes or text. The caller reads and writes the files.
//!
//! The feature `teacher`, on by default, adds what pupils never need. A `Collector` sorts the files
//! of a class, a `Marker` gives each program its `Mark`, and a `Gradebook` writes the reports of a
//! course, as a `Tally` does for one exercise. `Sheets` writes worksheets.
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
mod copies;
#[cfg(feature = "teacher")]
mod gradebook;
#[cfg(feature = "teacher")]
mod likeness;
#[cfg(feature = "teacher")]
mod mark;
#[cfg(feature = "teacher")]
mod marker;
#[cfg(feature = "teacher")]
mod page;
#[cfg(feature = "teacher")]
mod sheets;
#[cfg(feature = "teacher")]
mod spreadsheet;
#[cfg(feature = "teacher")]
mod tally;

pub use self::course::{
    BUILT_IN, Chapter, Course, Lesson, PLAN_FILE, SOLUTION_EXTENSIONS, View, is_solution, quoted,
    write_plan,
};
pub use self::hand_in::{HandIn, Handed};
pub use self::matching::Matcher;
#[cfg(feature = "teacher")]
pub use self::{
    copies::{Archive, ArchivedFile, Attempt, Collector, Copies, Reason, SetAside, is_litter},
    course::built_in_solution,
    gradebook::{Gradebook, Verdict},
    mark::{Mark, Standing},
    marker::Marker,
    sheets::Sheets,
    tally::Tally,
};
