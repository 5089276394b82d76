//! Where the modules of other dialects lie in a text, and what they export.

use rustc_hash::FxHashSet;

use super::capitals::head_or_self;
use super::dialects::parts;
use crate::runtime::{Definition, Exports, Runtime};
use crate::sharing::Shared;
use crate::stack::with_room;
use crate::syntax::{Shape, Syntax};
use crate::{Id, Span};

const EXPORTS: [&str; 6] =
    ["provide", "#%provide", "export", "export-syntax", "define-module", "module"];

/// With one of these, a module exports everything, or goes on in a file that needs its names.
const OPEN_ENDS: [&str; 5] =
    ["all-defined", "all-defined-out", "all-defined-except", "include", Id::LOAD.name()];

type Names = FxHashSet<Shared<str>>;

/// A module is a loaded file that has exports, or one `define-library` or `library` form.
pub(super) fn declare_modules(runtime: &mut Runtime, text: &Span, forms: &[Syntax]) {
    let modules = forms.iter().filter_map(|form| match parts(form)? {
        ("define-library" | "library", [_, body @ ..]) => Some((form.span.bytes(), exports(body)?)),
        _ => None,
    });
    let mut modules = Vec::from_iter(modules);
    if modules.is_empty() && runtime.calls.open_files > 0 {
        modules.extend(exports(forms).map(|exports| (text.bytes(), exports)));
    }
    runtime.globals.set_modules(text.source().name(), modules);
}

/// `None` if the forms are no module.
fn exports(forms: &[Syntax]) -> Option<Exports> {
    let (mut exported, mut in_macros) = (vec![], vec![]);
    let (mut pending, mut is_module) = (Vec::from_iter(forms), false);
    while let Some(form) = pending.pop() {
        let keyword = Definition::of(form).map(|it| it.keyword);
        match parts(form) {
            Some((head, steps)) if head == Id::BEGIN => pending.extend(steps),
            Some((head, operands)) if EXPORTS.contains(&head) => {
                is_module |= head == "define-module";
                // SLIB's `(provide 'sort)` names a feature.
                let is_feature =
                    |it: &&Syntax| parts(it).is_some_and(|(head, _)| head == Id::QUOTE);
                exported.extend(operands.iter().filter(|it| !is_feature(it)));
            }
            Some(("define-public", [header, ..])) => exported.push(head_or_self(header)),
            // What such a macro writes means what it does where the macro is used.
            Some(("defmacro-public", _)) => in_macros.push(form),
            _ if matches!(keyword, Some(Id::DEFINE_MACRO | Id::DEFMACRO)) => in_macros.push(form),
            _ => {}
        }
    }
    (is_module || !exported.is_empty()).then_some(())?;
    let everything = names_in(forms);
    if OPEN_ENDS.iter().any(|name| everything.contains(*name)) {
        return Some(Exports::All);
    }
    let structures = exported.iter().filter_map(|it| match parts(it)? {
        ("struct-out" | "struct", [name, ..]) => Some(head_or_self(name).name()?.text().clone()),
        _ => None,
    });
    let structures = structures.collect();
    Some(Exports::Listed { names: names_in(exported.into_iter().chain(in_macros)), structures })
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
