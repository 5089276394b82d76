//! The names that a module of another dialect defines and does not export.

use rustc_hash::FxHashSet;

use super::capitals::head_or_self;
use super::dialects::parts;
use crate::runtime::{Definition, Runtime};
use crate::sharing::Shared;
use crate::stack::with_room;
use crate::syntax::{Shape, Syntax};
use crate::{Id, Span};

const EXPORTS: [&str; 5] = ["provide", "#%provide", "export", "define-module", "module"];

/// With one of these, a module exports everything, or goes on in a file that needs its names.
const OPEN_ENDS: [&str; 5] =
    ["all-defined", "all-defined-out", "all-defined-except", "include", Id::LOAD.name()];

type Names = FxHashSet<Shared<str>>;

/// A module is a loaded file that has exports, or one `define-library` or `library` form.
pub(super) fn keep_private(runtime: &mut Runtime, text: &Span, forms: &[Syntax]) {
    let modules = forms.iter().filter_map(|form| match parts(form)? {
        ("define-library" | "library", [_, body @ ..]) => {
            Some((form.span.bytes(), private_names(body)?))
        }
        _ => None,
    });
    let mut modules = Vec::from_iter(modules);
    if modules.is_empty() && runtime.calls.open_files > 0 {
        modules.extend(private_names(forms).map(|names| (text.bytes(), names)));
    }
    runtime.globals.set_modules(text.source().name(), modules);
}

/// `None` if the forms are no module.
fn private_names(forms: &[Syntax]) -> Option<Names> {
    let (mut defined, mut exported, mut in_macros) = (Names::default(), vec![], vec![]);
    let (mut pending, mut is_module) = (Vec::from_iter(forms), false);
    while let Some(form) = pending.pop() {
        match (parts(form), Definition::of(form)) {
            (Some((head, steps)), _) if head == Id::BEGIN => pending.extend(steps),
            (Some((head, operands)), _) if EXPORTS.contains(&head) => {
                is_module |= head == "define-module";
                // SLIB's `(provide 'sort)` names a feature.
                let is_feature =
                    |it: &&Syntax| parts(it).is_some_and(|(head, _)| head == Id::QUOTE);
                exported.extend(operands.iter().filter(|it| !is_feature(it)));
            }
            (Some(("define-public", [header, ..])), _) => exported.push(head_or_self(header)),
            (Some(("defmacro-public", _)), _) => in_macros.push(form),
            (_, Some(definition)) if definition.is_macro() => in_macros.push(form),
            (_, Some(definition)) => defined.extend(definition.name().map(|it| it.text().clone())),
            _ => {}
        }
    }
    let exported = names_in(exported);
    (is_module || !exported.is_empty()).then_some(())?;
    let everything = names_in(forms);
    let is_closed = OPEN_ENDS.iter().all(|name| !everything.contains(*name));
    // A macro is expanded in other files, which must find the names that it uses.
    let in_macros = names_in(in_macros);
    defined.retain(|name| is_closed && !exported.contains(name) && !in_macros.contains(name));
    Some(defined)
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
