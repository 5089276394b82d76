//! Finds a calculation that the copy would keep as code, although the pupil's answer is compared with it.
//!
//! It follows the values through the variables and the procedures, whatever the order of the code.

use std::collections::{BTreeMap, BTreeSet};

use bambin_messages::without_accents;

use super::flow::{Flow, Origin, counts, is_among, is_constant, is_lookup_word};
use super::scopes::{WALKERS, choices, defined_by, name_of, tests};
use super::usage::{Names, SETTERS, changed_names, forms_of, is_draw, names_in, scope};
use crate::Id;
use crate::exercise::calls;
use crate::exercise::clause::split;
use crate::runtime::Definition;
use crate::stack::with_room;
use crate::syntax::Syntax;

/// The words that read what the program has worked out.
pub(super) const ANSWERS: [&str; 4] = [calls::WORD, "a-ecrit?", "sortie", "lignes-ecrites"];

/// A name, with the place of the top-level form that binds it unless it is global.
type Variable = (Option<usize>, String);

#[derive(Default)]
struct Search<'a> {
    /// The built-in words that see the world or the pupil's run.
    observers: Names,
    variables: BTreeMap<Variable, Flow<'a>>,
    /// By its place: the parameters of a procedure, and what it gives.
    procedures: BTreeMap<usize, (Vec<Variable>, Flow<'a>)>,
    /// The data that the pupil's words are given.
    inputs: BTreeSet<Origin>,
    /// The place of the top-level form that is visited, and the global names that it uses.
    owner: (usize, Names),
    /// The procedures round the form that is visited, with their names.
    open: Vec<(usize, Option<String>)>,
    /// Whether it is known where each value comes from.
    is_settled: bool,
    found: Option<&'a str>,
}

/// `code` holds the goals and the globals that they need.
pub(super) fn formula_in(code: &str, observers: &Names) -> Option<String> {
    let forms = forms_of(code);
    let globals = |form: &Syntax| names_in(form.span.text()).into_iter().chain(defined_by(form));
    let owners = Vec::from_iter(forms.iter().map(|it| (place(it), globals(it).collect())));
    let mut search = Search { observers: observers.clone(), ..Search::default() };
    // One pass finds which names are variables, and the next ones where their values come from.
    visit_all(&mut search, &forms, &owners);
    let variables = search.variables.into_keys().map(|it| (it, Flow::default())).collect();
    search = Search { observers: search.observers, variables, ..Search::default() };
    while visit_all(&mut search, &forms, &owners) {}
    // Until then, a loop's test could be taken for a formula.
    let results = search.procedures.values_mut().map(|it| &mut it.1);
    search.variables.values_mut().chain(results).for_each(|flow| flow.formula = None);
    (search.found, search.is_settled) = (None, true);
    while visit_all(&mut search, &forms, &owners) {}
    search.found.map(str::to_owned)
}

/// Whether it has learnt anything.
fn visit_all<'a>(search: &mut Search<'a>, forms: &'a [Syntax], owners: &[(usize, Names)]) -> bool {
    let before = (search.variables.clone(), search.procedures.clone(), search.inputs.len());
    for (form, owner) in forms.iter().zip(owners) {
        search.owner = owner.clone();
        search.flow(form);
    }
    (&before.0, &before.1, before.2) != (&search.variables, &search.procedures, search.inputs.len())
}

impl<'a> Search<'a> {
    fn variable(&self, name: String) -> Variable {
        ((!self.owner.1.contains(&name)).then_some(self.owner.0), name)
    }

    fn assign(&mut self, variable: Variable, flow: &Flow<'a>) {
        let own = self.variables.entry(variable).or_default();
        *own = std::mem::take(own).join(flow);
    }

    fn bind(&mut self, name: &Syntax, flow: &Flow<'a>) {
        name_of(name).into_iter().for_each(|name| self.assign(self.variable(name), flow));
    }

