//! Where a special form binds variables, and what gives them their values.

use bambin_messages::without_accents;

use super::flow::is_among;
use super::usage::{Names, SETTERS, scope};
use crate::Id;
use crate::exercise::clause::{operands_of, split};
use crate::runtime::Definition;
use crate::syntax::Syntax;

/// The procedures that call their first operand on the items of the others.
pub(super) const WALKERS: &str = "map for-each every any some andmap ormap notany notevery filter \
    remove remove-if remove-if-not find find-if count count-if append-map filter-map";

/// The special forms that choose among their operands.
const CHOICES: [Id; 6] = [Id::SI, Id::IF, Id::ET, Id::AND, Id::OU, Id::OR];

/// The special forms that run their operands in order.
const SEQUENCES: [Id; 5] = [Id::FAIRE, Id::BEGIN, Id::WHEN, Id::UNLESS, Id::RENVOYER];

/// Those that run them again and again.
const LOOPS: [Id; 3] = [Id::REPETER, Id::TANT_QUE, Id::JUSQU_A];

/// A variable, and the form that gives its value, its first value or its list.
pub(super) type Binding<'a> = (&'a Syntax, &'a Syntax);

#[derive(Clone)]
pub(super) enum Binder<'a> {
    /// The text does not show the values of these variables.
    Unknown(Names),
    Let(Vec<Binding<'a>>),
    /// As in `(every (lambda (k) …) list)`. A loop with no variable has none.
    Walk(Vec<Binding<'a>>),
    /// The form of each variable is its whole clause.
    Do {
        clauses: Vec<Binding<'a>>,
        test: &'a Syntax,
    },
}

impl<'a> Binder<'a> {
    pub(super) fn bindings(&self) -> &[Binding<'a>] {
        match self {
            Self::Unknown(_) => &[],
            Self::Let(all) | Self::Walk(all) | Self::Do { clauses: all, .. } => all,
        }
    }

    pub(super) fn names(&self) -> Names {
        match self {
            Self::Unknown(names) => names.clone(),
            _ => self.bindings().iter().filter_map(|it| name_of(it.0)).collect(),
        }
    }
}

/// A binder holds for the parts that follow it.
pub(super) enum Part<'a> {
    Code(&'a Syntax),
    Binder(Binder<'a>),
}

/// The parts of a special form or of a walk, if it is known here.
pub(super) fn parts(form: &Syntax) -> Option<Vec<Part<'_>>> {
    let (head, operands) = split(form)?;
    if is_among(WALKERS, &head) {
        let (procedure, lists) = operands.split_first()?;
        let (header, forms) = operands_of(procedure, Id::LAMBDA.name())?.split_first()?;
        return bound(Binder::Walk, header.items()?, lists.iter().collect(), forms);
    }
    if let Some(choices) = choices(form) {
        return Some(code(choices));
    }
    match (Id::of(&head)?, operands) {
        (id, _) if SEQUENCES.contains(&id) => Some(body(operands)),
        (id, _) if LOOPS.contains(&id) => bound(Binder::Walk, [], Vec::new(), operands),
        (id, [_, values @ ..]) if SETTERS.contains(&id) => Some(code(values)),
        (Id::DEFINE | Id::VARIABLE, [name, value]) if name.name().is_some() => Some(code([value])),
        (Id::POUR_CHAQUE, [name, list, forms @ ..]) => {
            bound(Binder::Walk, [name], vec![list], forms)
        }
        (Id::LET, [bindings, forms @ ..]) if bindings.name().is_none() => {
            let (names, values, _) = scope(form)?;
            bound(Binder::Let, names, values, forms)
        }
        (Id::LET_STAR, [_, forms @ ..]) => {
            let (names, values, _) = scope(form)?;
            let each = names.into_iter().zip(values);
            let each = each.map(|(name, value)| bound(Binder::Let, [name], vec![value], &[]));
            Some(
                each.collect::<Option<Vec<_>>>()?
                    .into_iter()
                    .flatten()
                    .chain(body(forms))
                    .collect(),
            )
        }
        (Id::DO, [clauses, end, forms @ ..]) => {
            let (names, values, _) = scope(form)?;
            let steps = clauses.items()?.iter().filter_map(|it| it.items()?.get(2));
            let clauses = bindings(names, clauses.items()?.iter().collect())?;
            let binder = Part::Binder(Binder::Do { clauses, test: end.items()?.first()? });
            let inner = code(steps.chain(end.items()?)).into_iter().chain(body(forms));
            Some(code(values).into_iter().chain([binder]).chain(inner).collect())
        }
        _ => {
            let (names, values, forms) = scope(form)?;
            let names = Binder::Unknown(names.into_iter().filter_map(name_of).collect());
            // A procedure may be called again and again.
            let binders = [Binder::Walk(Vec::new()), names].map(Part::Binder);
            Some(binders.into_iter().chain(code(values)).chain(body(forms)).collect())
        }
    }
}

/// The tests and the branches of a form that chooses.
pub(super) fn choices(form: &Syntax) -> Option<Vec<&Syntax>> {
    let (head, operands) = split(form)?;
    let clause = |clause, skipped| Syntax::items(clause).unwrap_or_default().iter().skip(skipped);
    match (Id::of(&head)?, operands) {
        (Id::COND, _) => Some(operands.iter().flat_map(|it| clause(it, 0)).collect()),
        (Id::CASE, [key, clauses @ ..]) => {
            Some([key].into_iter().chain(clauses.iter().flat_map(|it| clause(it, 1))).collect())
        }
        (id, _) => CHOICES.contains(&id).then(|| Vec::from_iter(operands)),
    }
}

/// Those of the [`choices`] that decide what runs next.
pub(super) fn tests(form: &Syntax) -> Vec<&Syntax> {
    match split(form).map(|(head, operands)| (Id::of(&head), operands)) {
        Some((Some(Id::COND), clauses)) => {
            clauses.iter().filter_map(|it| it.items()?.first()).collect()
        }
        Some((Some(Id::SI | Id::IF | Id::CASE), [test, ..])) => vec![test],
        _ => choices(form).unwrap_or_default(),
    }
}

/// The parts of forms that run in order. A variable that they define once is known from there on.
pub(super) fn body<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> Vec<Part<'a>> {
    let forms = Vec::from_iter(forms);
    let defined = Vec::from_iter(forms.iter().flat_map(|it| defined_by(it)));
    let mut parts = vec![Part::Binder(Binder::Unknown(defined.iter().cloned().collect()))];
    for form in forms {
        parts.push(Part::Code(form));
        if let Some(Definition {
            keyword: Id::DEFINE | Id::VARIABLE, header, body: [value], ..
        }) = Definition::of(form)
            && let Some(name) = name_of(header)
            && defined.iter().filter(|it| **it == name).count() == 1
        {
            parts.push(Part::Binder(Binder::Let(vec![(header, value)])));
        }
    }
    parts
}

