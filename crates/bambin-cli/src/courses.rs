//! What a command's argument names: a file, a course's folder, `bambin:ID` or `bambin:`.

use std::path::{Path, PathBuf};

use bambin::Source;
use bambin_classroom::{
    BUILT_IN, Course, HandIn, Lesson, PLAN_FILE, SOLUTION_EXTENSIONS, built_in_solution,
};
use bambin_messages::message;

use crate::files::{self, Disk};
use crate::problem::{Problem, problems};

/// What follows `bambin:`.
pub fn built_in_name(path: &Path) -> Option<&str> {
    path.to_str()?.strip_prefix(BUILT_IN)
}

/// A random id, for a course or a pupil.
pub fn new_id() -> String {
    format!("{:016x}", getrandom::u64().expect("the system gives random numbers"))
}

pub fn is_course(path: &Path) -> bool {
    built_in_name(path) == Some("") || folder_of(path).is_some()
}

/// A course may be named by its plan too.
pub fn folder_of(path: &Path) -> Option<&Path> {
    let is_plan = || {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PLAN_FILE))
            && files::read(path).is_ok_and(|source| Course::is_plan(&source))
    };
    if path.is_dir() { Some(path) } else { path.parent().filter(|_| is_plan()) }
}

/// One exercise makes a course too.
pub fn open(path: &Path) -> Result<Course, Problem> {
    match (built_in_name(path), folder_of(path)) {
        (Some(""), _) => Ok(Course::built_in()),
        (_, Some(folder)) => read_folder(folder),
        _ => Ok(Course::of_one(lesson(path)?)?),
    }
}

/// Also reports the course's warnings, which are not for pupils.
pub fn open_for_author(path: &Path) -> Result<Course, Problem> {
    let course = open(path)?;
    problems(course.warnings().to_vec()).iter().for_each(Problem::report);
    Ok(course)
}

pub fn lesson(path: &Path) -> Result<Lesson, Problem> {
    match built_in_name(path) {
        Some(name) => Ok(Lesson::built_in(name)?),
        None => files::read(path).map(Lesson::new),
    }
}

fn read_folder(folder: &Path) -> Result<Course, Problem> {
    let place = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let not_read = |cause| files::not_read(place, &cause);
    let mut names = Vec::new();
    for entry in place.read_dir().map_err(not_read)? {
        let entry = entry.map_err(not_read)?;
        if !entry.path().is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    let whole = place.canonicalize().map_err(not_read)?;
    let title = whole.file_name().unwrap_or_default().to_string_lossy();
    Ok(Course::read(&folder.to_string_lossy(), &title, &names, &mut Disk)?)
}

/// Where the solution of an exercise's file may be.
pub fn solution_paths(exercise: &Path) -> [PathBuf; 2] {
    SOLUTION_EXTENSIONS.map(|extension| exercise.with_extension(extension))
}

pub fn solution(lesson: &Lesson) -> Result<Option<Source>, Problem> {
    if lesson.is_built_in() {
        return Ok(built_in_solution(lesson.id()));
    }
    let places = solution_paths(Path::new(lesson.source().name()));
    places.iter().find(|place| place.exists()).map(|place| files::read(place)).transpose()
}

/// Refuses a course or a hand-in where a program or a world is expected, and names its command.
pub fn refuse_misplaced(path: &Path) -> Result<(), Problem> {
    let message = if HandIn::is_named(&path.to_string_lossy()) {
        message!("hand-in-misplaced", file = path)
    } else if is_course(path) && open(path).is_ok() {
        message!("course-misplaced", file = path)
    } else {
        return Ok(());
    };
    Err(Problem::new("usage", message))
}
