//! Where the modules of other dialects lie in a text, and what they export.

use bambin_messages::error;
use bambin_syntax::fold;
use rustc_hash::FxHashSet;

use super::capitals::head_or_self;
use super::dialects::parts;
use crate::runtime::{Definition, Exports, Runtime};
use crate::sharing::Shared;
use crate::stack::with_room;
use crate::syntax::{Shape, Syntax};
use crate::{Error, Id, Span};

const EXPORTS: [&str; 5] = ["provide", "#%provide", "export", "define-module", "module"];

/// With one of these, a module exports everything.
const WHOLES: [&str; 6] = [
    "all-defined",
    "all-defined-out",
    "all-defined-except",
    "all-from",
    "all-from-out",
    "all-from-except",
];

type Names = FxHashSet<Shared<str>>;

/// A module is a form or a part of a file that opens as one, or else a loaded file that has exports.
/// The last part of the main file is the program.
pub(super) fn declare_modules(
    runtime: &mut Runtime,
    text: &Span,
    forms: &[Syntax],
) -> Result<(), Error> {
    let (is_loaded, end) = (runtime.calls.open_files > 0, text.bytes().end);
    let starts = forms.iter().filter(|it| matches!(parts(it), Some(("define-module", _))));
    let starts =
        Vec::from_iter(starts.map(|it| it.span.bytes().start).chain(is_loaded.then_some(end)));
    let last = forms.iter().map(|it| it.span.bytes().start).max().unwrap_or_default();
    let wholes = forms.iter().filter(|form| match parts(form) {
        Some(("define-library" | "library", _)) => true,
        Some(("module", [_, language])) => {
            language.name().is_some() && form.span.bytes().end <= last
        }
        _ => false,
    });
    let mut places = Vec::from_iter(wholes.map(|it| it.span.bytes()));
    if places.is_empty() {
        places.extend(starts.windows(2).map(|pair| pair[0]..pair[1]));
    }
    if places.is_empty() && is_loaded {
        places.push(text.bytes());
    }
    let mut sorted = Vec::from_iter(forms);
    sorted.sort_by_key(|it| it.span.bytes().start);
    let rank = |byte: usize| sorted.partition_point(|it| it.span.bytes().start < byte);
    let modules = places.into_iter().filter_map(|bytes| {
        Some((bytes.clone(), exports(&sorted[rank(bytes.start)..rank(bytes.end)])?))
    });
    let modules = Vec::from_iter(modules);
    for (bytes, Exports { names, .. }) in &modules {
        // A file that imports only one of the two would read it in small letters.
        let has_twin = |it: &&Shared<str>| fold(it) != ***it && names.contains(&*fold(it));
        if let Some(name) = names.iter().filter(has_twin).min() {
            let error = error!("unsupported", "module-exports-two-cases", word = &**name);
            return Err(error.at(text.source().span(bytes.start..bytes.start)));
        }
    }
    runtime.globals.set_modules(text, modules, runtime.calls.module.filter(|_| is_loaded));
    Ok(())
}

/// `None` if the forms are no module.
fn exports(forms: &[&Syntax]) -> Option<Exports> {
    let (mut exported, mut in_macros) = (vec![], vec![]);
    let (mut pending, mut is_module) = (forms.to_vec(), false);
    while let Some(form) = pending.pop() {
        let keyword = Definition::of(form).map(|it| it.keyword);
        match parts(form) {
            Some((head, steps)) if head == Id::BEGIN => pending.extend(steps),
            Some(("cond-expand", clauses)) => {
                pending.extend(clauses.iter().filter_map(Syntax::items).flatten());
            }
            Some(("define-library" | "library", [_, body @ ..])) => {
                is_module = true;
                pending.extend(body);
            }
            Some((head, operands)) if EXPORTS.contains(&head) => {
                // SLIB's `(provide 'sort)` names a feature.
                let is_feature =
                    |it: &&Syntax| parts(it).is_some_and(|(head, _)| head == Id::QUOTE);
                let count = exported.len();
                exported.extend(operands.iter().filter(|it| !is_feature(it)));
                // Guile's `export` alone opens no module.
                is_module |= head != "export" && exported.len() > count;
            }
            Some(("define-public", [header, ..])) => exported.push(head_or_self(header)),
            // What such a macro writes means what it does where the macro is used.
            Some(("defmacro-public", _)) => in_macros.push(form),
            _ if matches!(keyword, Some(Id::DEFINE_MACRO | Id::DEFMACRO)) => in_macros.push(form),
            _ => {}
        }
    }
    is_module.then_some(())?;
    let mut exports = Exports { names: names_in(in_macros), ..Exports::default() };
    while let Some(form) = exported.pop() {
        let name = |form: &Syntax| Some(head_or_self(form).name()?.text().clone());
        let pair = |inner, outer| name(inner).zip(name(outer));
        match (parts(form), &form.shape) {
            (Some(("rename", [inner, outer])), _) if inner.name().is_some() => {
                exports.renamed.extend(pair(inner, outer));
            }
            (Some(("rename" | "rename-out", pairs)), _) => {
                let pairs = pairs.iter().filter_map(|it| it.items()?.first_chunk());
                exports.renamed.extend(pairs.filter_map(|[inner, outer]| pair(inner, outer)));
            }
            (Some(("except-out", [inner, others @ ..])), _) => {
                exported.push(inner);
                exports.left_out.extend(names_in(others));
            }
            (Some((head, others)), _) if WHOLES.contains(&head) => {
                exports.is_all = true;
                exports
                    .left_out
                    .extend(names_in(others.iter().filter(|_| head.ends_with("except"))));
            }
            (Some(("struct-out" | "struct", [first, ..])), _) => {
                exports.structures.extend(name(first))
            }
            // The names that a prefix makes stay unknown.
            (Some(("prefix-out" | "prefix-all-defined", _)), _) => {}
            (_, Shape::List(list)) => match (&list.items[..], list.tail()) {
                ([inner], Some(outer)) => exports.renamed.extend(pair(inner, outer)),
                (items, _) => exported.extend(items),
            },
            _ => exports.names.extend(name(form)),
        }
    }
    Some(exports)
}

fn names_in<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> Names {
    fn add(form: &Syntax, names: &mut Names) {
        names.extend(form.name().map(|name| name.text().clone()));
        if let Shape::List(list) = &form.shape {
            list.items.iter().chain(list.tail()).for_each(|it| with_room(|| add(it, names)));
        }
    }
    let mut names = Names::default();
    forms.into_iter().for_each(|form| add(form, &mut names));
    names
}
