//! Circular data is printed to an end, wherever it is shown.

use bambin::Interpreter;

use crate::{check, written};

const RING: &str = "(define a (list 1 2)) (set-car! a a)";

#[test]
fn a_part_that_comes_back_is_three_dots() {
    check(
        r"
        (define a (list 1 2)) (set-car! a a) (set-car! (cdr a) a) a ==> (… …)
        (define a (list 1 2 3)) (set-cdr! (cddr a) (cdr a)) a ==> (1 2 3 …)
        (define a (list 1 (list 2))) (set-cdr! (cadr a) a) a ==> (1 (2 …))
        (define v (vector 1 2)) (vector-set! v 1 (list v)) v ==> #(1 (…))
        ",
    );
    assert_eq!(
        written("(define v (vector 1)) (vector-set! v 0 (cons 0 v)) (write v)"),
        "#((0 . …))"
    );
}

#[test]
fn a_part_that_is_only_shared_is_written_each_time() {
    assert_eq!(
        written("(define a (list 1 2)) (write (list a (vector a) (cdr a)))"),
        "((1 2) #((1 2)) (2))"
    );
    assert_eq!(written(&format!("{RING} (write (list a a))")), "((… 2) (… 2))");
}

#[test]
fn every_way_of_showing_a_value_ends() {
    let output = written(&format!(r#"{RING} (display a) (write a) (format #t "~a" a) (ecrire a)"#));
    assert_eq!(output, "(… 2)".repeat(4) + "\n");
    for failing in ["(+ a 1)", "(error a)"] {
        let error = Interpreter::new().run(format!("{RING} {failing}")).unwrap_err();
        assert!(error.message().contains("(… 2)"), "{error}");
    }
}

#[test]
fn cells_that_all_hold_each_other_are_written_once_each() {
    let output = written(
        "(define cells (map (lambda (n) (make-vector 30 0)) (iota 30)))
        (for-each (lambda (cell) (for-each (lambda (n other) (vector-set! cell n other)) (iota 30) cells)) cells)
        (display (car cells))",
    );
    assert_eq!(output.matches("#(").count(), 30);
}
