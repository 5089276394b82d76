//! A class that learns with Bambin: its course, what pupils hand in, and their marks.
//!
//! Everything here takes and gives bytes or text. The caller reads and writes the files.
//!
//! The feature `teacher`, on by default, adds what pupils never need. A `Collector` sorts the files
//! of a class, a `Grading` cuts them into tasks, a `Marker` gives each its `Mark`, and a `Gradebook`
//! writes the reports. A `Draft` writes an exercise, `Sheets` writes worksheets, and `scorm` a
//! package for a platform.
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

mod attached;
mod clauses;
mod course;
mod hand_in;
mod loading;
mod matching;
pub mod names;
pub mod opening;

#[cfg(feature = "teacher")]
mod class_page;
#[cfg(feature = "teacher")]
mod copies;
#[cfg(feature = "teacher")]
mod draft;
#[cfg(feature = "teacher")]
mod gradebook;
#[cfg(feature = "teacher")]
mod grading;
#[cfg(feature = "teacher")]
mod likeness;
#[cfg(feature = "teacher")]
mod mark;
#[cfg(feature = "teacher")]
mod marker;
#[cfg(feature = "teacher")]
mod page;
#[cfg(feature = "teacher")]
pub mod scorm;
#[cfg(feature = "teacher")]
mod sheets;
#[cfg(feature = "teacher")]
mod spreadsheet;
#[cfg(feature = "teacher")]
mod zip;

pub use self::attached::{Attached, TextFile, Texts};
pub use self::course::{
    Achievement, BUILT_IN, Chapter, Course, CourseFolder, Lesson, Level, Outline, PLAN_FILE,
    PlannedTask, SOLUTION_EXTENSIONS, Standing, View, solution_names,
};
pub use self::hand_in::{FurtherWork, HandIn, Handed};
pub use self::loading::Needs;
pub use self::matching::Matcher;
#[cfg(feature = "teacher")]
pub use self::{
    class_page::class_page,
    copies::{
        Archive, ArchivedFile, Attempt, Collector, Copies, Reason, Rows, SetAside, is_litter,
    },
    course::built_in_solution,
    draft::Draft,
    gradebook::Gradebook,
    grading::{Grading, Loss, Task},
    mark::{Mark, Status},
    marker::{Assignment, Marker},
    sheets::Sheets,
    zip::zip,
};
