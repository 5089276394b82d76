//! Memory over a long life.

use std::time::Duration;

use bambin::{Interpreter, Limits};

use crate::allocator::{HELD, PEAK};

/// A time limit that comes after the memory limit, however slow the build.
const LONG: Duration = Duration::from_secs(600);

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
        "(define (f) (list (g) (f))) (define (g . rest) 0) (f)",
        "(define f (let ((n 0)) (lambda () (list n (f))))) (f)",
        "(define (f) (list (apply f '()))) (f)",
        "(define (f) (list (g))) (define (g . rest) (f)) (f)",
        "(define-syntax m (syntax-rules () ((_ x ...) (m x ... x ...)))) (m 1)",
        "(let f ((l '())) (f (cons (eval '(lambda () (list 1 2 3))) l)))",
        "(do ((i 0 (+ i 1))) (#f) (eval `(define-syntax ,(gensym) (syntax-rules () ((_) ',(iota 200))))))",
        "(define l (list 0)) (let f ((p l)) (set-cdr! p (list (make-string 100))) (f (cdr p)))",
        "(creer-objet a) (creer-objet b) (tant-que oui (poser-dans-le-monde 0 0 a) (poser-dans-le-monde 0 0 b))",
        "(define p (open-output-string)) (define s (make-string 999)) (tant-que oui (display s p))",
    ];
    for program in programs {
        let mut bambin = Interpreter::builder()
            .limits(Limits::default().memory(8 << 20).depth(usize::MAX).time(Some(LONG)))
            .build();
        let before = HELD.get();
        PEAK.set(before);
        assert_eq!(bambin.run(program).unwrap_err().code(), "memory-limit", "{program}");
        assert!(PEAK.get() - before < 16 << 20, "{program}: {}", PEAK.get() - before);
    }
}

#[test]
fn garbage_is_freed_even_if_it_is_circular_or_code() {
    let turns = [
        "(let ((l (iota 50))) (set-cdr! (last-pair l) l))",
        "(let ((l (list (make-string 500)))) (set-car! l (cons (car l) l)))",
        "(let* ((l (list 0)) (f (lambda () l))) (set-car! l (vector f (make-string 500))))",
        "(eval '(+ 1 2))",
        "((eval '(lambda () (list 1 2 3))))",
        "(eval '(define (f) (list 1 2 3)))",
        "(eval '(define-syntax m (syntax-rules () ((_ a) (list a a)))))",
    ];
    for turn in turns {
        let limits = Limits::default().memory(2 << 20).time(Some(LONG));
        let mut bambin = Interpreter::builder().limits(limits).build();
        let before = HELD.get();
        PEAK.set(before);
        bambin.run(format!("(repeter 20000 {turn})")).expect(turn);
        assert!(PEAK.get() - before < 4 << 20, "{turn}: {}", PEAK.get() - before);
    }
}
