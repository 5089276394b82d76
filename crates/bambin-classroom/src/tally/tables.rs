//! `notes.json` and `notes.csv`.

use bambin_messages::key;
use serde::Serialize;
use serde_json::Value;

use super::Tally;
use crate::mark::Standing;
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

impl Tally<'_> {
    /// `notes.json`. The checksum lets the next run tell whether the teacher has edited the CSV.
    pub fn to_json(&self, csv_checksum: &str) -> String {
        let submissions = self.marks.iter().map(|(file, mark)| Submission {
            file,
            passed: mark.standing == Standing::Passed,
            graded: mark.standing != Standing::Ungraded,
            trials_passed: mark.trials_passed,
            trials: self.trials(),
            error: &mark.error,
            unmet_goals: &mark.unmet,
        });
        let ignored = self.ignored.iter().map(|(file, why)| Ignored { file, reason: why.code() });
        let notes = Notes {
            format: FORMAT,
            exercise: self.exercise.title(self.language),
            submissions: submissions.collect(),
            ignored: ignored.collect(),
            csv_checksum,
        };
        serde_json::to_string_pretty(&notes).expect("every key is a string") + "\n"
    }

    /// `notes.csv`. Counts have their own columns, since a spreadsheet takes `3/20` for a date.
    pub fn to_csv(&self) -> Vec<u8> {
        let heading = [
            key!("column-file"),
            key!("column-result"),
            key!("column-passed"),
            key!("column-worlds"),
            key!("column-fault"),
            key!("column-line"),
        ];
        let graded = self.marks.iter().map(|(file, mark)| {
            let passed = match mark.standing {
                Standing::Ungraded => String::new(),
                _ => mark.trials_passed.to_string(),
            };
            let (trials, comment) = (self.trials().to_string(), mark.comment(self.language));
            let line = mark.line().map(|line| line.to_string()).unwrap_or_default();
            [file.clone(), self.result(mark), passed, trials, comment, line]
        });
        let ignored = self.worth_a_look().map(|(file, reason)| {
            let (result, none) = (self.say(key!("result-ignored")), String::new);
            [file.clone(), result, none(), none(), reason.text(self.language), none()]
        });
        let rows = [heading.map(|key| self.say(key))].into_iter().chain(graded).chain(ignored);
        spreadsheet::csv(rows.map(Vec::from), QuoteStyle::Necessary)
    }
}
