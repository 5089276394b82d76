//! `classe.json` and `classe.csv`.

use bambin_messages::key;
use serde::{Serialize, Serializer};

use super::{Gradebook, Row};
use crate::mark::Standing;
use crate::spreadsheet::{self, QuoteStyle};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Class<'a> {
    format: u32,
    course: &'a str,
    exercises: Vec<&'a str>,
    pupils: Vec<Pupil<'a>>,
    set_aside: Vec<SetAside<'a>>,
    notices: Vec<String>,
    csv_checksum: &'a str,
}

#[derive(Serialize)]
struct Pupil<'a> {
    name: &'a str,
    mark: f64,
    page: String,
    unmatched: Vec<&'a str>,
    exercises: Cells<'a>,
}

/// A pupil's results by id, in the order of the course.
struct Cells<'a> {
    book: &'a Gradebook<'a>,
    pupil: usize,
}

#[derive(Serialize)]
struct Cell<'a> {
    file: &'a str,
    passed: bool,
    graded: bool,
    score: f64,
    fails_unseen: bool,
    same_as: Vec<&'a str>,
    other_files: Vec<&'a str>,
}

#[derive(Serialize)]
struct SetAside<'a> {
    file: &'a str,
    pupil: Option<&'a str>,
    reason: &'static str,
    message: String,
}

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { book, pupil } = *self;
        let file = |attempt: &usize| book.copies.attempts[*attempt].file.as_str();
        let cells =
            book.columns.iter().zip(&book.rows[pupil].attempts).map(|(column, attempts)| {
                let cell = attempts.split_first().map(|(best, others)| {
                    let verdict = &book.verdicts[*best];
                    Cell {
                        file: file(best),
                        passed: verdict.standing == Standing::Passed,
                        graded: verdict.standing != Standing::Ungraded,
                        score: verdict.score,
                        fails_unseen: verdict.failed_unseen.is_some(),
                        same_as: column
                            .same_as(pupil)
                            .iter()
                            .map(|it| book.rows[*it].name)
                            .collect(),
                        other_files: others.iter().map(file).collect(),
                    }
                });
                (column.lesson.id(), cell)
            });
        serializer.collect_map(cells)
    }
}

impl Gradebook<'_> {
    /// `classe.json`. The checksum lets the next run tell whether the teacher has edited the CSV.
    pub fn to_json(&self, csv_checksum: &str) -> String {
        let pupils = self.rows.iter().enumerate().map(|(pupil, row)| Pupil {
            name: row.name,
            mark: self.mark(row),
            page: format!("{}/{}", Self::PAGES, row.page),
            unmatched: row.unmatched.iter().map(|file| file.name.as_str()).collect(),
            exercises: Cells { book: self, pupil },
        });
        let set_aside = self.copies.set_aside.iter().map(|file| SetAside {
            file: &file.file,
            pupil: file.pupil.map(|pupil| self.rows[pupil].name),
            reason: file.reason.code(),
            message: file.reason.text(self.language),
        });
        let class = Class {
            format: FORMAT,
            course: self.course.title(self.language),
            exercises: self.columns.iter().map(|column| column.lesson.id()).collect(),
            pupils: pupils.collect(),
            set_aside: set_aside.collect(),
            notices: self.copies.notices.iter().map(|it| it.text(self.language)).collect(),
            csv_checksum,
        };
        serde_json::to_string_pretty(&class).expect("every key is a string") + "\n"
    }

    /// `classe.csv`: a score from 0 to 1 for each exercise, nothing for missing work, and the mark.
    pub fn to_csv(&self) -> Vec<u8> {
        let ids = self.columns.iter().map(|column| column.lesson.id().to_owned());
        let [pupil, mark] = [key!("column-pupil"), key!("column-mark")].map(|key| self.say(key));
        let heading = [pupil].into_iter().chain(ids).chain([mark]).collect();
        let rows = [heading].into_iter().chain(self.rows.iter().map(|row| self.cells(row)));
        // In quotes, `12,5` stays whole in a spreadsheet that splits at commas too.
        spreadsheet::csv(rows, QuoteStyle::NonNumeric)
    }

    fn cells(&self, row: &Row<'_>) -> Vec<String> {
        let scores = self.counted(row).map(|verdict| match verdict {
            Some(it) if it.standing == Standing::Ungraded => self.say(key!("result-ungraded")),
            Some(verdict) => self.decimal(verdict.score),
            None => String::new(),
        });
        [row.name.to_owned()]
            .into_iter()
            .chain(scores)
            .chain([self.decimal(self.mark(row))])
            .collect()
    }
}
