//! `--json`: one object on standard output, whatever happens.

use std::io::{self, BufWriter, Write};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde_json::{Value, json};

use crate::output;
use crate::problem::Problem;

/// The version of the answers.
pub const FORMAT: u32 = 1;

/// The command that still owes its answer.
static EXPECTED: Mutex<Option<String>> = Mutex::new(None);

pub fn expect_answer(command: &str) {
    *EXPECTED.lock().unwrap_or_else(PoisonError::into_inner) = Some(command.to_owned());
}

fn take_expectation() -> Option<String> {
    EXPECTED.try_lock().ok()?.take()
}

/// Prints the command's answer. What fails afterwards goes to standard error.
pub fn print(answer: &impl Serialize) -> Result<(), Problem> {
    take_expectation();
    let mut output = BufWriter::new(io::stdout().lock());
    let written = serde_json::to_writer(&mut output, answer).map_err(io::Error::from);
    let ended = written.and_then(|()| writeln!(output)).and_then(|()| output.flush());
    ended.map_err(output::problem)
}

/// Prints the answer of a command that could not do its job, if one is still expected.
pub fn print_failure(problems: &[Problem]) -> bool {
    let Some(command) = take_expectation() else { return false };
    let mut answer = blank_answer(&command);
    answer["format"] = json!(FORMAT);
    answer["error"] = json!(problems.iter().find(|problem| !problem.is_warning()));
    answer["diagnostics"] = json!(problems);
    print(&answer).is_ok()
}

/// The fields that a reader of that command's answers counts on.
fn blank_answer(command: &str) -> Value {
    match command {
        "run" => json!({"outcome": "error", "actions": 0, "output": "", "world": null}),
        "show" => json!({"world": null}),
        "check" => json!({"passed": false, "trials": []}),
        _ => json!({}),
    }
}
