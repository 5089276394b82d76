//! The side of a worker that holds a class. It runs no pupil's program, so it is never lost.

use bambin::{Error, Language};
use bambin_classroom::{
    Attempt, Collector, Copies, Course, Gradebook, Mark, Marker, Standing, Verdict,
};
use bambin_messages::{error, message};
use serde::{Deserialize, Serialize};

use super::binder::Binder;
use super::inbox::{Base64, Inbox};
use super::zip;
use crate::setting::TextFile;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Workload {
    tasks: Vec<Task>,
    warnings: Vec<String>,
}

/// A program to mark.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Task {
    name: String,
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
    /// `index.html`.
    index: String,
    /// `classe.csv`.
    table: Base64,
    /// The path of each pupil's page, to which the index links.
    pages: Vec<String>,
    summary: Vec<String>,
}

pub struct Class {
    binder: Binder,
    course: Course,
    copies: Copies,
    /// That of the marks, which every report must share.
    language: Language,
    /// For each distinct program, in JSON. It is empty until the class is concluded.
    marks: Vec<String>,
    verdicts: Vec<Verdict>,
}

fn to_json(mark: &Mark) -> String {
    serde_json::to_string(mark).expect("a mark is plain data")
}

fn from_json(mark: &str) -> Result<Mark, Error> {
    serde_json::from_str(mark).map_err(|_| error!("worker-died", "desk-worker-died"))
}

impl Outcome {
    pub fn of(mark: &Mark) -> Self {
        Self::Mark(to_json(mark))
    }
}

impl Class {
    pub fn collect(inbox: &Inbox, binder: Binder, language: Language) -> Result<Self, Error> {
        let course = binder.course()?;
        let mut collector = Collector::new(&course);
        if let Some((_, archive)) = inbox.archive()? {
            collector.add_archive(&archive);
        } else {
            for (path, bytes) in &inbox.files {
                // The folder that she chose holds everything, and names no pupil.
                let path = path.split_once('/').map_or(&**path, |(_, inside)| inside);
                collector.add(path, |limit| Ok(bytes[..bytes.len().min(limit + 1)].to_vec()))?;
            }
        }
        let copies = collector.finish();
        Ok(Self { binder, course, copies, language, marks: Vec::new(), verdicts: Vec::new() })
    }

    pub fn workload(&self) -> Result<Workload, Error> {
        let (mut exercises, mut warnings) = (Vec::new(), Vec::new());
        for (rank, lesson) in self.course.lessons().enumerate() {
            let (name, exercise) = (lesson.source().name(), lesson.exercise()?);
            let is_handed_in = self.copies.attempts.iter().any(|attempt| attempt.exercise == rank);
            if is_handed_in && !lesson.is_built_in() {
                Marker::rehearse(&mut self.binder.checker(name, self.language)?)?;
                if self.binder.solution(name).is_none() && *exercise.seeds().end() > 1 {
                    warnings.push(message!("desk-unsolved", file = name).text(self.language));
                }
            }
            exercises.push((name, Marker::deadline(&exercise).as_millis() as u64));
        }
        let task = |attempt: &Attempt| {
            let (program, (name, deadline)) =
                (attempt.program.as_ref().ok()?, exercises[attempt.exercise]);
            let program = TextFile::new(program.name(), program.text());
            Some(Task { name: name.to_owned(), program, deadline })
        };
        let tasks = self.copies.distinct().0.into_iter().filter_map(task).collect();
        Ok(Workload { tasks, warnings })
    }

    /// `None` if an outcome is missing.
    pub fn conclude(&mut self, outcomes: Vec<Outcome>) -> Result<Option<ClassReport>, Error> {
        let ((distinct, ranks), language) = (self.copies.distinct(), self.language);
        let untried =
            |standing, error: Error| Mark::without_trial(standing, &error.in_language(language));
        let mut outcomes = outcomes.into_iter();
        let mark = |attempt: &Attempt| {
            let program = match &attempt.program {
                Ok(program) => program,
                Err(error) => return Some(to_json(&untried(Standing::Failed, error.clone()))),
            };
            let loss = match outcomes.next()? {
                Outcome::Mark(mark) => return Some(mark),
                Outcome::Late => error!("time-limit", "desk-worker-late"),
                Outcome::Died => error!("worker-died", "desk-worker-died"),
            };
            Some(to_json(&untried(Standing::Ungraded, loss).with_code(program)))
        };
        let Some(marks) = distinct.into_iter().map(mark).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let verdict = |mark: &String| Ok(Verdict::of(&from_json(mark)?, language));
        let verdicts = marks.iter().map(verdict).collect::<Result<Vec<_>, Error>>()?;
        self.verdicts = ranks.iter().map(|rank| verdicts[*rank].clone()).collect();
        self.marks = marks;
        let book = self.book()?;
        Ok(Some(ClassReport {
            index: book.to_html(),
            table: Base64(book.to_csv()),
            pages: page_paths(&book),
            summary: book.summary(),
        }))
    }

    pub fn is_concluded(&self) -> bool {
        self.verdicts.len() == self.copies.attempts.len()
    }

    /// `None` if there is no such pupil.
    pub fn pupil_page(&self, pupil: usize) -> Result<Option<String>, Error> {
        let (book, (_, ranks)) = (self.book()?, self.copies.distinct());
        (pupil < self.copies.pupils.len()).then(|| self.page(&book, &ranks, pupil)).transpose()
    }

    /// The files of `bambin grade`, without the checksums by which it knows its own on a disk.
    pub fn reports(&self) -> Result<Base64, Error> {
        let (book, (_, ranks)) = (self.book()?, self.copies.distinct());
        let shared = [
            ("index.html", book.to_html().into()),
            ("classe.csv", book.to_csv()),
            ("classe.json", book.to_json("").into()),
        ];
        let shared = shared.into_iter().map(|(name, bytes)| Ok((name.to_owned(), bytes)));
        let page = |(pupil, path)| Ok((path, self.page(&book, &ranks, pupil)?.into()));
        zip::pack(shared.chain(page_paths(&book).into_iter().enumerate().map(page)))
    }

    fn book(&self) -> Result<Gradebook<'_>, Error> {
        Gradebook::new(&self.course, &self.copies, self.verdicts.clone(), self.language)
    }

    fn page(&self, book: &Gradebook<'_>, ranks: &[usize], pupil: usize) -> Result<String, Error> {
        book.pupil_page(pupil, |attempt| from_json(&self.marks[ranks[attempt]]))
    }
}

fn page_paths(book: &Gradebook<'_>) -> Vec<String> {
    book.page_names().map(|name| format!("{}/{name}", Gradebook::PAGES)).collect()
}
