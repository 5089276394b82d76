//! `notes.json` and `notes.csv`: one exercise, and a row for each file.

use bambin_messages::key;
use serde::Serialize;
use serde_json::Value;

use super::Gradebook;
use crate::mark::{Status, Verdict};
use crate::spreadsheet::{self, QuoteStyle};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Notes<'a> {
    format: u32,
    exercise: &'a str,
    submissions: Vec<Submission<'a>>,
    ignored: Vec<Ignored<'a>>,
    csv_checksum: &'a str,
}

#[derive(Serialize)]
struct Submission<'a> {
    file: &'a str,
    passed: bool,
    graded: bool,
    trials_passed: usize,
    trials: u64,
    error: &'a Value,
    unmet_goals: &'a [String],
}

#[derive(Serialize)]
struct Ignored<'a> {
    file: &'a str,
    reason: &'static str,
}

impl Gradebook {
    pub(super) fn trials(&self) -> u64 {
        *self.grading.exercises[0].seeds().end()
    }

    pub(super) fn result(&self, verdict: &Verdict) -> String {
        match verdict.status {
            Status::Wrong if verdict.trials_passed > 0 => self.say(key!("result-partial")),
            status => status.text(self.grading.language),
        }
    }

    pub(super) fn files_json(&self, csv_checksum: &str) -> String {
        let submissions = self.results(0).map(|(row, verdict)| Submission {
            file: &row.name,
            passed: verdict.status == Status::Right,
            graded: verdict.status != Status::Ungraded,
            trials_passed: verdict.trials_passed,
            trials: self.trials(),
            error: &verdict.error,
            unmet_goals: &verdict.unmet,
        });
        let ignored = self.set_aside().iter();
        let notes = Notes {
            format: FORMAT,
            exercise: self.course_title(),
            submissions: submissions.collect(),
            ignored: ignored
                .map(|it| Ignored { file: &it.file, reason: it.reason.code() })
                .collect(),
            csv_checksum,
        };
        serde_json::to_string_pretty(&notes).expect("every key is a string") + "\n"
    }

    /// Counts have their own columns, since a spreadsheet takes `3/20` for a date.
    pub(super) fn files_csv(&self) -> Vec<u8> {
        let heading = [
            key!("column-file"),
            key!("column-result"),
            key!("column-passed"),
            key!("column-worlds"),
            key!("column-fault"),
            key!("column-line"),
        ];
        let language = self.grading.language;
        let graded = self.results(0).map(|(row, verdict)| {
            let passed = match verdict.status {
                Status::Ungraded => String::new(),
                _ => verdict.trials_passed.to_string(),
            };
            let (trials, comment) = (self.trials().to_string(), verdict.comment.clone());
            let line = verdict.line().map(|line| line.to_string()).unwrap_or_default();
            [row.name.clone(), self.result(verdict), passed, trials, comment, line]
        });
        let ignored = self.worth_a_look().map(|it| {
            let (result, none) = (self.say(key!("result-ignored")), String::new);
            [it.file.clone(), result, none(), none(), it.reason.text(language), none()]
        });
        let rows = [heading.map(|key| self.say(key))].into_iter().chain(graded).chain(ignored);
        spreadsheet::csv(rows.map(Vec::from), QuoteStyle::Necessary, language)
    }
}
