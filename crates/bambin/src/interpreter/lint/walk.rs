//! Lowering a program's forms in turn, with the files that it loads, without running them.

use super::MOST_FAULTS;
use crate::datum::{Datum, UNASSIGNED};
use crate::interpreter::load_prelude;
use crate::lowering::{Callee, Evaluator, Expr, Given, Lowering, Mention, Survey, Unit, is_limit};
use crate::machine::Machine;
use crate::runtime::{
    Binding, Definition, Lendable, Lifetime, Namespace, Runtime, Site, SiteId, Target, loader,
    modules, reading,
};
use crate::syntax::{Syntax, Use};
use crate::{Error, Id};

/// Runs the procedures of macros, on a machine that is only made for a program that has some.
#[derive(Default)]
pub(super) struct MacroRunner(Option<Machine>);

impl Evaluator for MacroRunner {
    fn evaluate(&mut self, runtime: &mut Lendable, unit: Unit) -> Result<Datum, Error> {
        let machine = self.0.get_or_insert_with(|| {
            let mut machine = Machine::new(true);
            load_prelude(&mut machine, runtime);
            machine
        });
        // Reading a program must write no file.
        let files = runtime.loader.files.take();
        let value = machine.evaluate(runtime, unit);
        runtime.loader.files = files;
        value
    }
}

/// Whether a form only gives a global a procedure or a constant, which a macro may then use.
fn is_plain_definition(expr: &Expr) -> bool {
    let Expr::Call(call) = expr else { return false };
    matches!(call.callee, Callee::Store(..))
        && matches!(call.arguments[..], [Expr::Lambda(_) | Expr::Constant(_)])
}

/// What lowering a program's forms has shown.
#[derive(Default)]
pub(super) struct Walk {
    pub(super) survey: Survey,
    pub(super) faults: Vec<Error>,
    /// For each mention of the survey, what its global was once its form was lowered.
    pub(super) states: Vec<State>,
    /// How many forms were a `load` whose names are now known.
    followed: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// Neither this form nor an earlier one gives it a value.
    Missing,
    /// An earlier form has defined it.
    Own,
    Other,
}

impl Walk {
    /// Lowers each form, and binds what it defines as running it would.
    pub(super) fn through(
        runtime: &mut Lendable,
        runner: &mut MacroRunner,
        forms: &[Syntax],
    ) -> Self {
        let (mut walk, mut settled) = (Self::default(), 0);
        let text = forms.first().map_or("", |form| form.span.source().text());
        let may_have_macros =
            text.as_bytes().windows(5).any(|word| word.eq_ignore_ascii_case(b"macro"));
        for form in forms {
            let lowered =
                Lowering::new(runtime, runner, Namespace::Program, Some(&mut walk.survey))
                    .form(form, Use::Effect);
            walk.note_states(runtime);
            // A faulty definition still defines its name, or each use would be reported too.
            if lowered.is_err()
                && let Some(name) =
                    Definition::of(form).filter(|it| !it.is_macro()).and_then(|it| it.name())
            {
                let slot = runtime.globals.slot(name.text(), Namespace::Program);
                walk.survey.definitions.insert(slot, Given::Other);
            }
            for slot in walk.survey.definitions.keys().skip(settled).copied() {
                runtime.globals.bind(slot, Binding::Value(UNASSIGNED));
                settled += 1;
            }
            let followed_load = lowered.and_then(|unit| {
                if may_have_macros && is_plain_definition(&unit.expr) {
                    return runner
                        .evaluate(runtime, unit)
                        .map(|_| false)
                        .or_else(|error| if is_limit(&error) { Err(error) } else { Ok(false) });
                }
                follow_load(runtime, runner, &unit.expr)
            });
            match followed_load {
                Ok(was_followed) => walk.followed += usize::from(was_followed),
                Err(error) => {
                    let is_final = is_limit(&error);
                    walk.faults.push(error.at(form.span.clone()));
                    if is_final || walk.faults.len() >= MOST_FAULTS {
                        break;
                    }
                }
            }
        }
        walk
    }

    fn note_states(&mut self, runtime: &Runtime) {
        let Survey { mentions, definitions, .. } = &self.survey;
        let new = mentions[self.states.len()..].iter();
        self.states.extend(new.map(
            |Mention { slot, .. }| match runtime.globals.get(*slot).binding {
                _ if runtime.globals.definition(*slot).is_some() => State::Other,
                Binding::Unbound | Binding::Forbidden(_) if !definitions.contains_key(slot) => {
                    State::Missing
                }
                Binding::Value(_) => State::Own,
                _ => State::Other,
            },
        ));
    }

    /// Whether the program runs code that we have not read, which may redefine any word.
    pub(super) fn runs_unread_code(&self, runtime: &Runtime) -> bool {
        self.survey.has_unseen_code || self.uses_of(runtime, &[Id::EVAL, Id::LOAD]) > self.followed
    }

    /// Whether names may be defined out of our sight, as a world file does for its objects.
    pub(super) fn is_open(&self, runtime: &Runtime) -> bool {
        self.runs_unread_code(runtime) || self.uses_of(runtime, &[Id::CHARGER_MONDE]) > 0
    }

    fn uses_of(&self, runtime: &Runtime, words: &[Id]) -> usize {
        let is_use = |mention: &&Mention| {
            matches!(&runtime.globals.get(mention.slot).binding,
                Binding::Original(word, _) if words.contains(&word.id()))
        };
        self.survey.mentions.iter().filter(is_use).count()
    }
}

/// For `(load "file")`, learns the file's names. Returns whether they are all known.
fn follow_load(
    runtime: &mut Lendable,
    runner: &mut MacroRunner,
    expr: &Expr,
) -> Result<bool, Error> {
    let Expr::Call(call) = expr else { return Ok(false) };
    let (Callee::Word(word, _), [Expr::Constant(Datum::StringV(name))]) =
        (&call.callee, &call.arguments[..])
    else {
        return Ok(false);
    };
    if word.id() != Id::LOAD {
        return Ok(false);
    }
    let site = Site::new(Some(call.span.clone()), Target::Place);
    let site = runtime.sites.add(vec![site], Lifetime::Runtime)?;
    runtime.arrive_at(site as SiteId);
    let source = match loader::find_program(runtime, name) {
        Err(_) if runtime.loader.files.is_none() => return Ok(false),
        found => found?.unwrap_or_else(|| bambin_prelude::INIT.into()),
    };
    loader::enter(runtime, name)?;
    let importer = runtime.calls.module;
    let forms = reading::read_program(runtime, &source);
    let inner = forms.map(|forms| Walk::through(runtime, runner, &forms));
    loader::leave(runtime);
    let inner = inner?;
    modules::import(runtime, importer, None, source.name())?;
    inner.faults.first().cloned().map_or_else(|| Ok(!inner.is_open(runtime)), Err)
}
