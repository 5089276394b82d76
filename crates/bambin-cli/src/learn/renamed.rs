//! Finding a pupil's work again when a course that had no id has been given another title.

use std::path::Path;

use bambin_messages::message;

use super::desk::{Desk, passes};
use super::hand_in::{own_work, take_up};
use super::progress::Progress;
use crate::failure::Failure;
use crate::files;
use crate::messages::say;

/// Copies that work to a folder that is not started yet, and says so.
///
/// The old folder stays as it is, since its course may still be in use.
pub fn take_up_work(desk: &mut Desk) -> Result<Option<String>, Failure> {
    if desk.folder.exists() {
        return Ok(None);
    }
    let outer = desk.folder.parent().unwrap_or(Path::new(""));
    let beside = outer.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let earlier = beside.chain([outer.to_owned()]).filter_map(|folder| {
        let progress = Progress::load(&folder, Some(&desk.course)).ok()?;
        let other = Desk { course: desk.course.clone(), folder, is_inner: true, progress };
        Some((passed_again(&other)?, other))
    });
    let best = earlier.max_by_key(|(count, other)| (*count, other.folder.clone()));
    let Some((_, earlier)) = best else { return Ok(None) };
    files::create_folder(&desk.folder)?;
    desk.progress.inherit(&earlier.progress)?;
    for lesson in earlier.course.lessons() {
        if let Some(program) = own_work(&earlier, lesson)? {
            take_up(desk, lesson, &program)?;
        }
    }
    Ok(Some(say(message!("learn-renamed", file = &*earlier.folder))))
}

/// How many of a folder's successes are successes in this course, if most are.
///
/// Equal file names prove nothing, since many courses have a `1.scm`.
fn passed_again(other: &Desk) -> Option<usize> {
    other.progress.knows_course_by_title().then_some(())?;
    let again = other.course.lessons().filter(|lesson| {
        other.is_passed(lesson)
            && matches!(own_work(other, lesson), Ok(Some(own)) if passes(lesson, &own) == Some(true))
    });
    Some(again.count()).filter(|count| count * 2 > other.progress.done_count())
}
