//! The words of `preparer` that nothing uses once the models are gone. They may be a solution.

use std::collections::BTreeSet;
use std::path::Path;

use super::usage::{defined_word, defines_any, has_orders, unused_words};
use crate::exercise::clause::{operands_of, split, string};
use crate::formats::{Format, write_script};
use crate::interpreter::Template;
use crate::reader::read_source;
use crate::syntax::{Shape, Syntax};
use crate::{Id, Limits, Source};

/// Files may load one another without end.
const MOST_LOADS: usize = 100;

/// One way to write the `preparer` of an exercise.
pub(super) struct Preparation {
    steps: Vec<Syntax>,
    /// The words that neither the other steps, the files that they load nor the other clauses lead to.
    pub(super) unused: Vec<String>,
    /// Whether a world's forms stand in the place of a script that has unused orders.
    drops_script: bool,
}

impl Preparation {
    /// The ways to try, the best first. If a loaded file defines an unused word, the first has the
    /// forms of the files in the place of each `load`, so that pupils need not get the files.
    pub(super) fn choices(clauses: &[Syntax], template: &Template) -> Vec<Self> {
        let own = own_steps(clauses);
        let loaded = with_loaded_steps(&own, template, &mut 0);
        let unused = unused_words(&loaded, other_code(clauses));
        let count = |steps: &[Syntax]| steps.iter().filter(|it| defines_any(it, &unused)).count();
        let (mut whole, mut drops_script) = (Vec::new(), false);
        for step in &loaded {
            let world = world_steps(step, template);
            drops_script |= world.is_some();
            whole.extend(world.unwrap_or_else(|| vec![step.clone()]));
        }
        let is_better = drops_script || count(&loaded) > count(&own);
        let choices = is_better.then_some((whole, drops_script)).into_iter().chain([(own, false)]);
        let choice = |(steps, drops_script)| Self { steps, unused: unused.clone(), drops_script };
        choices.map(choice).collect()
    }

    /// Whether it leaves out a word that names an action of the turtle.
    pub(super) fn has_unused_orders(&self) -> bool {
        self.drops_script
            || self.steps.iter().any(|step| defines_any(step, &self.unused) && has_orders(step))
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

fn own_steps(clauses: &[Syntax]) -> Vec<Syntax> {
    steps(clauses.iter().filter_map(|it| operands_of(it, "preparer")).flatten())
}

fn other_code(clauses: &[Syntax]) -> impl Iterator<Item = &Syntax> {
    let others = clauses.iter().filter(|it| operands_of(it, "preparer").is_none());
    others.filter_map(split).flat_map(|(_, code)| code)
}

fn steps_of(file: &Source) -> Option<Vec<Syntax>> {
    Some(steps(&read_source(file, Limits::default().nesting).ok()?))
}

/// Puts the steps of each file in the place of its `load`, and counts the loads.
fn with_loaded_steps(forms: &[Syntax], template: &Template, loads: &mut usize) -> Vec<Syntax> {
    let mut all = Vec::new();
    for form in forms {
        let file = named_file(form, Id::LOAD, template).filter(|_| *loads < MOST_LOADS);
        *loads += usize::from(file.is_some());
        match file.as_ref().and_then(steps_of) {
            Some(inner) => all.extend(with_loaded_steps(&inner, template, loads)),
            None => all.push(form.clone()),
        }
    }
    all
}

/// If a form loads a world from a script that has unused orders, the steps that build that world.
fn world_steps(form: &Syntax, template: &Template) -> Option<Vec<Syntax>> {
    let script = named_file(form, Id::CHARGER_MONDE, template)?;
    let steps = with_loaded_steps(&steps_of(&script)?, template, &mut 0);
    orders(&steps, &[]).unused.first()?;
    let world = template.for_author().read_world(&script).into_result().ok()?;
    steps_of(&Source::new(script.name(), write_script(&world)))
}

/// The Scheme file of a form such as `(load "name")`.
fn named_file(form: &Syntax, loader: Id, template: &Template) -> Option<Source> {
    let [name] = operands_of(form, loader.name())? else { return None };
    find_script(&text_of(name)?, name, template)
}

fn text_of(form: &Syntax) -> Option<String> {
    if let Shape::Literal(value) = &form.shape { string(value) } else { None }
}

fn find_script(name: &str, place: &Syntax, template: &Template) -> Option<Source> {
    let folder = Path::new(place.span.source().name()).parent()?;
    let beside = template.find_program(&folder.join(name).to_string_lossy());
    let is_script = |file: &Source| Format::of(file.name()).is_none_or(|it| it == Format::Script);
    beside.or_else(|| template.find_program(name)).filter(is_script)
}

/// The definitions that name an action of the turtle.
pub(super) struct Orders {
    pub(super) used: Vec<Syntax>,
    pub(super) unused: Vec<Syntax>,
}

impl Orders {
    /// It compares texts, since two exercises may reach one file by different paths.
    pub(super) fn uses(&self, definition: &Syntax) -> bool {
        self.used.iter().any(|used| used.span.text() == definition.span.text())
    }
}

fn orders(steps: &[Syntax], clauses: &[Syntax]) -> Orders {
    let words = unused_words(steps, other_code(clauses));
    let orders = steps.iter().filter(|step| defined_word(step).is_some() && has_orders(step));
    let (unused, used) = orders.cloned().partition(|step| defines_any(step, &words));
    Orders { used, unused }
}

/// The orders of an exercise and of each script that it names, even in a branch or a variable.
pub(super) fn orders_in_files(clauses: &[Syntax], template: &Template) -> Orders {
    let (mut all, mut seen, mut pending) = (own_steps(clauses), BTreeSet::new(), clauses.to_vec());
    while let Some(form) = pending.pop() {
        let name = text_of(&form).filter(|name| Format::of(name) == Some(Format::Script));
        let file = name.and_then(|name| find_script(&name, &form, template));
        let file = file.or_else(|| named_file(&form, Id::LOAD, template));
        let file = file.filter(|it| seen.len() < MOST_LOADS && seen.insert(it.name().to_owned()));
        let loaded = file.as_ref().and_then(steps_of).unwrap_or_default();
        pending.extend(loaded.iter().chain(form.items().unwrap_or_default()).cloned());
        all.extend(loaded);
    }
    orders(&all, clauses)
}
