//! Reading a program without running it.

use super::Interpreter;
use crate::datum::{Datum, UNASSIGNED};
use crate::lowering::{Callee, Expr, Mention, Survey, lower};
use crate::runtime::{Binding, Namespace, Role, Runtime, Site, Target, advice, loader, reading};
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
    /// running anything or changing the interpreter.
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
        let mut runtime = Runtime::new(&self.settings, Outlets::default());
        runtime.globals = self.runtime.globals.clone();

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

/// Lowers each form, and binds what it defines as running it would. Returns how many of the forms
/// were a `load` whose names are now known.
fn lower_all(
    runtime: &mut Runtime,
    forms: &[Syntax],
    survey: &mut Survey,
    faults: &mut Vec<Error>,
) -> usize {
    let (mut settled, mut followed) = (0, 0);
    for form in forms {
        let lowered = lower(runtime, form, Namespace::Program, Use::Effect, Some(survey));
        match lowered.and_then(|unit| follow_load(runtime, &unit.expr)) {
            Ok(was_followed) => followed += usize::from(was_followed),
            Err(error) => {
                let is_final = error.code().ends_with("-limit") || error.code() == "interrupted";
                faults.push(error.at(form.span.clone()));
                if is_final || faults.len() >= MOST_FAULTS {
                    break;
                }
            }
        }
        for slot in survey.definitions.keys().skip(settled).copied() {
            runtime.globals.bind(slot, Binding::Value(UNASSIGNED));
            settled += 1;
        }
    }
    followed
}

/// For `(load "file")`, learns the file's names. Returns whether they are all known.
fn follow_load(runtime: &mut Runtime, expr: &Expr) -> Result<bool, Error> {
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
    runtime.calls.here = Some(runtime.sites.add(site));
    let source = match loader::find_program(runtime, name) {
        Err(_) if runtime.loader.files.is_none() => return Ok(false),
        found => found?.unwrap_or_else(|| bambin_prelude::INIT.into()),
    };
    let forms = reading::read_program(runtime, &source)?;
    runtime.loader.enter(name)?;
    let (mut inner, mut faults) = (Survey::default(), Vec::new());
    let followed = lower_all(runtime, &forms, &mut inner, &mut faults);
    runtime.loader.leave();
    faults.into_iter().next().map_or_else(|| Ok(unseen_sources(runtime, &inner) == followed), Err)
}

/// How many times the program uses a word that may define names out of our sight.
fn unseen_sources(runtime: &Runtime, survey: &Survey) -> usize {
    let defines_names = |mention: &&Mention| {
        matches!(&runtime.globals.get(mention.slot).binding,
            Binding::Original(word, _) if ["eval", "load", "charger-monde"].contains(&word.name()))
    };
    survey.mentions.iter().filter(defines_names).count()
}

fn survey(runtime: &mut Runtime, forms: &[Syntax]) -> Analysis {
    let (mut analysis, mut survey) = (Analysis::default(), Survey::default());
    let followed = lower_all(runtime, forms, &mut survey, &mut analysis.diagnostics);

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
        .filter(|word| seen.insert(word.name()))
        .cloned()
        .collect();
    let uses_eval = analysis.words.iter().any(|word| word.name() == "eval");
    // Quoted data becomes code through `eval`.
    analysis.calls = if uses_eval { forms.iter().map(lists_in).sum() } else { survey.calls.len() };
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
