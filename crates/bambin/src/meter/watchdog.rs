//! A clock that ends a run whose steps take far longer than the fuel that they pay.

use std::time::{Duration, Instant};

/// A slow or busy machine must still reach the end of its fuel first.
const PATIENCE: u32 = 10;
const GRACE: Duration = Duration::from_secs(10);

/// A longer gap is a suspended process or a sleeping laptop.
const LONGEST_LAP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Watchdog {
    lap_start: Option<Instant>,
    computed: Duration,
}

impl Watchdog {
    /// Ends a lap, and tells whether computing has lasted far longer than `limit`.
    pub(super) fn is_far_past(&mut self, limit: Duration) -> bool {
        // A browser has no `Instant`, and its page can end the worker instead.
        if cfg!(target_family = "wasm") {
            return false;
        }
        let now = Instant::now();
        if let Some(start) = self.lap_start.replace(now) {
            self.computed += (now - start).min(LONGEST_LAP);
        }
        self.computed > limit.saturating_mul(PATIENCE).saturating_add(GRACE)
    }

    /// Leaves the current lap out of the count.
    #[inline]
    pub(super) fn forgive_wait(&mut self) {
        self.lap_start = None;
    }
}
