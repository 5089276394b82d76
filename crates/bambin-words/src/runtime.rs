//! What a running program can touch, other than Steel's stack, and what a native word is.

mod allocation;
mod calls;
mod copying;
pub mod data;
mod definition;
mod explainer;
pub mod faults;
mod globals;
mod heap;
mod kept;
pub mod loader;
mod loan;
pub mod modules;
mod pause;
pub mod ports;
pub mod reading;
mod scene;
mod sites;
mod vocabulary;
mod watch;
pub mod word;
pub mod worlds;

use bambin_core::Refusal;
use bambin_messages::{Dialect, Error, Language, Source, Span};

pub use self::allocation::SLOT;
pub use self::calls::{Calls, Mark, OptionalSite};
pub use self::definition::{Defines, Definition};
pub use self::explainer::{Explainer, Note, Notes, Point};
pub use self::globals::{Binding, Exports, GlobalSlot, Globals, ModuleId, Namespace};
use self::heap::Heap;
pub(crate) use self::heap::address;
pub use self::heap::push_in_place;
use self::kept::Kept;
use self::loader::Loader;
pub use self::loan::Lendable;
pub use self::pause::{Dialogue, Pause, Request, Wait};
use self::ports::Ports;
use self::scene::Scene;
pub use self::sites::{Destination, GlobalUse, Lifetime, Site, SiteId, Sites, Target};
pub use self::vocabulary::{Table, Vocabulary};
pub use self::watch::Watch;
pub use self::word::{
    ANY, Answer, Arguments, Arity, Entry, HostWord, Keyword, Meaning, NextStep, Reply, Shortcut,
};
pub use self::word::{Group, Word};
use crate::datum::{Datum, NIL};
use crate::files::SharedFiles;
use crate::meter::Meter;
use crate::sharing::Shared;
use crate::stage::{Outlets, Stage};
use crate::{CancelHandle, Folder, Limits, World};

/// Later warnings of a run are dropped.
pub(crate) const MOST_WARNINGS: usize = 100;

/// What a runtime starts from.
#[derive(Clone)]
pub struct Settings {
    pub world: World,
    pub language: Language,
    pub seed: u64,
    pub limits: Limits,
    pub vocabulary: Vocabulary,
    pub host_prelude: Vec<Source>,
    pub files: Option<SharedFiles>,
    pub port_folder: Option<Folder>,
    pub cancel: CancelHandle,
    pub records: bool,
    pub explains: bool,
}

impl Settings {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let (world, language, seed, limits, files, port_folder, cancel) = Default::default();
        let (records, explains) = (false, false);
        Self {
            world,
            language,
            seed,
            limits,
            vocabulary,
            host_prelude: Vec::new(),
            files,
            port_folder,
            cancel,
            records,
            explains,
        }
    }
}

/// The prelude's names and code. No program can change them, so every runtime of one machine
/// starts from the same.
pub struct Prelude {
    globals: Globals,
    sites: Sites,
}

pub struct Runtime {
    pub language: Language,
    pub limits: Limits,
    pub meter: Meter,
    pub globals: Globals,
    pub sites: Sites,
    pub calls: Calls,
    pub stage: Stage,
    pub scene: Scene,
    pub loader: Loader,
    pub ports: Ports,
    pub watch: Watch,
    pub explainer: Option<Box<Explainer>>,
    pub pause: Pause,
    /// How deep the lowerings are that wait for a macro's procedure, which may start another.
    pub(crate) lowering_depth: usize,
    pub warnings: Vec<Error>,
    /// One reference for each value in which the engine keeps calls in progress.
    suspensions: Shared<()>,
    /// The long strings last measured, with their lengths in characters.
    long_strings: Vec<(Datum, usize)>,
    kept: Kept,
    /// Last, so that it is dropped last.
    heap: Heap,
}

impl Runtime {
    pub fn new(settings: &Settings, outlets: Outlets) -> Self {
        Self::with(Globals::new(settings.vocabulary.clone()), Sites::default(), settings, outlets)
    }

    /// A runtime that starts with the prelude already compiled.
    pub fn after(prelude: &Prelude, settings: &Settings, outlets: Outlets) -> Self {
        Self::with(prelude.globals.clone(), prelude.sites.successor(), settings, outlets)
    }

    /// Only the prelude must have run.
    pub fn keep_prelude(&self) -> Prelude {
        Prelude { globals: self.globals.of_prelude(), sites: self.sites.successor() }
    }

    fn with(mut globals: Globals, sites: Sites, settings: &Settings, outlets: Outlets) -> Self {
        let mut runtime = Self {
            language: settings.language,
            limits: settings.limits,
            meter: Meter::new(&settings.limits, settings.cancel.clone()),
            scene: Scene::new(&mut globals),
            globals,
            sites,
            calls: Calls::default(),
            stage: Stage::new(settings.world.clone(), settings.seed, settings.records, outlets),
            loader: Loader::new(settings.files.clone()),
            ports: Ports::new(settings.port_folder.clone()),
            long_strings: Vec::new(),
            watch: Watch::default(),
            explainer: settings.explains.then(Box::default),
            pause: Pause::default(),
            lowering_depth: 0,
            suspensions: Shared::default(),
            warnings: Vec::new(),
            kept: Kept::default(),
            heap: Heap::default(),
        };
        worlds::bind_variables(&mut runtime);
        runtime
    }

