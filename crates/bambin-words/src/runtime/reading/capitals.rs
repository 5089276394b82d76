//! Names that differ only by their capitals, which R5RS confuses and later dialects do not.

use bambin_messages::error;
use rustc_hash::FxHashMap;

use super::dialects::{parts, with_atoms};
use crate::runtime::Runtime;
use crate::stack::with_room;
use crate::syntax::{Name, Shape, Syntax};
use crate::{Id, Span};

/// The names that a structure makes are foreseen up to so many fields, and letters in its name.
const LARGEST_STRUCT: usize = 64;

/// Only the names that folding would confuse keep their capitals, so the others reach any file.
pub(super) fn kept_apart(forms: &[Syntax]) -> Vec<Syntax> {
    let mut spellings = Spellings::default();
    forms.iter().for_each(|form| spellings.note(form));
    spellings.keep_structs_whole();
    let spelt = |atom: &Syntax| {
        let is_kept = spellings.known[spelt_name(atom)?].is_none();
        let shape = is_kept.then(|| Shape::Name(Name::Plain(atom.span.text().into())))?;
        Some(Syntax { shape, span: atom.span.clone() })
    };
    forms.iter().map(|form| with_atoms(form, &spelt)).collect()
}

#[derive(Default)]
struct Spellings {
    /// By folded name, its spelling, or `None` if the text has several, such as `N` and `n`.
    known: FxHashMap<Name, Option<Span>>,
    /// The names with capitals that structures have or make, folded.
    of_structs: Vec<Name>,
}

impl Spellings {
    fn note(&mut self, form: &Syntax) {
        if let Some(name) = spelt_name(form) {
            let known = self.known.entry(name.clone()).or_insert_with(|| Some(form.span.clone()));
            known.take_if(|known| known.text() != form.span.text());
        } else if let Shape::List(list) | Shape::Vector(list) = &form.shape {
            self.note_struct(form);
            list.items.iter().chain(list.tail()).for_each(|it| with_room(|| self.note(it)));
        }
    }

    fn note_struct(&mut self, form: &Syntax) {
        let Some(("struct" | "define-struct", [name, rest @ ..])) = parts(form) else { return };
        let name = head_or_self(name).span.text();
        if name.len() > LARGEST_STRUCT {
            return;
        }
        let mut made = vec![name.to_owned(), format!("make-{name}"), format!("{name}?")];
        for field in rest.iter().find_map(Syntax::items).into_iter().flatten().take(LARGEST_STRUCT)
        {
            let field = head_or_self(field);
            let Some(field) = field.name().map(|_| field.span.text()) else { continue };
            made.extend([field.into(), format!("{name}-{field}"), format!("set-{name}-{field}!")]);
        }
        let cased = made.iter().filter(|name| name.contains(|it: char| it.is_ascii_uppercase()));
        self.of_structs.extend(cased.map(|name| Name::Plain(name.to_ascii_lowercase().into())));
    }

    /// If `Point` keeps its capital, its structure makes `Point-x`, which must keep it too.
    fn keep_structs_whole(&mut self) {
        if self.of_structs.iter().any(|name| matches!(self.known.get(name), Some(None))) {
            self.known.extend(self.of_structs.drain(..).map(|name| (name, None)));
        }
    }
}

/// Warns where the `N` of `(define N 3)` is written within reach of a local `n`, or where both are
/// defined. A child means one name by `Score` and `score`, but two by the `L` and `l` of a formula.
pub(super) fn warn_of_hidden(runtime: &mut Runtime, forms: &[Syntax]) {
    warn_of_twins(runtime, forms);
    let globals = forms
        .iter()
        .filter_map(definition)
        .filter_map(|it| Some((spelt_name(it)?, it.span.text())));
    let mut search = Search { globals: globals.collect(), locals: FxHashMap::default(), runtime };
    forms.iter().for_each(|form| search.visit(form));
}

