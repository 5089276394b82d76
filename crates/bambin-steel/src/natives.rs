//! Every native that Bambin gives an engine. Each gets the home first.

use bambin_messages::Error;
use bambin_words::datum::Datum;
use bambin_words::dispatch::Next;
use bambin_words::meter::STOP;
use bambin_words::runtime::{Calls, Namespace, Runtime};
use bambin_words::syntax::Use;
use steel::parser::span::Span;
use steel::rerrs::ErrorKind;
use steel::rvals::{FromSteelVal, IntoSteelVal};
use steel::steel_vm::engine::Engine;
use steel::{SteelErr, SteelVal};

use crate::roots::Roots;
use crate::session::Session;
use crate::turtle::Turtle;
use crate::vm::{HOME, Home, NOTHING, Tool, Vm, items, with_home};
use crate::{batch_runner, calls, operations, outlines, scripts};

type Work = fn(&mut Vm<'_>, &[SteelVal]) -> Result<Next, Error>;

/// A native that may use Steel's machine.
macro_rules! native {
    ($work:expr) => {{
        const WORK: Work = $work;
        SteelVal::BuiltIn(|machine, arguments| {
            let machine = &mut |native: &SteelVal, arguments: &[SteelVal]| match native {
                SteelVal::BuiltIn(native) => native(machine, arguments),
                other => no_machine(other, arguments),
            };
            let vm = &mut Vm { home: &arguments[0], machine };
            match WORK(vm, &arguments[1..]) {
                Ok(Next::Value(value)) => Some(Ok(value)),
                other => carry_out(vm, other),
            }
        })
    }};
}

/// A native that only gives a value, which Steel calls faster.
macro_rules! quick {
    ($work:expr) => {
        SteelVal::MutFunc(|arguments| {
            let vm = &mut Vm { home: &arguments[0], machine: &mut no_machine };
            match $work(vm, &arguments[1..]) {
                Ok(Next::Value(value)) => Ok(value),
                Ok(_) => unreachable!("a quick native asks for no call"),
                Err(error) => Err(raise(vm, error)),
            }
        })
    };
}

fn no_machine(_: &SteelVal, _: &[SteelVal]) -> Option<Result<SteelVal, SteelErr>> {
    Some(Err(SteelErr::new(ErrorKind::TypeMismatch, "no built-in can be called".to_owned())))
}

const NATIVES: [(&str, SteelVal); 35] = [
    ("word", quick!(operations::word)),
    ("action", quick!(operations::action)),
    ("go-on", native!(operations::go_on)),
    ("enter", quick!(operations::enter)),
    ("call-other", native!(operations::call_other)),
    ("leave", quick!(operations::leave)),
    ("pay", quick!(operations::pay)),
    ("fetch", quick!(operations::fetch)),
    ("fetch-any", native!(operations::fetch_any)),
    ("store", native!(operations::store)),
    ("cell", quick!(operations::cell)),
    ("read", quick!(operations::read)),
    ("write", quick!(operations::write)),
    ("adopt", quick!(operations::adopt)),
    ("rest", quick!(operations::rest)),
    ("batch", native!(batch_runner::run_loop)),
    ("note-body", quick!(batch_runner::note_body)),
    ("answer", native!(|vm, _| vm.answer().map(Next::Value))),
    ("load-prelude", native!(|vm, _| vm.load_prelude().map(|()| NOTHING))),
    ("begin", native!(|vm, _| vm.relink().and_then(|()| vm.pull()).map(|()| NOTHING))),
    ("next-form", native!(next_form)),
    ("end", native!(|vm, _| vm.push(true).map(|()| NOTHING))),
    ("call-in", native!(calls::call_in)),
    ("give-back", native!(calls::give_back)),
    ("call-out", native!(calls::call_out)),
    ("come-back", native!(calls::come_back)),
    ("global", native!(scripts::global)),
    ("teach", native!(scripts::teach)),
    ("check", native!(scripts::check)),
    ("refuse", native!(scripts::refuse)),
    ("captures", quick!(scripts::captures)),
    ("is-exported", quick!(scripts::is_exported)),
    ("is-world", native!(scripts::is_world)),
    ("check-world", native!(scripts::check_world)),
    ("run-outline", native!(outlines::run)),
];

pub(crate) fn install(engine: &mut Engine, turtle: &Turtle) -> Result<(), SteelErr> {
    let roots = Roots::new();
    engine.register_value(&format!("{HOME}-roots"), roots.visible.clone());
    let home = Home { session: Session::new(Some(turtle.clone())), tools: Vec::new(), roots };
    let home = home.into_steelval()?;
    engine.register_value(HOME, home.clone());
    for (name, native) in NATIVES {
        engine.register_value(&format!("{HOME}-{name}"), native);
    }
    let tools = engine.run(include_str!("bridge.scm"))?.pop().unwrap_or(SteelVal::Void);
    with_home(&home, |home| home.tools = items(&tools));
    engine.run(format!("({HOME}-load-prelude {HOME})")).map(drop)
}

#[inline(never)]
fn carry_out(vm: &mut Vm<'_>, next: Result<Next, Error>) -> Option<Result<SteelVal, SteelErr>> {
    match next {
        Ok(Next::Value(value)) => Some(Ok(value)),
        Ok(Next::Apply(call)) => vm.hand_over(call.0, call.1),
        Ok(Next::Capture(receiver)) => vm.hand_over(vm.tool(Tool::Capture), vec![*receiver]),
        Ok(Next::Pause(_)) => unreachable!("only the sandbox steps a run"),
        Err(error) => Some(Err(raise(vm, error))),
    }
}

/// Steel's form of our error, which a script can catch. The handle keeps the error itself.
#[cold]
fn raise(vm: &mut Vm<'_>, error: Error) -> SteelErr {
    let caller = vm.native(Tool::CallerSpan, &[]).ok();
    let located =
        |runtime: &mut Runtime| Ok(runtime.locate(error.clone()).in_language(runtime.language));
    let error = vm.play(located).unwrap_or(error);
    let kind = match error.code() {
        "wrong-count" => ErrorKind::ArityMismatch,
        "wrong-type" => ErrorKind::TypeMismatch,
        _ => ErrorKind::Generic,
    };
    let raised = SteelErr::new(kind, error.message());
    vm.session(|session| {
        let told =
            if error.code() == STOP { error.clone().with_code("stopped") } else { error.clone() };
        if let Some(turtle) = &session.turtle {
            turtle.with_stage(|stage| stage.last_error = Some(told));
        }
        let text = error.message();
        session.failure = Some((error, text));
    });
    caller
        .and_then(|span| Span::from_steelval(&span).ok())
        .into_iter()
        .fold(raised, SteelErr::with_span)
}

/// A procedure that runs the next form of the program, or `#false` at its end.
fn next_form(vm: &mut Vm<'_>, _: &[Datum]) -> Result<Next, Error> {
    let form = vm.session(|session| {
        // The application may hold a continuation that leads back into the form.
        let is_held = session.call_out().is_some();
        let runtime = session.runtime()?;
        runtime.calls = Calls::default();
        if is_held {
            runtime.sites.keep_form();
        }
        runtime.sites.end_form();
        session.calls_out.clear();
        Ok::<_, Error>(session.forms.next())
    })?;
    let compile = |form| vm.compile(&form, Namespace::Program, Use::Effect);
    form.map_or(Ok(false.into()), compile).map(Next::Value)
}
