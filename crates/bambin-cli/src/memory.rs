//! The hard cap on memory. The library counts what a program holds; this counts every byte.

#![allow(unsafe_code, reason = "an allocator is unsafe to implement")]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

use bambin_messages::message;
use libmimalloc_sys::mi_collect;
use mimalloc::MiMalloc;

use crate::failure::{Failure, Status};
use crate::problem::Problem;
use crate::terminal;

/// For the program itself, the files that it reads and the answers that it builds.
const OVERHEAD: usize = 128 << 20;

/// A thread adds to the shared count by this much at a time, which keeps allocation quick.
const BATCH: isize = 64 << 10;

/// Before taking a block of this size, the process gives its free memory back to the system.
const LARGE_BLOCK: isize = 1 << 20;

static USED: AtomicIsize = AtomicIsize::new(0);
static CAP: AtomicIsize = AtomicIsize::new(isize::MAX);
static IS_ENDING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static UNCOUNTED: Cell<isize> = const { Cell::new(0) };
}

/// Ends the process with `memory-limit` and the status 1 if it goes far past `limit`, the
/// library's limit in bytes. The gap leaves the library's collector room to work.
pub fn cap_above(limit: usize) {
    let cap = limit.saturating_add(limit / 4 * 3).saturating_add(OVERHEAD);
    CAP.store(isize::try_from(cap).unwrap_or(isize::MAX), Relaxed);
}

#[inline]
fn count(change: isize) {
    match UNCOUNTED.get().checked_add(change) {
        Some(uncounted) if (-BATCH..BATCH).contains(&uncounted) => UNCOUNTED.set(uncounted),
        _ => share_count(change),
    }
}

#[cold]
fn share_count(change: isize) {
    let uncounted = UNCOUNTED.replace(0).saturating_add(change);
    let used = USED.fetch_add(uncounted, Relaxed).saturating_add(uncounted);
    if uncounted > 0 && used > CAP.load(Relaxed) {
        give_up();
    }
    // mimalloc keeps freed memory for a second, so a peak would add to the one before it.
    if change >= LARGE_BLOCK {
        // SAFETY: any thread may call it, outside mimalloc's own functions.
        unsafe { mi_collect(true) };
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    block
}

/// It only returns to the allocations that its own message needs.
#[cold]
fn give_up() {
    if !IS_ENDING.swap(true, Relaxed) {
        terminal::restore_echo();
        terminal::restore_terminal();
        let problems = vec![Problem::new("memory-limit", message!("memory-cap"))];
        std::process::exit(Failure { status: Status::Failed, problems }.report() as i32);
    }
}

/// Over mimalloc, which is quicker than the system's allocator at Scheme's many small values.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each method hands its arguments to `MiMalloc` unchanged, and returns its answer.
// A layout's size fits in an `isize`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        granted(unsafe { MiMalloc.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        granted(unsafe { MiMalloc.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        granted(unsafe { MiMalloc.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { MiMalloc.dealloc(block, layout) }
    }
}
