//! Finds a calculation that the copy would keep as code, although the pupil's answer is compared with it.
//!
//! It follows the values through the variables and the procedures, whatever the order of the code.

use std::collections::{BTreeMap, BTreeSet};

use bambin_messages::without_accents;

use super::scopes::{WALKERS, choices, defined_by, name_of};
use super::usage::{Names, SETTERS, forms_of, is_draw, names_in, scope};
use crate::Id;
use crate::exercise::calls;
use crate::exercise::clause::split;
use crate::runtime::Definition;
use crate::stack::with_room;
use crate::syntax::Syntax;

/// The procedures that only fetch or gather values, besides `car`, `cadr` and their like.
const FETCHERS: &str = "list liste cons vector append values list-ref vector-ref element assoc assv \
    assq list-tail first second third last rest length longueur vector-length null? pair? empty? not pas \
    iota";

/// Those of them that take a key first, and then the values.
const KEYED: [&str; 4] = ["assoc", "assv", "assq", Id::ELEMENT.name()];

/// What a value may be. With none of these, it comes from the world.
#[derive(Clone, Default, PartialEq)]
struct Flow<'a> {
    /// It comes from what the pupil's word gave.
    is_answer: bool,
    /// It comes from the author's data alone: a name or a place, with the word that took a part of it.
    data: BTreeSet<(String, String)>,
    formula: Option<&'a str>,
    procedures: BTreeSet<usize>,
}

impl Flow<'_> {
    fn of(source: impl ToString) -> Self {
        Self { data: [(source.to_string(), String::new())].into(), ..Self::default() }
    }

    fn join(mut self, other: &Self) -> Self {
        self.is_answer |= other.is_answer;
        self.data.extend(other.data.iter().cloned());
        self.formula = self.formula.or(other.formula);
        self.procedures.extend(&other.procedures);
        self
    }
}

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
    inputs: BTreeSet<(String, String)>,
    /// The place of the top-level form that is visited, and the global names that it uses.
    owner: (usize, Names),
    /// The procedures round the form that is visited, with their names.
    open: Vec<(usize, Option<String>)>,
    found: Option<&'a str>,
}