    fn flows(&mut self, forms: impl IntoIterator<Item = &'a Syntax>) -> Vec<Flow<'a>> {
        forms.into_iter().map(|form| with_room(|| self.flow(form))).collect()
    }

    fn last(&mut self, forms: impl IntoIterator<Item = &'a Syntax>) -> Flow<'a> {
        self.flows(forms).pop().unwrap_or_default()
    }

    fn flow(&mut self, form: &'a Syntax) -> Flow<'a> {
        if let Some(name) = name_of(form) {
            return self
                .variables
                .get(&self.variable(name.clone()))
                .cloned()
                .unwrap_or(Flow::of(name));
        }
        let Some([first, operands @ ..]) = form.items().filter(|_| !is_constant(form)) else {
            return Flow::of(place(form));
        };
        if let Some(flow) = self.binding_form(form) {
            return flow;
        }
        if let Some(choices) = choices(form) {
            return self.choice(form, &choices);
        }
        match (name_of(first).and_then(|it| Id::of(&it)), operands) {
            (Some(id), [name, values @ ..]) if SETTERS.contains(&id) => {
                let mut flow = self.last(values);
                let is_sum = matches!(id, Id::AUGMENTER | Id::DIMINUER);
                if is_sum && !flow.data.is_empty() && !values.iter().all(is_constant) {
                    flow.formula = Some(form.span.text());
                }
                self.bind(name, &flow);
                Flow::default()
            }
            (Some(Id::RENVOYER), _) => {
                let flow = self.last(operands);
                self.open.clone().iter().for_each(|(procedure, _)| self.give(*procedure, &flow));
                flow
            }
            (Some(id), _) if id.word().is_syntax() => self.last(operands),
            _ => self.call(form, first, operands),
        }
    }

    fn binding_form(&mut self, form: &'a Syntax) -> Option<Flow<'a>> {
        let definition = Definition::of(form);
        let name =
            definition.as_ref().and_then(Definition::name).map(|it| without_accents(it.text()));
        if let (Some(definition), Some(name)) = (definition, name) {
            let flow = match scope(form) {
                Some((parameters, _, body)) => self.procedure(form, Some(&name), &parameters, body),
                None if definition.is_procedure() => {
                    self.procedure(form, Some(&name), &[], Vec::from_iter(definition.body))
                }
                None => self.last(definition.body),
            };
            self.assign(self.variable(name), &flow);
            return Some(Flow::default());
        }
        let ((head, operands), (names, values, body)) = (split(form)?, scope(form)?);
        let values = self.flows(values);
        let (own, variables) = names.split_at(names.len() - values.len());
        variables.iter().zip(&values).for_each(|(name, flow)| self.bind(name, flow));
        Some(match (Id::of(&head)?, own, operands) {
            (Id::LAMBDA, ..) => self.procedure(form, None, own, body),
            (Id::DO, _, [clauses, end, body @ ..]) => {
                for clause in clauses.items()? {
                    if let [name, _, next] = clause.items()? {
                        let flow = self.last([next]);
                        self.bind(name, &flow);
                    }
                }
                self.last(body.iter().chain(end.items()?))
            }
            (_, [name], _) => {
                let flow = self.procedure(form, name_of(name).as_deref(), variables, body);
                self.bind(name, &flow);
                self.procedures[&place(form)].1.clone()
            }
            _ => self.last(body),
        })
    }

    fn procedure(
        &mut self,
        form: &Syntax,
        name: Option<&str>,
        parameters: &[&Syntax],
        body: Vec<&'a Syntax>,
    ) -> Flow<'a> {
        parameters.iter().for_each(|name| self.bind(name, &Flow::default()));
        let variables = parameters.iter().filter_map(|it| name_of(it)).map(|it| self.variable(it));
        self.procedures.entry(place(form)).or_default().0 = Vec::from_iter(variables);
        self.open.push((place(form), name.map(str::to_owned)));
        let flow = self.last(body);
        self.open.pop();
        self.give(place(form), &flow);
        Flow { procedures: [place(form)].into(), ..Flow::default() }
    }

    fn give(&mut self, procedure: usize, flow: &Flow<'a>) {
        let given = &mut self.procedures.entry(procedure).or_default().1;
        *given = std::mem::take(given).join(flow);
    }

    /// A calculation that chooses how to judge the answer is a formula. One that ends a loop is not.
    fn choice(&mut self, whole: &'a Syntax, forms: &[&'a Syntax]) -> Flow<'a> {
        let flows = self.flows(forms.iter().copied());
        let goes_on = |form: &Syntax| {
            let names = names_in(form.span.text());
            self.open.iter().filter_map(|it| it.1.as_ref()).any(|name| names.contains(name))
        };
        let judgements = flows.iter().zip(forms).filter(|it| it.0.is_answer && !goes_on(it.1));
        let (count, mut flow) = (judgements.count(), Flow::joined(&flows));
        let tests = BTreeSet::from_iter(tests(whole).into_iter().map(place));
        let deciding = flows.iter().zip(forms).filter(|it| tests.contains(&place(it.1)));
        let formula = deciding.filter_map(|it| it.0.formula).next();
        self.found = self.found.or(formula.filter(|_| count > 1));
        // What it assigns depends on the test, as the greatest item so far does.
        if formula.is_some() && !flow.is_answer {
            for name in changed_names(whole.span.text(), false).unwrap_or_default() {
                self.assign(self.variable(name), &Flow { formula, ..Flow::default() });
            }
        }
        flow.formula = flow.formula.filter(|_| !flow.is_answer);
        flow
    }

    fn call(&mut self, form: &'a Syntax, callee: &'a Syntax, operands: &'a [Syntax]) -> Flow<'a> {
        let (head, value) = (name_of(callee).unwrap_or_default(), self.last([callee]));
        if let (true, [callee, lists @ ..]) = (value.procedures.is_empty(), operands)
            && (head == "apply" || is_among(WALKERS, &head))
        {
            return self.call(form, callee, lists);
        }
        let flows = self.flows(operands);
        // A macro that asks for the answer may compare it with any of its operands.
        if head == "a-ecrit?" || value.is_answer {
            self.found = self.found.or(Flow::joined(&flows).formula);
        }
        if !value.procedures.is_empty() || value.data.is_empty() {
            let is_helper = callee.name().is_some();
            let results = value.procedures.iter().map(|it| self.enter(*it, &flows, is_helper));
            let flow = Flow::joined(&Vec::from_iter(results));
            return Flow { is_answer: flow.is_answer || value.is_answer, ..flow };
        }
        if head == calls::WORD {
            operands.iter().for_each(|name| self.borrow(name));
            self.inputs.append(&mut Flow::joined(&flows).data);
        }
        if self.observers.contains(&head) {
            return Flow { is_answer: ANSWERS.contains(&&*head), ..Flow::default() };
        }
        self.built_in(form, &head, operands, &flows)
    }

    /// A variable that holds an answer, or a value of the world's, is data once it serves as an input.
    fn borrow(&mut self, operand: &Syntax) {
        let variable = name_of(operand).map(|name| self.variable(name));
        if let Some(variable) = variable.filter(|it| {
            self.is_settled && self.variables.get(it).is_some_and(|it| it.data.is_empty())
        }) {
            self.assign(variable, &Flow::of(place(operand)));
        }
    }

    fn built_in(
        &mut self,
        form: &'a Syntax,
        head: &str,
        operands: &[Syntax],
        flows: &[Flow<'a>],
    ) -> Flow<'a> {
        // What is also done to the answer, such as sorting it, only serves to compare.
        let word = |rank: usize| split(&operands[rank]).map(|it| it.0);
        for (rank, own) in flows.iter().enumerate().filter(|_| !is_lookup_word(head)) {
            let is_alike = |other: usize| word(rank).is_some() && word(rank) == word(other);
            let meets = |(other, flow): (usize, &Flow<'_>)| {
                other != rank && flow.is_answer && !is_alike(other)
            };
            self.found = self.found.or(own.formula.filter(|_| flows.iter().enumerate().any(meets)));
        }
        // The tables of the copy are looked up by the inputs.
        if head == Id::ASSOC.name() {
            self.inputs.extend(flows.iter().take(1).flat_map(|key| key.data.clone()));
        }
        if let Some(flow) = Flow::fetched(head, flows) {
            return flow;
        }
        if head == "iota" {
            return Flow::of(place(form));
        }
        // As `fold` or `sort` does, it may call a procedure on any of its other operands.
        let mut flow = Flow::joined(flows);
        for procedure in std::mem::take(&mut flow.procedures) {
            let each = vec![flow.clone(); self.procedures[&procedure].0.len()];
            flow = flow.join(&self.enter(procedure, &each, false));
        }
        let is_data = flows.iter().all(|it| !it.data.is_empty() || !it.procedures.is_empty());
        flow.data.retain(|_| is_data);
        // `(+ 1 (hasard 9))` makes an input, and `(expt 10 -6)` is only a number.
        let draws = names_in(form.span.text()).iter().any(|it| is_draw(it));
        let only_counts = flow.formula.is_none() && counts(head, operands);
        let is_formula = is_data && !draws && !only_counts && !operands.iter().all(is_constant);
        Flow { formula: is_formula.then(|| form.span.text()), ..flow }
    }

    /// What a procedure of the author's gives. A helper that is handed the answer and the expected
    /// value may calculate on both, as it does to allow for rounding.
    fn enter(&mut self, procedure: usize, arguments: &[Flow<'a>], is_helper: bool) -> Flow<'a> {
        let compares = is_helper && arguments.iter().any(|it| it.is_answer);
        for (variable, flow) in self.procedures[&procedure].0.clone().into_iter().zip(arguments) {
            let is_expected = compares && !flow.overlaps(&self.inputs) && flow.formula.is_none();
            let data = if is_expected { BTreeSet::new() } else { flow.data.clone() };
            self.assign(variable, &Flow { data, ..flow.clone() });
        }
        self.procedures[&procedure].1.clone()
    }
}

fn place(form: &Syntax) -> usize {
    form.span.bytes().start
}