/// The name that a form defines, if its case may matter to its author.
fn definition(form: &Syntax) -> Option<&Syntax> {
    let (keyword, [target, ..]) = super::parts(form)? else { return None };
    let name = head_or_self(target);
    let is_letter = keyword == Id::VARIABLE && name.span.text().len() == 1;
    (keyword == Id::DEFINE || is_letter).then_some(name)
}

/// Warns where some forms define two spellings of a name, or hold two of a letter, as `(* L l)` does.
fn warn_of_twins(runtime: &mut Runtime, forms: &[Syntax]) {
    let is_letter = |form: &&Syntax| form.name().is_some() && form.span.text().len() == 1;
    let mut spellings = FxHashMap::default();
    for name in forms.iter().filter_map(|form| definition(form).or(Some(form).filter(is_letter))) {
        let word = name.span.text();
        let earlier = spelt_name(name).and_then(|folded| spellings.insert(folded, word));
        if let Some(other) = earlier.filter(|earlier| *earlier != word) {
            warn(runtime, name, other);
        }
    }
}

/// One warning is enough, since it says that capitals never count.
fn warn(runtime: &mut Runtime, name: &Syntax, local: &str) {
    let warning = error!("syntax", "hidden-by-case", word = name.span.text(), local);
    if runtime.warnings.iter().all(|told| told.key() != warning.key()) {
        runtime.warn(warning.at(name.span.clone()));
    }
}

struct Search<'a> {
    /// The spelling of each name that the file defines.
    globals: FxHashMap<&'a Name, &'a str>,
    /// The spellings of the locals that hide each of those, the innermost last.
    locals: FxHashMap<&'a Name, Vec<&'a str>>,
    runtime: &'a mut Runtime,
}

impl<'a> Search<'a> {
    fn visit(&mut self, form: &'a Syntax) {
        if let Some(name) = spelt_name(form) {
            let word = form.span.text();
            if let Some(&local) = self.locals.get(name).and_then(|locals| locals.last())
                && local != word
                && self.globals[name] == word
            {
                warn(self.runtime, form, local);
            }
            return;
        }
        let Some(items) = form.items() else { return };
        let (bound, body) = match super::parts(form) {
            Some((Id::QUOTE | Id::QUASIQUOTE, _)) => return,
            Some((Id::DEFINE | Id::APPRENDRE, [head, body @ ..])) => {
                (items_of(head).get(1..).unwrap_or(&[]), body)
            }
            Some((Id::LAMBDA, [parameters, body @ ..])) => (items_of(parameters), body),
            Some((Id::LET, [label, bindings, body @ ..])) if label.name().is_some() => {
                (items_of(bindings), body)
            }
            Some((Id::LET, [bindings, body @ ..])) => (items_of(bindings), body),
            _ => (&[][..], items),
        };
        warn_of_twins(self.runtime, body);
        let mut hidden = Vec::new();
        for value in bound.iter().filter_map(|binding| items_of(binding).get(1)) {
            with_room(|| self.visit(value));
        }
        for local in bound.iter().map(head_or_self) {
            if let Some(name) = spelt_name(local).filter(|name| self.globals.contains_key(name)) {
                self.locals.entry(name).or_default().push(local.span.text());
                hidden.push(name);
            }
        }
        body.iter().for_each(|it| with_room(|| self.visit(it)));
        for name in hidden {
            self.locals.get_mut(name).and_then(Vec::pop);
        }
    }
}

fn items_of(form: &Syntax) -> &[Syntax] {
    if let Shape::List(list) = &form.shape { &list.items } else { &[] }
}

pub(super) fn head_or_self(form: &Syntax) -> &Syntax {
    items_of(form).first().unwrap_or(form)
}

/// A name that is written in letters, unlike the `quote` of `'a`.
fn spelt_name(form: &Syntax) -> Option<&Name> {
    form.name().filter(|name| form.span.text().eq_ignore_ascii_case(name.text()))
}
