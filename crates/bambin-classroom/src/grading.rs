//! What there is to mark. A front end only runs each task in a worker, and keeps its mark.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Files, Language, Source};
use bambin_messages::{Message, error, message};

use crate::attached::TextFile;
use crate::copies::{Copies, Rows};
use crate::course::Course;
use crate::mark::{Mark, Status};
use crate::marker::Assignment;

/// The work of a class on a course, cut into tasks. A [`Gradebook`](crate::Gradebook) takes it on
/// once each has its mark.
pub struct Grading {
    pub(crate) course: Course,
    pub(crate) copies: Copies,
    pub(crate) language: Language,
    /// In the order of the course, as the assignments are.
    pub(crate) exercises: Vec<Exercise>,
    assignments: Vec<Assignment>,
    /// For each task, the rank of its exercise and its program.
    tasks: Vec<(usize, Source)>,
    /// For each attempt, its task or why it has none. Many pupils write the same program.
    task_of: Vec<Result<usize, Error>>,
    pub(crate) warnings: Vec<Message>,
}

/// A program to give to a [`Marker`](crate::Marker).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Task<'a> {
    /// What to make the marker from. Tasks that share it follow one another.
    pub assignment: &'a Assignment,
    /// The program.
    pub program: &'a Source,
    /// Fuel gives the verdicts. This clock is for a worker that hangs, so it is very patient.
    pub deadline: Duration,
}

/// How a worker failed to mark a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It missed its deadline.
    Late,
    /// It crashed, or ran out of memory.
    Died,
}

impl Grading {
    /// `solutions` has a place for each exercise of the course, and those may load `files`.
    ///
    /// It plays every world with no program, to refuse a faulty exercise before it fails a whole class.
    pub fn new(
        course: Course,
        mut copies: Copies,
        solutions: Vec<Option<Source>>,
        files: impl Files + Clone + 'static,
        first_unseen: u64,
        language: Language,
    ) -> Result<Self, Error> {
        let first_unseen = (copies.rows == Rows::Pupils).then_some(first_unseen);
        let handed_in = BTreeSet::from_iter(copies.attempts.iter().map(|it| it.exercise));
        let (mut exercises, mut assignments, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        for (rank, lesson) in course.lessons().enumerate() {
            let exercise = lesson.exercise()?;
            let solution = solutions.get(rank).and_then(Option::as_ref).map(TextFile::from);
            if handed_in.contains(&rank) && !lesson.is_built_in() {
                let mut checker = Checker::with_files(&exercise, language, files.clone());
                exercise.seeds().try_for_each(|seed| checker.replay("", seed).map(drop))?;
                if first_unseen.is_some() && solution.is_none() && *exercise.seeds().end() > 1 {
                    warnings.push(message!("grade-unsolved", file = lesson.source().name()));
                }
                let attempts = copies.attempts.iter().filter(|it| it.exercise == rank);
                let outdated = copies.versions.outdated(lesson, attempts, files.clone(), language);
                if !outdated.is_empty() {
                    let names = Vec::from_iter(outdated.iter().map(|it| &*copies.pupils[*it]));
                    let (count, names) = (names.len(), names.join(", "));
                    let title = exercise.title(language);
                    copies.notices.push(message!("copies-other-version", title, count, names));
                }
            }
            assignments.push(Assignment {
                exercise: lesson.source().into(),
                solution,
                first_unseen,
            });
            exercises.push(exercise);
        }
        let (mut tasks, mut ranks, mut task_of) = (Vec::new(), HashMap::new(), Vec::new());
        for attempt in &copies.attempts {
            // A program is named after its exercise.
            task_of.push(attempt.program.as_ref().map_err(Clone::clone).map(|program| {
                *ranks.entry((program.name(), program.text())).or_insert_with(|| {
                    tasks.push((attempt.exercise, program.clone()));
                    tasks.len() - 1
                })
            }));
        }
        Ok(Self { course, copies, language, exercises, assignments, tasks, task_of, warnings })
    }

    /// Each program that differs from the others, once.
    pub fn tasks(&self) -> Vec<Task<'_>> {
        let tasks = self.tasks.iter().map(|(rank, program)| {
            let exercise = &self.exercises[*rank];
            let slack = Duration::from_secs(30 + exercise.seeds().end());
            let deadline = exercise.computing_time() * 30 + slack;
            Task { assignment: &self.assignments[*rank], program, deadline }
        });
        tasks.collect()
    }

    /// The mark of the task of that rank, whose worker was lost. It does not blame the pupil.
    pub fn lost(&self, task: usize, loss: Loss) -> Mark {
        let error = match loss {
            Loss::Late => error!("time-limit", "grading-late"),
            Loss::Died => error!("worker-died", "grading-died"),
        };
        Mark::untried(Status::Ungraded, &error.in_language(self.language))
            .with_code(&self.tasks[task].1)
    }

    /// The mark of an attempt. `kept` gives that of a task, by its rank.
    pub(crate) fn mark<E>(
        &self,
        attempt: usize,
        kept: impl FnOnce(usize) -> Result<Mark, E>,
    ) -> Result<Mark, E> {
        match &self.task_of[attempt] {
            Ok(task) => kept(*task),
            Err(error) => {
                Ok(Mark::untried(Status::Unreadable, &error.clone().in_language(self.language)))
            }
        }
    }
}
