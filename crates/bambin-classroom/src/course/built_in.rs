//! The course that ships with Bambin, read as any other folder is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bambin::{Error, Source};
use bambin_messages::{error, nearest};
use bambin_worlds::{COURSE, COURSE_PLAN};

use super::{BUILT_IN, Course, Lesson, MISTAKE, PLAN_FILE};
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

static READ: LazyLock<Course> = LazyLock::new(|| {
    let exercises = EXERCISES.iter().map(|(id, text)| (format!("{id}.scm"), *text));
    let mut files = BTreeMap::from_iter(exercises.chain([(PLAN_FILE.to_owned(), COURSE_PLAN)]));
    let names = Vec::from_iter(files.keys().cloned());
    let mut course = Course::read("", "", &names, &mut files).expect("a test reads this course");
    for lesson in course.chapters.iter_mut().flat_map(|chapter| &mut chapter.lessons) {
        lesson.source = Source::new(format!("{BUILT_IN}{}", lesson.id), lesson.source.text());
        lesson.is_built_in = true;
    }
    course
});

pub(super) fn course() -> Course {
    READ.clone()
}

pub(super) fn lesson(name: &str) -> Result<Lesson, Error> {
    let id = without_ending(name, ".scm").unwrap_or(name);
    if let Some(lesson) = READ.lesson(id) {
        return Ok(lesson.clone());
    }
    let ids = || READ.lessons().map(Lesson::id);
    let by_title = || ids().find(|known| !id.is_empty() && known.ends_with(&folded(id)));
    Err(match nearest(id, ids()).or_else(by_title) {
        Some(near) => error!(MISTAKE, "course-id-misspelt", id, near),
        None => error!(MISTAKE, "course-id-unknown", id),
    })
}

/// The solution of the built-in exercise that has this id.
#[cfg(feature = "teacher")]
pub fn solution(id: &str) -> Option<Source> {
    let lesson = COURSE.iter().find(|lesson| lesson.name == id)?;
    Some(Source::new(format!("{BUILT_IN}{id}.solution.scm"), lesson.solution))
}
