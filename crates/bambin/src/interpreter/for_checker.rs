//! What the checker of exercises needs of an interpreter, beyond its public methods.

use std::ops::RangeInclusive;

use bambin_words::files::SharedFiles;
use bambin_words::saving::as_code::{self, Written};

use super::{Builder, Interpreter};
use crate::datum::Datum;
use crate::runtime::{Arity, HostWord, Reply, Runtime, Settings, Watch};
use crate::{CancelHandle, Error, HostSend, Id, Language, Source, Value, World};

impl Builder {
    /// Adds a word that gives no value. Unlike a host's, it has the whole runtime.
    pub(crate) fn command(
        self,
        name: &str,
        help: String,
        counts: RangeInclusive<usize>,
        mut work: impl FnMut(&mut Runtime, Vec<Value>) -> Result<(), Error> + HostSend + 'static,
    ) -> Self {
        self.function(name, help, counts, move |runtime, all| work(runtime, all).map(Value::from))
    }

    /// The same for a word that gives a value.
    pub(crate) fn function(
        mut self,
        name: &str,
        help: String,
        counts: RangeInclusive<usize>,
        mut work: impl FnMut(&mut Runtime, Vec<Value>) -> Result<Value, Error> + HostSend + 'static,
    ) -> Self {
        let run = move |runtime: &mut Runtime, arguments: &[Datum]| {
            let values = arguments.iter().map(|datum| runtime.export(datum));
            let values = values.collect::<Result<_, _>>()?;
            let value = work(runtime, values)?;
            runtime.import(&value).map(Reply::Value)
        };
        self.settings.vocabulary.add(Ok(HostWord::new(name, help, Arity::new(&counts), run)));
        self
    }
}

/// What a checker keeps of a builder, from which it makes the interpreters of each exercise.
#[derive(Clone)]
pub(crate) struct Template(Settings);

impl Template {
    pub(crate) fn new(builder: Builder) -> Self {
        Self(Settings {
            world: World::default(),
            seed: 0,
            port_folder: None,
            cancel: CancelHandle::default(),
            records: false,
            explains: false,
            ..builder.settings
        })
    }

    pub(crate) fn language(&self) -> Language {
        self.0.language
    }

    /// The author may use every word.
    pub(crate) fn for_author(&self) -> Builder {
        let mut builder = self.with_files(self.0.files.clone());
        builder.settings.vocabulary.lift_restrictions();
        builder
    }

    pub(crate) fn for_pupil(&self) -> Builder {
        self.with_files(None)
    }

    fn with_files(&self, files: Option<SharedFiles>) -> Builder {
        let mut builder = Builder::default();
        builder.settings = Settings { files, ..self.0.clone() };
        builder
    }

    /// Returns the former handle.
    pub(crate) fn replace_cancel_handle(&mut self, handle: CancelHandle) -> CancelHandle {
        std::mem::replace(&mut self.0.cancel, handle)
    }

    /// Puts an interpreter under the host's limits and handle.
    pub(crate) fn impose_limits(&self, interpreter: &mut Interpreter) {
        interpreter.set_limits(interpreter.settings.limits.capped_by(self.0.limits));
        interpreter.set_cancel_handle(self.0.cancel.clone());
    }
}

impl Interpreter {
    /// The wanted globals as code, or the name of one that cannot be written.
    pub(crate) fn definitions_of(
        &self,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<(Written, Vec<Source>)>, String> {
        let runtime = &*self.runtime;
        as_code::definitions(runtime, &|it| crate::machine::recipe_of(runtime, it), is_wanted)
    }

    /// An expression that gives that value, if it is plain data.
    pub(crate) fn code_of(&mut self, value: &Value) -> Option<String> {
        let datum = Runtime::unmetered(&mut self.runtime, |runtime| runtime.import(value));
        as_code::expression(&datum.ok()?)
    }

    /// The forms that open the libraries to which these names belong.
    pub(crate) fn openings_of<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        as_code::openings(&self.runtime, names)
    }

    /// Whether an action may call a procedure of the program's.
    pub(crate) fn has_hooks(&self) -> bool {
        bambin_words::words::can_call_back(&self.runtime)
    }

    pub(crate) fn random_mut(&mut self) -> &mut bambin_core::Random {
        &mut self.runtime.stage.random
    }

    /// How many random numbers have been drawn since the last reset.
    pub(crate) fn draws(&self) -> u64 {
        self.runtime.stage.random.draws()
    }

    /// From the next reset, whether runs record their details.
    pub(crate) fn set_explaining(&mut self, explains: bool) {
        self.settings.explains = explains;
    }

    /// Until the next reset, notes whether these built-in words do their work.
    pub(crate) fn watch(&mut self, words: impl Iterator<Item = Id>) {
        self.runtime.watch = Watch::new(words);
    }

    /// The time that the fuel of the last run stands for.
    pub(crate) fn seconds(&self) -> f64 {
        self.runtime.meter.seconds()
    }

    pub(crate) fn most_actions(&self) -> u64 {
        self.runtime.stage.most_actions
    }

    /// The watched words that have done their work.
    pub(crate) fn worked(&self) -> impl Iterator<Item = Id> {
        self.runtime.watch.worked()
    }
}
