//! The course that ships with Bambin, read as any other folder is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bambin::{Error, Source};
use bambin_messages::{error, nearest};
use bambin_worlds::{COURSE, COURSE_PLAN};

use super::{BUILT_IN, Course, Lesson, MISTAKE, PLAN_FILE, folder};
use crate::names::{folded, without_ending};

/// Each id and exercise. They are picked while compiling, so that no solution is linked with them.
static EXERCISES: [(&str, &str); COURSE.len()] = {
    let (mut exercises, mut rank) = ([("", ""); COURSE.len()], 0);
    while rank < COURSE.len() {
        exercises[rank] = (COURSE[rank].name, COURSE[rank].exercise);
        rank += 1;
    }
    exercises
};

pub(super) static READ: LazyLock<Course> =
    LazyLock::new(|| read(COURSE_PLAN).expect("a test reads this course"));

/// Nothing here may ask for [`READ`], which would wait for itself.
fn read(plan: &str) -> Result<Course, Error> {
    let exercises = EXERCISES.iter().map(|(id, text)| (format!("{id}.scm"), *text));
    let mut files = BTreeMap::from_iter(exercises.chain([(PLAN_FILE.to_owned(), plan)]));
    let names = Vec::from_iter(files.keys().cloned());
    let mut course = folder::read("", "", &names, &mut files, None)?;
    for lesson in course.chapters.iter_mut().flat_map(|chapter| &mut chapter.lessons) {
        lesson.source = Source::new(format!("{BUILT_IN}{}", lesson.id), lesson.source.text());
        lesson.is_built_in = true;
    }
    Ok(course)
}

impl Course {
    /// The error names the nearest id.
    pub(super) fn lesson_or_advice(&self, name: &str) -> Result<Lesson, Error> {
        let id = without_ending(name, ".scm").unwrap_or(name);
        if let Some(lesson) = self.lesson(id) {
            return Ok(lesson.clone());
        }
        let ids = || self.lessons().map(Lesson::id);
        let by_title = || ids().find(|known| !id.is_empty() && known.ends_with(&folded(id)));
        Err(match nearest(id, ids()).or_else(by_title) {
            Some(near) => error!(MISTAKE, "course-id-misspelt", id, near),
            None => error!(MISTAKE, "course-id-unknown", id),
        })
    }
}

/// The solution of the built-in exercise that has this id.
#[cfg(feature = "teacher")]
pub fn solution(id: &str) -> Option<Source> {
    let lesson = COURSE.iter().find(|lesson| lesson.name == id)?;
    Some(Source::new(format!("{BUILT_IN}{id}.solution.scm"), lesson.solution))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_built_in_plan_cannot_lean_on_the_built_in_course() {
        for name in ["99-absent.scm", "bambin:1", "bambin:"] {
            let error =
                read(&format!(r#"(cours (format 1) (chapitre "A" "{name}"))"#)).unwrap_err();
            assert_eq!(error.code(), "file-not-found", "{name}");
        }
    }
}
