//! Each limit, from both sides.

use std::time::Duration;

use bambin::Limits;

use crate::ending;

#[track_caller]
fn assert_boundary(limits: Limits, within: &str, beyond: &str, code: &str) {
    assert_eq!(ending(limits, within), "ok");
    assert_eq!(ending(limits, beyond), code);
}

#[test]
fn actions() {
    let turns = |count: u32| format!("(repeter {count} (tourner-droite))");
    assert_boundary(Limits::default(), &turns(100_000), &turns(100_001), "action-limit");
    assert_eq!(ending(Limits::default().actions(None), &turns(100_001)), "ok");
}

#[test]
fn time() {
    let limits = Limits::default().time(Some(Duration::from_millis(10)));
    assert_boundary(limits, "(repeter 50000 0)", "(repeter 70000 0)", "time-limit");
}

#[test]
fn time_is_fuel_so_a_run_always_gets_as_far() {
    let reached = || {
        let limits = Limits::default().time(Some(Duration::from_millis(2)));
        let mut bambin = bambin::Interpreter::builder().limits(limits).build();
        bambin.run("(define l '()) (tant-que oui (set! l (cons (hasard 9) l)))").unwrap_err();
        bambin.eval::<u64>("(length l)").unwrap()
    };
    assert!(reached() > 0);
    assert_eq!(reached(), reached());
}

#[test]
fn depth() {
    let sum = |depth: u32| format!("(define (f n) (if (= n 1) 1 (+ 1 (f (- n 1))))) (f {depth})");
    assert_boundary(Limits::default(), &sum(100_000), &sum(100_001), "depth-limit");
}

#[test]
fn memory() {
    let limits = Limits::default().memory(4 << 20);
    assert_boundary(limits, "(make-vector 200000 0)", "(make-vector 300000 0)", "memory-limit");
    let list = |length: u32| format!("(do ((i 0 (+ i 1)) (l '() (cons i l))) ((= i {length})))");
    assert_boundary(limits, &list(30_000), &list(60_000), "memory-limit");
}

#[test]
fn garbage_is_not_memory_even_in_cycles() {
    let limits = Limits::default().memory(2 << 20);
    let programs = [
        "(repeter 300 (make-vector 50000 0))",
        "(repeter 40000 (let again ((n 0)) (if (< n 1) (again 1))))",
        "(repeter 300 (let ((v (make-vector 10000 0))) (vector-set! v 0 (list v))))",
        "(repeter 20000 (call/cc (lambda (k) (k 0))))",
    ];
    for program in programs {
        assert_eq!(ending(limits, program), "ok", "{program}");
    }
}

#[test]
fn collecting_cycles_spares_what_is_alive() {
    let program = "(define (counter) (define n 0) (define (next) (set! n (+ n 1)) (if (< n 0) (next) n)) next)
        (define kept (vector (counter)))
        (let ((local (counter)))
          (repeter 30000 (counter) (local) ((vector-ref kept 0)))
          (list (local) ((vector-ref kept 0))))";
    let mut bambin =
        bambin::Interpreter::builder().limits(Limits::default().memory(1 << 20)).build();
    assert_eq!(bambin.eval::<Vec<u32>>(program).unwrap(), [30_001, 30_001]);
}

#[test]
fn output() {
    let write = |bytes: u32| format!("(display (make-string {bytes} #\\a))");
    assert_boundary(Limits::default().output(100), &write(100), &write(101), "output-limit");
}

#[test]
fn file_size() {
    assert_boundary(
        Limits::default(),
        &format!(";{}", " ".repeat((8 << 20) - 1)),
        &" ".repeat((8 << 20) + 1),
        "size-limit",
    );
}

#[test]
fn nesting() {
    for opening in
        ["(repeter 1 ", "(list ", "(let* ((x 1)) ", "(lambda () ", "(si oui ", "(do () (#t) "]
    {
        let nest = |depth: usize| format!("{}1{}", opening.repeat(depth), ")".repeat(depth));
        assert_boundary(Limits::default(), &nest(254), &nest(257), "size-limit");
        assert_eq!(ending(Limits::default().nesting(usize::MAX), &nest(510)), "ok");
    }
    let lists = |depth: usize| format!("{}{}", "(list ".repeat(depth), ")".repeat(depth));
    assert_boundary(Limits::default(), &lists(256), &lists(257), "size-limit");
}

#[test]
fn side_of_a_world() {
    let world = |side: u32| format!("(set! limite-y {side}) (creer-monde)");
    assert_boundary(Limits::default(), &world(10_000), &world(10_001), "size-limit");
    assert_boundary(Limits::default().world_side(20), &world(20), &world(21), "size-limit");
}

#[test]
fn walls() {
    let walls = |count: u32| {
        format!("(do ((x 0 (+ x 1))) ((= x {count})) (poser-mur x 0 sud) (poser-mur x 1 nord))")
    };
    assert_boundary(Limits::default().walls(3), &walls(3), &walls(4), "size-limit");
}

#[test]
fn limits_count_afresh_for_each_run() {
    let limits = Limits::default().actions(Some(2)).output(2);
    let mut bambin = bambin::Interpreter::builder().limits(limits).build();
    for _ in 0..3 {
        bambin.run("(avancer) (avancer) (ecrire 1)").unwrap();
    }
    assert_eq!(bambin.world().turtle().at.x, 6);
}
