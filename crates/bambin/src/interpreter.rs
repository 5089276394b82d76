mod lint;
mod playing;
mod run;
mod stepper;

use std::fmt;

pub use self::lint::Analysis;
use self::run::Run;
pub use self::stepper::{Step, Stepper};
use crate::builder::Settings;
use crate::datum::Datum;
use crate::host::{Host, Namespace, Outlets};
use crate::machine::{Lendable, Machine};
use crate::reader::fold;
use crate::syntax::{Name, Shape, Syntax};
use crate::{
    Builder, CancelHandle, Error, FromValue, Limits, Source, Span, Trace, Value, Word, World,
};

/// How a run ended, when it ended well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The program reached its end.
    Finished,
    /// `arreter`, `turnoff` or an observer stopped it.
    Stopped,
}

/// Runs programs in one world, and keeps their definitions from one run to the next.
///
/// It stays usable after any error. Interpreters share nothing, and each belongs to the thread
/// that built it.
///
/// ```
/// let mut bambin = bambin::Interpreter::new();
/// bambin.run("(apprendre filer (tant-que (peut-avancer?) (avancer)))")?;
/// bambin.run("(filer) (ecrire (position))")?;
/// assert_eq!(bambin.take_output(), "(9 0)\n");
/// # Ok::<(), bambin::Error>(())
/// ```
pub struct Interpreter {
    /// Before the host, so that it is dropped first: see `Heap`.
    machine: Machine,
    pub(crate) host: Lendable,
    settings: Settings,
}

impl Interpreter {
    /// An interpreter with the defaults of [`Builder`].
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Starts setting one up.
    pub fn builder() -> Builder {
        Builder::default()
    }

    pub(crate) fn from_settings(settings: Settings, outlets: Outlets) -> Self {
        let host = Lendable::new(Host::new(&settings, outlets));
        let mut interpreter = Self { machine: Machine::new(), host, settings };
        interpreter.load_prelude();
        interpreter
    }

    /// Runs a program, given as text or as a [`Source`]. One whose name ends in `.gvr` is Guido
    /// van Robot's.
    ///
    /// The whole text is read first, then its forms run one after another.
    pub fn run(&mut self, program: impl Into<Source>) -> Result<Outcome, Error> {
        self.host.begin_run();
        self.run_within_limits(&program.into())
    }

    pub(crate) fn run_within_limits(&mut self, program: &Source) -> Result<Outcome, Error> {
        let forms = self.host.read_program(program);
        self.complete(Run::new(forms)).map(|(outcome, _)| outcome)
    }

    /// Runs a program and gives the value of its last form. A stopped one has no value.
    ///
    /// ```
    /// let mut bambin = bambin::Interpreter::new();
    /// assert!(bambin.eval::<bool>("(peut-avancer?)")?);
    /// assert_eq!(bambin.eval::<Vec<i64>>("(map + '(1 2) '(10 20))")?, [11, 22]);
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn eval<T: FromValue>(&mut self, program: impl Into<Source>) -> Result<T, Error> {
        self.host.begin_run();
        let forms = self.host.read_program(&program.into());
        self.value_of(forms)
    }

    /// As [`eval`](Self::eval), for the forms that lie in a part of a source.
    pub fn eval_span<T: FromValue>(&mut self, part: &Span) -> Result<T, Error> {
        self.host.begin_run();
        let forms = self.host.read_part(part);
        self.value_of(forms)
    }

    /// Calls a word, such as one that the program taught.
    ///
    /// ```
    /// let mut bambin = bambin::Interpreter::new();
    /// bambin.run("(apprendre (double n) (* 2 n))")?;
    /// assert_eq!(bambin.call::<i64>("double", &[21.into()])?, 42);
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn call<T: FromValue>(&mut self, word: &str, arguments: &[Value]) -> Result<T, Error> {
        self.host.begin_run();
        let written: String = arguments.iter().map(|argument| format!(" {argument}")).collect();
        let source = Source::from(format!("({word}{written})"));
        let span = source.span(0..source.text().len());
        let name = Syntax {
            shape: Shape::Name(Name::Plain(fold(word).into())),
            span: source.span(1..1 + word.len()),
        };
        let literal = |argument: &Value| {
            Ok(Syntax {
                shape: Shape::Literal(argument.to_datum(&mut self.host)?),
                span: span.clone(),
            })
        };
        let items: Result<Vec<Syntax>, Error> =
            std::iter::once(Ok(name)).chain(arguments.iter().map(literal)).collect();
        self.value_of(items.map(|items| vec![Syntax::list(items, None, span)]))
    }

