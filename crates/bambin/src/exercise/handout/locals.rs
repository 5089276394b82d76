//! The variables that a goal binds round one of its forms, and the values that they take.

use bambin_messages::without_accents;

use super::usage::{Names, names_in};
use crate::Id;
use crate::exercise::clause::{operands_of, split};
use crate::syntax::Syntax;

/// The procedures that call their first operand on the items of the others.
const WALKERS: [&str; 7] =
    [Id::MAP.name(), Id::FOR_EACH.name(), "every", "any", "some", "andmap", "ormap"];

/// Gives the value of a table's row, which is a list of a key and a value.
const SECOND: &str = "cadr";

#[derive(Clone, Default)]
pub(super) struct Locals<'a> {
    pub(super) names: Names,
    /// From the outermost. None of their variables is hidden by a later one.
    walks: Vec<Walk<'a>>,
}

/// A form such as `(every (lambda (k) …) list)`, whose variables go through some lists.
#[derive(Clone, Copy)]
pub(super) struct Walk<'a> {
    variables: &'a [Syntax],
    pub(super) lists: &'a [Syntax],
    pub(super) body: &'a [Syntax],
}

impl<'a> Walk<'a> {
    pub(super) fn of(form: &'a Syntax) -> Option<Self> {
        let (head, [first, rest @ ..]) = split(form)? else { return None };
        if Id::of(&head) == Some(Id::POUR_CHAQUE) {
            let (lists, body) = rest.split_at_checked(1)?;
            return Some(Self { variables: std::slice::from_ref(first), lists, body });
        }
        let (header, body) = operands_of(first, Id::LAMBDA.name())?.split_first()?;
        WALKERS.contains(&&*head).then_some(Self { variables: header.items()?, lists: rest, body })
    }

    pub(super) fn names(&self) -> Names {
        names_in(&texts(self.variables))
    }
}

impl<'a> Locals<'a> {
    pub(super) fn with(&self, bound: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let bound = Names::from_iter(bound.into_iter().map(|it| without_accents(it.as_ref())));
        let mut locals = self.clone();
        locals.walks.retain(|walk| walk.names().is_disjoint(&bound));
        locals.names.extend(bound);
        locals
    }

    pub(super) fn within(&self, walk: Walk<'a>) -> Self {
        let mut locals = self.with(walk.names());
        locals.walks.push(walk);
        locals
    }

    /// The code of a table of all the values that `form` takes, and the keys that lead to the present
    /// one. There is none if `form` uses a variable whose values are not known.
    pub(super) fn table_of(&self, form: &Syntax) -> Option<(String, Vec<String>)> {
        let (mut code, mut keys) = (form.span.text().to_owned(), Vec::new());
        let mut walks = self.walks.iter().rev();
        while !names_in(&code).is_disjoint(&self.names) {
            let walk = walks.next()?;
            let (variables, lists) = (texts(walk.variables), texts(walk.lists));
            let (map, lambda, list) = (Id::MAP, Id::LAMBDA, Id::LIST);
            let key = format!("({list} {variables})");
            code = format!("({map} ({lambda} ({variables}) ({list} {key} {code})) {lists})");
            code = unambiguous(&code);
            keys.insert(0, key);
        }
        Some((code, keys))
    }
}

/// The code of the same table, which fails if equal keys, such as `0.0` and `-0.0`, have different values.
fn unambiguous(table: &str) -> String {
    let (map, lambda, assoc, car) = (Id::MAP, Id::LAMBDA, Id::ASSOC, Id::CAR);
    let found = format!("({map} ({lambda} (row) ({assoc} ({car} row) t)) t)");
    format!("({} ((t {table})) ({} (equal? t {found}) t (error 't)))", Id::LET, Id::IF)
}

/// The code that finds a value in such a table.
pub(super) fn lookup(table: String, keys: &[String]) -> String {
    keys.iter().fold(table, |table, key| format!("({SECOND} ({} {key} {table}))", Id::ASSOC))
}

pub(super) fn is_lookup(form: &Syntax) -> bool {
    let row = operands_of(form, SECOND).and_then(<[_]>::first);
    row.and_then(|it| operands_of(it, Id::ASSOC.name())?.first())
        .is_some_and(|key| operands_of(key, Id::LIST.name()).is_some())
}

fn texts(forms: &[Syntax]) -> String {
    Vec::from_iter(forms.iter().map(|it| it.span.text())).join(" ")
}