    /// Counts the limits afresh, and forgets what an error left unfinished.
    pub fn begin_run(&mut self) {
        self.meter = Meter::new(&self.limits, self.meter.cancel.clone());
        self.calls = Calls::default();
        self.stage.begin_run(&self.limits);
        self.pause.request = None;
        self.pause.dialogue = Dialogue::Idle;
        self.lowering_depth = 0;
        self.explain_jump();
        self.ports.begin_run();
        self.globals.forget_announcements();
        let winds = self.globals.slot("%winds", Namespace::Prelude);
        self.globals.bind(winds, Binding::Value(NIL));
    }

    /// Does work that is not the program's, so that its limits neither stop it nor pay for it.
    pub fn unmetered<R: std::ops::DerefMut<Target = Self>, T>(
        this: &mut R,
        work: impl FnOnce(&mut R) -> T,
    ) -> T {
        let free = Limits::default().time(None).memory(usize::MAX);
        let meter = std::mem::replace(&mut this.meter, Meter::new(&free, CancelHandle::default()));
        let limits = std::mem::replace(&mut this.limits, free);
        let here = std::mem::take(&mut this.calls.here);
        let result = work(this);
        let runtime = &mut **this;
        (runtime.meter, runtime.limits, runtime.calls.here) = (meter, limits, here);
        result
    }

    #[inline(always)]
    pub fn arrive_at(&mut self, site: SiteId) {
        if self.sites.get(site).span.is_some() {
            self.calls.here = OptionalSite::at(site);
        }
    }

    /// Arrives at a site, and pays its price.
    #[inline(always)]
    pub fn pay_at(&mut self, site: SiteId) -> Result<(), Error> {
        let price = self.sites.get(site).price;
        self.arrive_at(site);
        self.meter.spend(price as usize)
    }

    #[inline]
    pub fn is_on_sheet(&self) -> bool {
        self.stage.world.sheet().is_some()
    }

    /// The last place reached in the program's text.
    pub fn here(&self) -> Option<&Span> {
        self.sites.span_at(self.calls.here)
    }

    /// Gives an error its place, and the call of the taught word in which that lies.
    pub fn locate(&self, error: Error) -> Error {
        let Some(span) = error.span().or(self.here()).cloned() else { return error };
        let error = faults::blaming_the_call(self, error, &span);
        let encloses = |call: &Span| {
            call.bytes().start <= span.bytes().start
                && span.bytes().end <= call.bytes().end
                && call.source() == span.source()
        };
        let mut callers =
            self.calls.callers().filter_map(|site| self.sites.get(site).span.as_ref());
        match callers.find(|call| !encloses(call)) {
            Some(call) => error.called_from(call.clone()).at(span),
            None => error.at(span),
        }
    }

    pub fn warn(&mut self, warning: Error) {
        let warning = self.locate(warning).into_warning().in_language(self.language);
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The error for what the world has just refused.
    #[cold]
    pub fn refused(&self, refusal: Refusal) -> Error {
        let is_gvr = self.here().is_some_and(|call| call.source().has_extension("gvr"));
        Error::refused(
            refusal,
            &self.stage.world,
            if is_gvr { Dialect::Gvr } else { Dialect::Bambin },
        )
    }

    /// Checks what is too slow to check at every step. Returns whether the run must pause.
    #[cold]
    pub(crate) fn checkpoint(&mut self) -> Result<bool, Error> {
        self.check_memory()?;
        self.meter.checkpoint_due = false;
        let can_pause = self.can_wait();
        if can_pause {
            self.meter.note_pause();
        }
        Ok(can_pause)
    }

    /// Hands the world's new events to the trace and to the observer.
    #[inline(always)]
    pub fn publish(&mut self) -> Result<(), Error> {
        let place = || self.sites.span_at(self.calls.here);
        self.stage.publish(place, &mut self.meter)
    }

    pub fn write(&mut self, text: &str) -> Result<(), Error> {
        self.stage.write(text, &mut self.meter).map(|()| self.note_writing())
    }

    pub(crate) fn note_writing(&mut self) {
        if let Some(trace) = &mut self.stage.trace {
            trace.note_writing(self.sites.span_at(self.calls.here));
        }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.ports.flush().and(self.stage.flush())
    }

    /// A procedure of the prelude's library.
    pub fn prelude(&mut self, name: &str) -> Datum {
        let slot = self.globals.slot(name, Namespace::Prelude);
        self.globals.value(slot).cloned().expect("the prelude defines it")
    }

    /// Pauses the run, for the interpreter to do what no word can. The reply has its answer.
    pub fn ask(&mut self, request: Request) -> Reply {
        let procedure = if matches!(request, Request::Evaluate(..)) { "%evaluate" } else { "%ask" };
        self.pause.request = Some(request);
        Reply::call(self.prelude(procedure), Vec::new())
    }

    pub fn define(&mut self, slot: GlobalSlot, value: Datum) -> Result<(), Error> {
        if slot == self.scene.monde {
            worlds::switch_to(self, &value)?;
        }
        self.globals.bind(slot, Binding::Value(value));
        // Any number of modules may follow one variable.
        self.meter.spend(self.globals.get(slot).followers.len())
    }
}
