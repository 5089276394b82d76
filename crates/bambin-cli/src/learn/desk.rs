//! A course, with the folder in which one pupil keeps their programs and their progress.

use std::path::{Path, PathBuf};

use bambin::Source;
use bambin_classroom::names::file_stem;
use bambin_classroom::{Achievement, Course, Lesson, Standing};
use bambin_messages::message;

use super::progress::Progress;
use crate::problem::Problem;
use crate::{courses, exercises, files};

const USUAL_FOLDER: &str = "cours-bambin";

pub struct Desk {
    pub course: Course,
    pub folder: PathBuf,
    /// Whether the folder is named after the course, inside the one that was asked for.
    pub is_inner: bool,
    pub progress: Progress,
}

/// The folder in which the course was started, whatever its title was then, or else a free one.
fn inner_folder(outer: &Path, title: &str, course: Option<&Course>) -> Result<PathBuf, Problem> {
    let stem = file_stem(title);
    let mut folders =
        Vec::from_iter(outer.read_dir().into_iter().flatten().flatten().map(|it| it.path()));
    folders.sort_by_key(|folder| (!folder.ends_with(&stem), folder.clone()));
    let is_started = |folder: &PathBuf| {
        Progress::load(folder, course).is_ok_and(|it| it.is_started() && it.is_for(course))
    };
    // The built-in course may have been started in a subfolder by another pupil, with `--dir`.
    let mut folder = folders
        .into_iter()
        .filter(|_| course.is_some())
        .find(is_started)
        .unwrap_or(outer.join(&stem));
    for number in 2.. {
        if Progress::load(&folder, course)?.is_for(course) {
            break;
        }
        folder = outer.join(format!("{stem} ({number})"));
    }
    Ok(folder)
}

/// There is no verdict if the exercise is at fault.
pub fn passes(lesson: &Lesson, program: impl Into<Source>) -> Option<bool> {
    Some(exercises::checker(lesson.source()).ok()?.check(program).ok()?.passed)
}

impl Desk {
    /// A folder serves one course. Another course gets a folder inside it, named after its title.
    pub fn open(course_path: &Path, chosen: Option<&Path>) -> Result<Self, Problem> {
        let course = courses::open(course_path)?;
        let own = Some(&course).filter(|_| courses::built_in_name(course_path) != Some(""));
        let mut folder = chosen.unwrap_or(Path::new(USUAL_FOLDER)).to_owned();
        let is_inner =
            (chosen.is_none() && own.is_some()) || !Progress::load(&folder, own)?.is_for(own);
        if is_inner {
            folder = inner_folder(&folder, course.name(), own)?;
        }
        let desk = Self { progress: Progress::load(&folder, own)?, course, folder, is_inner };
        let is_own_program = |lesson: &Lesson| {
            same_file::is_same_file(lesson.source().name(), desk.file(lesson)).unwrap_or(false)
        };
        if desk.course.lessons().any(is_own_program) {
            return Err(Problem::new("usage", message!("learn-in-course", file = &*desk.folder)));
        }
        Ok(desk)
    }

    /// The same course, with the work of another folder.
    pub fn in_folder(&self, folder: &Path) -> Result<Self, Problem> {
        let progress = Progress::load(folder, Some(&self.course))?;
        Ok(Self {
            course: self.course.clone(),
            folder: folder.to_owned(),
            is_inner: false,
            progress,
        })
    }

    /// Checks the chosen programs again, since they or their exercises may have changed since.
    pub fn check_again(
        &mut self,
        is_chosen: impl Fn(&Self, &Lesson) -> bool,
    ) -> Result<(), Problem> {
        for lesson in self.course.lessons() {
            let is_program = || lesson.exercise().is_ok_and(|it| it.prediction().is_none());
            if is_chosen(self, lesson)
                && let Ok(program) = files::read_apart(&self.file(lesson))
                && is_program()
                && let Some(is_passed) = passes(lesson, program)
            {
                self.progress.set_done(lesson.id(), is_passed)?;
            }
        }
        Ok(())
    }

    /// The pupil's program for an exercise.
    pub fn file(&self, lesson: &Lesson) -> PathBuf {
        self.folder.join(lesson.file_name())
    }

    pub fn lesson(&self, rank: usize) -> &Lesson {
        self.course.lessons().nth(rank).expect("every rank comes from this course")
    }

    pub fn last_label(&self) -> &str {
        self.course.lessons().last().map_or("", Lesson::label)
    }

    /// The rank of the exercise that has this label or this id.
    pub fn rank_of(&self, name: &str) -> Result<usize, Problem> {
        let label = name.trim_start_matches('0');
        let lessons = || self.course.lessons();
        let by_label = lessons().position(|lesson| lesson.label().eq_ignore_ascii_case(label));
        by_label.or_else(|| lessons().position(|lesson| lesson.id() == name)).ok_or_else(|| {
            Problem::new("usage", message!("learn-no-such", last = self.last_label()))
        })
    }

    pub fn is_passed(&self, lesson: &Lesson) -> bool {
        self.progress.is_done(lesson.id())
    }

    /// Its first answer, if it is a prediction. An exercise may have stopped being one.
    pub fn prediction(&self, lesson: &Lesson) -> Option<&str> {
        let is_one = |_: &&str| lesson.exercise().is_ok_and(|it| it.prediction().is_some());
        self.progress.prediction(lesson.id()).filter(is_one)
    }

    /// Whether there is nothing more to do in it.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.is_passed(lesson) || self.prediction(lesson).is_some()
    }

    pub fn standing(&self) -> Standing {
        Standing::of(self.course.lessons().map(|lesson| {
            let (score, closed) =
                (self.is_passed(lesson).into(), self.prediction(lesson).is_some());
            (lesson.level(), Achievement { score, closed })
        }))
    }

    /// The rank of the first exercise left to do from a rank on, and then from the start.
    pub fn first_to_do(&self, from: usize) -> Option<usize> {
        let left = self.standing().left;
        left.iter().find(|rank| **rank >= from).or(left.first()).copied()
    }
}
