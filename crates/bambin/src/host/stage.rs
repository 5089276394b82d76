//! The current world, the turtle's actions on it, and the events that follow.

use bambin_core::Refusal;

use super::{Globals, Host, Meter, Namespace, Slot, WORLD_ITEM};
use crate::datum::{Datum, Extra};
use crate::words::Reply;
use crate::{CancelHandle, Error, Event, Limits, Trace, World};

pub(crate) struct Stage {
    pub(crate) world: World,
    /// The value that stands for `world` in the program.
    pub(super) handle: Datum,
    /// The turtle's actions during this run.
    pub(crate) actions: u64,
    pub(crate) trace: Option<Trace>,
    /// The events last published.
    pub(super) events: Vec<Event>,
    pub(super) monde: Slot,
    pub(super) voir_le_monde: Slot,
}

impl Stage {
    pub(super) fn new(mut world: World, records: bool, globals: &mut Globals) -> Self {
        world.keep_events();
        Self {
            trace: records.then(|| Trace::new(world.clone())),
            world,
            handle: Extra::World(None).into_datum(),
            actions: 0,
            events: Vec::new(),
            monde: globals.slot("monde", Namespace::Program),
            voir_le_monde: globals.slot("voir-le-monde", Namespace::Program),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let trace = self.trace.as_ref().map_or(0, Trace::bytes);
        self.world.weight() * WORLD_ITEM + self.world.remembered() + trace
    }
}

impl Host {
    /// One action of the turtle. A frame follows if it moved or turned.
    #[inline]
    pub(crate) fn act(
        &mut self,
        action: impl FnOnce(&mut World) -> Result<(), Refusal>,
    ) -> Result<Reply, Error> {
        self.check_actions(1)?;
        let is_lively = self.is_lively();
        if is_lively {
            self.check_life()?;
        }
        action(&mut self.stage.world).map_err(|refusal| self.refused(refusal))?;
        self.stage.actions += 1;
        self.meter.chores_due |= self.is_stepping;
        self.publish()?;
        self.after_action(is_lively || self.stage.world.is_lively())
    }

    #[inline]
    pub(crate) fn check_actions(&self, more: u64) -> Result<(), Error> {
        match self.limits.actions {
            Some(limit) if self.stage.actions + more > limit => {
                Err(Error::new("action-limit", "action-limit").with("limit", limit))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn after_action(&mut self, others_play: bool) -> Result<Reply, Error> {
        let has_moved = self.stage.events.iter().any(Event::is_turtle_motion);
        match (others_play, has_moved) {
            (true, _) => self.others_play(has_moved),
            (false, true) => self.automatic_frame(),
            (false, false) => Ok(Reply::NOTHING),
        }
    }

    /// A change by the author of the world, which is no action.
    pub(crate) fn build<T>(
        &mut self,
        change: impl FnOnce(&mut World) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        // Dear enough that fuel bounds the runs of a pile, which the world's weight leaves out.
        self.meter.spend(40)?;
        let built = change(&mut self.stage.world).map_err(|refusal| self.refused(refusal));
        self.publish().and(built)
    }

    /// After a host's word had the world: what the turtle did there counts as its actions.
    pub(crate) fn after_host_word(&mut self) -> Result<Reply, Error> {
        self.take_world_back()?;
        let actions = self.stage.events.iter().filter(|event| event.is_action()).count() as u64;
        self.check_actions(actions)?;
        self.stage.actions += actions;
        self.meter.chores_due |= self.is_stepping && actions > 0;
        self.after_action(actions > 0 && self.is_lively())
    }

    /// After the embedder had the world, outside any call. There is nothing to stop or to pay for.
    pub(crate) fn after_edit(&mut self) {
        let free = Limits::default().time(None).memory(usize::MAX);
        let meter = std::mem::replace(&mut self.meter, Meter::new(&free, CancelHandle::default()));
        let (limits, here) = (std::mem::replace(&mut self.limits, free), self.calls.here.take());
        self.take_world_back().ok();
        (self.meter, self.limits, self.calls.here) = (meter, limits, here);
    }

    /// The embedder may have put another world in the place of ours, which keeps no events.
    fn take_world_back(&mut self) -> Result<(), Error> {
        if !self.stage.world.keep_events() {
            let stranger = self.stage.world.clone();
            return self.install_world(stranger).map(drop);
        }
        let published = self.publish();
        if !self.stage.events.is_empty() {
            self.bind_objects();
        }
        published
    }

    /// Hands the world's new events to the trace and to the observer.
    #[inline]
    pub(crate) fn publish(&mut self) -> Result<(), Error> {
        self.stage.world.collect_events(&mut self.stage.events);
        if self.stage.trace.is_some() || self.outlets.observer.is_some() {
            self.tell_listeners()
        } else {
            Ok(())
        }
    }

    fn tell_listeners(&mut self) -> Result<(), Error> {
        let span = self.calls.here.and_then(|site| self.sites.get(site).span.as_ref());
        if let Some(trace) = &mut self.stage.trace {
            self.stage.events.iter().for_each(|event| trace.record(event, span));
        }
        let Some(observer) = &mut self.outlets.observer else { return Ok(()) };
        self.meter.excuse_delay();
        let verdicts =
            self.stage.events.iter().map(|event| observer(event, span, &self.stage.world));
        // It sees every event of the change that it stops at.
        if verdicts.filter(|verdict| verdict.is_break()).count() > 0 {
            return Err(Error::stop());
        }
        self.meter.check_cancel()
    }
}
