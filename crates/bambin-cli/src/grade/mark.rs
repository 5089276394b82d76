//! What is kept of one program's verdict. It crosses from a worker as JSON.

use bambin::exercise::{Checker, Report, Run};
use bambin::{Error, Source, draw};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::messages::language;

/// The film of a longer run stops here, which keeps the page light.
const MOST_EVENTS: usize = 400;
const LONGEST_OUTPUT: usize = 2_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Passed,
    #[default]
    Failed,
    /// Through no fault of the pupil's: the exercise or the worker broke.
    Ungraded,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Mark {
    pub file: String,
    pub code: Option<String>,
    pub standing: Standing,
    pub trials_passed: usize,
    /// The first error met, as in `--json`, or null.
    pub error: Value,
    /// The goals that were not always met.
    pub unmet: Vec<String>,
    /// The error to show, drawn with its line.
    pub drawn: Option<String>,
    pub failure: Option<FailedTrial>,
}

#[derive(Serialize, Deserialize)]
pub struct FailedTrial {
    pub seed: u64,
    pub goals: Vec<(bool, String)>,
    /// SVG pictures: the run, the end, and the expected end if there is one.
    pub pictures: Vec<String>,
    pub is_cut: bool,
    pub output: String,
}

impl Mark {
    pub fn without_trial(standing: Standing, error: &impl Serialize) -> Self {
        Self { standing, error: json!(error), ..Self::default() }
    }

    pub fn of(checker: &mut Checker, program: &Source) -> Self {
        let judged = checker.check(program).and_then(|report| {
            let run = report.first_failure().map(|trial| checker.replay(program, trial.seed));
            Ok(Self::of_report(&report, run.transpose()?))
        });
        judged.unwrap_or_else(|mistake| Self {
            drawn: Some(mistake.draw(false)),
            ..Self::without_trial(Standing::Ungraded, &mistake)
        })
    }

    fn of_report(report: &Report, run: Option<Run>) -> Self {
        let shown = report.error.as_ref().or(run.as_ref().and_then(|run| run.trial.error.as_ref()));
        Self {
            standing: if report.passed { Standing::Passed } else { Standing::Failed },
            trials_passed: report.trials_passed(),
            error: json!(report.first_error()),
            unmet: report
                .goals()
                .into_iter()
                .filter(|goal| !goal.met)
                .map(|goal| goal.text)
                .collect(),
            drawn: shown.map(|error: &Error| error.draw(false)),
            failure: run.as_ref().map(FailedTrial::of),
            ..Self::default()
        }
    }

    pub fn error_part(&self, part: &str) -> Option<&str> {
        self.error[part].as_str()
    }

    /// The line at fault, if it is in the pupil's file.
    pub fn line(&self) -> Option<u64> {
        self.error["line"]
            .as_u64()
            .filter(|_| self.standing == Standing::Failed && self.code.is_some())
    }
}

impl FailedTrial {
    fn of(run: &Run) -> Self {
        let film =
            draw::animated_svg(run.trace.start(), run.trace.events().take(MOST_EVENTS), language());
        let stills =
            [&run.end].into_iter().chain(&run.expected).map(|world| draw::svg(world, language()));
        let goals = run.trial.goals.iter().map(|goal| match &goal.detail {
            Some(detail) => (goal.met, format!("{} — {detail}", goal.text)),
            None => (goal.met, goal.text.clone()),
        });
        Self {
            seed: run.trial.seed,
            goals: goals.collect(),
            pictures: [film].into_iter().chain(stills).collect(),
            is_cut: run.trace.moments().len() > MOST_EVENTS,
            output: beginning(run.trace.output(), LONGEST_OUTPUT),
        }
    }
}

/// At most `length` characters, then an ellipsis if there were more.
pub fn beginning(text: &str, length: usize) -> String {
    text.char_indices()
        .nth(length)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
