//! A ledger of every value that a program allocates.
//!
//! The ledger holds one reference to each, so a value is garbage when that is the last. This gives
//! an estimate of live memory without an allocator of our own. It also keeps drops from
//! recursing: what cannot change points only to older values, so freeing the newest first takes a
//! list of any length apart one pair at a time.

mod cycles;

use steel::gc::{Gc, Shared};

use self::cycles::{break_cycles, clear};
use crate::datum::Datum;

/// The reference counts, the allocator's header and the line in the ledger.
pub(crate) const OVERHEAD: usize = 64;

/// Small enough that short-lived values are freed while they are still in the cache.
const FIRST_SWEEP: usize = 256 << 10;
const FIRST_SEARCH_FOR_CYCLES: usize = 4 << 20;

pub(crate) struct Heap {
    /// Each value with its size, the oldest first.
    ledger: Vec<(Datum, usize)>,
    bytes: usize,
    next_sweep: usize,
    next_search_for_cycles: usize,
}

impl Default for Heap {
    fn default() -> Self {
        Self {
            ledger: Vec::new(),
            bytes: 0,
            next_sweep: FIRST_SWEEP,
            next_search_for_cycles: FIRST_SEARCH_FOR_CYCLES,
        }
    }
}

impl Heap {
    /// Enters a new value, and returns it.
    #[inline]
    pub(super) fn keep(&mut self, datum: Datum, bytes: usize) -> Datum {
        self.bytes += bytes;
        self.ledger.push((datum.clone(), bytes));
        datum
    }

    /// What is held, garbage included.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub(super) fn needs_sweep_for(&self, bytes: usize) -> bool {
        self.bytes.saturating_add(bytes) > self.next_sweep
    }

    /// Frees garbage, trying harder when more than `room` is held. Returns the fuel that it cost.
    pub(super) fn collect(&mut self, room: usize) -> usize {
        let mut fuel = self.ledger.len() / 8;
        self.sweep();
        if self.bytes > room.min(self.next_search_for_cycles) {
            fuel += break_cycles(&self.ledger);
            self.sweep();
            self.next_search_for_cycles = self.bytes.saturating_mul(2).max(FIRST_SEARCH_FOR_CYCLES);
        }
        // Near the limit, a sixteenth of slack keeps sweeps from following each other.
        let doubled = self.bytes.saturating_mul(2).max(FIRST_SWEEP);
        self.next_sweep = doubled.min(room.max(self.bytes.saturating_add(room / 16)));
        fuel
    }

    fn sweep(&mut self) {
        for (datum, bytes) in self.ledger.iter_mut().rev() {
            if identity(datum).is_none_or(|(_, references)| references == 1) {
                *datum = Datum::Void;
                self.bytes -= *bytes;
            }
        }
        self.ledger.retain(|(datum, _)| !matches!(datum, Datum::Void));
    }
}

/// Everything else that holds values must be dropped before the heap.
impl Drop for Heap {
    fn drop(&mut self) {
        self.ledger.iter().for_each(|(datum, _)| clear(datum));
        while self.ledger.pop().is_some() {}
    }
}

/// The address of an allocated value, and how many references it has.
pub(super) fn identity(datum: &Datum) -> Option<(usize, usize)> {
    fn of<T>(pointer: &Gc<T>) -> (usize, usize) {
        (pointer.as_ptr().addr(), Gc::strong_count(pointer))
    }
    Some(match datum {
        Datum::Pair(pair) => of(pair),
        Datum::Closure(closure) => of(closure),
        Datum::Boxed(cell) => of(cell),
        Datum::Custom(custom) => of(custom),
        Datum::BigNum(big) => of(big),
        Datum::BigRational(ratio) => of(ratio),
        Datum::StringV(text) | Datum::SymbolV(text) => {
            (Shared::as_ptr(text).addr(), Shared::strong_count(text))
        }
        _ => return None,
    })
}
