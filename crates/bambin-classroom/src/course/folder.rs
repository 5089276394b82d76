//! From the files of a folder to a [`Course`].

use std::collections::BTreeSet;
use std::io::ErrorKind;

use bambin::exercise::Exercise;
use bambin::exercise::is_solution;
use bambin::{Error, Files, Source};
use bambin_messages::{MAX_FILE_SIZE, error, nearest};
use serde::{Deserialize, Serialize};

use super::plan::{self, Entry, Listed, Plan};
use super::{
    BUILT_IN, Chapter, Course, Lesson, Level, MISTAKE, PLAN_FILE, SOLUTION_EXTENSIONS, Text,
};
use crate::attached::{Attached, Texts};
use crate::names::{folded, natural_order, tidy, without_ending};

/// A course as links and hand-ins carry it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CourseFolder {
    /// It serves when no plan gives one.
    pub title: String,
    /// The plan, the exercises and what they load.
    pub files: Texts,
}

impl CourseFolder {
    /// The course that it holds.
    pub fn read(&self) -> Result<Course, Error> {
        let names = Vec::from_iter(self.files.keys().filter(|name| !name.contains('/')).cloned());
        Course::read("", &self.title, &names, &mut Attached(self.files.clone()))
    }
}

struct Folder<'a> {
    path: &'a str,
    /// In natural order.
    names: Vec<&'a str>,
    files: &'a mut dyn Files,
    /// `None` while the built-in course itself is read.
    built_in: Option<&'a Course>,
}

