//! The words of `preparer` that nothing uses once the models are gone. They may be a solution.

use std::collections::BTreeSet;
use std::path::Path;

use bambin_messages::without_accents;

use crate::exercise::clause::{operands_of, split, string};
use crate::interpreter::Template;
use crate::reader::read_source;
use crate::runtime::{Defines, Definition};
use crate::stack::with_room;
use crate::syntax::{Shape, Syntax};
use crate::{Id, Limits, Source};

/// One way to write the `preparer` of an exercise.
pub(super) struct Preparation {
    steps: Vec<Syntax>,
    /// The words that neither the other steps, the files that they load nor the other clauses lead to.
    pub(super) unused: Vec<String>,
}

impl Preparation {
    /// The ways to try, the best first. If a loaded file defines an unused word, that way has the
    /// forms of the files in the place of each `load`, so that pupils need not get the files.
    pub(super) fn choices(clauses: &[Syntax], template: &Template) -> Vec<Self> {
        let own = steps(clauses.iter().filter_map(|it| operands_of(it, "preparer")).flatten());
        let whole = with_loaded_steps(&own, template, &mut BTreeSet::new());
        let others = clauses.iter().filter(|it| operands_of(it, "preparer").is_none());
        let unused = unused_words(&whole, others.filter_map(split).flat_map(|(_, code)| code));
        let count = |steps: &[Syntax]| steps.iter().filter(|it| defines_any(it, &unused)).count();
        let choices = if count(&whole) > count(&own) { vec![whole, own] } else { vec![own] };
        choices.into_iter().map(|steps| Self { steps, unused: unused.clone() }).collect()
    }

    /// Whether an unused word names an action of the turtle.
    pub(super) fn has_unused_orders(&self) -> bool {
        let names = names_in(self.steps.iter().filter(|step| defines_any(step, &self.unused)));
        names.iter().filter_map(|name| Id::of(name)).any(|id| id.word().is_action())
    }

    /// The clause, without those words and without the comments between its forms.
    pub(super) fn without(&self, words: &[String]) -> String {
        let kept = self.steps.iter().filter(|step| !defines_any(step, words));
        let kept: String = kept.map(|step| format!("\n    {}", step.span.text())).collect();
        format!("(preparer{kept})")
    }
}

/// Some forms, with those of each `begin` in its place.
fn steps<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> Vec<Syntax> {
    let inner = |form| operands_of(form, Id::BEGIN.name()).or(operands_of(form, Id::FAIRE.name()));
    let flattened = |form: &'a Syntax| inner(form).map_or_else(|| vec![form.clone()], steps);
    forms.into_iter().flat_map(flattened).collect()
}

/// Puts the steps of each file in the place of its first `load`. `seen` holds the paths so far.
fn with_loaded_steps(
    forms: &[Syntax],
    template: &Template,
    seen: &mut BTreeSet<String>,
) -> Vec<Syntax> {
    let mut all = Vec::new();
    for form in forms {
        let file = loaded_file(form, template).filter(|file| seen.insert(file.name().to_owned()));
        match file.and_then(|file| read_source(&file, Limits::default().nesting).ok()) {
            Some(inner) => all.extend(with_loaded_steps(&steps(&inner), template, seen)),
            None => all.push(form.clone()),
        }
    }
    all
}

/// The Scheme file that a `(load "name")` runs.
fn loaded_file(form: &Syntax, template: &Template) -> Option<Source> {
    let [Syntax { shape: Shape::Literal(name), .. }] = operands_of(form, Id::LOAD.name())? else {
        return None;
    };
    let (name, folder) = (string(name)?, Path::new(form.span.source().name()).parent()?);
    let beside = template.find_program(&folder.join(&name).to_string_lossy());
    beside.or_else(|| template.find_program(&name)).filter(|file| !file.has_extension("gvr"))
}

/// Whether a value is written out or is a procedure. It takes no action to make, so it can be left out.
fn is_inert(value: &Syntax) -> bool {
    let Some((head, items)) = split(value) else { return value.items().is_none() };
    match Id::of(&head) {
        Some(Id::LIST | Id::LISTE) => items.iter().all(is_inert),
        head => matches!(head, Some(Id::LAMBDA | Id::QUOTE)),
    }
}

/// The name of the procedure, the macro or the inert value that a form defines.
fn defined_word(form: &Syntax) -> Option<String> {
    let definition = Definition::of(form)?;
    let is_run_at_once = definition.defines == Defines::Value && !definition.is_procedure();
    let can_go = !is_run_at_once || definition.body.iter().all(is_inert);
    definition.name().filter(|_| can_go).map(|name| without_accents(name.text()))
}

fn defines_any(form: &Syntax, words: &[String]) -> bool {
    defined_word(form).is_some_and(|word| words.contains(&word))
}

/// The global names that some code uses. A quoted one, as that of the pupil's own function, is no use.
pub(super) fn names_in<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for form in forms {
        names.extend(form.name().map(|name| without_accents(name.text())));
        let items = form.items().unwrap_or_default();
        if matches!(operands_of(form, Id::QUOTE.name()), Some([quoted]) if quoted.name().is_some())
        {
            continue;
        }
        let (locals, values, body) = scope(form).unwrap_or((Vec::new(), Vec::new(), items));
        names.extend(with_room(|| names_in(body)).difference(&names_in(locals)).cloned());
        names.append(&mut with_room(|| names_in(values)));
    }
    names
}

/// For a procedure or a `let`, the variables that it binds, their first values and its body.
fn scope(form: &Syntax) -> Option<(Vec<&Syntax>, Vec<&Syntax>, &[Syntax])> {
    if let Some(Definition { header, body, .. }) = Definition::of(form) {
        let [_, parameters @ ..] = header.items()? else { return None };
        return Some((Vec::from_iter(parameters), Vec::new(), body));
    }
    let (head, [header, body @ ..]) = split(form)? else { return None };
    match Id::of(&head)? {
        Id::LAMBDA => Some((Vec::from_iter(header.items()?), Vec::new(), body)),
        Id::LET | Id::LET_STAR => {
            let bindings = header.items()?.iter().map(|binding| match binding.items()? {
                [name, value] => Some((name, value)),
                _ => None,
            });
            let (names, values) = bindings.collect::<Option<_>>()?;
            Some((names, values, body))
        }
        _ => None,
    }
}

fn unused_words<'a>(steps: &'a [Syntax], users: impl Iterator<Item = &'a Syntax>) -> Vec<String> {
    let (mut unused, mut reached): (Vec<_>, Vec<_>) =
        steps.iter().partition(|form| defined_word(form).is_some());
    reached.extend(users);
    while !reached.is_empty() {
        let names = names_in(reached);
        let is_named = |form: &&Syntax| defined_word(form).is_some_and(|it| names.contains(&it));
        (reached, unused) = unused.into_iter().partition(is_named);
    }
    unused.into_iter().filter_map(defined_word).collect()
}
