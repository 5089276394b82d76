//! Reading a program without running it.

use super::Interpreter;
use crate::datum::{Datum, UNASSIGNED};
use crate::lowering::{Callee, Evaluator, Expr, Lowering, Mention, Survey, Unit, is_limit};
use crate::machine::Machine;
use crate::runtime::{
    Binding, Lendable, Lifetime, Namespace, Role, Runtime, Settings, Site, SiteId, Target, advice,
    loader, reading,
};
use crate::stage::Outlets;
use crate::syntax::{Shape, Syntax, Use};
use crate::words::bare_word;
use crate::{Error, Source, Span, Word};

/// Later faults are not listed.
const MOST_FAULTS: usize = 100;

/// What [`Interpreter::analyse`] found in a program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Analysis {
    /// Errors and warnings, in the order of the text.
    pub diagnostics: Vec<Error>,
    /// The built-in and host words that its code uses, each once. One that it redefines is its own.
    pub words: Vec<Word>,
    /// How many calls are written in it, special forms included.
    pub calls: usize,
}

impl Interpreter {
    /// Finds bad syntax, unknown and forbidden words and wrong numbers of arguments, without
    /// running it or changing the interpreter. Only the procedures of `define-macro` run, apart.
    ///
    /// A `load` at the top level is followed. Where names may come from elsewhere, as with `eval`,
    /// unknown words are only warnings.
    ///
    /// ```
    /// let analysis = bambin::Interpreter::new().analyse("(si oui (avancer) (avencer))");
    /// assert_eq!(analysis.diagnostics[0].code(), "unknown-word");
    /// assert_eq!(analysis.calls, 3);
    /// ```
    pub fn analyse(&self, program: impl Into<Source>) -> Analysis {
        self.analyse_forms(|runtime| reading::read_program(runtime, &program.into()))
    }

    /// The faults in the forms that lie in some parts of a source, taken as one program.
    #[cfg(feature = "exercise")]
    pub(crate) fn analyse_parts(&self, parts: &[&Span]) -> Vec<Error> {
        let read = |runtime: &mut Runtime| {
            let forms = parts.iter().map(|part| reading::read_part(runtime, part));
            forms.collect::<Result<Vec<_>, _>>().map(|forms| forms.concat())
        };
        self.analyse_forms(read).diagnostics
    }

    fn analyse_forms(
        &self,
        read: impl FnOnce(&mut Runtime) -> Result<Vec<Syntax>, Error>,
    ) -> Analysis {
        let settings = Settings { port_folder: None, records: false, ..self.settings.clone() };
        let mut runtime = Lendable::new(Runtime::new(&settings, Outlets::default()));
        runtime.globals = self.runtime.globals.without_values();
        runtime.begin_run();
        let mut analysis = match read(&mut runtime) {
            Ok(forms) => survey(&mut runtime, &forms),
            Err(error) => Analysis { diagnostics: vec![error], ..Analysis::default() },
        };
        let found = analysis.diagnostics.into_iter().chain(std::mem::take(&mut runtime.warnings));
        analysis.diagnostics = found.map(|error| error.in_language(runtime.language)).collect();
        analysis.diagnostics.sort_by_key(|error| error.span().map(|span| span.bytes().start));
        analysis.diagnostics.dedup();
        analysis
    }
}

/// Runs the procedures of macros, on a machine that is only made for a program that has some.
#[derive(Default)]
struct MacroRunner(Option<Machine>);

