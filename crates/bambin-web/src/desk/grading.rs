//! Grading, on both sides of the page's workers. One holds the class and runs no pupil's program,
//! so it is never lost. The others mark.

use bambin::{Error, Language};
use bambin_classroom::{Assignment, Gradebook, Grading, Loss, Mark, Marker, TextFile, Texts, zip};
use bambin_messages::error;
use serde::{Deserialize, Serialize};

use super::archive::Zip;
use super::copies;
use super::course::{TeacherCourse, solution};
use super::upload::Upload;

/// A program to mark.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Task {
    assignment: Assignment,
    program: TextFile,
    /// In milliseconds.
    deadline: u64,
}

/// How a task ended.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// In JSON, which the page only passes on.
    Mark(String),
    Late,
    Died,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassReport {
    /// The page of the whole class.
    index: String,
    /// What she should check.
    remarks: Vec<String>,
}

/// The marker of the last assignment, since its programs follow one another.
#[derive(Default)]
pub struct Marking(Option<((Assignment, Texts, Language), Marker)>);

/// A class that has been marked.
pub struct Class {
    book: Gradebook,
    /// For each task, in JSON.
    marks: Vec<String>,
}

fn to_json(mark: &Mark) -> String {
    serde_json::to_string(mark).expect("a mark is plain data")
}

fn from_json(mark: &str) -> Result<Mark, Error> {
    serde_json::from_str(mark).map_err(|_| error!("worker-died", "grading-died"))
}

/// A built-in exercise has no solution here to rule out unfair worlds. A test shows that none of
/// its unseen worlds is unfair.
pub fn start(
    uploads: &[Upload],
    course: TeacherCourse,
    language: Language,
) -> Result<Grading, Error> {
    if course.names().next().is_none() {
        let file = uploads.first().map_or("", Upload::name);
        return Err(error!("course", "desk-nothing-to-mark", file));
    }
    let read = course.read()?;
    let copies = copies::collect(uploads, &read, language)?;
    let solutions = read.lessons().map(|it| solution(&course.files, it.source().name())).collect();
    Grading::new(read, copies, solutions, course.files, Marker::FIRST_UNSEEN, language)
}

pub fn tasks(grading: &Grading) -> Vec<Task> {
    let tasks = grading.tasks().into_iter().map(|task| Task {
        assignment: task.assignment.clone(),
        program: task.program.into(),
        deadline: task.deadline.as_millis() as u64,
    });
    tasks.collect()
}

impl Marking {
    pub fn mark(
        &mut self,
        assignment: Assignment,
        files: Texts,
        program: &TextFile,
        language: Language,
    ) -> Result<Outcome, Error> {
        let wanted = (assignment.clone(), files.clone(), language);
        let mut marker = match self.0.take().filter(|(known, _)| *known == wanted) {
            Some((_, marker)) => marker,
            None => Marker::new(&assignment, files, language)?,
        };
        let mark = marker.mark(&program.source());
        self.0 = Some((wanted, marker));
        Ok(Outcome::Mark(to_json(&mark)))
    }
}

impl Class {
    /// `None` unless each task has its outcome.
    pub fn conclude(grading: Grading, outcomes: Vec<Outcome>) -> Result<Option<Self>, Error> {
        if outcomes.len() != grading.tasks().len() {
            return Ok(None);
        }
        let mark = |(task, outcome)| match outcome {
            Outcome::Mark(mark) => mark,
            Outcome::Late => to_json(&grading.lost(task, Loss::Late)),
            Outcome::Died => to_json(&grading.lost(task, Loss::Died)),
        };
        let marks = Vec::from_iter(outcomes.into_iter().enumerate().map(mark));
        let book = Gradebook::new(grading, |task| from_json(&marks[task]))?;
        Ok(Some(Self { book, marks }))
    }

    pub fn overview(&self) -> Result<ClassReport, Error> {
        // The summary's first line is the headline of that page.
        let remarks = self.book.summary().into_iter().skip(1).collect();
        Ok(ClassReport { index: self.report(Gradebook::INDEX)?.unwrap_or_default(), remarks })
    }

    /// The report of that path, if there is one.
    pub fn report(&self, path: &str) -> Result<Option<String>, Error> {
        let rank = self.book.reports().iter().position(|known| known == path);
        let bytes = rank.map(|rank| self.write(rank)).transpose()?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Every report, as an archive.
    pub fn reports(&self) -> Result<Zip, Error> {
        let paths = self.book.reports().into_iter().enumerate();
        Ok(Zip { archive: zip(paths.map(|(rank, path)| Ok((path, self.write(rank)?))))? })
    }

    /// It has no checksum, by which `bambin grade` knows its own files on a disk.
    fn write(&self, report: usize) -> Result<Vec<u8>, Error> {
        self.book.write(report, |_| String::new(), |task| from_json(&self.marks[task]))
    }
}
