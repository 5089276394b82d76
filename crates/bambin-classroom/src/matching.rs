//! Which exercise a loose file is for. Only its name tells.

use crate::course::Course;
use crate::names::{folded, without_ending};

/// The endings of a program's name, and the extension that each stands for.
const ENDINGS: [(&str, &str); 5] =
    [(".scm.txt", "scm"), (".gvr.txt", "gvr"), (".scm", "scm"), (".gvr", "gvr"), (".txt", "scm")];

/// Finds the exercises of a course by the names of pupils' files.
///
/// ```
/// use bambin_classroom::{Course, Matcher};
///
/// let matcher = Matcher::new(&Course::built_in());
/// assert_eq!(matcher.find("02-La-Fraise (2).scm.txt"), Some((1, "scm")));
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
    /// Case, accents and a copy's ` (2)` are ignored.
    pub fn find(&self, file_name: &str) -> Option<(usize, &'static str)> {
        let name = folded(file_name);
        // A browser numbers `a.scm.txt` as `a.scm (2).txt`.
        let name = match name.strip_suffix(".txt").and_then(without_copy_number) {
            Some(start) if start.ends_with(".scm") || start.ends_with(".gvr") => start,
            _ => &name,
        };
        let split = |&(ending, language)| Some((without_ending(name, ending)?, language));
        let (stem, language) = ENDINGS.iter().find_map(split)?;
        let mut stems = std::iter::successors(Some(stem), |stem| without_copy_number(stem));
        let rank = stems.find_map(|stem| self.ids.iter().position(|id| id == stem))?;
        Some((rank, language))
    }
}

fn without_copy_number(stem: &str) -> Option<&str> {
    let (start, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u16>().ok().map(|_| start.trim_end())
}
