//! `notes.json` and `notes.csv`, and the wording of a row.

use bambin_messages::{key, message, printable};
use serde::Serialize;
use serde_json::Value;

use super::Class;
use super::folder::Ignored;
use super::mark::{Mark, Standing};
use crate::files;
use crate::json::FORMAT;
use crate::messages::{language, say};

/// Without it, Excel reads the accents as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Serialize)]
struct Notes<'a> {
    format: u32,
    exercise: &'a str,
    submissions: Vec<Submission<'a>>,
    ignored: &'a [Ignored],
    /// Tells the next run whether the teacher has edited `notes.csv`.
    csv_checksum: String,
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

pub fn json(class: &Class<'_>, csv: &[u8]) -> Vec<u8> {
    let submissions = class.marks.iter().map(|mark| Submission {
        file: &mark.file,
        passed: mark.standing == Standing::Passed,
        graded: mark.standing != Standing::Ungraded,
        trials_passed: mark.trials_passed,
        trials: class.trials(),
        error: &mark.error,
        unmet_goals: &mark.unmet,
    });
    let exercise = class.exercise.title(language());
    let notes = Notes {
        format: FORMAT,
        exercise,
        submissions: submissions.collect(),
        ignored: &class.ignored,
        csv_checksum: files::checksum(csv),
    };
    (serde_json::to_string_pretty(&notes).expect("every key is a string") + "\n").into_bytes()
}

/// Counts have their own columns, since a spreadsheet takes `3/20` for a date.
pub fn csv(class: &Class<'_>) -> Vec<u8> {
    let heading = [
        key!("column-file"),
        key!("column-result"),
        key!("column-passed"),
        key!("column-worlds"),
        key!("column-fault"),
        key!("column-line"),
    ];
    let graded = class.marks.iter().map(|mark| {
        let passed = if mark.standing == Standing::Ungraded {
            String::new()
        } else {
            mark.trials_passed.to_string()
        };
        let line = mark.line().map(|line| line.to_string()).unwrap_or_default();
        [mark.file.clone(), result(mark), passed, class.trials().to_string(), comment(mark), line]
    });
    let ignored = class.ignored.iter().filter(|file| !file.is_litter()).map(|file| {
        [
            file.file.clone(),
            say(message!("result-ignored")),
            String::new(),
            String::new(),
            file.explanation(),
            String::new(),
        ]
    });
    let mut format = csv::WriterBuilder::new();
    let mut table = format
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [heading.map(say)].into_iter().chain(graded).chain(ignored) {
        table.write_record(row.iter().map(|cell| inert(cell))).expect("memory takes any row");
    }
    table.into_inner().expect("memory takes any row")
}

/// A spreadsheet would run a cell that starts like a formula, even one that begins after a comma
/// when it splits the line there.
fn inert(cell: &str) -> String {
    let cell = printable(cell).replace(['\n', '\t'], " ");
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';']).map(guarded).collect()
}

pub fn result(mark: &Mark) -> String {
    say(match mark.standing {
        Standing::Passed => key!("result-passed"),
        Standing::Failed if mark.trials_passed > 0 => key!("result-partial"),
        Standing::Failed => key!("result-failed"),
        Standing::Ungraded => key!("result-ungraded"),
    })
}

fn is_blank(mark: &Mark) -> bool {
    mark.standing == Standing::Failed
        && mark.code.as_ref().is_some_and(|code| code.trim().is_empty())
}

/// What went wrong, in one line.
pub fn comment(mark: &Mark) -> String {
    match (mark.error_part("message"), mark.unmet.first()) {
        _ if is_blank(mark) => say(message!("fault-empty")),
        (Some(message), _) if mark.standing == Standing::Ungraded && mark.drawn.is_some() => {
            say(message!("fault-exercise", message))
        }
        (Some(message), _) => message.to_owned(),
        (None, Some(goal)) => say(message!("fault-goal", goal = goal.as_str())),
        (None, None) => String::new(),
    }
}

/// As [`comment`], without the details that would keep two pupils' faults apart.
pub fn kind_of_fault(mark: &Mark) -> String {
    say(match mark.error_part("code") {
        _ if is_blank(mark) => key!("fault-empty"),
        _ if mark.code.is_none() => key!("fault-unreadable"),
        Some("syntax") => key!("fault-syntax"),
        Some("unknown-word") => key!("fault-unknown-word"),
        Some("wall") => key!("fault-wall"),
        Some("nothing-to-take") => key!("fault-nothing-to-take"),
        Some("not-in-bag") => key!("fault-not-in-bag"),
        Some("action-limit" | "time-limit" | "depth-limit") => key!("fault-endless"),
        _ => return comment(mark),
    })
}
