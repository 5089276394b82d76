//! The marks of a class on a course, and its reports.

mod index;
mod pupil_page;
mod tables;

use std::collections::BTreeSet;

use bambin::exercise::Exercise;
use bambin::{Error, Language};
use bambin_messages::{Message, message};

use crate::copies::{Copies, Reason, SetAside};
use crate::course::{Course, Lesson};
use crate::likeness::Likeness;
use crate::mark::{Mark, Standing};
use crate::names::{file_stem, folded};

const FULL_MARK: f64 = 20.0;

/// The little that the table needs of a [`Mark`], so that a large class need not keep its films.
#[derive(Clone, Debug)]
pub struct Verdict {
    standing: Standing,
    score: f64,
    failed_unseen: Option<u64>,
    fault: String,
}

/// A table of pupils by exercises, from which every report is written.
pub struct Gradebook<'a> {
    course: &'a Course,
    copies: &'a Copies,
    language: Language,
    /// One for each attempt.
    verdicts: Vec<Verdict>,
    columns: Vec<Column<'a>>,
    rows: Vec<Row<'a>>,
}

struct Column<'a> {
    lesson: &'a Lesson,
    exercise: Exercise,
    /// The groups of pupils who handed in the same text.
    alike: Vec<Vec<usize>>,
}

struct Row<'a> {
    name: &'a str,
    page: String,
    /// For each exercise, the ranks of the attempts. The one that counts comes first.
    attempts: Vec<Vec<usize>>,
    unmatched: Vec<&'a SetAside>,
}

impl Verdict {
    /// What the table keeps of that mark.
    pub fn of(mark: &Mark, language: Language) -> Self {
        let fault = match mark.standing {
            Standing::Ungraded => mark.comment(language),
            _ => mark.kind_of_fault(language),
        };
        Self {
            standing: mark.standing,
            score: mark.score,
            failed_unseen: mark.failed_unseen,
            fault,
        }
    }

    /// An attempt that could not be graded may be worth more than one that earns nothing.
    fn merit(&self) -> impl PartialOrd {
        let is = |standing| self.standing == standing;
        (is(Standing::Passed), self.score, self.failed_unseen.is_none(), is(Standing::Ungraded))
    }
}

impl<'a> Gradebook<'a> {
    /// The folder of the pages to hand back, beside the other reports.
    pub const PAGES: &'static str = "eleves";

    /// `verdicts` has one for each of the attempts in `copies`, in their order.
    pub fn new(
        course: &'a Course,
        copies: &'a Copies,
        verdicts: Vec<Verdict>,
        language: Language,
    ) -> Result<Self, Error> {
        assert_eq!(verdicts.len(), copies.attempts.len(), "each attempt has its verdict");
        let (mut columns, mut likeness) = (Vec::new(), Likeness::new());
        for (rank, lesson) in course.lessons().enumerate() {
            let attempts = copies.attempts.iter().filter(|attempt| attempt.exercise == rank);
            let programs = attempts.filter_map(|it| Some((it.pupil, it.program.as_ref().ok()?)));
            let alike = likeness.groups(lesson.source(), programs);
            columns.push(Column { lesson, exercise: lesson.exercise()?, alike });
        }
        let mut taken = BTreeSet::new();
        let mut rows = Vec::from_iter(copies.pupils.iter().map(|name| Row {
            name,
            page: page_name(name, &mut taken),
            attempts: vec![Vec::new(); columns.len()],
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
        for file in &copies.set_aside {
            file.pupil.into_iter().for_each(|pupil| rows[pupil].unmatched.push(file));
        }
        Ok(Self { course, copies, language, verdicts, columns, rows })
    }

    /// The name of each pupil's page in [`PAGES`](Self::PAGES), in the order of the pupils.
    pub fn page_names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.page.as_str())
    }

    /// A few lines: how the class did, and what the teacher should look at.
    pub fn summary(&self) -> Vec<String> {
        let counted = || self.rows.iter().flat_map(|row| self.counted(row).flatten());
        let ungraded = counted().filter(|verdict| verdict.standing == Standing::Ungraded).count();
        let unseen = counted().filter(|verdict| verdict.failed_unseen.is_some()).count();
        let alike: usize = self.columns.iter().map(|column| column.alike.len()).sum();
        let aside = self.set_aside().count();
        let counts = [
            (ungraded, message!("grade-ungraded", count = ungraded)),
            (aside, message!("class-set-aside", count = aside)),
            (unseen, message!("class-unseen", count = unseen)),
            (alike, message!("class-alike", count = alike)),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line);
        let lines = [self.headline()].into_iter().chain(counts).chain(self.copies.notices.clone());
        lines.map(|line| self.say(line)).collect()
    }

    fn headline(&self) -> Message {
        let (pupils, exercises) = (self.rows.len(), self.columns.len());
        let total: f64 = self.rows.iter().map(|row| self.mark(row)).sum();
        message!(
            "class-summary",
            pupils,
            exercises,
            mean = self.decimal(total / pupils.max(1) as f64)
        )
    }

    /// For each exercise, the verdict that counts.
    fn counted(&self, row: &Row<'_>) -> impl Iterator<Item = Option<&Verdict>> {
        row.attempts.iter().map(|attempts| attempts.first().map(|best| &self.verdicts[*best]))
    }

    /// Out of 20, to two decimals.
    fn mark(&self, row: &Row<'_>) -> f64 {
        let total = self.counted(row).flatten().fold(0.0, |total, verdict| total + verdict.score);
        rounded(FULL_MARK * total / self.columns.len() as f64)
    }

    /// Whether every program that counts could be graded.
    fn is_final(&self, row: &Row<'_>) -> bool {
        self.counted(row).flatten().all(|verdict| verdict.standing != Standing::Ungraded)
    }

    fn set_aside(&self) -> impl Iterator<Item = &'a SetAside> {
        self.copies.set_aside.iter().filter(|file| file.reason != Reason::Litter)
    }

    fn say(&self, message: impl Into<Message>) -> String {
        message.into().text(self.language)
    }

    /// With the language's decimal sign.
    fn decimal(&self, number: f64) -> String {
        rounded(number).to_string().replace('.', &self.say(message!("class-decimal-sign")))
    }

    fn title(&self, column: &Column<'_>) -> String {
        format!("{}. {}", column.lesson.label(), column.exercise.title(self.language))
    }
}

impl Column<'_> {
    /// The pupils who handed in one of this pupil's texts.
    fn same_as(&self, pupil: usize) -> BTreeSet<usize> {
        let groups = self.alike.iter().filter(|group| group.contains(&pupil));
        groups.flatten().copied().filter(|other| *other != pupil).collect()
    }
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// Many disks take `Léa` and `LÉA` for one name.
fn page_name(pupil: &str, taken: &mut BTreeSet<String>) -> String {
    let stem = file_stem(pupil);
    let numbered = (2..).map(|number| format!("{stem} ({number})"));
    let free = [stem.clone()].into_iter().chain(numbered).find(|name| taken.insert(folded(name)));
    free.unwrap_or_default() + ".html"
}
