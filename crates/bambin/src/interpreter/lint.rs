//! Reading a program without running it.

use super::Interpreter;
use crate::datum::Datum;
use crate::host::{Binding, Host, Namespace, Outlets, Role, Site, Target};
use crate::lowering::{Callee, Expr, Mention, Survey, Use, lower};
use crate::syntax::{Shape, Syntax};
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
        self.analyse_forms(|host| host.read_program(&program.into()))
    }

    /// The faults in the forms that lie in some parts of a source, taken as one program.
    pub(crate) fn analyse_parts(&self, parts: &[&Span]) -> Vec<Error> {
        let read = |host: &mut Host| {
            let forms = parts.iter().map(|part| host.read_part(part));
            forms.collect::<Result<Vec<_>, _>>().map(|forms| forms.concat())
        };
        self.analyse_forms(read).diagnostics
    }

    fn analyse_forms(
        &self,
        read: impl FnOnce(&mut Host) -> Result<Vec<Syntax>, Error>,
    ) -> Analysis {
        let mut host = Host::new(&self.settings, Outlets::default());
        host.globals = self.host.globals.clone();
        host.survey = Some(Survey::default());
        let mut analysis = match read(&mut host) {
            Ok(forms) => survey(&mut host, &forms),
            Err(error) => Analysis { diagnostics: vec![error], ..Analysis::default() },
        };
        let found = analysis.diagnostics.into_iter().chain(std::mem::take(&mut host.warnings));
        analysis.diagnostics = found.map(|error| error.in_language(host.language)).collect();
        analysis.diagnostics.sort_by_key(|error| error.span().map(|span| span.bytes().start));
        analysis.diagnostics.dedup();
        analysis
    }
}

/// Lowers each form, and binds what it defines as running it would. Returns how many of the forms
/// were a `load` whose names are now known.
fn lower_all(host: &mut Host, forms: &[Syntax], faults: &mut Vec<Error>) -> usize {
    let (mut settled, mut followed) = (0, 0);
    for form in forms {
        let lowered = lower(host, form, Namespace::Program, Use::Effect);
        match lowered.and_then(|unit| follow_load(host, &unit.expr)) {
            Ok(was_followed) => followed += usize::from(was_followed),
            Err(error) => {
                let is_final = error.code().ends_with("-limit") || error.code() == "interrupted";
                faults.push(error.at(form.span.clone()));
                if is_final || faults.len() >= MOST_FAULTS {
                    break;
                }
            }
        }
        let definitions =
            host.survey.iter().flat_map(|survey| survey.definitions.keys().skip(settled));
        for slot in definitions.copied().collect::<Vec<_>>() {
            host.globals.bind(slot, Binding::Value(Datum::Void));
            settled += 1;
        }
    }
    followed
}

/// For `(load "file")`, learns the file's names. Returns whether they are all known.
fn follow_load(host: &mut Host, expr: &Expr) -> Result<bool, Error> {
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
    host.calls.here = Some(host.sites.add(site));
    let source = match host.find_program(name) {
        Err(_) if host.files.is_none() => return Ok(false),
        found => found?.unwrap_or_else(|| bambin_prelude::INIT.into()),
    };
    let forms = host.read_program(&source)?;
    host.open_one_more_file(name)?;
    let outer = host.survey.replace(Survey::default());
    let mut faults = Vec::new();
    let followed = lower_all(host, &forms, &mut faults);
    let inner = std::mem::replace(&mut host.survey, outer).unwrap_or_default();
    host.open_files -= 1;
    faults.into_iter().next().map_or_else(|| Ok(unseen_sources(host, &inner) == followed), Err)
}

/// How many times the program uses a word that may define names out of our sight.
fn unseen_sources(host: &Host, survey: &Survey) -> usize {
    let defines_names = |mention: &&Mention| {
        matches!(&host.globals.get(mention.slot).binding,
            Binding::Original(word, _) if ["eval", "load", "charger-monde"].contains(&word.name()))
    };
    survey.mentions.iter().filter(defines_names).count()
}

fn survey(host: &mut Host, forms: &[Syntax]) -> Analysis {
    let mut analysis = Analysis::default();
    let followed = lower_all(host, forms, &mut analysis.diagnostics);
    let survey = host.survey.replace(Survey::default()).unwrap_or_default();
    let originals = survey.mentions.iter().filter_map(|mention| {
        match &host.globals.get(mention.slot).binding {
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
    let is_open = unseen_sources(host, &survey) > followed;
    let faults =
        survey.mentions.iter().filter_map(|mention| fault_in(host, &survey, mention, is_open));
    analysis.diagnostics.extend(faults.take(MOST_FAULTS));
    analysis
}

fn lists_in(syntax: &Syntax) -> usize {
    let (Shape::List(list) | Shape::Vector(list)) = &syntax.shape else { return 0 };
    1 + list.items.iter().map(|item| crate::stack::with_room(|| lists_in(item))).sum::<usize>()
}

fn fault_in(host: &Host, survey: &Survey, mention: &Mention, is_open: bool) -> Option<Error> {
    let Mention { slot, role, span, call } = mention;
    let global = host.globals.get(*slot);
    let error = match (&global.binding, call) {
        (Binding::Unbound, _) if is_open => host.unknown(*slot, *role, Some(span)).into_warning(),
        (Binding::Unbound | Binding::Forbidden(_) | Binding::Macro(_), _) => {
            host.unknown(*slot, *role, Some(span))
        }
        (Binding::Original(word, Some(value)), Some((_, call))) if word.is_constant() => {
            host.not_a_procedure(value).at(call.clone())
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
                host.globals.vocabulary.find(&global.name, Namespace::Program).is_none();
            let arity = survey
                .definitions
                .get(slot)
                .copied()
                .flatten()
                .filter(|_| is_only_own && !survey.assigned.contains(slot))?;
            match call {
                Some((count, call)) if !arity.takes(*count) => arity
                    .mismatch("wrong-count-own", *count)
                    .with("word", &*global.name)
                    .at(call.clone()),
                None if *role == Role::Statement => bare_word(span.text(), None),
                _ => return None,
            }
        }
    };
    Some(error.at(span.clone()))
}
