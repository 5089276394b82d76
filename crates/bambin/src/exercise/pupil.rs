//! The interpreter in which a pupil's program runs, under the exercise's rules.

use std::sync::Arc;

use bambin_messages::error;

use super::answers::Answers;
use super::calls::{Calls, Evidence};
use super::rules::rule_word;
use super::{Rules, Setting};
use crate::sharing::HostCell;
use crate::{Builder, Error, Id, Interpreter, Language, Source, Span, Trace, Word, World};

pub(super) struct Pupil {
    pub(super) interpreter: Interpreter,
    pub(super) rules: Arc<Rules>,
    /// Shared with the interpreter's filter of words.
    setting: Arc<HostCell<Setting>>,
    answers: Answers,
    language: Language,
    /// The program, the world and the seed of the last attempt.
    last: Option<(Source, World, u64)>,
    /// Whether a goal has called a word since the last attempt, which may have changed the program's
    /// state.
    needs_rerun: bool,
    /// The calls of the goal that is being judged.
    pub(super) calls: Option<Calls>,
    pub(super) evidence: Evidence,
}

/// All that leaves the pupil's interpreter.
pub(super) struct Attempt {
    pub(super) error: Option<Error>,
    pub(super) warnings: Vec<Error>,
    pub(super) trace: Trace,
    pub(super) end: World,
    /// The watched words that did their work.
    pub(super) worked: Vec<Id>,
}

/// What a program's text shows before any trial.
pub(super) struct Inspection {
    /// Why it is not worth a trial.
    pub(super) fatal: Option<Error>,
    /// A broken rule on required words or on size, which is told after the trials.
    pub(super) breach: Option<Error>,
    pub(super) warnings: Vec<Error>,
    pub(super) words: Vec<Word>,
}

impl Pupil {
    pub(super) fn new(
        builder: Builder,
        rules: &Rules,
        answers: Answers,
        language: Language,
    ) -> Self {
        let (rules, setting) = (Arc::new(rules.clone()), Arc::<HostCell<Setting>>::default());
        let (shared_rules, shared_setting) = (rules.clone(), setting.clone());
        let builder = builder.limits(rules.limits()).record();
        let builder =
            rules.known_words().into_iter().fold(answers.serve(builder), Builder::advise_only);
        let interpreter =
            builder.allow(move |word| shared_rules.allows(word, *shared_setting.lock())).build();
        let (last, needs_rerun, calls, evidence) = Default::default();
        Self { interpreter, rules, setting, answers, language, last, needs_rerun, calls, evidence }
    }

    pub(super) fn set_explaining(&mut self, explains: bool) {
        self.interpreter.set_explaining(explains);
    }

    fn begin(&mut self, program: &Source, world: World, seed: u64) {
        self.setting.replace(Setting {
            is_gvr: program.has_extension("gvr"),
            has_population: world.has_population() || world.categories().next().is_some(),
        });
        // With the author's seed, `hasard` would tell the program how the world was built.
        self.interpreter.reset(world, !seed);
    }

    /// `world` gives the names of the objects.
    pub(super) fn inspect(&mut self, program: &Source, world: World) -> Inspection {
        self.begin(program, world, 0);
        let analysis = self.interpreter.analyse(program);
        let (warnings, faults): (Vec<Error>, Vec<Error>) =
            analysis.diagnostics.iter().cloned().partition(Error::is_warning);
        let is_fatal = |fault: &&Error| {
            matches!(fault.code(), "syntax" | "forbidden" | "size-limit" | "interrupted")
        };
        // A misspelt `tant-que` is better told as such than as a missing word.
        let breach = self.rules.breach(program, &analysis);
        let breach = breach.map(|breach| faults.first().cloned().unwrap_or(breach));
        let fatal = faults.iter().find(is_fatal).cloned();
        let fatal = fatal.or_else(|| {
            let breach = self.rules.breach_of_lock(program, self.interpreter.world())?;
            // A slip at that place, such as `2,5` for one number, is a better message than a changed
            // lock.
            let at = breach.span().map_or(0, |span| span.bytes().start);
            let is_there =
                |span: &Span| span.bytes().contains(&at) && !span.text().starts_with('(');
            Some(
                faults.iter().find(|it| it.span().is_some_and(is_there)).cloned().unwrap_or(breach),
            )
        });
        Inspection { fatal, breach, warnings, words: analysis.words }
    }

    pub(super) fn attempt(&mut self, program: &Source, world: World, seed: u64) -> Attempt {
        self.last = Some((program.clone(), world.clone(), seed));
        (self.needs_rerun, self.evidence) = Default::default();
        self.run(program, world, seed)
    }

    /// Before a goal's first call, undoes the calls of the other goals by running the program again.
    pub(super) fn restore(&mut self) {
        if std::mem::replace(&mut self.needs_rerun, true)
            && let Some((program, world, seed)) = self.last.clone()
        {
            self.run(&program, world, seed);
        }
    }

    pub(super) fn note_evidence(&mut self) {
        let (is_gvr, trace) = (self.setting.lock().is_gvr, self.interpreter.take_trace());
        self.evidence.worked.extend(self.interpreter.worked().map(|id| rule_word(id, is_gvr)));
        self.evidence.traces.extend(Some(trace).filter(|trace| !trace.details().is_empty()));
    }

    pub(super) fn is_program(&self, source: &Source) -> bool {
        self.last.as_ref().is_some_and(|(program, ..)| program == source)
    }

    fn run(&mut self, program: &Source, world: World, seed: u64) -> Attempt {
        self.begin(program, world, seed);
        let is_gvr = self.setting.lock().is_gvr;
        self.interpreter.watch(self.rules.words_to_watch(is_gvr));
        self.answers.rewind();
        let error = self.interpreter.run(program).err().map(|error| self.reworded(error));
        Attempt {
            worked: self.interpreter.worked().map(|id| rule_word(id, is_gvr)).collect(),
            error,
            warnings: self.interpreter.take_warnings(),
            trace: self.interpreter.take_trace(),
            end: self.interpreter.world().clone(),
        }
    }

    /// Rewords the errors that have another cause in an exercise than elsewhere.
    pub(super) fn reworded(&self, error: Error) -> Error {
        let reworded = match (error.code(), self.rules.actions) {
            // Passing the author's own limit is no sign of an endless loop.
            ("action-limit", Some(most)) if self.interpreter.most_actions() == most => {
                error!(error.code(), "rule-too-many-actions", most)
            }
            ("no-input", _) => self.answers.too_many_questions(),
            _ => return error,
        };
        reworded
            .at(error.span().cloned())
            .called_from(error.call().cloned())
            .in_language(self.language)
    }
}
