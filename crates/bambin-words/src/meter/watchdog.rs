//! A clock that ends a run whose steps take far longer than the fuel that they pay.

use std::time::{Duration, Instant};

/// A slow or busy machine must still reach the end of its fuel first.
const FACTOR: u32 = 10;
const GRACE: Duration = Duration::from_secs(10);

/// A longer lap is a suspended process or a sleeping laptop.
const LONGEST_LAP: Duration = Duration::from_secs(2);

/// About four times what a slice of fuel should take.
const SLOW_LAP: Duration = Duration::from_millis(5);

/// For how many laps the waits are timed after the first slow lap.
const FIRST_TIMED_LAPS: u64 = 32;

/// Times each slice of fuel as a lap, and leaves out the waits for the host.
///
/// Reading the clock round each wait would double the cost of an action. So a lap with an untimed
/// wait is not counted at all. If such a lap is slow, the waits of the next laps are timed, and of
/// twice as many after each further slow one. Few slow laps then go uncounted.
#[derive(Default)]
pub(super) struct Watchdog {
    lap_start: Option<Instant>,
    computed: Duration,
    /// For how many more laps waits are timed, and for how many they last were.
    timed_laps: u64,
    last_timed_laps: u64,
    has_untimed_wait: bool,
    wait_start: Option<Instant>,
    /// During this lap.
    waited: Duration,
}

impl Watchdog {
    /// Ends a lap, and tells whether computing has lasted far longer than `limit`.
    pub(super) fn is_far_past(&mut self, limit: Duration, now: Instant) -> bool {
        let lap = self.lap_start.replace(now).map_or(Duration::ZERO, |start| now - start);
        if std::mem::take(&mut self.has_untimed_wait) {
            if lap > SLOW_LAP {
                self.last_timed_laps = self.last_timed_laps.saturating_mul(2).max(FIRST_TIMED_LAPS);
                self.timed_laps = self.last_timed_laps;
            }
        } else {
            self.timed_laps = self.timed_laps.saturating_sub(1);
            self.computed += lap.saturating_sub(std::mem::take(&mut self.waited)).min(LONGEST_LAP);
        }
        self.computed > limit.saturating_mul(FACTOR).saturating_add(GRACE)
    }

    #[inline]
    pub(super) fn begin_wait(&mut self, now: impl FnOnce() -> Instant) {
        if self.timed_laps > 0 {
            self.wait_start = Some(now());
        } else {
            self.has_untimed_wait = true;
        }
    }

    #[inline]
    pub(super) fn end_wait(&mut self, now: impl FnOnce() -> Instant) {
        if let Some(start) = self.wait_start.take() {
            self.waited += now() - start;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lap at which a limit of one second is far past, when each lap computes and then waits.
    fn last_lap(computing: Duration, waiting: Duration) -> Option<usize> {
        let (mut watchdog, mut now) = (Watchdog::default(), Instant::now());
        (0..1000).find(|_| {
            now += computing;
            watchdog.begin_wait(|| now);
            now += waiting;
            watchdog.end_wait(|| now);
            watchdog.is_far_past(Duration::from_secs(1), now)
        })
    }

    #[test]
    fn slow_steps_are_caught_between_writes() {
        assert_eq!(last_lap(Duration::from_secs(1), Duration::ZERO), Some(22));
    }

    #[test]
    fn one_slow_lap_does_not_make_every_later_wait_read_the_clock() {
        let (mut watchdog, mut now, mut readings) = (Watchdog::default(), Instant::now(), 0);
        for lap in 0..1000 {
            now += if lap == 1 { 10 * SLOW_LAP } else { SLOW_LAP / 10 };
            watchdog.begin_wait(|| {
                readings += 1;
                now
            });
            watchdog.end_wait(|| now);
            watchdog.is_far_past(Duration::from_secs(1), now);
        }
        assert_eq!(readings, FIRST_TIMED_LAPS);
    }

    #[test]
    fn a_slow_host_is_not_blamed_on_the_program() {
        assert_eq!(last_lap(Duration::from_millis(1), Duration::from_secs(1)), None);
    }
}
