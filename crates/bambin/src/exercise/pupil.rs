//! The interpreter in which a pupil's program runs, under the exercise's rules.

use std::cell::Cell;
use std::rc::Rc;

use super::rules::written_name;
use super::{Rules, Setting};
use crate::{Builder, Error, Interpreter, Language, Source, Trace, Word, World};

pub(super) struct Pupil {
    interpreter: Interpreter,
    rules: Rc<Rules>,
    /// Shared with the interpreter's filter of words.
    setting: Rc<Cell<Setting>>,
    language: Language,
}

/// All that leaves the pupil's interpreter.
pub(super) struct Attempt {
    pub(super) error: Option<Error>,
    pub(super) warnings: Vec<Error>,
    pub(super) trace: Trace,
    pub(super) end: World,
    /// The required words that did their work.
    pub(super) worked: Vec<String>,
}

/// What a program's text shows before any trial.
pub(super) struct Reading {
    /// Why it is not worth a trial.
    pub(super) fatal: Option<Error>,
    /// A broken rule on required words or on size, which is told after the trials.
    pub(super) breach: Option<Error>,
    pub(super) warnings: Vec<Error>,
    pub(super) words: Vec<Word>,
}

impl Pupil {
    pub(super) fn new(rules: &Rules, language: Language) -> Self {
        let (rules, setting) = (Rc::new(rules.clone()), Rc::<Cell<Setting>>::default());
        let shared = (rules.clone(), setting.clone());
        let builder = Interpreter::builder().language(language).limits(rules.limits()).record();
        let builder = rules.known_words().into_iter().fold(builder, Builder::advise_only);
        let interpreter = builder.allow(move |word| shared.0.allows(word, shared.1.get())).build();
        Self { interpreter, rules, setting, language }
    }

    fn begin(&mut self, program: &Source, world: World, seed: u64) {
        self.setting.set(Setting {
            is_gvr: program.has_extension("gvr"),
            has_population: world.has_population() || world.categories().next().is_some(),
        });
        // With the author's seed, `hasard` would tell the program how the world was built.
        self.interpreter.reset(world, !seed);
    }

    /// `world` gives the names of the objects.
    pub(super) fn read(&mut self, program: &Source, world: World) -> Reading {
        self.begin(program, world, 0);
        let analysis = self.interpreter.analyse(program);
        let (warnings, faults): (Vec<Error>, Vec<Error>) =
            analysis.diagnostics.iter().cloned().partition(Error::is_warning);
        let is_fatal =
            |fault: &&Error| matches!(fault.code(), "syntax" | "forbidden" | "size-limit");
        // A misspelt `tant-que` is better told as such than as a missing word.
        let breach = self.rules.breach(program, &analysis);
        let breach = breach.map(|breach| faults.first().cloned().unwrap_or(breach));
        let fatal = faults.iter().find(is_fatal).cloned();
        Reading { fatal, breach, warnings, words: analysis.words }
    }

    pub(super) fn attempt(&mut self, program: &Source, world: World, seed: u64) -> Attempt {
        self.begin(program, world, seed);
        let is_gvr = self.setting.get().is_gvr;
        self.interpreter.watch(self.rules.words_to_watch(is_gvr));
        let error = self.interpreter.run(program).err();
        let worked = self.interpreter.words_at_work().map(|name| written_name(name, is_gvr));
        Attempt {
            worked: worked.map(str::to_owned).collect(),
            error: error.map(|error| self.rules.explain(error).in_language(self.language)),
            warnings: self.interpreter.take_warnings(),
            trace: self.interpreter.take_trace(),
            end: self.interpreter.world().clone(),
        }
    }
}
