//! Fuel: computing counted in steps, so that a verdict is the same on every machine.

mod watchdog;

use std::time::{Duration, Instant};

use bambin_messages::error;

use self::watchdog::Watchdog;
use crate::{CancelHandle, Error, Limits};

/// A unit is about one call of a simple word. Stored verdicts depend on this rate.
const FUEL_PER_SECOND: f64 = 12e6;

/// How much fuel is burnt between two looks at the clock and the cancel handle.
const SLICE: u64 = 1 << 14;

pub struct Meter {
    /// Fuel left in this slice.
    slice: u64,
    /// Fuel left after this slice.
    reserve: u64,
    /// The fuel at the start.
    budget: u64,
    time: Option<Duration>,
    depth: usize,
    watchdog: Watchdog,
    pub cancel: CancelHandle,
    /// Set when a slice ends or the turtle acts: the run then checks its memory, and may pause.
    pub checkpoint_due: bool,
}

impl Meter {
    pub fn new(limits: &Limits, cancel: CancelHandle) -> Self {
        let reserve =
            limits.time.map_or(u64::MAX, |time| (time.as_secs_f64() * FUEL_PER_SECOND) as u64);
        let (time, depth, watchdog) = (limits.time, limits.depth, Watchdog::default());
        Self {
            slice: 0,
            reserve,
            budget: reserve,
            time,
            depth,
            watchdog,
            cancel,
            checkpoint_due: false,
        }
    }

    /// Pays for work, before it is done wherever its size is known.
    #[inline]
    pub fn spend(&mut self, fuel: usize) -> Result<(), Error> {
        match self.slice.checked_sub(fuel as u64) {
            Some(left) => {
                self.slice = left;
                Ok(())
            }
            None => self.next_slice(fuel as u64),
        }
    }

    #[inline]
    pub(crate) fn is_checkpoint_due_after(&self, fuel: u32) -> bool {
        self.checkpoint_due || self.slice < u64::from(fuel)
    }

    /// For work that grows as the product of two sizes, which overflows a 32-bit `usize`.
    pub(crate) fn spend_product(&mut self, sizes: [usize; 2], per_fuel: u64) -> Result<(), Error> {
        let fuel = ((sizes[0] as u64).saturating_mul(sizes[1] as u64) / per_fuel).saturating_add(4);
        self.spend(usize::try_from(fuel).unwrap_or(usize::MAX))
    }

    #[cold]
    fn next_slice(&mut self, fuel: u64) -> Result<(), Error> {
        self.check_cancel()?;
        let left = self.reserve.saturating_add(self.slice).checked_sub(fuel);
        // A browser has no `Instant`, and its page can end the worker instead.
        let timed = self.time.filter(|_| !cfg!(target_family = "wasm"));
        let late = timed.is_some_and(|time| self.watchdog.is_far_past(time, Instant::now()));
        let Some(left) = left.filter(|_| !late) else {
            return Err(error!("time-limit", "time-limit"));
        };
        self.slice = left.min(SLICE);
        self.reserve = left - self.slice;
        self.checkpoint_due = true;
        Ok(())
    }

    #[inline]
    pub(crate) fn check_cancel(&self) -> Result<(), Error> {
        if self.cancel.is_cancelled() {
            self.cancel.withdraw();
            return Err(error!("interrupted", "interrupted"));
        }
        Ok(())
    }

    /// Hands control to the host. The time that it takes is not the program's.
    #[inline(always)]
    pub fn wait_for<T>(&mut self, host: impl FnOnce() -> T) -> T {
        self.begin_wait();
        let result = host();
        self.end_wait();
        result
    }

    #[inline]
    pub fn begin_wait(&mut self) {
        self.watchdog.begin_wait(Instant::now);
    }

    #[inline]
    pub fn end_wait(&mut self) {
        self.watchdog.end_wait(Instant::now);
    }

    pub fn left(&self) -> u64 {
        self.reserve + self.slice
    }

    /// The time that the fuel spent stands for.
    pub fn seconds(&self) -> f64 {
        self.spent() as f64 / FUEL_PER_SECOND
    }

    pub fn spent(&self) -> u64 {
        self.budget - self.left()
    }

    /// A walk over circular data goes ever deeper, as endless recursion does.
    pub(crate) fn check_depth_of_data(&self, depth: usize) -> Result<(), Error> {
        if depth > self.depth.saturating_mul(2) {
            return Err(error!("depth-limit", "data-too-deep"));
        }
        Ok(())
    }
}

/// The code of the error that unwinds a run which ends well before its last form.
pub const STOP: &str = "%stop";

/// Ends the run as `Outcome::Stopped`.
pub fn stop() -> Error {
    error!(STOP, "interrupted")
}