impl Evaluator for MacroRunner {
    fn evaluate(&mut self, runtime: &mut Lendable, unit: Unit) -> Result<Datum, Error> {
        let machine = self.0.get_or_insert_with(|| {
            let mut machine = Machine::new();
            super::load_prelude(&mut machine, runtime);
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
    matches!(expr, Expr::Call(call) if matches!((&call.callee, &call.arguments[..]), (Callee::Store(..), [Expr::Lambda(_) | Expr::Constant(_)])))
}

/// Lowers each form, and binds what it defines as running it would. Returns how many of the forms
/// were a `load` whose names are now known.
fn lower_all(
    runtime: &mut Lendable,
    runner: &mut MacroRunner,
    forms: &[Syntax],
    survey: &mut Survey,
    faults: &mut Vec<Error>,
) -> usize {
    let (mut settled, mut followed) = (0, 0);
    let text = forms.first().map_or("", |form| form.span.source().text());
    let may_have_macros =
        text.as_bytes().windows(5).any(|word| word.eq_ignore_ascii_case(b"macro"));
    for form in forms {
        let lowered = Lowering::new(runtime, runner, Namespace::Program, Some(survey))
            .form(form, Use::Effect);
        for slot in survey.definitions.keys().skip(settled).copied() {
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
            Ok(was_followed) => followed += usize::from(was_followed),
            Err(error) => {
                let is_final = is_limit(&error);
                faults.push(error.at(form.span.clone()));
                if is_final || faults.len() >= MOST_FAULTS {
                    break;
                }
            }
        }
    }
    followed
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
    if word.name() != "load" {
        return Ok(false);
    }
    let site = Site::new(Some(call.span.clone()), Target::Place);
    runtime.calls.here = Some(runtime.sites.add(vec![site], Lifetime::Runtime)? as SiteId);
    let source = match loader::find_program(runtime, name) {
        Err(_) if runtime.loader.files.is_none() => return Ok(false),
        found => found?.unwrap_or_else(|| bambin_prelude::INIT.into()),
    };
    let forms = reading::read_program(runtime, &source)?;
    runtime.loader.enter(name)?;
    let (mut inner, mut faults) = (Survey::default(), Vec::new());
    let followed = lower_all(runtime, runner, &forms, &mut inner, &mut faults);
    runtime.loader.leave();
    faults.into_iter().next().map_or_else(|| Ok(unseen_sources(runtime, &inner) == followed), Err)
}

/// How many times the program uses a word that may define names out of our sight.
fn unseen_sources(runtime: &Runtime, survey: &Survey) -> usize {
    let defines_names = |mention: &&Mention| {
        matches!(&runtime.globals.get(mention.slot).binding,
            Binding::Original(word, _) if ["eval", "load", "charger-monde"].contains(&word.name()))
    };
    survey.mentions.iter().filter(defines_names).count() + usize::from(survey.has_unseen_code)
}

fn survey(runtime: &mut Lendable, forms: &[Syntax]) -> Analysis {
    let (mut analysis, mut survey) = (Analysis::default(), Survey::default());
    let followed = lower_all(
        runtime,
        &mut MacroRunner::default(),
        forms,
        &mut survey,
        &mut analysis.diagnostics,
    );

    let originals = survey.mentions.iter().filter_map(|mention| {
        match &runtime.globals.get(mention.slot).binding {
            Binding::Original(word, _) => Some(word),
            _ => None,
        }
    });
    let mut seen = rustc_hash::FxHashSet::default();
    analysis.words = survey
        .keywords
        .iter()
        .chain(originals)
        .filter(|word| !word.is_internal() && seen.insert(word.name()))
        .cloned()
        .collect();
    let runs_data = analysis
        .words
        .iter()
        .any(|word| ["eval", "define-macro", "defmacro"].contains(&word.name()));
    // Quoted data becomes code through `eval` and through the procedure of a macro.
    analysis.calls = if runs_data { forms.iter().map(lists_in).sum() } else { survey.calls.len() };
    let is_open = unseen_sources(runtime, &survey) > followed;
    let faults =
        survey.mentions.iter().filter_map(|mention| fault_in(runtime, &survey, mention, is_open));
    analysis.diagnostics.extend(faults.take(MOST_FAULTS));
    analysis
}

fn lists_in(syntax: &Syntax) -> usize {
    let (Shape::List(list) | Shape::Vector(list)) = &syntax.shape else { return 0 };
    1 + list.items.iter().map(|item| crate::stack::with_room(|| lists_in(item))).sum::<usize>()
}

fn fault_in(runtime: &Runtime, survey: &Survey, mention: &Mention, is_open: bool) -> Option<Error> {
    let Mention { slot, role, span, call } = mention;
    let global = runtime.globals.get(*slot);
    let error = match (&global.binding, call) {
        (Binding::Unbound, _) if is_open => {
            advice::unknown(runtime, *slot, *role, Some(span)).into_warning()
        }
        (Binding::Unbound | Binding::Forbidden(_) | Binding::Macro(_), _) => {
            advice::unknown(runtime, *slot, *role, Some(span))
        }
        (Binding::Original(word, Some(value)), Some((_, call))) if word.is_constant() => {
            advice::not_a_procedure(runtime, value).at(call.clone())
        }
        (Binding::Original(word, _), Some((count, call))) if !word.takes(*count) => {
            word.wrong_count(*count, Some(call)).at(call.clone())
        }
        (Binding::Original(word, _), None) if *role == Role::Statement && !word.is_constant() => {
            bare_word(span.text(), Some(word))
        }
        (Binding::Original(word, _), _) => word.refusal()?,
        (Binding::Value(_), _) => {
            // Before its definition, a word that the program redefines is still ours.
            let is_only_own =
                runtime.globals.vocabulary.find(&global.name, Namespace::Program).is_none();
            let arity = survey
                .definitions
                .get(slot)
                .copied()
                .flatten()
                .filter(|_| is_only_own && !survey.assigned.contains(slot))?;
            match call {
                Some((count, call)) if !arity.takes(*count) => {
                    arity.mismatch(&global.name, *count).at(call.clone())
                }
                None if *role == Role::Statement => bare_word(span.text(), None),
                _ => return None,
            }
        }
    };
    Some(error.at(span.clone()))
}
