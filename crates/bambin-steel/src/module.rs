//! The two halves of the module: its natives, and the Scheme text that scripts require.

use std::collections::BTreeSet;
use std::sync::Arc;

use bambin_core::World;
use steel::SteelVal;
use steel::parser::ast::ExprKind;
use steel::parser::span::Span;
use steel::rerrs::{ErrorKind, SteelErr};
use steel::rvals::FromSteelVal;
use steel::steel_vm::builtin::BuiltInModule;
use steel::steel_vm::engine::Engine;

use crate::arguments::is_plain_name;
use crate::turtle::Turtle;
use crate::words::{self, Meaning, Word};

pub(crate) const DECLARE: &str = include_str!("declare.scm");

/// For each native `NAME`, `%%NAME` takes the arguments. `%%NAME/at` takes the span of the
/// script's call, then the list of them: the error of a wrapped word would else point at us.
pub(crate) fn natives(turtle: &Turtle) -> BuiltInModule {
    let mut module = BuiltInModule::new("bambin/natives");
    for word in words::all_with_helpers().filter(|word| word.native.is_some()) {
        let (direct, wrapped) = (turtle.clone(), turtle.clone());
        let direct = move |values: &[SteelVal]| call(&direct, word, values);
        let wrapped = move |values: &[SteelVal]| {
            let [span, SteelVal::ListV(values)] = values else {
                steel::stop!(TypeMismatch => "expected a span and a list");
            };
            call(&wrapped, word, &Vec::from_iter(values.iter().cloned())).map_err(|error| {
                Span::from_steelval(span).into_iter().fold(error, SteelErr::with_span)
            })
        };
        let name = format!("%%{}", word.name);
        module.register_value(&name, SteelVal::anonymous_boxed_function(Arc::new(direct)));
        module
            .register_value(&(name + "/at"), SteelVal::anonymous_boxed_function(Arc::new(wrapped)));
    }
    module
}

fn call(turtle: &Turtle, word: &Word, values: &[SteelVal]) -> Result<SteelVal, SteelErr> {
    turtle.change(|stage| {
        word.call(stage, values).map_err(|error| {
            let kind = match error.code() {
                "wrong-count" => ErrorKind::ArityMismatch,
                "wrong-type" => ErrorKind::TypeMismatch,
                _ => ErrorKind::Generic,
            };
            let error = stage.last_error.insert(error.in_language(stage.language));
            SteelErr::new(kind, error.message())
        })
    })
}

/// `module.scm`, then what follows from the table of words and from the world.
pub(crate) fn source(engine: &Engine, world: &World) -> String {
    let mut lines = vec![include_str!("module.scm").replace("%INIT%", bambin_prelude::INIT)];
    for word in words::all() {
        let name = word.name;
        match word.meaning {
            Meaning::Procedure => lines.push(format!("(define {name} %%{name})")),
            Meaning::Wrapped(by) => lines.push(format!("(define {name} ({by} %%{name}/at))")),
            Meaning::Symbol => lines.push(format!("(define {name} '{name})")),
            Meaning::Syntax | Meaning::Variable => {}
        }
        // Steel ends a name at an apostrophe: see `jusqu` in `module.scm`.
        for spelling in word.spellings().into_iter().filter(|name| !name.contains('\'')) {
            let (alias, export) = if word.meaning == Meaning::Syntax {
                let rules = format!("(syntax-rules () [(_ operand ...) ({name} operand ...)])");
                (format!("(define-syntax {spelling} {rules})"), format!("(for-syntax {spelling})"))
            } else {
                (format!("(define {spelling} {name})"), spelling.clone())
            };
            lines.extend((spelling != name).then_some(alias));
            lines.push(format!("(provide {export})"));
        }
    }
    for name in objects(world).into_iter().filter(|name| is_free(engine, name)) {
        lines.push(format!("(define {name} '{name}) (provide {name})"));
    }
    lines.join("\n")
}

/// Those of `bambin-init.scm` too, since Steel compiles a whole script before its `load` runs.
fn objects(world: &World) -> BTreeSet<&str> {
    let lines = bambin_prelude::INIT.lines();
    let of_init = lines.filter_map(|line| line.strip_prefix("(creer-objet ")?.strip_suffix(')'));
    of_init.chain(world.kinds().map(|object| object.name())).collect()
}

/// Whether the name of an object can be a variable, and hides nothing.
fn is_free(engine: &Engine, name: &str) -> bool {
    let is_identifier = |forms: Vec<ExprKind>| matches!(&forms[..], [form] if form.atom_identifier().is_some_and(|read| read.resolve() == name));
    is_plain_name(name)
        && Engine::emit_ast(name).is_ok_and(is_identifier)
        && !engine.global_exists(name)
        && !engine.in_scope_macros().contains_key(&name.into())
        && !words::all().any(|word| word.spellings().iter().any(|spelling| spelling == name))
}
