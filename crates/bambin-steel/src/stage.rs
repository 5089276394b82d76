//! What the handle holds for any thread, and lends to the runtime while a word runs.

use std::mem::swap;
use std::time::Duration;

use bambin_core::{Event, Random, World};
use bambin_messages::{Error, Language};
use bambin_words::runtime::Runtime;

pub(crate) struct Stage {
    pub(crate) world: Box<World>,
    pub(crate) random: Random,
    pub(crate) actions: u64,
    pub(crate) most_actions: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) language: Language,
    pub(crate) last_error: Option<Error>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) wants_events: bool,
    pub(crate) wants_frames: bool,
    /// Whether the application has changed something that the runtime has yet to learn.
    pub(crate) is_edited: bool,
    /// Whether that includes another world.
    pub(crate) is_replaced: bool,
}

impl Stage {
    pub(crate) fn new(mut world: World) -> Self {
        world.keep_events();
        Self {
            world: Box::new(world),
            random: Random::new(0),
            actions: 0,
            most_actions: u64::MAX,
            time: None,
            language: Language::default(),
            last_error: None,
            warnings: Vec::new(),
            wants_events: false,
            wants_frames: false,
            is_edited: true,
            is_replaced: true,
        }
    }

    /// Lends the world to the runtime, or takes it back.
    #[inline(always)]
    pub(crate) fn exchange(&mut self, runtime: &mut Runtime) {
        let other = &mut runtime.stage;
        swap(&mut self.world, &mut other.world);
        swap(&mut self.random, &mut other.random);
        swap(&mut self.actions, &mut other.actions);
        swap(&mut self.most_actions, &mut other.most_actions);
    }

    /// The events of the application's own changes.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        // A world that the application put in place of ours has recorded nothing.
        if !self.world.keep_events() {
            self.world.replace(World::clone(&self.world));
        }
        let mut events = Vec::new();
        self.world.collect_events(&mut events);
        self.is_replaced |= events.iter().any(|event| matches!(event, Event::WorldReplaced { .. }));
        events
    }
}
