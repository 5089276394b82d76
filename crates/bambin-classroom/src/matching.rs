//! Which exercise a loose file is for. Only its name tells.

use std::iter::successors;

use crate::course::Course;
use crate::names::{folded, without_added_txt, without_copy_mark};

/// The endings of a program's name, and the extension that each stands for.
const ENDINGS: [(&str, &str); 3] = [(".scm", "scm"), (".gvr", "gvr"), (".txt", "scm")];

/// Finds the exercises of a course by the names of pupils' files.
///
/// ```
/// use bambin_classroom::{Course, Matcher};
///
/// let matcher = Matcher::new(&Course::built_in());
/// assert_eq!(matcher.find("02-La-Fraise - Copie (2).scm.txt"), Some((1, "scm")));
/// assert_eq!(matcher.find("fraise.scm"), None);
/// ```
#[derive(Clone, Debug)]
pub struct Matcher {
    ids: Vec<String>,
}

impl Matcher {
    /// For the exercises of that course.
    pub fn new(course: &Course) -> Self {
        Self { ids: course.lessons().map(|lesson| folded(lesson.id())).collect() }
    }

    /// The rank of the exercise in the course, and the program's language, `scm` or `gvr`.
    ///
    /// Case, accents, an added `.txt` and what a system adds to the name of a copy are ignored.
    pub fn find(&self, file_name: &str) -> Option<(usize, &'static str)> {
        let name = folded(without_added_txt(file_name));
        let split = |&(ending, language)| Some((name.strip_suffix(ending)?, ending, language));
        let (stem, ending, language) = ENDINGS.iter().find_map(split)?;
        // Windows hides extensions, so pupils type them a second time.
        let mut stems = successors(Some(stem), |stem| {
            without_copy_mark(stem).or_else(|| stem.strip_suffix(ending))
        });
        let rank = stems.find_map(|stem| self.ids.iter().position(|id| id == stem))?;
        Some((rank, language))
    }
}
