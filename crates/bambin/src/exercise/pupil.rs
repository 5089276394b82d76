//! The interpreter in which a pupil's program runs, under the exercise's rules.

use std::cell::Cell;
use std::rc::Rc;

use super::{Rules, Setting};
use crate::{Error, Interpreter, Language, Source, Trace, World};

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
}

impl Pupil {
    pub(super) fn new(rules: &Rules, language: Language) -> Self {
        let (rules, setting) = (Rc::new(rules.clone()), Rc::<Cell<Setting>>::default());
        let shared = (rules.clone(), setting.clone());
        let builder = Interpreter::builder().language(language).limits(rules.limits()).record();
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

    /// Why the program is not worth a trial, if so. `world` gives the names of the objects.
    pub(super) fn objection(&mut self, program: &Source, world: World) -> Option<Error> {
        self.begin(program, world, 0);
        let analysis = self.interpreter.analyse(program);
        let mut faults = analysis.diagnostics.iter().filter(|fault| !fault.is_warning());
        let is_fatal =
            |fault: &&Error| matches!(fault.code(), "syntax" | "forbidden" | "size-limit");
        let fatal = faults.clone().find(is_fatal).cloned();
        // A misspelt `tant-que` is better told as such than as a missing word.
        let breach = || {
            self.rules
                .breach(program, &analysis)
                .map(|breach| faults.next().cloned().unwrap_or(breach))
        };
        fatal.or_else(breach).map(|error| error.in_language(self.language))
    }

    pub(super) fn attempt(&mut self, program: &Source, world: World, seed: u64) -> Attempt {
        self.begin(program, world, seed);
        let error = self.interpreter.run(program).err();
        Attempt {
            error: error.map(|error| self.rules.explain(error).in_language(self.language)),
            warnings: self.interpreter.take_warnings(),
            trace: self.interpreter.take_trace(),
            end: self.interpreter.world().clone(),
        }
    }
}
