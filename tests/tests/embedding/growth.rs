//! Memory over a long life, counted by the allocator for each thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use bambin::{Interpreter, Limits};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(HELD.get()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Bytes gained for each turn, once a tenth of the turns have warmed everything up.
fn growth(turns: isize, mut turn: impl FnMut()) -> isize {
    (0..turns / 10).for_each(|_| turn());
    let before = HELD.get();
    (0..turns).for_each(|_| turn());
    (HELD.get() - before) / turns
}

#[test]
fn two_thousand_interpreters_leave_nothing() {
    let program = "(define v (vector 0)) (vector-set! v 0 v) (define k (call/cc list)) (let f ((n 0)) (if (< n 2) (f 2)))";
    assert_eq!(growth(2_000, || assert!(Interpreter::new().run(program).is_ok())), 0);
}

#[test]
fn a_hundred_thousand_forms_keep_memory_flat() {
    let mut bambin = Interpreter::new();
    let turn =
        || assert!(bambin.run("(define l (list 1 \"a\" '(b))) (repeter 2 (length l))").is_ok());
    assert!(growth(50_000, turn) < 8);
}

#[test]
fn only_the_code_of_procedures_stays() {
    let mut bambin = Interpreter::new();
    assert!(growth(5_000, || assert!(bambin.run("(apprendre a (avancer))").is_ok())) < 2_000);
}

#[test]
fn the_real_peak_stays_within_twice_the_memory_limit() {
    let programs = [
        "(let f ((l '())) (f (cons 1 l)))",
        "(let f ((l '())) (f (cons (make-vector 1000 0) l)))",
        "(let f ((k list)) (f (lambda () k)))",
        "(define (f) (list (f))) (f)",
        "(define-syntax m (syntax-rules () ((_ x ...) (m x ... x ...)))) (m 1)",
        "(tant-que oui (eval '(lambda () (list 1 2 3))))",
    ];
    for program in programs {
        let mut bambin = Interpreter::builder()
            .limits(Limits::default().memory(8 << 20).depth(usize::MAX))
            .build();
        let before = HELD.get();
        PEAK.set(before);
        assert_eq!(bambin.run(program).unwrap_err().code(), "memory-limit");
        assert!(PEAK.get() - before < 16 << 20, "{program}: {}", PEAK.get() - before);
    }
}
