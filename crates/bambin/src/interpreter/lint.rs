//! Reading a program without running it.

mod mentions;
mod walk;

use self::walk::{MacroRunner, Walk};
use super::Interpreter;
use crate::datum::Datum;
use crate::lowering::Survey;
use crate::runtime::{Binding, Lendable, Runtime, Settings, reading};
use crate::stage::Outlets;
use crate::syntax::{Shape, Syntax};
use crate::{Error, Id, Source, Word};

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
    /// With the feature `advice`, it warns of a word that is taught and never used, of a value that
    /// nothing takes, and of a question without its brackets.
    ///
    /// A `load` at the top level is followed. Where names may come from elsewhere, as with `eval`
    /// or a module's file, an unknown word or the misuse of a built-in one is only a warning.
    ///
    /// ```
    /// let analysis = bambin::Interpreter::new().analyse("(si oui (avancer) (avencer))");
    /// assert_eq!(analysis.diagnostics[0].code(), "unknown-word");
    /// assert_eq!(analysis.calls, 3);
    /// ```
    pub fn analyse(&self, program: impl Into<Source>) -> Analysis {
        let program = program.into();
        self.analyse_forms(|runtime| reading::read_program(runtime, &program), Some(&program))
    }

    /// The faults in the forms that lie in some parts of a source, taken as one program.
    #[cfg(feature = "exercise")]
    pub(crate) fn analyse_parts(&self, parts: &[&crate::Span]) -> Vec<Error> {
        let read = |runtime: &mut Runtime| {
            let forms = parts.iter().map(|part| reading::read_part(runtime, part));
            forms.collect::<Result<Vec<_>, _>>().map(|forms| forms.concat())
        };
        self.analyse_forms(read, None).diagnostics
    }

    /// Only a `whole` program can be known to drop a value or to leave a word unused.
    fn analyse_forms(
        &self,
        read: impl FnOnce(&mut Runtime) -> Result<Vec<Syntax>, Error>,
        #[cfg_attr(not(feature = "advice"), expect(unused_variables))] whole: Option<&Source>,
    ) -> Analysis {
        let settings = Settings {
            port_folder: None,
            records: false,
            explains: false,
            ..self.settings.clone()
        };
        let mut runtime = Lendable::new(Runtime::new(&settings, Outlets::default()));
        runtime.globals = self.runtime.globals.without_values();
        runtime.begin_run();
        let fault = runtime.globals.vocabulary.fault.clone();
        let (forms, mut found) = match fault.map_or_else(|| read(&mut runtime), Err) {
            Ok(forms) => (forms, Vec::new()),
            Err(error) => (Vec::new(), vec![error]),
        };
        let walk = Walk::through(&mut runtime, &mut MacroRunner::default(), &forms);
        let is_open = walk.is_open(&runtime);
        found.extend(walk.faults.iter().cloned());
        let has_sheet = self.world().sheet().is_some() || walk.survey.may_make_sheet;
        found.extend(mentions::errors(&runtime, &walk, is_open, has_sheet).take(MOST_FAULTS));
        let warnings = std::mem::take(&mut runtime.warnings);

        #[cfg(feature = "advice")]
        let diagnostics = {
            let adviser = bambin_assist::Adviser::new(&runtime.globals, self.world())
                .until(&self.settings.cancel);
            let suspicions = whole.map(|source| {
                adviser.warnings(source, &walk.survey, &found, !is_open, MOST_FAULTS)
            });
            found.extend(suspicions.into_iter().flatten().chain(warnings));
            in_order(adviser.advise_all(in_order(found)))
        };
        #[cfg(not(feature = "advice"))]
        let diagnostics = in_order([found, warnings].concat());
        let diagnostics = diagnostics.into_iter().map(|error| error.in_language(runtime.language));
        let words = words_used(&runtime, &walk.survey);
        // Quoted data becomes code through `eval` and through the procedure of a macro.
        let runs_data = walk.survey.has_unseen_code
            || words
                .iter()
                .any(|word| matches!(word.id(), Id::EVAL | Id::DEFINE_MACRO | Id::DEFMACRO));
        let calls =
            if runs_data { forms.iter().map(lists_in).sum() } else { walk.survey.calls.len() };
        Analysis { diagnostics: diagnostics.collect(), words, calls }
    }
}

/// In the order of the text, without the errors that advice has traced to one cause.
fn in_order(mut errors: Vec<Error>) -> Vec<Error> {
    errors.sort_by_key(|error| (error.span().map(|span| span.bytes().start), error.is_warning()));
    errors.dedup_by(|one, other| one.span() == other.span() && one.key() == other.key());
    errors
}

fn words_used(runtime: &Runtime, survey: &Survey) -> Vec<Word> {
    let originals = survey.mentions.iter().filter_map(|mention| {
        match &runtime.globals.get(mention.slot).binding {
            Binding::Original(word, _) => Some(word),
            _ => None,
        }
    });
    let mut seen = rustc_hash::FxHashSet::default();
    let words = survey.keywords.iter().chain(originals);
    words.filter(|word| !word.is_internal() && seen.insert(word.name())).cloned().collect()
}

fn lists_in(syntax: &Syntax) -> usize {
    let list = match &syntax.shape {
        Shape::List(list) | Shape::Vector(list) => list,
        // `read` makes code of a text.
        Shape::Literal(Datum::StringV(text)) => return text.matches(['(', '[']).count(),
        _ => return 0,
    };
    1 + list.items.iter().map(|item| crate::stack::with_room(|| lists_in(item))).sum::<usize>()
}
