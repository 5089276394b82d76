//! Where a value in a goal comes from, and the forms that pass a value on without calculating.

use std::collections::BTreeSet;

use crate::Id;
use crate::exercise::clause::split;
use crate::stack::with_room;
use crate::syntax::Syntax;

/// The procedures with which the copy writes a value.
const BUILDERS: &str = "list vector append string integer->char string->symbol";

/// The procedures that only gather, fetch or word values, besides `car`, `cadr` and their like.
const FETCHERS: &str = "liste cons values make-vector list-ref vector-ref element assoc assv assq \
    list-tail first second third last rest length longueur vector-length null? pair? empty? not pas \
    format number->string symbol->string string-append string-length string-downcase string-upcase";

/// Those of them that take a key first, and then the values.
const KEYED: [&str; 4] = ["assoc", "assv", "assq", Id::ELEMENT.name()];

/// A name or a place in the code, and the word that took a part of it, such as `cadr`.
pub(super) type Origin = (String, String);

/// What a value may be. With none of these, it comes from the world.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Flow<'a> {
    /// It comes from what the program gave or wrote.
    pub(super) is_answer: bool,
    /// It comes from the author's data alone.
    pub(super) data: BTreeSet<Origin>,
    /// The calculation on such data that gave it.
    pub(super) formula: Option<&'a str>,
    /// By their places.
    pub(super) procedures: BTreeSet<usize>,
}

impl Flow<'_> {
    pub(super) fn of(source: impl ToString) -> Self {
        Self { data: [(source.to_string(), String::new())].into(), ..Self::default() }
    }

    pub(super) fn join(mut self, other: &Self) -> Self {
        self.is_answer |= other.is_answer;
        self.data.extend(other.data.iter().cloned());
        self.formula = self.formula.or(other.formula);
        self.procedures.extend(&other.procedures);
        self
    }

    pub(super) fn joined(flows: &[Self]) -> Self {
        flows.iter().fold(Self::default(), Self::join)
    }

    pub(super) fn overlaps(&self, others: &BTreeSet<Origin>) -> bool {
        let meet = |one: &Origin, other: &Origin| {
            one.0 == other.0 && (one.1 == other.1 || one.1.is_empty() || other.1.is_empty())
        };
        self.data.iter().any(|one| others.iter().any(|other| meet(one, other)))
    }

    /// What a built-in procedure gives, if it calculates nothing.
    pub(super) fn fetched(head: &str, operands: &[Self]) -> Option<Self> {
        let path = head.strip_prefix('c').and_then(|it| it.strip_suffix('r'));
        let is_part = path.is_some_and(|it| it.chars().all(|it| matches!(it, 'a' | 'd')));
        (is_part || is_among(BUILDERS, head) || is_among(FETCHERS, head)).then_some(())?;
        let mut flow = Self::joined(operands);
        if is_lookup_word(head) {
            let holder = if KEYED.contains(&head) { operands.last() } else { operands.first() };
            flow.data = holder.map(|it| it.data.clone()).unwrap_or_default();
        }
        if head != Id::CDR.name() && (is_part || ["first", "second", "third"].contains(&head)) {
            flow.data = flow.data.into_iter().map(|it| (it.0, head.to_owned())).collect();
        }
        Some(flow)
    }
}

/// Whether that procedure finds a value by a key or an index.
pub(super) fn is_lookup_word(head: &str) -> bool {
    KEYED.contains(&head) || head.ends_with("-ref")
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

pub(super) fn is_constant(form: &Syntax) -> bool {
    match split(form) {
        Some((head, operands)) if is_among(BUILDERS, &head) => {
            operands.iter().all(|it| with_room(|| is_constant(it)))
        }
        Some((head, _)) => head == Id::QUOTE.name(),
        None => form.name().is_none() && form.items().is_none(),
    }
}

/// Whether a call only counts, as `(+ i 1)` does.
pub(super) fn counts(head: &str, operands: &[Syntax]) -> bool {
    let is_step =
        matches!(operands, [one, other] if [one, other].iter().any(|it| it.span.text() == "1"));
    (is_step && matches!(head, "+" | "-")) || matches!(head, "1+" | "1-" | "add1" | "sub1")
}
