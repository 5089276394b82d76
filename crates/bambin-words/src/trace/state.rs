use bambin_messages::message;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Detail, DetailKind, Trace, Variable};
use crate::{Language, Span};

/// The variables and the words in progress at one point of a run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct State<'a> {
    /// The variables in sight: the global ones, then those of the innermost word.
    pub variables: Vec<VariableState<'a>>,
    /// The calls and the turns in progress, the outermost first. Each has a
    /// [`heading`](Detail::heading).
    pub calls: Vec<&'a Detail>,
    /// Whether the details had stopped by this point, so that some of it is not known.
    pub is_cut: bool,
}

/// A variable in a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct VariableState<'a> {
    /// The variable, with its value at that point.
    pub variable: &'a Variable,
    /// The rank of the detail that gave it this value.
    pub since: usize,
}

impl<'a> State<'a> {
    /// At most `most` variables, in order. Those that got their value after the first `seen`
    /// details are kept first, and then the innermost.
    pub fn brief_variables(&self, most: usize, seen: usize) -> Vec<VariableState<'a>> {
        let mut ranks = Vec::from_iter((0..self.variables.len()).rev());
        ranks.sort_by_key(|rank| self.variables[*rank].since < seen);
        ranks.truncate(most);
        ranks.sort_unstable();
        ranks.into_iter().map(|rank| self.variables[rank]).collect()
    }

    /// The heading and the form of each call. Between the `outer` first and the `inner` last, one
    /// line counts the others.
    pub fn brief_calls(
        &self,
        outer: usize,
        inner: usize,
        language: Language,
    ) -> Vec<(String, Option<&'a Span>)> {
        let line = |call: &&'a Detail| Some((call.heading(language)?, call.span.as_ref()));
        let count = self.calls.len().saturating_sub(outer).saturating_sub(inner);
        if count < 2 {
            return self.calls.iter().filter_map(line).collect();
        }
        let others = (message!("detail-more-calls", count).text(language), None);
        let first = self.calls[..outer].iter().filter_map(line).chain([others]);
        first.chain(self.calls[outer + count..].iter().filter_map(line)).collect()
    }
}

impl Trace {
    /// The state once `count` of the [`details`](Self::details) have happened.
    ///
    /// ```
    /// let mut bambin = bambin::Interpreter::builder().explain().build();
    /// bambin.run("(variable n 0) (repeter 3 (augmenter n))")?;
    /// let trace = bambin.take_trace();
    /// assert_eq!(trace.state(5).variables[0].variable.value, "2");
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn state(&self, count: usize) -> State<'_> {
        self.state_with_values(count, count)
    }

    /// What is in sight after `count` details, with its values after `values` of them.
    pub(super) fn state_with_values(&self, count: usize, values: usize) -> State<'_> {
        let details = self.details();
        let last = count.min(details.len()).checked_sub(1);
        let innermost =
            last.and_then(|at| if details[at].opens() { Some(at) } else { details[at].within });
        let (mut calls, mut locals, mut is_in_sight) = (Vec::new(), Vec::new(), true);
        for at in std::iter::successors(innermost, |at| details[*at].within) {
            let detail = &details[at];
            if is_in_sight {
                locals.extend(
                    detail.variables().rev().map(|it| VariableState { variable: it, since: at }),
                );
            }
            is_in_sight &= !matches!(detail.kind, DetailKind::Called { .. });
            if !matches!(detail.kind, DetailKind::Defined { .. }) {
                calls.push(detail);
            }
        }
        calls.reverse();
        let variables = in_sight(&details[..values.min(details.len())], locals);
        State { variables, calls, is_cut: self.is_cut() && values >= details.len() }
    }
}

/// The globals that no local hides, then the `locals`, which come innermost first.
fn in_sight<'a>(
    details: &'a [Detail],
    mut locals: Vec<VariableState<'a>>,
) -> Vec<VariableState<'a>> {
    let mut names = FxHashSet::default();
    locals.retain(|local| names.insert(&*local.variable.name));
    let mut locals: IndexMap<usize, VariableState, FxBuildHasher> =
        locals.into_iter().rev().map(|local| (local.variable.id, local)).collect();
    let mut globals = IndexMap::<_, _, FxBuildHasher>::default();
    for (since, detail) in details.iter().enumerate() {
        for variable in detail.variables() {
            if variable.is_global {
                globals.insert(variable.id, VariableState { variable, since });
            } else if let Some(local) = locals.get_mut(&variable.id)
                // A call only lists again the outer variables that it uses.
                && (local.variable.value != variable.value
                    || !matches!(detail.kind, DetailKind::Called { .. }))
            {
                *local = VariableState { variable, since };
            }
        }
    }
    let globals = globals.into_values().filter(|global| !names.contains(&*global.variable.name));
    globals.chain(locals.into_values()).collect()
}
