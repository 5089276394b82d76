//! Everything that a running program can touch, other than Steel's stack.

mod advice;
mod allocation;
mod calls;
mod clock;
mod compiling;
mod cycles;
mod finding;
mod globals;
mod heap;
mod living_refusals;
mod meter;
mod outlets;
mod refusals;
mod scene;
mod sites;
mod stage;
mod worlds;

use bambin_core::Random;

pub(crate) use self::allocation::{SLOT, WORLD_ITEM};
pub(crate) use self::calls::Calls;
pub(crate) use self::finding::{FUEL_PER_FILE, INIT_FILE, file_error};
pub(crate) use self::globals::{Binding, Globals, Namespace, Slot};
pub(crate) use self::heap::Heap;
pub(crate) use self::meter::Meter;
pub use self::outlets::Frame;
pub(crate) use self::outlets::Outlets;
pub(crate) use self::sites::{Position, Role, Site, SiteId, Sites, Target};
pub(crate) use self::stage::Stage;
use crate::builder::Settings;
use crate::datum::{Datum, NIL};
use crate::files::SharedFiles;
use crate::lowering::Survey;
use crate::machine::Code;
use crate::words::Reply;
use crate::{Error, Language, Limits, Span};

/// Later warnings of a run are dropped.
const MOST_WARNINGS: usize = 100;

/// Why Steel stopped before the end of its code.
pub(crate) enum Halt {
    Failed(Error),
    /// By `arreter` or by an observer.
    Stopped,
    /// The run goes on when this continuation is called.
    Parked(Datum),
}

pub(crate) struct Host {
    pub(crate) language: Language,
    pub(crate) limits: Limits,
    pub(crate) meter: Meter,
    pub(crate) random: Random,
    pub(crate) globals: Globals,
    pub(crate) sites: Sites,
    pub(crate) calls: Calls,
    pub(crate) stage: Stage,
    pub(crate) scene: scene::Scene,
    pub(crate) outlets: Outlets,
    pub(crate) files: Option<SharedFiles>,
    /// How many files are being loaded, one by another.
    pub(crate) open_files: usize,
    pub(crate) warnings: Vec<Error>,
    /// Present while a program is read without being run.
    pub(crate) survey: Option<Survey>,
    /// Whether the run pauses after each action and each slice of fuel.
    pub(crate) is_stepping: bool,
    pub(crate) halt: Option<Halt>,
    /// What a quick hook has left for the next one: a procedure to call, or a word's request.
    pub(crate) pending_call: Datum,
    pub(crate) pending_reply: Option<Box<(Reply, Position)>>,
    /// Code from `eval` or `load`. Only the engine can make it a procedure, and only when idle.
    pub(crate) code_to_link: Option<Code>,
    pub(crate) linked_procedure: Datum,
    pub(crate) parked: Datum,
    /// Last, so that it is dropped last.
    heap: Heap,
}

impl Host {
    pub(crate) fn new(settings: &Settings, outlets: Outlets) -> Self {
        let mut globals = Globals::new(settings.vocabulary.clone());
        let stage = Stage::new(settings.world.clone(), settings.records, &mut globals);
        let mut host = Self {
            language: settings.language,
            limits: settings.limits,
            meter: Meter::new(&settings.limits, settings.cancel.clone()),
            random: Random::new(settings.seed),
            globals,
            sites: Sites::default(),
            calls: Calls::default(),
            stage,
            scene: scene::Scene::default(),
            outlets,
            files: settings.files.clone(),
            open_files: 0,
            warnings: Vec::new(),
            survey: None,
            is_stepping: false,
            halt: None,
            pending_call: Datum::Void,
            pending_reply: None,
            code_to_link: None,
            linked_procedure: Datum::Void,
            parked: Datum::Void,
            heap: Heap::default(),
        };
        host.bind_world_variables();
        host
    }

    /// Counts the limits afresh, and forgets what an error left unfinished.
    pub(crate) fn begin_run(&mut self) {
        self.meter = Meter::new(&self.limits, self.meter.cancel.clone());
        self.calls = Calls::default();
        self.stage.actions = 0;
        self.scene.is_ticking = false;
        self.outlets.begin_run();
        self.open_files = 0;
        self.code_to_link = None;
        let winds = self.globals.slot("%winds", Namespace::Prelude);
        self.globals.bind(winds, Binding::Value(NIL));
    }

    #[inline]
    pub(crate) fn arrive_at(&mut self, site: SiteId) {
        if self.sites.get(site).span.is_some() {
            self.calls.here = Some(site);
        }
    }

    /// Arrives at a call, and pays `fuel` and the site's surcharge.
    #[inline]
    pub(crate) fn pay_at(&mut self, site: SiteId, fuel: usize) -> Result<(), Error> {
        self.arrive_at(site);
        self.meter.spend(fuel + self.sites.get(site).surcharge as usize)
    }

    /// The last place reached in the program's text.
    pub(crate) fn here(&self) -> Option<&Span> {
        self.sites.get(self.calls.here?).span.as_ref()
    }

    /// Gives an error its place, and the call of the taught word in which that lies.
    pub(crate) fn locate(&self, error: Error) -> Error {
        let Some(span) = error.span().or(self.here()).cloned() else { return error };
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

    pub(crate) fn warn(&mut self, warning: Error) {
        let warning = self.locate(warning).into_warning().in_language(self.language);
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// What is too slow for every step. Returns whether the run must pause.
    #[cold]
    pub(crate) fn do_chores(&mut self) -> Result<bool, Error> {
        self.check_memory()?;
        self.meter.chores_due = false;
        Ok(self.is_stepping)
    }

    /// A procedure of the prelude's library.
    pub(crate) fn prelude(&mut self, name: &str) -> Datum {
        let slot = self.globals.slot(name, Namespace::Prelude);
        self.globals.value(slot).cloned().expect("the prelude defines it")
    }

    pub(crate) fn define(&mut self, slot: Slot, value: Datum) -> Result<(), Error> {
        if slot == self.stage.monde {
            self.switch_world(&value)?;
        }
        self.globals.bind(slot, Binding::Value(value));
        Ok(())
    }
}
