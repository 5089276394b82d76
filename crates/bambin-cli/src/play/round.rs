//! One game in real time: a tick at each beat, with the keys that came since the last.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use bambin::draw::Screen;
use bambin::{Error, Interpreter, Key, Source, World};

use super::controls::{self, Order};
use super::view;
use crate::problem::Problem;
use crate::seed::Seed;
use crate::{output, terminal};

pub struct Round {
    pub interpreter: Interpreter,
    scene: Source,
    start: World,
    pub seed: Seed,
    pub ticks: u64,
    pub is_paused: bool,
    /// The last line that the scene wrote.
    pub written: String,
    pub keys: Vec<Key>,
}

impl Round {
    pub fn new(
        interpreter: Interpreter,
        scene: Source,
        start: World,
        seed: Seed,
        is_paused: bool,
    ) -> Self {
        let (written, keys) = (String::new(), Vec::new());
        Self { interpreter, scene, start, seed, ticks: 0, is_paused, written, keys }
    }

    pub fn restart(&mut self) -> Result<(), Error> {
        // The starting world is kept, so the seed that made it must be kept too.
        if self.seed.is_fresh && !self.seed.has_made_world {
            self.seed = Seed::fresh();
        }
        self.ticks = 0;
        self.written.clear();
        self.keys.clear();
        self.interpreter.reset(self.start.clone(), self.seed.number);
        self.interpreter.run(&self.scene)?;
        self.read_output();
        Ok(())
    }

    /// Until the player quits or the scene fails. An ended game stays on the screen.
    pub fn run(&mut self) -> Result<(), Problem> {
        let orders = controls::listen(self.interpreter.cancel_handle());
        let mut screen = Screen::new(terminal::ink());
        let mut beat = Instant::now() + self.period();
        loop {
            output::print(&view::picture(self, &mut screen))?;
            let is_running = !self.is_paused && self.interpreter.game().ending.is_none();
            let first = match is_running {
                true => orders.recv_timeout(beat.saturating_duration_since(Instant::now())),
                false => orders.recv().map_err(RecvTimeoutError::from),
            };
            if first == Err(RecvTimeoutError::Disconnected) {
                return Ok(());
            }
            let mut result =
                first.into_iter().chain(orders.try_iter()).try_for_each(|order| self.obey(order));
            if !is_running {
                beat = Instant::now() + self.period();
            } else if result.is_ok() && !self.is_paused && Instant::now() >= beat {
                // After a slow tick the game goes on from now, and does not race to catch up.
                beat = (beat + self.period()).max(Instant::now());
                result = self.tick().map_err(Some);
            }
            match result {
                Ok(()) => {}
                Err(Some(error)) if error.code() != "interrupted" => return Err(error.into()),
                Err(_) => return Ok(()),
            }
        }
    }

    /// `Err(None)` is the order to quit.
    fn obey(&mut self, order: Order) -> Result<(), Option<Error>> {
        match order {
            Order::Press(key) if !self.keys.contains(&key) => self.keys.push(key),
            Order::Press(_) | Order::Redraw => {}
            Order::Pause => self.is_paused = !self.is_paused,
            Order::Step if self.is_paused => self.tick()?,
            Order::Step => self.is_paused = true,
            Order::Restart => self.restart()?,
            Order::Quit => return Err(None),
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Error> {
        self.ticks += u64::from(self.interpreter.game().ending.is_none());
        self.interpreter.play(self.keys.drain(..))?;
        self.read_output();
        Ok(())
    }

    fn read_output(&mut self) {
        if let Some(line) = self.interpreter.take_output().lines().rfind(|line| !line.is_empty()) {
            line.clone_into(&mut self.written);
        }
    }

    fn period(&self) -> Duration {
        Duration::from_secs(1) / self.interpreter.game().ticks_per_second
    }
}
