//! The natives that translated code, `bridge.scm` and `module.scm` call. Each gets the home first.

use bambin_messages::{Error, error};
use bambin_words::Word;
use bambin_words::datum::{Custom, Datum, custom, custom_mut, is_unassigned, symbol_name};
use bambin_words::dispatch::{self, Entered, Next, variables};
use bambin_words::meter::STOP;
use bambin_words::runtime::{
    Binding, Calls, GlobalSlot, GlobalUse, Namespace, Reply, SiteId, Target,
};
use bambin_words::syntax::Use;
use bambin_words::words::{bare_word, is_true};
use steel::parser::span::Span;
use steel::rerrs::ErrorKind;
use steel::rvals::{FromSteelVal, IntoSteelVal};
use steel::steel_vm::engine::Engine;
use steel::{SteelErr, SteelVal};

use crate::calls;
use crate::session::Session;
use crate::turtle::Turtle;
use crate::vm::{HOME, Home, Tool, Vm, items, with_home};

type Work = fn(&mut Vm<'_>, &[SteelVal]) -> Result<Next, Error>;

macro_rules! native {
    ($work:expr) => {{
        const WORK: Work = $work;
        SteelVal::BuiltIn(|machine, arguments| {
            let machine = &mut |native: &SteelVal, arguments: &[SteelVal]| match native {
                SteelVal::BuiltIn(native) => native(machine, arguments),
                _ => Some(Err(SteelErr::new(ErrorKind::TypeMismatch, "no built-in".to_owned()))),
            };
            let vm = &mut Vm { home: &arguments[0], machine };
            match WORK(vm, &arguments[1..]) {
                Ok(Next::Value(value)) => Some(Ok(value)),
                other => go_on(vm, other),
            }
        })
    }};
}

const NATIVES: [(&str, SteelVal); 24] = [
    ("word", native!(word)),
    ("enter", native!(enter)),
    ("call-pending", native!(call_pending)),
    ("leave", native!(leave)),
    ("pay", native!(|vm, at| vm.play(|runtime| dispatch::pay(runtime, site(at))))),
    ("fetch", native!(fetch)),
    ("store", native!(store)),
    ("cell", native!(cell)),
    ("read", native!(read)),
    ("write", native!(write)),
    (
        "adopt",
        native!(|vm, it| vm.runtime(|runtime| runtime.adopt_closure(&it[0])).map(Next::Value)),
    ),
    ("rest", native!(|vm, it| vm.runtime(|runtime| runtime.list(items(&it[0]))).map(Next::Value))),
    ("answer", native!(|vm, _| vm.answer().map(Next::Value))),
    ("load-prelude", native!(|vm, _| vm.load_prelude().map(|()| NOTHING))),
    ("begin", native!(|vm, _| vm.relink().and_then(|()| vm.pull()).map(|()| NOTHING))),
    ("next-form", native!(next_form)),
    ("end", native!(|vm, _| vm.push(true).map(|()| NOTHING))),
    ("call-in", native!(calls::call_in)),
    ("give-back", native!(calls::give_back)),
    ("call-out", native!(calls::call_out)),
    ("come-back", native!(calls::come_back)),
    ("global", native!(global)),
    ("teach", native!(teach)),
    ("check", native!(check)),
];

const NOTHING: Next = Next::Value(Datum::Void);

pub(crate) fn install(engine: &mut Engine, turtle: &Turtle) -> Result<(), SteelErr> {
    let home = Home { session: Session::new(Some(turtle.clone())), tools: Vec::new() };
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
fn go_on(vm: &mut Vm<'_>, next: Result<Next, Error>) -> Option<Result<SteelVal, SteelErr>> {
    match next {
        Ok(Next::Value(value)) => Some(Ok(value)),
        Ok(Next::Apply(call)) => vm.hand_over(call.0, call.1),
        Ok(Next::Capture(receiver)) => vm.hand_over(vm.tool(Tool::Capture), vec![*receiver]),
        Err(error) => Some(Err(raise(vm, error))),
    }
}

/// Steel's form of our error, which a script can catch. The handle keeps the error itself.
#[cold]
fn raise(vm: &mut Vm<'_>, error: Error) -> SteelErr {
    let caller = vm.native(Tool::CallerSpan, &[]).ok();
    let located = |runtime: &mut bambin_words::runtime::Runtime| {
        Ok(runtime.locate(error.clone()).in_language(runtime.language))
    };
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

#[inline(always)]
fn site(arguments: &[Datum]) -> SiteId {
    match arguments {
        [Datum::IntV(site), ..] => *site as SiteId,
        _ => unreachable!("the translation puts a site first"),
    }
}

#[inline(always)]
fn word(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let id = site(arguments);
    vm.play(|runtime| {
        let destination = runtime.sites.get(id).destination;
        match dispatch::call_word(runtime, id, &arguments[1..])? {
            Reply::Value(value) if dispatch::is_final(runtime, destination, &value) => {
                Ok(Next::Value(value))
            }
            reply => dispatch::conclude(runtime, id, reply, None),
        }
    })
}

/// The global that a site names, if the program has given it no value.
fn undefined(vm: &mut Vm<'_>, id: SiteId) -> Result<Option<(GlobalSlot, GlobalUse)>, Error> {
    vm.runtime(|runtime| match runtime.sites.get(id).target {
        Target::Global(slot, role) if runtime.globals.value(slot).is_none() => {
            Ok(Some((slot, role)))
        }
        _ => Ok(None),
    })
}

/// The application's value for the global that a site names, if the program has none.
fn application_value(vm: &mut Vm<'_>, id: SiteId) -> Result<Option<Datum>, Error> {
    undefined(vm, id)?.map_or(Ok(None), |(slot, _)| vm.application_value(slot))
}

fn enter(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let id = site(arguments);
    let own =
        vm.runtime(|runtime| Ok(dispatch::operator(runtime, id, arguments.get(1)).cloned()))?;
    let operator = if own.is_some() { own } else { application_value(vm, id)? };
    match vm.runtime(|runtime| dispatch::enter(runtime, id, operator))? {
        (procedure, Entered::Plain) => Ok(Next::Value(procedure)),
        (word, Entered::Pending) => {
            vm.session(|session| session.pending = word);
            Ok(Next::Value(vm.tool(Tool::CallPending)))
        }
    }
}

fn call_pending(vm: &mut Vm<'_>, operands: &[Datum]) -> Result<Next, Error> {
    let word = vm.session(|session| std::mem::replace(&mut session.pending, Datum::Void));
    vm.play(|runtime| dispatch::pending_call(runtime, word, &items(&operands[0]), None))
}

fn leave(vm: &mut Vm<'_>, value: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| {
        dispatch::leave(runtime, &value[0]);
        Ok(Next::Value(value[0].clone()))
    })
}

fn fetch(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let id = site(arguments);
    match vm.runtime(|runtime| variables::fetch(runtime, id).cloned()) {
        Ok(value) => Ok(Next::Value(value)),
        Err(unknown) => application_value(vm, id)?.map(Next::Value).ok_or(unknown),
    }
}

fn store(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let (id, value) = (site(arguments), &arguments[1]);
    if let Some((slot, GlobalUse::Assigned)) = undefined(vm, id)?
        && vm.assign_application(slot, value)?
    {
        return Ok(NOTHING);
    }
    vm.play(|runtime| variables::store(runtime, id, value.clone())).map(Next::Value)
}

/// A vector of one item. Steel's collector would go round a cycle of its own boxes for ever.
fn cell(vm: &mut Vm<'_>, value: &[Datum]) -> Result<Next, Error> {
    vm.runtime(|runtime| runtime.vector(value.iter().cloned())).map(Next::Value)
}

fn read(vm: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    let value = custom(&arguments[1]).and_then(|cell| Custom::children(&cell).first().cloned());
    match value.filter(|value| !is_unassigned(value)) {
        Some(value) => Ok(Next::Value(value)),
        None => vm.runtime(|runtime| Err(variables::used_too_early(runtime, site(arguments)))),
    }
}

fn write(_: &mut Vm<'_>, arguments: &[Datum]) -> Result<Next, Error> {
    if let Some(mut cell) = custom_mut(&arguments[0]) {
        cell.slots()[0] = arguments[1].clone();
    }
    Ok(NOTHING)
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

/// `(name)`: what a name means to the program, or else to the prelude.
fn global(vm: &mut Vm<'_>, name: &[SteelVal]) -> Result<Next, Error> {
    let name = symbol_name(&name[0]).unwrap_or_default();
    let value = vm.play(|runtime| {
        let mut value = |namespace| {
            let slot = runtime.globals.slot(name, namespace);
            match &runtime.globals.get(slot).binding {
                // An object may have taken the value of the word's name.
                Binding::Original(word, _) if !word.is_constant() => word.initial_value(),
                _ => runtime.globals.value(slot).cloned(),
            }
        };
        Ok(value(Namespace::Program).or_else(|| value(Namespace::Prelude)))
    })?;
    vm.export(&value.unwrap_or(Datum::Void)).map(Next::Value)
}

/// `(name value)`: a script gives a name a value. The runtime only needs to know if the name is
/// one of its own, such as a limit or the word that draws frames.
fn teach(vm: &mut Vm<'_>, arguments: &[SteelVal]) -> Result<Next, Error> {
    let name =
        symbol_name(&arguments[0]).ok_or_else(|| error!("syntax", "apprendre-without-name"))?;
    let word =
        vm.runtime(|runtime| Ok(runtime.globals.vocabulary.find(name, Namespace::Program)))?;
    let Some(word) = word.filter(|word| word.group() != bambin_words::Group::Scheme) else {
        return Ok(NOTHING);
    };
    if word.is_syntax() {
        return Err(error!("unsupported", "macro-in-script", word = name));
    }
    let value = vm.import(&arguments[1])?;
    let slot = vm.play(|runtime| {
        let slot = runtime.globals.slot(name, Namespace::Program);
        let binding = if word.is_constant() {
            Binding::Original(word, Some(value))
        } else {
            Binding::Value(value)
        };
        runtime.globals.bind(slot, binding);
        Ok(slot)
    })?;
    vm.session(|session| session.links.insert(slot, None));
    Ok(NOTHING)
}

/// `(value text is-condition)`: Bambin's rules for a condition, or for a bare name among actions.
fn check(vm: &mut Vm<'_>, arguments: &[SteelVal]) -> Result<Next, Error> {
    let (value, text) = (vm.import(&arguments[0])?, arguments[1].to_string());
    let text = text.trim_start_matches('\'');
    match arguments[2] {
        SteelVal::BoolV(true) => is_true(&value, || Some(text)).map(|it| Next::Value(it.into())),
        _ => Err(bare_word(text, Word::of(&value).as_ref())),
    }
}
