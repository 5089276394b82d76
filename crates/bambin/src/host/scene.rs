//! The automata that a program has loaded, and the ticks that it plays.

use bambin_core::Pause;
use indexmap::IndexMap;

use super::Host;
use crate::datum::{Datum, number};
use crate::words::Reply;
use crate::{Action, Actor, Automaton, Error, Event, Game, Refusal, Signal};

/// One unit of the world's work takes about as long as this much fuel.
const FUEL_PER_WORK: u64 = 2;

/// No limit on actions bounds the frames of `tic`, so fuel must, whether they are drawn or not.
const FUEL_PER_FRAME: usize = 150;

/// The work done between two looks at the fuel.
const SLICE: u64 = 1 << 16;

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) automata: IndexMap<String, Automaton>,
    /// What every automaton read so far takes: a world may hold on to one that was replaced.
    pub(crate) bytes: usize,
    pub(crate) on_pop: Option<Datum>,
    pub(crate) on_wizz: Option<Datum>,
    pub(crate) on_tick: Option<Datum>,
    /// What the scene's procedures make the turtle do starts no tick of its own.
    pub(crate) is_ticking: bool,
    pub(crate) game: Game,
}

impl Host {
    /// Whether an action of the turtle must be followed by a tick.
    #[inline]
    pub(crate) fn is_lively(&self) -> bool {
        self.stage.world.is_lively() || self.scene.on_tick.is_some()
    }

    pub(super) fn check_life(&self) -> Result<(), Error> {
        if self.stage.world.turtle_traits().life == 0 {
            Err(Refusal::NoLife.into())
        } else {
            Ok(())
        }
    }

    /// The tick that follows an action of the turtle, then a frame if anyone may have moved.
    #[inline(never)]
    pub(crate) fn others_play(&mut self, has_moved: bool) -> Result<Reply, Error> {
        let draws = has_moved || self.stage.world.entity_count() > 0;
        let plays = !self.scene.is_ticking && self.check_life().is_ok();
        let tick = if plays { self.tick(false)? } else { Reply::NOTHING };
        Ok(tick.then(move |host, _| host.after_tick(draws)))
    }

    /// So many ticks, each with its frame, in which a driven turtle plays too.
    pub(crate) fn play_ticks(&mut self, ticks: u64) -> Result<Reply, Error> {
        if ticks == 0 {
            return Ok(Reply::NOTHING);
        }
        self.check_life()?;
        self.meter.spend(FUEL_PER_FRAME)?;
        let tick = self.tick(true)?.then(|host, _| host.after_tick(true));
        Ok(tick.then(move |host, _| host.play_ticks(ticks - 1)))
    }

    /// The last frame is drawn before the turtle's last life ends the program.
    fn after_tick(&mut self, draws: bool) -> Result<Reply, Error> {
        let frame = if draws { self.automatic_frame()? } else { Reply::NOTHING };
        Ok(frame.then(|host, _| host.check_life().map(|()| Reply::NOTHING)))
    }

    fn tick(&mut self, turtle_plays: bool) -> Result<Reply, Error> {
        self.meter.spend(20)?;
        self.scene.is_ticking = true;
        self.stage.world.start_tick(turtle_plays);
        Ok(self.resume_tick(turtle_plays)?.then(|host, _| {
            let hook = host.scene.on_tick.clone();
            Ok(hook.map_or(Reply::NOTHING, |hook| Reply::call(hook, Vec::new())).then(|host, _| {
                host.scene.is_ticking = false;
                host.meter.chores_due |= host.is_stepping;
                Ok(Reply::NOTHING)
            }))
        }))
    }

    fn resume_tick(&mut self, turtle_plays: bool) -> Result<Reply, Error> {
        let mut budget = SLICE;
        loop {
            let pause = self.stage.world.resume_tick(&mut self.random, budget);
            self.publish()?;
            self.pay_for_work()?;
            if turtle_plays && self.stage.world.mind_of(Actor::Turtle).is_some() {
                let actions =
                    self.stage.events.iter().filter(|event| Event::is_action(event)).count() as u64;
                self.check_actions(actions)?;
                self.stage.actions += actions;
            }
            match pause {
                Pause::Done => return Ok(Reply::NOTHING),
                // One turn may need more than a slice.
                Pause::OutOfWork => {
                    self.check_memory()?;
                    budget += budget / 4;
                }
                Pause::Signal(Signal { actor, action, heading, .. }) => {
                    if let Some(call) = self.call_bound(action, actor, heading.word())? {
                        return Ok(call.then(move |host, _| host.resume_tick(turtle_plays)));
                    }
                }
            }
        }
    }

    /// The call of the procedure bound to `Pop` or `Wizz`, if there is one.
    pub(crate) fn call_bound(
        &mut self,
        action: Action,
        actor: Actor,
        side: &str,
    ) -> Result<Option<Reply>, Error> {
        let bound = if action == Action::Pop { &self.scene.on_pop } else { &self.scene.on_wizz };
        let Some(procedure) = bound.clone() else { return Ok(None) };
        Ok(Some(Reply::call(procedure, vec![self.actor_value(actor)?, self.symbol(side)?])))
    }

    /// An entity is its number, and the turtle is `tortue`.
    pub(crate) fn actor_value(&mut self, actor: Actor) -> Result<Datum, Error> {
        match actor {
            Actor::Entity(id) => Ok(number::integer(id.0)),
            _ => self.symbol("tortue"),
        }
    }

    pub(crate) fn pay_for_work(&mut self) -> Result<(), Error> {
        let fuel = self.stage.world.collect_work().saturating_mul(FUEL_PER_WORK);
        self.meter.spend(usize::try_from(fuel).unwrap_or(usize::MAX))
    }
}
