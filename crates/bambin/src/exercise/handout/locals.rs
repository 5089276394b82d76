//! The variables that a goal binds round one of its forms, and the table of the values that it takes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::scopes::{Binder, Binding, name_of};
use super::usage::{Names, names_in};
use crate::Id;
use crate::exercise::clause::operands_of;
use crate::syntax::Syntax;

/// The procedures that the code of a [`Table`] calls.
pub(super) const TABLE_WORDS: &str = include_str!("table.scm");

/// Gives the value of a table's row, which is a list of a key and a value.
const SECOND: &str = "cadr";

/// From the outermost.
#[derive(Clone, Default)]
pub(super) struct Locals<'a>(Vec<Binder<'a>>);

pub(super) struct Table {
    /// It adds a row for each value of the key.
    pub(super) code: String,
    /// The list of the variables that the form uses.
    key: String,
    /// Whether a loop may look each row up many times.
    is_repeated: bool,
}

impl<'a> Locals<'a> {
    pub(super) fn names(&self) -> Names {
        self.0.iter().flat_map(Binder::names).collect()
    }

    /// `assigned` are the variables that the goal changes. With `None`, any may change.
    pub(super) fn bind(&mut self, binder: Binder<'a>, assigned: Option<&Names>) {
        let mut unknown = binder.names();
        // The steps of a `do` may read one another.
        let is_spoilt =
            |it: &Names| matches!(binder, Binder::Do { .. }) && !it.is_disjoint(&unknown);
        if let Some(assigned) = assigned.filter(|it| !is_spoilt(it)) {
            unknown.retain(|name| assigned.contains(name));
        }
        self.0.extend([binder, Binder::Unknown(unknown)]);
    }

    /// There is none if `form` uses a variable whose values are not known.
    pub(super) fn table_of(&self, form: &Syntax) -> Option<Table> {
        let used = names_in(form.span.text());
        let variables = self.0.iter().flat_map(|it| needed(it.bindings(), &used));
        let variables = BTreeSet::from_iter(variables.map(|it| it.0));
        let key = format!("({} {})", Id::LIST, Vec::from_iter(variables).join(" "));
        let mut code = format!("(%row {key} {})", form.span.text());
        let mut is_repeated = false;
        for binder in self.0.iter().rev() {
            let used = names_in(&code);
            match binder.names().is_disjoint(&used) {
                true => is_repeated |= matches!(binder, Binder::Walk(_) | Binder::Do { .. }),
                false => code = within(binder, &code, used)?,
            }
        }
        Some(Table { code: later(&code), key, is_repeated })
    }
}

/// The code that runs `inner` for each value that a binder gives to the variables that it uses.
fn within(binder: &Binder<'_>, inner: &str, mut used: Names) -> Option<String> {
    let joined = |all: &[Binding<'_>], used: &Names, text: fn(&str, &str) -> String| {
        Vec::from_iter(needed(all, used).map(|(name, form)| text(name, form))).join(" ")
    };
    match binder {
        Binder::Unknown(_) => None,
        Binder::Let(all) => {
            let bindings = joined(all, &used, |name, value| format!("({name} {value})"));
            Some(format!("({} ({bindings}) {inner})", Id::LET))
        }
        Binder::Walk(all) => {
            let names = joined(all, &used, |name, _| name.to_owned());
            let lists = joined(all, &used, |_, list| list.to_owned());
            Some(format!("(%walk ({} ({names}) {inner}) {lists})", Id::LAMBDA))
        }
        Binder::Do { clauses, test } => {
            let (test, mut kept) = (test.span.text(), String::new());
            for _ in 0..=clauses.len() {
                used.extend(names_in(&format!("{test} {kept}")));
                kept = joined(clauses, &used, |_, clause| clause.to_owned());
            }
            Some(format!("({} ({kept}) (({} {} {test})))", Id::DO, Id::BEGIN, later(inner)))
        }
    }
}

/// The texts of the bindings whose variables are used.
fn needed<'a>(all: &[Binding<'a>], used: &Names) -> impl Iterator<Item = (&'a str, &'a str)> {
    let needed = all.iter().filter(|it| name_of(it.0).is_some_and(|name| used.contains(&name)));
    needed.map(|(name, form)| (name.span.text(), form.span.text()))
}

fn later(code: &str) -> String {
    format!("(%later ({} () {code}))", Id::LAMBDA)
}

impl Table {
    /// In bytes. Looking values up in a longer table could make the copy run out of time.
    pub(super) fn longest(&self) -> usize {
        if self.is_repeated { 1_000 } else { 30_000 }
    }

    /// The code that finds the form's present value among these rows.
    pub(super) fn lookup(&self, rows: &str) -> String {
        format!("({SECOND} ({} {} {rows}))", Id::ASSOC, self.key)
    }

    /// The built-in words that tables rely on.
    pub(super) fn words() -> &'static Names {
        static WORDS: LazyLock<Names> =
            LazyLock::new(|| names_in(&format!("{TABLE_WORDS} {SECOND} {} {}", Id::DO, Id::BEGIN)));
        &WORDS
    }
}

/// Whether a form is one that [`Table::lookup`] writes.
pub(super) fn is_lookup(form: &Syntax, locals: &Locals<'_>) -> bool {
    let row = operands_of(form, SECOND).and_then(<[_]>::first);
    let key = row
        .and_then(|it| operands_of(operands_of(it, Id::ASSOC.name())?.first()?, Id::LIST.name()));
    key.is_some_and(|key| {
        key.iter().all(|it| name_of(it).is_some_and(|it| locals.names().contains(&it)))
    })
}