/// The names that a form may define for the code round it.
pub(super) fn defined_by(form: &Syntax) -> Vec<String> {
    let (mut names, mut pending) = (Vec::new(), vec![form]);
    while let Some(form) = pending.pop() {
        let head = split(form).and_then(|(head, _)| Id::of(&head));
        match Definition::of(form) {
            Some(definition) => {
                names.extend(definition.name().map(|it| without_accents(it.text())))
            }
            None if matches!(head, Some(Id::QUOTE | Id::LAMBDA | Id::LET | Id::LET_STAR)) => {}
            None => pending.extend(form.items().unwrap_or_default()),
        }
    }
    names
}

pub(super) fn name_of(form: &Syntax) -> Option<String> {
    form.name().map(|name| without_accents(name.text()))
}

fn bound<'a>(
    binder: fn(Vec<Binding<'a>>) -> Binder<'a>,
    names: impl IntoIterator<Item = &'a Syntax>,
    values: Vec<&'a Syntax>,
    forms: &'a [Syntax],
) -> Option<Vec<Part<'a>>> {
    let binder = Part::Binder(binder(bindings(names, values.clone())?));
    Some(code(values).into_iter().chain([binder]).chain(body(forms)).collect())
}

fn bindings<'a>(
    names: impl IntoIterator<Item = &'a Syntax>,
    values: Vec<&'a Syntax>,
) -> Option<Vec<Binding<'a>>> {
    let names = Vec::from_iter(names);
    let is_plain = names.len() == values.len() && names.iter().all(|it| it.name().is_some());
    is_plain.then(|| names.into_iter().zip(values).collect())
}

pub(super) fn code<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> Vec<Part<'a>> {
    forms.into_iter().map(Part::Code).collect()
}