    fn value_of<T: FromValue>(&mut self, forms: Result<Vec<Syntax>, Error>) -> Result<T, Error> {
        let last = forms.iter().flat_map(|forms| forms.last()).map(|form| form.span.clone()).next();
        let (_, datum) = self.complete(Run::new(forms))?;
        let value = Value::from_datum(&datum, &mut self.host.meter).and_then(T::from_value);
        value.map_err(|error| {
            last.into_iter().fold(error, Error::at).in_language(self.host.language)
        })
    }

    /// The current world.
    pub fn world(&self) -> &World {
        &self.host.stage.world
    }

    /// Changes the world between two runs. Observers and the trace get the events, and the names
    /// of new objects are bound.
    ///
    /// ```
    /// let mut bambin = bambin::Interpreter::new();
    /// bambin.edit_world(|world| world.add_objects((0, 0), "kiwi", 1))?;
    /// bambin.run("(prendre kiwi)")?;
    /// assert!(bambin.world().bag().contains("kiwi"));
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn edit_world<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        let result = edit(&mut self.host.stage.world);
        self.host.after_edit();
        result
    }

    /// Puts another world in the place of the current one, and keeps the definitions.
    pub fn set_world(&mut self, world: World) {
        self.edit_world(|current| *current = world);
    }

    /// Changes the limits of the next runs.
    pub fn set_limits(&mut self, limits: Limits) {
        self.settings.limits = limits;
        self.host.limits = limits;
    }

    /// Starts again in `world` with `seed`, as a new interpreter would: nothing that a program
    /// defined or did is left. It is several times quicker than building another.
    pub fn reset(&mut self, world: World, seed: u64) {
        (self.settings.world, self.settings.seed) = (world, seed);
        let mut outlets = std::mem::take(&mut self.host.outlets);
        outlets.captured.clear();
        self.machine.renew();
        self.host = Lendable::new(Host::new(&self.settings, outlets));
        self.load_prelude();
    }

    /// How many moves, turns, takes and puts succeeded in the last run.
    pub fn actions(&self) -> u64 {
        self.host.stage.actions
    }

    /// What programs have written since the last call, unless [`Builder::output`] took it.
    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.host.outlets.captured)
    }

    /// The warnings since the last call: at most 100.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.host.warnings)
    }

    /// What has happened since the last call. It has no event without [`Builder::record`].
    pub fn take_trace(&mut self) -> Trace {
        let stage = &mut self.host.stage;
        let next = Trace::new(stage.world.clone());
        match &mut stage.trace {
            Some(trace) => std::mem::replace(trace, next),
            None => next,
        }
    }

    /// A handle that stops a run from another thread.
    pub fn cancel_handle(&self) -> CancelHandle {
        self.settings.cancel.clone()
    }

    /// The words that a program may use: the host's, then Bambin's.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.host.globals.vocabulary.words()
    }

    /// The global names that programs have defined, and those of the world's objects.
    pub fn defined_names(&self) -> Vec<String> {
        self.host.globals.defined().iter().map(|global| global.name.to_string()).collect()
    }

    /// The library is ours, so it is loaded whatever limits the program will have.
    fn load_prelude(&mut self) {
        let meter = crate::host::Meter::new(&Limits::default(), CancelHandle::default());
        let meter = std::mem::replace(&mut self.host.meter, meter);
        self.host.limits = Limits::default();
        let forms = self.host.read_program(&Source::new("library.scm", bambin_prelude::LIBRARY));
        let loaded: Result<(Outcome, Datum), Error> =
            self.drive_to_end(&mut Run::in_namespace(forms, Namespace::Prelude));
        // Not the drawn error, whose code and tables would then weigh on the WebAssembly module.
        loaded.map_err(|error| error.message()).expect("the prelude runs");
        (self.host.limits, self.host.meter) = (self.settings.limits, meter);
    }
}

impl Default for Interpreter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Interpreter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Interpreter")
            .field("turtle", &self.world().turtle())
            .finish_non_exhaustive()
    }
}
