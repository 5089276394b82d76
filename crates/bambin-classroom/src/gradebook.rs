//! The marks of a class, from which every report is written.

mod chapters;
mod copying;
mod files_index;
mod files_tables;
mod index;
mod predictions;
mod pupil_page;
mod reports;
mod tables;

use std::collections::BTreeSet;
use std::ops::Range;

use bambin_messages::{Message, message};

use self::copying::Copying;
use crate::copies::{Reason, Rows, SetAside};
use crate::course::{Achievement, Lesson, Standing, decimal, rounded};
use crate::grading::Grading;
use crate::mark::{Mark, Status, Verdict};
use crate::names::{file_stem, folded};

/// A table of pupils by exercises, or of files for one exercise.
///
/// ```
/// use bambin::Language;
/// use bambin_classroom::{Attached, Collector, Course, Gradebook, Grading, Marker};
///
/// let (course, files, language) = (Course::built_in(), Attached(Default::default()), Language::French);
/// let mut collector = Collector::new(&course);
/// collector.add("Léa/01-premier-pas.scm", |_limit| Ok(b"(avancer)".to_vec()))?;
/// let copies = collector.finish();
/// let grading = Grading::new(course, copies, Vec::new(), files.clone(), Marker::FIRST_UNSEEN, language)?;
///
/// let task = grading.tasks()[0];
/// let (mut marker, program) = (Marker::new(task.assignment, files, language)?, task.program.clone());
/// let book = Gradebook::new(grading, |_task| Ok::<_, bambin::Error>(marker.mark(&program)))?;
/// assert_eq!(book.reports(), ["classe.json", "classe.csv", "eleves/Léa.html", "index.html"]);
/// # Ok::<(), bambin::Error>(())
/// ```
pub struct Gradebook {
    grading: Grading,
    lessons: Vec<Lesson>,
    /// One for each attempt.
    verdicts: Vec<Verdict>,
    rows: Vec<Row>,
    copying: Copying,
}

struct Row {
    name: String,
    /// The name of its page, without `.html`.
    page: String,
    /// For each exercise, the ranks of the attempts. The one that counts comes first.
    attempts: Vec<Vec<usize>>,
    /// Ranks among the files that were set aside.
    unmatched: Vec<usize>,
}

/// A score or a mark. Its ends differ while it depends on a program that was not graded.
#[derive(Clone, Copy)]
struct Bounds {
    least: f64,
    most: f64,
}

impl Bounds {
    /// To two decimals, if that is known.
    fn known(self) -> Option<f64> {
        Some(rounded(self.least)).filter(|least| *least == rounded(self.most))
    }
}

impl Gradebook {
    /// `mark_of` gives the mark of a task, by its rank. The book keeps little of it, and asks again
    /// when it writes a page.
    pub fn new<E>(
        mut grading: Grading,
        mut mark_of: impl FnMut(usize) -> Result<Mark, E>,
    ) -> Result<Self, E> {
        let (lessons, copies) =
            (Vec::from_iter(grading.course.lessons().cloned()), &grading.copies);
        let verdict = |attempt| grading.mark(attempt, &mut mark_of).map(|mark| mark.verdict);
        let verdicts = (0..copies.attempts.len()).map(verdict).collect::<Result<Vec<_>, E>>()?;
        let mut taken = BTreeSet::new();
        let mut rows = Vec::from_iter(copies.pupils.iter().enumerate().map(|(rank, name)| Row {
            name: name.clone(),
            page: page_name(name, rank, &mut taken),
            attempts: vec![Vec::new(); lessons.len()],
            unmatched: Vec::new(),
        }));
        for (rank, attempt) in copies.attempts.iter().enumerate() {
            let cell = &mut rows[attempt.pupil].attempts[attempt.exercise];
            cell.push(rank);
            if verdicts[rank].merit() > verdicts[cell[0]].merit() {
                let last = cell.len() - 1;
                cell.swap(0, last);
            }
        }
        for (rank, file) in copies.set_aside.iter().enumerate() {
            file.pupil.into_iter().for_each(|pupil| rows[pupil].unmatched.push(rank));
        }
        let copying = match copies.rows {
            Rows::Pupils => Copying::find(&lessons, &grading.exercises, copies, &verdicts),
            Rows::Files => Copying::default(),
        };
        let notices = predictions::put_first_answers_first(&mut rows, &grading, &verdicts);
        grading.copies.notices.extend(notices);
        Ok(Self { grading, lessons, verdicts, rows, copying })
    }

    /// A few lines: how the class did, and what the teacher should look at.
    pub fn summary(&self) -> Vec<String> {
        let ungraded = self.verdicts.iter().filter(|it| it.status == Status::Ungraded).count();
        let unseen = self.all_counted().filter(|it| it.failed_unseen.is_some()).count();
        let read = self.grading.copies.attempts.iter().filter(|it| it.program.is_ok());
        let marked = BTreeSet::from_iter(read.map(|it| &it.file));
        let (partly, aside): (Vec<_>, Vec<_>) =
            self.worth_a_look().map(|it| &it.file).partition(|file| marked.contains(file));
        let (partly, aside) = (BTreeSet::from_iter(partly).len(), aside.len());
        let alike = self.copying.groups.len();
        let counts = [
            (ungraded, message!("grade-ungraded", count = ungraded)),
            (aside, message!("class-set-aside", count = aside)),
            (partly, message!("class-partly-marked", count = partly)),
            (unseen, message!("class-unseen", count = unseen)),
            (alike, message!("class-alike", count = alike)),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line);
        let lines = [self.headline()].into_iter().chain(counts);
        let lines = lines.chain(self.grading.copies.notices.clone());
        lines.chain(self.grading.warnings.clone()).map(|line| self.say(line)).collect()
    }

