//! What is kept of one program's verdict.

use bambin::exercise::{Checker, Report, Run, Trial};
use bambin::{Error, Language, Source, draw};
use bambin_messages::{key, message};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::names::beginning;

/// The film of a longer run stops here, which keeps the page light.
const MOST_EVENTS: usize = 400;
const LONGEST_OUTPUT: usize = 2_000;
/// A page shows no more of a program, in characters.
const LONGEST_CODE: usize = 50_000;

/// How a program stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It meets every goal in every world, and breaks no rule.
    Passed,
    /// It does not.
    #[default]
    Failed,
    /// Through no fault of the pupil's: the exercise or the marking broke.
    Ungraded,
}

/// The verdict on one program, with all that a report shows of it.
///
/// It serialises so that another process may work it out. That form is not a stored format.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Mark {
    pub(crate) code: Option<String>,
    pub(crate) standing: Standing,
    pub(crate) score: f64,
    pub(crate) trials_passed: usize,
    /// The first unseen world in which it fails.
    pub(crate) failed_unseen: Option<u64>,
    /// The first error met, as in `--json`, or null.
    pub(crate) error: Value,
    /// The goals that were not always met.
    pub(crate) unmet: Vec<String>,
    /// The error to show, drawn with its line.
    pub(crate) drawn: Option<String>,
    pub(crate) failure: Option<FailedTrial>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FailedTrial {
    pub(crate) seed: u64,
    pub(crate) goals: Vec<(bool, String)>,
    /// SVG pictures: the run, the end, and the expected end if there is one.
    pub(crate) pictures: Vec<String>,
    pub(crate) is_cut: bool,
    pub(crate) output: String,
}

impl Mark {
    /// The mark of a program that was not tried. `error` serialises as an [`Error`] does.
    pub fn without_trial(standing: Standing, error: &impl Serialize) -> Self {
        Self { standing, error: json!(error), ..Self::default() }
    }

    /// The same mark, with the text to show.
    #[must_use]
    pub fn with_code(self, program: &Source) -> Self {
        Self { code: Some(beginning(program.text(), LONGEST_CODE)), ..self }
    }

    /// How the program stands.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// From 0 to 1: the share of goals met over all trials, halved if a rule is broken. A trial
    /// that ends in an error meets none.
    pub fn score(&self) -> f64 {
        self.score
    }

    pub(crate) fn of(checker: &mut Checker, program: &Source, language: Language) -> Self {
        let judged = checker.check(program).and_then(|report| {
            let run = report.first_failure().map(|trial| checker.replay(program, trial.seed));
            Ok(Self::of_report(&report, run.transpose()?, language))
        });
        let mark = judged.unwrap_or_else(|mistake| Self {
            drawn: Some(mistake.draw(false)),
            ..Self::without_trial(Standing::Ungraded, &mistake)
        });
        mark.with_code(program)
    }

    fn of_report(report: &Report, run: Option<Run>, language: Language) -> Self {
        let shown = report.error.as_ref().or(run.as_ref().and_then(|run| run.trial.error.as_ref()));
        let unmet = report.goals().into_iter().filter(|goal| !goal.met);
        Self {
            standing: if report.passed { Standing::Passed } else { Standing::Failed },
            score: score(report),
            trials_passed: report.trials_passed(),
            error: json!(report.first_error()),
            unmet: unmet.map(|goal| goal.text).collect(),
            drawn: shown.map(|error: &Error| error.draw(false)),
            failure: run.map(|run| FailedTrial::of(&run, language)),
            ..Self::default()
        }
    }

    /// The line at fault, if it is in the pupil's file.
    pub(crate) fn line(&self) -> Option<u64> {
        self.error["line"]
            .as_u64()
            .filter(|_| self.standing == Standing::Failed && self.code.is_some())
    }

    fn is_blank(&self) -> bool {
        self.standing == Standing::Failed
            && self.code.as_ref().is_some_and(|code| code.trim().is_empty())
    }

    /// What went wrong, in one line.
    pub(crate) fn comment(&self, language: Language) -> String {
        let comment = match (self.error["message"].as_str(), self.unmet.first()) {
            _ if self.is_blank() => message!("fault-empty"),
            (Some(message), _) if self.standing == Standing::Ungraded && self.drawn.is_some() => {
                message!("fault-exercise", message)
            }
            (Some(message), _) => return message.to_owned(),
            (None, Some(goal)) => message!("fault-goal", goal = goal.as_str()),
            (None, None) => return String::new(),
        };
        comment.text(language)
    }

    /// As [`comment`](Self::comment), without the details that would keep two pupils' faults apart.
    pub(crate) fn kind_of_fault(&self, language: Language) -> String {
        let kind = match self.error["code"].as_str() {
            _ if self.is_blank() => key!("fault-empty"),
            _ if self.code.is_none() => key!("fault-unreadable"),
            Some("syntax") => key!("fault-syntax"),
            Some("unknown-word") => key!("fault-unknown-word"),
            Some("wall") => key!("fault-wall"),
            Some("nothing-to-take") => key!("fault-nothing-to-take"),
            Some("not-in-bag") => key!("fault-not-in-bag"),
            Some("action-limit" | "time-limit" | "depth-limit") => key!("fault-endless"),
            _ => return self.comment(language),
        };
        kind.text(language)
    }
}

fn score(report: &Report) -> f64 {
    let goals = |trial: &Trial| trial.goals.len();
    let met =
        |trial: &Trial| trial.goals.iter().filter(|it| it.met && trial.error.is_none()).count();
    let [met, goals] = [met, goals].map(|count| report.trials.iter().map(count).sum::<usize>());
    let share = met as f64 / goals.max(1) as f64;
    if report.error.is_some() { share / 2.0 } else { share }
}

impl FailedTrial {
    fn of(run: &Run, language: Language) -> Self {
        let film =
            draw::animated_svg(run.trace.start(), run.trace.events().take(MOST_EVENTS), language);
        let stills =
            [&run.end].into_iter().chain(&run.expected).map(|world| draw::svg(world, language));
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
