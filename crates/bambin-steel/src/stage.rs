//! The world, the count of actions, and what waits to be told to the application.

use std::collections::VecDeque;

use bambin_core::{Event, Pause, Random, Refusal, World};
use bambin_messages::{Dialect, Error, Language, error};

pub(crate) enum Notice {
    Event(Event),
    Frame(String),
}

pub(crate) struct Stage {
    pub(crate) world: World,
    pub(crate) random: Random,
    pub(crate) language: Language,
    pub(crate) actions: u64,
    pub(crate) most_actions: Option<u64>,
    pub(crate) last_error: Option<Error>,
    pub(crate) wants_frames: bool,
    pub(crate) notices: VecDeque<Notice>,
}

impl Stage {
    pub(crate) fn new(mut world: World) -> Self {
        world.keep_events();
        Self {
            world,
            random: Random::new(0),
            language: Language::default(),
            actions: 0,
            most_actions: None,
            last_error: None,
            wants_frames: false,
            notices: VecDeque::new(),
        }
    }

    /// One action of the turtle, after which the entities play. Tells whether a frame is due.
    pub(crate) fn act(
        &mut self,
        action: impl FnOnce(&mut World) -> Result<(), Refusal>,
    ) -> Result<bool, Error> {
        if let Some(limit) = self.most_actions.filter(|limit| self.actions >= *limit) {
            return Err(error!("action-limit", "action-limit", limit));
        }
        self.check_life()?;
        self.build(action)?;
        self.actions += 1;
        let has_moved = self.queue_events();
        let has_entities = self.world.entity_count() > 0;
        if self.world.is_lively() && self.check_life().is_ok() {
            self.world.start_tick(false);
            while self.world.resume_tick(&mut self.random, u64::MAX) != Pause::Done {}
        }
        Ok(has_moved || has_entities)
    }

    pub(crate) fn check_life(&self) -> Result<(), Error> {
        if self.world.turtle_traits().life == 0 { Err(Refusal::NoLife.into()) } else { Ok(()) }
    }

    /// A change by the author of the world, which is no action.
    pub(crate) fn build(
        &mut self,
        change: impl FnOnce(&mut World) -> Result<(), Refusal>,
    ) -> Result<(), Error> {
        change(&mut self.world).map_err(|refusal| self.refused(refusal))
    }

    pub(crate) fn refused(&self, refusal: Refusal) -> Error {
        Error::refused(refusal, &self.world, Dialect::Bambin)
    }

    /// Queues the world's new events, and tells whether the turtle moved or turned in them.
    pub(crate) fn queue_events(&mut self) -> bool {
        // A world that the application put in place of ours has recorded nothing.
        if !self.world.keep_events() {
            self.world.replace(self.world.clone());
        }
        let mut events = Vec::new();
        self.world.collect_events(&mut events);
        let has_moved = events.iter().any(Event::is_turtle_motion);
        self.notices.extend(events.into_iter().map(Notice::Event));
        has_moved
    }

    pub(crate) fn queue_frame(&mut self) {
        if self.wants_frames {
            self.notices.push_back(Notice::Frame(bambin_draw::frame(&self.world)));
        }
    }
}
