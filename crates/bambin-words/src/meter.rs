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
    /// The rest of this slice, which lies past `pause_at`.
    withheld: u64,
    /// Fuel left after this slice.
    reserve: u64,
    /// The fuel at the start.
    budget: u64,
    /// A checkpoint is due as soon as so much is spent.
    pause_at: u64,
    /// What was spent when a slice first ended, if the run has not been able to pause since.
    unbroken_since: Option<u64>,
    most_unbroken: u64,
    time: Option<Duration>,
    depth: usize,
    watchdog: Watchdog,
    pub cancel: CancelHandle,
    /// Set when a slice ends or the turtle acts: the run then checks its memory, and may pause.
    pub checkpoint_due: bool,
}

impl Meter {
    pub fn new(limits: &Limits, cancel: CancelHandle) -> Self {
        let reserve = fuel_for(limits.time);
        let (time, depth, watchdog) = (limits.time, limits.depth, Watchdog::default());
        Self {
            slice: 0,
            withheld: 0,
            reserve,
            budget: reserve,
            pause_at: u64::MAX,
            unbroken_since: None,
            most_unbroken: u64::MAX,
            time,
            depth,
            watchdog,
            cancel,
            checkpoint_due: false,
        }
    }

    /// For a stepped run: bounds the work that is done without a chance to pause.
    pub fn limit_unbroken_work(&mut self, limits: &Limits) {
        self.most_unbroken = fuel_for(limits.indivisible);
    }

    /// The run could pause here.
    pub fn note_pause(&mut self) {
        self.unbroken_since = None;
    }

    /// Makes a checkpoint due once `fuel` more is spent. The slices end where they would have.
    pub fn pause_after(&mut self, fuel: u64) {
        self.slice += std::mem::take(&mut self.withheld);
        self.pause_at = self.spent().saturating_add(fuel);
        self.withhold();
    }

    pub fn is_pause_due(&self) -> bool {
        self.spent() >= self.pause_at
    }

    fn withhold(&mut self) {
        if !self.is_pause_due() {
            self.withheld = self.slice.saturating_sub(self.pause_at - self.spent() - 1);
            self.slice -= self.withheld;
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
        self.slice += std::mem::take(&mut self.withheld);
        self.checkpoint_due = true;
        if fuel <= self.slice {
            self.slice -= fuel;
            return Ok(());
        }
        self.check_cancel()?;
        self.cancel.check_deadline()?;
        let left = self.reserve.saturating_add(self.slice).checked_sub(fuel);
        // A browser has no `Instant`, and its page can end the worker instead. WebKit lets the
        // worker run on until it enters JavaScript, as the probe does.
        crate::stack::probe();
        let timed = self.time.filter(|_| !cfg!(target_family = "wasm"));
        let late = timed.is_some_and(|time| self.watchdog.is_far_past(time, Instant::now()));
        let Some(left) = left.filter(|_| !late) else {
            return Err(error!("time-limit", "time-limit"));
        };
        let spent = self.spent();
        if spent + fuel - *self.unbroken_since.get_or_insert(spent) > self.most_unbroken {
            return Err(error!("time-limit", "indivisible-limit"));
        }
        self.slice = left.min(SLICE);
        self.reserve = left - self.slice;
        self.withhold();
        Ok(())
    }

    #[inline]
    pub fn check_cancel(&self) -> Result<(), Error> {
        self.cancel.check()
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
        self.reserve + self.slice + self.withheld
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

fn fuel_for(time: Option<Duration>) -> u64 {
    time.map_or(u64::MAX, |time| (time.as_secs_f64() * FUEL_PER_SECOND) as u64)
}

/// The code of the error that unwinds a run which ends well before its last form.
pub const STOP: &str = "%stop";

/// Ends the run as `Outcome::Stopped`.
pub fn stop() -> Error {
    error!(STOP, "interrupted")
}
