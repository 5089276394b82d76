//! Sections 6.4 and 6.5: control features and `eval`. Those that call back are in the prelude.

use crate::datum::{Custom, custom, is_procedure};
use crate::runtime::data::{self, Origins};
use crate::runtime::{ANY, Answer, Arguments, Entry, Meaning, ModuleId, Reply, Request, Runtime};
use crate::syntax::Use;
use crate::{Error, Source};

pub(in crate::words) const WORDS: &[Entry] = &[
    predicate!("procedure?", is_procedure),
    Entry::command("apply", 2..=ANY, |runtime, arguments| {
        let (procedure, last) = (arguments.procedure(0)?, arguments.len() - 1);
        let mut all = arguments[1..last].to_vec();
        all.extend(arguments.list(last, &mut runtime.meter)?);
        Ok(Reply::call(procedure.clone(), all))
    })
    .ignoring_contents(),
    with_id!(MAP = Entry::new("map", 2..=ANY, Meaning::Prelude("%map", procedure_and_lists))),
    with_id!(
        FOR_EACH =
            Entry::new("for-each", 2..=ANY, Meaning::Prelude("%for-each", procedure_and_lists))
    ),
    Entry::command("force", 1..=1, |_, arguments| match custom(&arguments[0]).as_deref() {
        Some(Custom::Promise(thunk)) => Ok(Reply::call(thunk.clone(), Vec::new())),
        _ => Ok(Reply::Value(arguments[0].clone())),
    })
    .ignoring_contents(),
    Entry::new(
        "call-with-current-continuation",
        1..=1,
        Meaning::Prelude("%call/cc", only_procedures),
    )
    .also(&["call/cc"]),
    Entry::procedure("values", 0..=ANY, values).ignoring_contents(),
    Entry::new("call-with-values", 2..=2, Meaning::Prelude("%call-with-values", only_procedures)),
    Entry::new("dynamic-wind", 3..=3, Meaning::Prelude("%dynamic-wind", only_procedures)),
    with_id!(EVAL = Entry::command("eval", 1..=2, eval)),
    Entry::procedure("scheme-report-environment", 0..=1, environment),
    Entry::procedure("null-environment", 0..=1, environment),
    Entry::procedure("interaction-environment", 0..=0, environment),
];

pub(super) fn only_procedures(arguments: Arguments<'_>) -> Result<(), Error> {
    (0..arguments.len()).try_for_each(|index| arguments.procedure(index).map(drop))
}

pub(super) fn procedure_and_lists(arguments: Arguments<'_>) -> Result<(), Error> {
    arguments.procedure(0)?;
    arguments.lists_from(1)
}

fn values(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    if let [only] = &*arguments {
        return Ok(only.clone());
    }
    let list = runtime.list(arguments.iter().cloned())?;
    runtime.keep(Custom::Values(list), 0)
}

/// What `current-module` gives in a module of another dialect.
struct ModuleEnvironment(ModuleId);

/// The top level of the program, or of the module that is being loaded.
fn environment(runtime: &mut Runtime, _: Arguments<'_>) -> Answer {
    let own = runtime.calls.module.map(|it| Custom::Opaque(Box::new(ModuleEnvironment(it))));
    runtime.keep(own.unwrap_or(Custom::Environment), 0)
}

fn eval(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<Reply, Error> {
    let span = runtime.here().cloned().unwrap_or_else(|| Source::from("").span(0..0));
    let (form, _) = data::to_syntax(runtime, &arguments[0], &span, &Origins::default())?;
    let (reply, outer) = (runtime.ask(Request::Evaluate(form, Use::Value)), runtime.calls.module);
    let module_of = |it| Some(custom(it)?.downcast::<ModuleEnvironment>()?.0);
    runtime.calls.module = arguments.get(1).map_or(outer, module_of);
    // Otherwise `eval` stays a tail call.
    if runtime.calls.module == outer {
        return Ok(reply);
    }
    Ok(reply.then(move |runtime, value| {
        runtime.calls.module = outer;
        Ok(Reply::Value(value))
    }))
}