/// `code` holds the goals and the procedures that they need.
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
    search.found = None;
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

    /// As [`Self::flow`], for the next value of a variable. Counting is no formula.
    fn step(&mut self, name: &str, form: &'a Syntax) -> Flow<'a> {
        match split(form) {
            Some((head, [own, one]))
                if matches!(&*head, "+" | "-")
                    && name_of(own).is_some_and(|it| it == name)
                    && one.span.text() == "1" =>
            {
                self.flow(own)
            }
            _ => self.last([form]),
        }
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
            return self.choice(&choices);
        }
        match (name_of(first).and_then(|it| Id::of(&it)), operands) {
            (Some(id), [name, values @ ..]) if SETTERS.contains(&id) => {
                let own = name_of(name).unwrap_or_default();
                let mut flow = values.first().map(|it| self.step(&own, it)).unwrap_or_default();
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
                        let flow = self.step(&name_of(name)?, next);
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
    fn choice(&mut self, forms: &[&'a Syntax]) -> Flow<'a> {
        let flows = self.flows(forms.iter().copied());
        let goes_on = |form: &Syntax| {
            let names = names_in(form.span.text());
            self.open.iter().filter_map(|it| it.1.as_ref()).any(|name| names.contains(name))
        };
        let judgements = flows.iter().zip(forms).filter(|it| it.0.is_answer && !goes_on(it.1));
        let (count, mut flow) = (judgements.count(), joined(&flows));
        if count > 1 {
            self.found = self.found.or(flow.formula);
        }
        flow.formula = flow.formula.filter(|_| !flow.is_answer);
        flow
    }

    fn call(&mut self, form: &'a Syntax, callee: &'a Syntax, operands: &'a [Syntax]) -> Flow<'a> {
        let (head, value) = (name_of(callee).unwrap_or_default(), self.last([callee]));
        let (is_unknown, procedures) = (value == Flow::default(), value.procedures);
        if let (true, [callee, lists @ ..]) = (procedures.is_empty(), operands)
            && (head == "apply" || WALKERS.split_whitespace().any(|it| it == head))
        {
            return self.call(form, callee, lists);
        }
        let parameters =
            procedures.first().map(|it| self.procedures[it].0.clone()).unwrap_or_default();
        let name = |rank: usize| parameters.get(rank).map_or("", |it| &it.1);
        let is_loop = self.open.iter().any(|it| procedures.contains(&it.0));
        let flows = operands.iter().enumerate();
        let flows = flows.map(|(rank, it)| self.step(if is_loop { name(rank) } else { "" }, it));
        let flows = Vec::from_iter(flows);
        if !procedures.is_empty() || is_unknown {
            return joined(&Vec::from_iter(procedures.iter().map(|it| self.enter(*it, &flows))));
        }
        let mut flow = joined(&flows);
        if head == calls::WORD {
            self.inputs.append(&mut flow.data);
            return Flow { is_answer: true, ..Flow::default() };
        }
        if head == "a-ecrit?" {
            self.found = self.found.or(flow.formula);
        }
        if self.observers.contains(&head) {
            return Flow::default();
        }
        let is_part = head.strip_prefix('c').and_then(|it| it.strip_suffix('r'));
        let is_part = is_part.is_some_and(|it| it.chars().all(|it| matches!(it, 'a' | 'd')));
        if is_part || FETCHERS.split_whitespace().any(|it| it == head) {
            // The tables of the copy are looked up by the inputs.
            if head == Id::ASSOC.name() {
                self.inputs.extend(flows.iter().take(1).flat_map(|key| key.data.clone()));
            }
            return fetched(&head, is_part, &flows);
        }
        for (rank, own) in flows.iter().enumerate() {
            let is_met = flows.iter().enumerate().any(|it| it.0 != rank && it.1.is_answer);
            self.found = self.found.or(own.formula.filter(|_| is_met));
        }
        // As `fold` or `sort` does, it may call a procedure on any of its other operands.
        for procedure in std::mem::take(&mut flow.procedures) {
            let each = vec![flow.clone(); self.procedures[&procedure].0.len()];
            flow = flow.join(&self.enter(procedure, &each));
        }
        let is_data = flows.iter().all(|it| !it.data.is_empty() || !it.procedures.is_empty());
        flow.data.retain(|_| is_data);
        // `(+ 1 (hasard 9))` makes an input, and `(expt 10 -6)` is only a number.
        let draws = names_in(form.span.text()).iter().any(|it| is_draw(it));
        let is_formula = is_data && !draws && !operands.iter().all(is_constant);
        flow.formula = is_formula.then(|| form.span.text());
        flow
    }

    /// What a procedure of the author's gives. One that is handed the answer and the expected value
    /// may calculate on both, as it does to allow for rounding.
    fn enter(&mut self, procedure: usize, arguments: &[Flow<'a>]) -> Flow<'a> {
        let has_answer = arguments.iter().any(|it| it.is_answer);
        for (variable, flow) in self.procedures[&procedure].0.clone().into_iter().zip(arguments) {
            let is_input = flow.data.iter().any(|(source, part)| {
                let overlaps =
                    |other: &String| part == other || part.is_empty() || other.is_empty();
                self.inputs.iter().any(|it| it.0 == *source && overlaps(&it.1))
            });
            let is_expected = has_answer && !is_input && flow.formula.is_none();
            let data = if is_expected { BTreeSet::new() } else { flow.data.clone() };
            self.assign(variable, &Flow { data, ..flow.clone() });
        }
        self.procedures[&procedure].1.clone()
    }
}

/// What one of the [`FETCHERS`] gives, or a word such as `cadr`.
fn fetched<'a>(head: &str, is_part: bool, operands: &[Flow<'a>]) -> Flow<'a> {
    let mut flow = joined(operands);
    if KEYED.contains(&head) || head.ends_with("-ref") {
        let holder = if KEYED.contains(&head) { operands.last() } else { operands.first() };
        flow.data = holder.map(|it| it.data.clone()).unwrap_or_default();
    }
    if head != Id::CDR.name() && (is_part || ["first", "second", "third"].contains(&head)) {
        flow.data = flow.data.into_iter().map(|(source, _)| (source, head.to_owned())).collect();
    }
    flow
}

fn joined<'a>(flows: &[Flow<'a>]) -> Flow<'a> {
    flows.iter().fold(Flow::default(), Flow::join)
}

fn is_constant(form: &Syntax) -> bool {
    match split(form) {
        Some((head, operands)) if head == Id::LIST.name() => {
            operands.iter().all(|it| with_room(|| is_constant(it)))
        }
        Some((head, _)) => head == Id::QUOTE.name(),
        None => form.name().is_none() && form.items().is_none(),
    }
}

fn place(form: &Syntax) -> usize {
    form.span.bytes().start
}