pub(super) fn read(
    path: &str,
    title: &str,
    names: &[String],
    files: &mut dyn Files,
    built_in: Option<&Course>,
) -> Result<Course, Error> {
    let mut names = Vec::from_iter(names.iter().map(String::as_str));
    names.sort_by(|first, second| natural_order(stem(first), stem(second)));
    let mut folder = Folder { path, names, files, built_in };
    let plan = folder.plan()?;
    let loose = folder.exercises()?;
    let folder_name = Some(title.to_owned());
    let title = plan.title.unwrap_or_else(|| Text(vec![tidy(title)]));
    let (id, revision, view) = (plan.id, plan.revision.unwrap_or(0), plan.view);
    let course =
        |chapters| Course { id, revision, view, folder_name, ..Course::new(title, chapters) };
    if plan.chapters.is_empty() {
        let mut ids = BTreeSet::new();
        loose.iter().try_for_each(|lesson| check_new(lesson, &mut ids))?;
        return match loose.is_empty() {
            true => Err(error!(MISTAKE, "course-empty", file = path)),
            false => Ok(course(vec![Chapter { title: None, lessons: loose }])),
        };
    }
    let (mut chapters, mut ids) = (Vec::new(), BTreeSet::new());
    for (title, entries) in plan.chapters {
        let mut lessons = Vec::new();
        for entry in entries {
            let (weight, levels) = match entry {
                Entry::Name(listed) => (None, vec![listed]),
                Entry::Task(weight, levels) => (Some(weight), levels),
            };
            for (Listed { name, span }, number) in levels.iter().zip(1..) {
                let level =
                    Level { task: 0, number, count: levels.len(), weight: weight.unwrap_or(1.0) };
                let found = match built_in.filter(|_| name == BUILT_IN) {
                    Some(_) if weight.is_some() => Err(error!(MISTAKE, "course-task")),
                    Some(whole) => Ok(whole.lessons().cloned().collect()),
                    None => folder.listed(name).map(|lesson| vec![Lesson { level, ..lesson }]),
                };
                for lesson in found.map_err(|error| error.at(span.clone()))? {
                    check_new(&lesson, &mut ids).map_err(|error| error.at(span.clone()))?;
                    lessons.push(lesson);
                }
            }
        }
        chapters.push(Chapter { title: Some(title), lessons });
    }
    let course = course(chapters);
    let is_listed = |lesson: &Lesson| {
        course.lessons().any(|listed| listed.id == lesson.id && !listed.is_built_in)
    };
    let left_out = loose.iter().filter(|lesson| !is_listed(lesson));
    let warn = |lesson: &Lesson| error!(MISTAKE, "course-left-out", file = lesson.source.name());
    let warnings = left_out.map(|lesson| warn(lesson).into_warning()).collect();
    Ok(Course { warnings, ..course })
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A pupil's file finds its exercise whatever its case and accents, so ids must differ by more.
fn check_new(lesson: &Lesson, ids: &mut BTreeSet<String>) -> Result<(), Error> {
    match ids.insert(folded(&lesson.id)) {
        true => Ok(()),
        false => Err(error!(MISTAKE, "course-id-twice", id = lesson.id())),
    }
}

/// The names that the solution of the exercise in that file may have. The first wins.
pub fn solution_names(exercise: &str) -> [String; 2] {
    SOLUTION_EXTENSIONS.map(|extension| format!("{}.{extension}", stem(exercise)))
}

impl Folder<'_> {
    fn plan(&mut self) -> Result<Plan, Error> {
        match self.names.iter().find(|name| name.eq_ignore_ascii_case(PLAN_FILE)) {
            Some(name) => plan::parse(&self.source(name)?),
            None => Ok(Plan::default()),
        }
    }

    /// A file that has a solution is an exercise, even one too broken to look like it.
    fn exercises(&mut self) -> Result<Vec<Lesson>, Error> {
        let solved = self.names.iter().filter(|name| is_solution(name));
        let solved = BTreeSet::from_iter(solved.map(|name| stem(stem(name))));
        let mut lessons = Vec::new();
        for name in self.names.clone() {
            let is_hidden = name.starts_with('.') || name.starts_with("~$");
            let is_other = is_hidden || is_solution(name) || name.eq_ignore_ascii_case(PLAN_FILE);
            if without_ending(name, ".scm").is_some() && !is_other {
                let source = self.source(name)?;
                if Exercise::is_in(&source) || solved.contains(stem(name)) {
                    lessons.push(Lesson::new(source));
                }
            }
        }
        Ok(lessons)
    }

    /// The exercise that a plan means by a name.
    fn listed(&mut self, name: &str) -> Result<Lesson, Error> {
        match self.built_in.zip(name.strip_prefix(BUILT_IN)) {
            Some((course, id)) => return course.lesson_or_advice(id),
            None if is_solution(name) || name.eq_ignore_ascii_case(PLAN_FILE) => {
                return Err(error!(MISTAKE, "course-not-an-exercise", file = name));
            }
            None => {}
        }
        let file = tidy(&format!("{}.scm", without_ending(name, ".scm").unwrap_or(name)));
        let on_disk = self.names.iter().find(|known| tidy(known) == file).copied();
        match self.source(on_disk.unwrap_or(name)) {
            Err(missing) if missing.code() == "file-not-found" => Err(self.missing(&file)),
            source => Ok(Lesson::new(source?)),
        }
    }

    fn missing(&self, file: &str) -> Error {
        let built_in =
            || Some(self.built_in?.lesson_or_advice(file).ok()?.source.name().to_owned());
        let others = self.names.iter().copied().filter(|name| !is_solution(name));
        match built_in().or_else(|| nearest(file, others).map(str::to_owned)) {
            Some(near) => error!("file-not-found", "course-file-misspelt", file, near),
            None => error!("file-not-found", "course-file-missing", file),
        }
    }

    fn source(&mut self, name: &str) -> Result<Source, Error> {
        let is_joined = self.path.is_empty() || self.path.ends_with(['/', '\\']);
        let file = format!("{}{}{name}", self.path, if is_joined { "" } else { "/" });
        match self.files.read(&file, MAX_FILE_SIZE) {
            Ok(bytes) => Source::decode(file, &bytes),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Err(error!("file-not-found", "file-not-found", file))
            }
            Err(cause) => {
                Err(error!("file-error", "file-not-read", file, cause = cause.to_string()))
            }
        }
    }
}
