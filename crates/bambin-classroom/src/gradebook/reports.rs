//! Which files the reports are, and the one way to their bytes.

use super::{Gradebook, Row};
use crate::copies::Rows;
use crate::mark::Mark;

impl Rows {
    /// The name of the JSON report and of the CSV one, without their extensions.
    fn stem(self) -> &'static str {
        match self {
            Self::Pupils => "classe",
            Self::Files => "notes",
        }
    }

    /// The reports that exist whoever the pupils are: the JSON, the CSV, then the index.
    pub fn reports(self) -> [String; 3] {
        let stem = self.stem();
        [format!("{stem}.json"), format!("{stem}.csv"), Gradebook::INDEX.to_owned()]
    }
}

impl Gradebook {
    /// The report that leads to the others.
    pub const INDEX: &str = "index.html";

    /// The folder of the pages to hand back, beside the other reports.
    pub const PAGES: &str = "eleves";

    /// The path of each report. The index, which links to the others, is the last.
    pub fn reports(&self) -> Vec<String> {
        let [json, csv, index] = self.grading.copies.rows.reports();
        [json, csv].into_iter().chain(self.paged().iter().map(Row::path)).chain([index]).collect()
    }

    /// The bytes of the report of that rank. `mark_of` gives the mark of a task, by its rank.
    ///
    /// The JSON holds the `checksum` of the CSV, so that a later run can tell whether it was edited.
    pub fn write<E>(
        &self,
        report: usize,
        checksum: impl Fn(&[u8]) -> String,
        mut mark_of: impl FnMut(usize) -> Result<Mark, E>,
    ) -> Result<Vec<u8>, E> {
        let mark_of = |attempt| self.grading.mark(attempt, &mut mark_of);
        Ok(match (self.grading.copies.rows, report) {
            (Rows::Pupils, 0) => self.class_json(&checksum(&self.class_csv())).into(),
            (Rows::Pupils, 1) => self.class_csv(),
            (Rows::Pupils, _) => match self.paged().get(report - 2) {
                Some(row) => self.pupil_page(row, mark_of)?.into(),
                None => self.class_index().into(),
            },
            (Rows::Files, 0) => self.files_json(&checksum(&self.files_csv())).into(),
            (Rows::Files, 1) => self.files_csv(),
            (Rows::Files, _) => self.files_index(mark_of)?.into(),
        })
    }

    /// The rows that have a page of their own.
    fn paged(&self) -> &[Row] {
        if self.grading.copies.rows == Rows::Pupils { &self.rows } else { &[] }
    }
}

impl Row {
    pub(super) fn path(&self) -> String {
        format!("{}/{}.html", Gradebook::PAGES, self.page)
    }
}
