//! What the page shows beside the board: a fine step's sentence, the variables and the calls.

use bambin::{Detail, Language, State};
use bambin_messages::printable;
use serde::Serialize;

use crate::text::{Range, range};

const MOST_VARIABLES: usize = 24;
/// Of a longer chain of calls, only so many of the outermost and of the innermost are shown.
const OUTER_CALLS: usize = 3;
const INNER_CALLS: usize = 6;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    /// What a fine step did.
    detail: Option<String>,
    variables: Vec<Variable>,
    /// The words and the loops in progress, the outermost first.
    calls: Vec<CallInProgress>,
    /// Whether the details had stopped by this step.
    cut: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variable {
    name: String,
    value: String,
    /// Whether it got this value since the step before.
    changed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallInProgress {
    text: String,
    range: Option<Range>,
}

impl Panel {
    /// `seen` is how many details had happened at the step before.
    pub fn new(state: &State, detail: Option<&Detail>, seen: usize, language: Language) -> Self {
        let variables =
            state.brief_variables(MOST_VARIABLES, seen).into_iter().map(|it| Variable {
                name: printable(&it.variable.name).into_owned(),
                value: printable(&it.variable.value).into_owned(),
                changed: it.since >= seen,
            });
        let calls = state.brief_calls(OUTER_CALLS, INNER_CALLS, language).into_iter();
        let calls = calls.map(|(text, span)| CallInProgress { text, range: span.and_then(range) });
        Self {
            detail: detail.and_then(|detail| detail.sentence(language)),
            variables: variables.collect(),
            calls: calls.collect(),
            cut: state.is_cut,
        }
    }
}
