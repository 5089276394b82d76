//! Levels and weights, and what a pupil's results come to. Marks, `learn` and the page count here.

use bambin::Language;
use bambin_messages::message;
use serde::{Deserialize, Serialize};

/// Where an exercise stands in its task. Unless a plan says otherwise, it is a task by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Level {
    /// The rank of the task in its course, from 0.
    pub task: usize,
    /// From 1.
    pub number: usize,
    /// How many levels the task has.
    pub count: usize,
    /// That of the task.
    pub weight: f64,
}

impl Level {
    /// The greatest weight of a task. The least is above 0.
    pub const HEAVIEST: f64 = 100.0;

    /// That of an exercise that is a task by itself.
    pub fn alone(task: usize) -> Self {
        Self { task, number: 1, count: 1, weight: 1.0 }
    }

    /// Its number and its weight in words, unless it is a task like any other.
    pub fn note(&self, language: Language) -> Option<String> {
        let Self { number, count, weight, .. } = *self;
        let notes = [
            (count > 1).then(|| message!("course-level", number, count)),
            (weight != 1.0).then(|| message!("course-weighs", weight = decimal(weight, language))),
        ];
        let notes = Vec::from_iter(notes.iter().flatten().map(|note| note.text(language)));
        Some(notes.join(", ")).filter(|note| !note.is_empty())
    }
}

/// What a pupil has made of one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Achievement {
    /// From 0 to 1. Only a success gets 1.
    pub score: f64,
    /// Whether she may not try again, as after a prediction.
    pub closed: bool,
}

/// How a pupil stands in a course, or in a part of it.
///
/// ```
/// use bambin_classroom::{Achievement, Course, Standing};
///
/// let course = Course::built_in();
/// let result = |id| Achievement { score: f64::from(id == "01-premier-pas"), closed: false };
/// let standing = Standing::of(course.lessons().map(|it| (it.level(), result(it.id()))));
/// assert_eq!((standing.passed, standing.left[0]), (1, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Standing {
    /// The tasks of which she has passed a level.
    pub passed: usize,
    /// All the tasks.
    pub count: usize,
    /// From 0 to 1: the mean, by weight, of the best score of each task.
    pub score: f64,
    /// The score out of [`Standing::FULL_MARK`], to two decimals.
    pub mark: f64,
    /// The ranks among the results of the exercises left to do. A level below a passed one is not.
    pub left: Vec<usize>,
}

impl Standing {
    /// The best mark.
    pub const FULL_MARK: f64 = 20.0;

    /// `results` come in the order of the course.
    pub fn of(results: impl IntoIterator<Item = (Level, Achievement)>) -> Self {
        let results = Vec::from_iter(results.into_iter().enumerate());
        let (mut standing, mut weights) = (Self::default(), 0.0);
        for task in results.chunk_by(|(_, (one, _)), (_, (next, _))| one.task == next.task) {
            let (_, (Level { weight, .. }, _)) = task[0];
            let scores = task.iter().map(|(_, (_, result))| result.score);
            let last_passed = task.iter().rposition(|(_, (_, result))| result.score >= 1.0);
            let above = &task[last_passed.map_or(0, |level| level + 1)..];
            standing.left.extend(above.iter().filter(|(_, (_, it))| !it.closed).map(|it| it.0));
            standing.passed += usize::from(last_passed.is_some());
            standing.count += 1;
            standing.score += weight * scores.fold(0.0, f64::max);
            weights += weight;
        }
        standing.score /= if weights > 0.0 { weights } else { 1.0 };
        standing.mark = rounded(Self::FULL_MARK * standing.score);
        standing
    }
}

/// A number with the language's decimal sign.
pub(crate) fn decimal(number: f64, language: Language) -> String {
    number.to_string().replace('.', &message!("course-decimal-sign").text(language))
}

/// To two decimals.
pub(crate) fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