    fn headline(&self) -> Message {
        let pupils = self.rows.len();
        if self.grading.copies.rows == Rows::Files {
            let passed = self.all_counted().filter(|it| it.status == Status::Right).count();
            return message!("grade-summary", programs = pupils, passed);
        }
        let marks = Vec::from_iter(self.rows.iter().map(|row| self.overall(row)));
        let mean =
            |end: fn(&Bounds) -> f64| marks.iter().map(end).sum::<f64>() / pupils.max(1) as f64;
        let mean = self.shown(Bounds { least: mean(|it| it.least), most: mean(|it| it.most) });
        let exercises =
            Standing::of(self.lessons.iter().map(|it| (it.level(), Achievement::default()))).count;
        message!("class-summary", pupils, exercises, mean)
    }

    /// The verdict that counts for a row on the exercise of that rank.
    fn verdict(&self, row: &Row, exercise: usize) -> Option<&Verdict> {
        row.attempts[exercise].first().map(|best| &self.verdicts[*best])
    }

    /// The same for each exercise.
    fn counted(&self, row: &Row) -> impl Iterator<Item = Option<&Verdict>> {
        (0..self.lessons.len()).map(|exercise| self.verdict(row, exercise))
    }

    fn all_counted(&self) -> impl Iterator<Item = &Verdict> {
        self.rows.iter().flat_map(|row| self.counted(row).flatten())
    }

    /// Each row that has that exercise, with the verdict that counts.
    fn results(&self, exercise: usize) -> impl Iterator<Item = (&Row, &Verdict)> {
        self.rows.iter().filter_map(move |row| Some((row, self.verdict(row, exercise)?)))
    }

    /// Missing work counts 0, and a program that was not graded counts `ungraded`.
    fn standing(
        &self,
        row: &Row,
        exercises: impl Iterator<Item = usize>,
        ungraded: f64,
    ) -> Standing {
        Standing::of(exercises.map(|exercise| {
            let score = self.verdict(row, exercise).map_or(0.0, |verdict| verdict.score);
            let is_ungraded = |attempt: &usize| self.verdicts[*attempt].status == Status::Ungraded;
            let is_open = row.attempts[exercise].iter().any(is_ungraded);
            let score = if is_open { score.max(ungraded) } else { score };
            (self.lessons[exercise].level(), Achievement { score, closed: false })
        }))
    }

    /// From 0 to 1.
    fn mean(&self, row: &Row, exercises: Range<usize>) -> Bounds {
        let [least, most] = [0.0, 1.0].map(|it| self.standing(row, exercises.clone(), it).score);
        Bounds { least, most }
    }

    /// Out of 20.
    fn mark(&self, row: &Row, exercises: Range<usize>) -> Bounds {
        let [least, most] = [0.0, 1.0].map(|it| self.standing(row, exercises.clone(), it).mark);
        Bounds { least, most }
    }

    fn overall(&self, row: &Row) -> Bounds {
        self.mark(row, 0..self.lessons.len())
    }

    /// A number, or else words that nobody can take for one.
    fn shown(&self, bounds: Bounds) -> String {
        let [least, most] = [bounds.least, bounds.most].map(|end| self.decimal(end));
        if least == most { least } else { self.say(message!("class-between", least, most)) }
    }

    fn set_aside(&self) -> &[SetAside] {
        &self.grading.copies.set_aside
    }

    fn worth_a_look(&self) -> impl Iterator<Item = &SetAside> {
        self.set_aside().iter().filter(|file| file.reason != Reason::Litter)
    }

    fn unmatched(&self, row: &Row) -> impl Iterator<Item = &SetAside> {
        row.unmatched.iter().map(|rank| &self.set_aside()[*rank])
    }

    fn say(&self, message: impl Into<Message>) -> String {
        message.into().text(self.grading.language)
    }

    fn decimal(&self, number: f64) -> String {
        decimal(rounded(number), self.grading.language)
    }

    fn course_title(&self) -> &str {
        self.grading.course.title(self.grading.language)
    }

    fn title(&self, exercise: usize) -> String {
        let title = self.grading.exercises[exercise].title(self.grading.language);
        let lesson = &self.lessons[exercise];
        let note = lesson.level().note(self.grading.language).map(|note| format!(" ({note})"));
        format!("{}. {title}{}", lesson.label(), note.unwrap_or_default())
    }
}

/// Many disks take `Léa` and `LÉA` for one name.
fn page_name(pupil: &str, rank: usize, taken: &mut BTreeSet<String>) -> String {
    let stem = file_stem(pupil);
    let numbered = (rank + 1..).map(|number| format!("{stem} ({number})"));
    let free = [stem.clone()].into_iter().chain(numbered).find(|name| taken.insert(folded(name)));
    free.unwrap_or_default()
}
