//! The application's handle on the world of an engine.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use bambin_core::{Event, Random, World};
use bambin_messages::{Error, Language};
use parking_lot::{Mutex, ReentrantMutex};

use crate::stage::Stage;

/// The application's handle on the turtle and its world. Clones share them, from any thread.
#[derive(Clone)]
pub struct Turtle(Arc<Shared>);

struct Shared {
    /// Re-entrant, so that a slip inside `edit_world` is a panic and not a deadlock.
    stage: ReentrantMutex<RefCell<Stage>>,
    notices: Mutex<VecDeque<Notice>>,
    /// Set aside here until the next notice, since a listener may be running.
    new_listeners: Mutex<Listeners>,
    /// Locked by the one thread that is delivering notices.
    listeners: Mutex<Listeners>,
}

/// What waits to be told to a listener.
pub(crate) enum Notice {
    Event(Event),
    Frame(String),
}

type Listener<T> = Option<Box<dyn FnMut(&T) + Send>>;

#[derive(Default)]
struct Listeners {
    event: Listener<Event>,
    frame: Listener<str>,
}

impl Turtle {
    pub(crate) fn new(world: World) -> Self {
        Self(Arc::new(Shared {
            stage: ReentrantMutex::new(RefCell::new(Stage::new(world))),
            notices: Mutex::default(),
            new_listeners: Mutex::default(),
            listeners: Mutex::default(),
        }))
    }

    /// A copy of the world as it is now. Keeping it holds up nothing.
    pub fn world(&self) -> World {
        self.with_stage(|stage| World::clone(&stage.world))
    }

    /// Reads or changes the world in place. A script on another thread waits meanwhile.
    ///
    /// The changes give events, but no frame, and they do not count as actions.
    ///
    /// # Panics
    ///
    /// If `edit` uses this turtle in another way than through the world that it is given.
    pub fn edit_world<T>(&self, edit: impl FnOnce(&mut World) -> T) -> T {
        let result = self.edit(|stage| {
            let result = edit(&mut stage.world);
            self.0.notices.lock().extend(stage.take_events().into_iter().map(Notice::Event));
            result
        });
        self.deliver();
        result
    }

    /// Replaces the world, bag included.
    pub fn set_world(&self, world: World) {
        self.edit_world(|current| current.replace(world));
    }

    /// Sets the language of errors and help. It is French at first.
    pub fn set_language(&self, language: Language) {
        self.edit(|stage| stage.language = language);
    }

    /// Starts the numbers of `hasard` again, from that seed. It is 0 at first.
    pub fn set_seed(&self, seed: u64) {
        self.with_stage(|stage| stage.random = Random::new(seed));
    }

    /// Allows so many actions from now on, and counts from 0 again. There is no cap at first.
    ///
    /// Each further action is the error `action-limit`.
    pub fn limit_actions(&self, most: Option<u64>) {
        self.with_stage(|stage| {
            (stage.most_actions, stage.actions) = (most.unwrap_or(u64::MAX), 0)
        });
    }

    /// Bounds the computing of each [`run`](Self::run), counted in steps as in the sandbox. Steps
    /// are slower here, so the clock may show a few times more. There is no bound at first. Past it, the error is `time-limit`.
    pub fn limit_time(&self, time: Option<Duration>) {
        self.with_stage(|stage| stage.time = time);
    }

    /// How many actions scripts have done since [`limit_actions`](Self::limit_actions) was last
    /// called, or else from the start.
    pub fn actions(&self) -> u64 {
        self.with_stage(|stage| stage.actions)
    }

    /// The last error that a word raised, with its code and its help, even if a script caught it.
    pub fn take_error(&self) -> Option<Error> {
        self.with_stage(|stage| stage.last_error.take())
    }

    /// The warnings of the last [`run`](Self::run): at most 100.
    pub fn take_warnings(&self) -> Vec<Error> {
        self.with_stage(|stage| std::mem::take(&mut stage.warnings))
    }

    /// Calls `listener` after each change of the world, in order. It replaces the former one.
    ///
    /// The listener may use this handle. If it keeps a clone of it, both live until the listener
    /// is replaced.
    pub fn on_event(&self, listener: impl FnMut(&Event) + Send + 'static) {
        self.0.new_listeners.lock().event = Some(Box::new(listener));
        self.edit(|stage| stage.wants_events = true);
        self.deliver();
    }

    /// Calls `listener` with the text of a frame after each move and turn, as for
    /// [`on_event`](Self::on_event). It also gets what `(voir-le-monde)` would have printed.
    pub fn on_frame(&self, listener: impl FnMut(&str) + Send + 'static) {
        self.0.new_listeners.lock().frame = Some(Box::new(listener));
        self.edit(|stage| stage.wants_frames = true);
        self.deliver();
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn queue(&self, notice: Notice) {
        self.0.notices.lock().push_back(notice);
    }

    /// A change of which the runtime must learn.
    fn edit<T>(&self, change: impl FnOnce(&mut Stage) -> T) -> T {
        self.with_stage(|stage| {
            stage.is_edited = true;
            change(stage)
        })
    }

    #[inline(always)]
    pub(crate) fn with_stage<T>(&self, work: impl FnOnce(&mut Stage) -> T) -> T {
        let lock = self.0.stage.lock();
        let stage = lock.try_borrow_mut();
        work(&mut stage.expect("inside `edit_world`, use the world that it gives, not the turtle"))
    }

    /// If a listener is running, here or on another thread, its caller delivers the new notices.
    pub(crate) fn deliver(&self) {
        while let Some(mut listeners) = self.0.listeners.try_lock() {
            let new = std::mem::take(&mut *self.0.new_listeners.lock());
            listeners.event = new.event.or(listeners.event.take());
            listeners.frame = new.frame.or(listeners.frame.take());
            let notice = self.0.notices.lock().pop_front();
            match notice {
                Some(Notice::Event(event)) => listeners.event.iter_mut().for_each(|on| on(&event)),
                Some(Notice::Frame(text)) => listeners.frame.iter_mut().for_each(|on| on(&text)),
                None => {}
            }
            drop(listeners);
            if self.0.notices.lock().is_empty() {
                break;
            }
        }
    }
}

impl fmt::Debug for Turtle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Turtle").finish_non_exhaustive()
    }
}
