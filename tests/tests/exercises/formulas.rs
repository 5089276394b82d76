//! What the pupils' copy keeps of the calculations in the goals.

use crate::handout::{assert_judges_alike, copy, try_copy};
use crate::text;

#[test]
fn a_goal_keeps_only_the_values_of_its_calculations() {
    for (preparation, expected) in [
        ("", "(* 3 n)"),
        ("", "(let ((m (car (position)))) (cond ((= m 0) (let () (variable r m) (+ r (* 3 n))))))"),
        ("", "(case (direction) ((est) ((lambda (m) (+ m (* 3 n))) (car (position)))))"),
        ("(define z (hasard 2))", "(si (= z (car (position))) (+ n n n) (/ (* 3 n) z))"),
        (
            "(define (triple n) (* 3 n)) (define (ici) (position))",
            "(si (pair? (ici)) (triple n) 0)",
        ),
        (
            "(apprendre (triple n) (variable s 0) (repeter n (augmenter s (* 3 1))) (renvoyer s))",
            "(triple n)",
        ),
        ("(require 'common-list-functions)", "(reduce + (list n (* 3 0) n n))"),
    ] {
        let clauses = format!(
            r#"(essais 4) (preparer (define n (+ 2 (hasard 20))) {preparation})
            (but "a" (egal? (appeler 'triple n) {expected}))"#
        );
        let (text, mut copy) = copy(&clauses, "(define (triple x) (+ x x x))");
        assert!(!text.contains("(* 3"), "{text}");
        assert_judges_alike(&clauses, &mut copy, "(define (triple x) (+ x 3))");
    }
}

#[test]
fn a_goal_that_tries_several_inputs_keeps_only_what_it_expects_of_each() {
    for goal in [
        "(every (lambda (k) (egal? (appeler 'f k 1) (+ (* 3 k) 1))) (list 0 2 n))",
        "(every (lambda (k) (egal? (appeler 'f k 1) (attendu k 1))) '(0 2 5))",
        "(every (lambda (a b) (= (appeler 'f a b) (+ (* 3 a) b))) (list 1 n) '(4 5))",
        "(every (lambda (a) (every (lambda (b) (= (appeler 'f a b) (+ (* 3 a) b))) (iota a))) '(2 3))",
        "(let ((ok oui)) (pour-chaque k (list 1 n) (si (≠ (appeler 'f k 0) (* 3 k)) (mettre ok non))) ok)",
        "(every (lambda (k) (let ((k (appeler 'f k 0))) (= (reste k 3) 0))) '(1 2))",
        "(every (lambda (k) (define r (appeler 'f k 0)) (= (- r (* 3 k)) 0)) '(1 2))",
        "(every (lambda (k) (= (reste k 3) 0)) (list (appeler 'f n 0) (appeler 'f 1 0)))",
    ] {
        let clauses = format!(
            r#"(essais 4) (preparer (require 'common-list-functions) (define n (+ 2 (hasard 20)))
            (define (attendu a b) (+ (* 3 a) b))) (but "a" {goal})
            (but "b" (let () (define k (appeler 'f n 0)) (= k (* 3 n))))"#
        );
        let (text, mut copy) = copy(&clauses, "(define (f a b) (+ a a a b))");
        assert!(!text.contains("(* 3"), "{text}");
        assert_judges_alike(&clauses, &mut copy, "(define (f a b) (+ a a b))");
    }
}

#[test]
fn a_calculation_goes_even_where_the_world_stays_as_written() {
    let clauses = r#"(but "a" (a-ecrit? (apply + (iota 5))))"#;
    assert_eq!(copy(clauses, "(ecrire 10)").0, text(r#"(but "a" (a-ecrit? 10))"#));
}

#[test]
fn a_calculation_that_depends_on_the_program_stays_one() {
    for (preparation, goals) in [
        (
            "(define n 0)",
            r#"(but "a" (begin (set! n (car (position))) oui)) (but "b" (= (* n 2) 4))"#,
        ),
        (
            "(define n 0)",
            r#"(but "a" (begin (define n (car (position))) oui)) (but "b" (= (* n 2) 4))"#,
        ),
        ("(define n 0)", r#"(but "a" (let ((n (car (position)))) (= (* n 2) 4)))"#),
        (
            "(define n 0) (define (suivant) (augmenter n) n)",
            r#"(but "a" (= (car (position)) (* (suivant) (suivant))))"#,
        ),
        (
            "(define n 1)",
            r#"(but "a" (let () (define (pair? x) (> x n)) (pair? (car (position)))))"#,
        ),
        (
            "(define n 1)",
            r#"(but "a" (faire (apprendre (loin? x) (> x n)) (loin? (car (position)))))"#,
        ),
        (
            "(define total (let ((n 0)) (lambda (d) (set! n (+ n d)) n)))",
            r#"(but "a" (begin (total (car (position))) (= 4 (* 2 (total 0)))))"#,
        ),
        ("(define n 8) (set! limite-x 4)", r#"(but "a" (= (car (position)) (- limite-x n)))"#),
        (
            "(define n 0)",
            r#"(but "a" (si (= (car (position)) 9) (/ 1 n) (= (car (position)) (+ n 2))))"#,
        ),
        (
            "(define n 0) (define-syntax avec (syntax-rules () ((_ x v corps ...) (let ((x v)) corps ...))))",
            r#"(but "a" (avec n (car (position)) (= (* n 2) 4)))"#,
        ),
    ] {
        let clauses = format!("(preparer {preparation}) {goals}");
        assert_judges_alike(&clauses, &mut copy(&clauses, "(avancer) (avancer)").1, "(avancer)");
    }
}

fn with_inputs(preparation: &str, goal: &str) -> String {
    format!(
        r#"(essais 3) (preparer (require 'common-list-functions) (require 'sort)
        (define n (+ 2 (hasard 20))) (define entrees (list 0 1 n)) {preparation}) (but "a" {goal})"#
    )
}

const RIGHT: &str = "(define (f x) (* x 37))";
const WRONG: [&str; 4] =
    ["", "(define (f x) (+ x 37))", "(define (f x) (if (= x 1) 0 (* x 37)))", "(define (f x) 'a)"];

#[test]
fn a_formula_goes_however_the_goal_names_its_inputs() {
    for goal in [
        "(let ((l (list 1 n))) (every (lambda (x) (= (appeler 'f x) (* 37 x))) l))",
        "(faire (variable l (iota 4)) (every (lambda (x) (= (appeler 'f x) (* 37 x))) l))",
        "(let* ((x (+ n 1)) (r (appeler 'f x)) (a (* 37 x))) (et (= r a) (= (appeler 'f 1) 37)))",
        "(let ((n (+ n 1)) (côté n)) (et (= (appeler 'f côté) (* 37 côté)) (= (appeler 'f n) (* 37 n))))",
        "(every (lambda (y) (define x (+ y 1)) (= (appeler 'f x) (* 37 x))) entrees)",
        "(every (lambda (x) (let ((x (+ x 1))) (= (appeler 'f x) (* 37 x)))) entrees)",
        "(every (lambda (x) (si (= x 0) oui (= (appeler 'f (/ 1 x)) (/ 37 x)))) entrees)",
        "(every (lambda (x) (ou (= x 0) (let ((y (/ 1 x))) (= (appeler 'f y) (* 37 y))))) entrees)",
        "(let ((a 0) (ok oui)) (pour-chaque x entrees (mettre a (* 37 x)) (si (≠ a (appeler 'f x)) (mettre ok non))) ok)",
        "(every (lambda (x r) (= r (* 37 x))) entrees (map (lambda (x) (appeler 'f x)) entrees))",
        "(faire (pour-chaque x entrees (si (= (appeler 'f x) (* 37 x)) (augmenter n))) (> (* 1 n) (+ 2 (caddr entrees))))",
        r#"(every (lambda (x) (equal? (format #f "~a\n" (appeler 'f x)) (format #f "~a\n" (* 37 x)))) entrees)"#,
        "(null? (remove-if (lambda (x) (= (appeler 'f x) (* 37 x))) entrees))",
        "(do ((x 0 (+ x 1)) (ok #t (and ok (= (appeler 'f x) (* 37 x))))) ((> x n) ok))",
        "(do ((x 0 (+ x 1)) (a 0 (+ a 37)) (ok #t (and ok (= (appeler 'f x) a)))) ((> x n) ok))",
        "(every (lambda (x) (= (appeler 'f x) (* 37 x))) (iota 1000))",
        "(every (lambda (x) (= (appeler 'f (+ x limite-x)) (* 37 (+ x limite-x)))) entrees)",
    ] {
        let clauses = with_inputs("", goal);
        let (text, mut copy) = copy(&clauses, RIGHT);
        assert!(["(* 37", "(/ 37", "a 37)"].iter().all(|it| !text.contains(it)), "{text}");
        WRONG.iter().for_each(|program| assert_judges_alike(&clauses, &mut copy, program));
    }
}

#[test]
fn the_formula_of_what_must_be_written_goes_too() {
    for (preparation, goal, solution) in [
        ("", "(every (lambda (k) (a-ecrit? (* 37 k))) '(1 2))", "(ecrire 37) (ecrire 74)"),
        (
            "",
            "(let ((k 2)) (equal? (list (number->string (* 37 k))) (lignes-ecrites)))",
            "(ecrire 74)",
        ),
        (
            "(set! limite-x (+ 2 (hasard 9))) (creer-monde)",
            "(a-ecrit? (* 37 limite-x))",
            "(ecrire (* 37 limite-x))",
        ),
    ] {
        let clauses = format!(r#"(essais 3) (preparer {preparation}) (but "a" {goal})"#);
        let (text, mut copy) = copy(&clauses, solution);
        assert!(!text.contains("(* 37"), "{text}");
        assert_judges_alike(&clauses, &mut copy, "(ecrire 37)");
    }
}

#[test]
fn a_formula_that_cannot_become_its_values_is_refused_at_its_place() {
    for (preparation, goal, formula) in [
        ("(define (bon? x) (= (appeler 'f x) (* 37 x)))", "(every bon? entrees)", "(* 37 x)"),
        ("(apprendre (bon? x r) (renvoyer (= r (* 37 x))))", "(bon? n (appeler 'f n))", "(* 37 x)"),
        (
            "(define (bon? c r) (= r (* 37 (car c))))",
            "(every (lambda (c) (bon? c (appeler 'f (car c)))) '((1) (2)))",
            "(* 37 (car c))",
        ),
        (
            "(define (bon? x) (si (even? x) (appeler 'f x) (pas (appeler 'f x))))",
            "(every bon? entrees)",
            "(even? x)",
        ),
        (
            "(define-syntax bon? (syntax-rules () ((_ x) (= (appeler 'f x) (* 37 x)))))",
            "(bon? n)",
            "(* 37 x)",
        ),
        ("(define (ecrit? x) (a-ecrit? (* 37 x)))", "(ecrit? n)", "(* 37 x)"),
        ("", "(let ((x (hasard 9))) (= (appeler 'f x) (* 37 x)))", "(* 37 x)"),
        ("", "(let ((g (lambda (x) (* 37 x)))) (= (appeler 'f 3) (g 3)))", "(* 37 x)"),
        (
            "",
            "(let b ((k 0) (a 0)) (ou (> k 5) (et (= (appeler 'f k) a) (b (+ k 1) (+ a 37)))))",
            "(+ a 37)",
        ),
        (
            "",
            "(let ((a 0)) (every (lambda (x) (augmenter a x) (= (appeler 'f x) a)) entrees))",
            "(augmenter a x)",
        ),
        ("", "(every (lambda (x) (mettre x (- x)) (= (appeler 'f x) x)) entrees)", "(- x)"),
        ("", "(every (lambda (x) (equal? (appeler 'f x) (sort! x <))) '((2 1)))", "(sort! x <)"),
        ("", "(every (lambda (x) (= (appeler 'f x) (/ 37 x))) (list 0.0 -0.0))", "(/ 37 x)"),
        ("", "(every (lambda (x) (let ((cadr 1)) (= (appeler 'f x) (* 2 x)))) entrees)", "(* 2 x)"),
        ("(define (bon?) (egal? (lignes-ecrites) (list (* 37 n))))", "(bon?)", "(* 37 n)"),
        (
            "",
            "(let ((r (appeler 'f 5))) (every (lambda (k) (= (list-ref r k) (* k k))) (iota (length r))))",
            "(* k k)",
        ),
        ("", "(faire (augmenter n) (= (appeler 'f n) (* 37 n)))", "(* 37 n)"),
        ("", "(let ((a (appeler 'f n))) (= (appeler 'f a) (* 37 a)))", "(* 37 a)"),
        ("", "(let ((k (car (position)))) (= (appeler 'f k) (* 37 k)))", "(* 37 k)"),
        ("", "(every (lambda (k x) (= x (* k k))) (iota 3000) (appeler 'f 3000))", "(* k k)"),
        (
            "(define-syntax v (syntax-rules () ((_ a b) (= (appeler 'f a) b))))",
            "(v n (* 37 n))",
            "(* 37 n)",
        ),
        ("(define (paire k) (list (appeler 'f k) (* 37 k)))", "(apply = (paire n))", "(* 37 k)"),
        (
            r#"(define (bon? x) (si (odd? x) (a-ecrit? "a") (a-ecrit? "b")))"#,
            "(bon? n)",
            "(odd? x)",
        ),
        (
            "",
            "(faire (variable m 0) (pour-chaque x entrees (si (> x m) (mettre m x))) (a-ecrit? m))",
            "(> x m)",
        ),
        (
            "",
            "(let ((s 0)) (pour-chaque x entrees (mettre s (+ s (* x x)))) (a-ecrit? s))",
            "(+ s (* x x))",
        ),
        (
            "",
            "(every (lambda (p) (every (lambda (d) (> p (* d d))) (iota 500))) (appeler 'f 1))",
            "(* d d)",
        ),
        ("", "(every (lambda (x) (eqv? (appeler 'f x) (* 3 x))) '(0.0 -0.0))", "(* 3 x)"),
        ("", "(any (lambda (x) (= (appeler 'f x) (* 37 x))) (iota 5000))", "(* 37 x)"),
    ] {
        let error = try_copy(&with_inputs(preparation, goal), "").expect_err(goal);
        assert_eq!(error.key(), "exercise-copy-formula", "{goal}: {error}");
        assert_eq!(error.span().unwrap().text(), formula);
    }
}

#[test]
fn code_that_only_fetches_and_compares_is_no_formula() {
    let preparation = "(define attendus (map (lambda (x) (* 37 x)) entrees))
        (define cas (map list entrees attendus))
        (define (proche? a b) (< (abs (- a b)) (+ (expt 10 -6) (* 0.001 (abs b)))))
        (define (memes? a b) (equal? (sort a <) (sort b <)))
        (define (essai x attendu) (proche? (appeler 'f x) attendu))
        (define (tous? cas) (equal? (map (lambda (c) (appeler 'f (car c))) cas) (map cadr cas)))";
    for goal in [
        "(every essai entrees attendus)",
        "(et (essai 0 0) (essai 1 37) (essai n (* 37 n)))",
        "(every (lambda (c) (proche? (appeler 'f (car c)) (cadr c))) cas)",
        "(every (lambda (x) (proche? (appeler 'f x) (* 37 x))) entrees)",
        "(tous? cas)",
        r#"(equal? (with-output-to-string (lambda () (display (appeler 'f 1)) (display " cm"))) "37 cm")"#,
        "(let b ((l (list (appeler 'f 0))) (k (hasard 1))) (cond ((null? l) (= k -1)) ((= (car l) k) (b (cdr l) (- k 1))) (else #f)))",
        "(let b ((k 1) (bons 0)) (si (> k 3) (= bons 3)
           (b (+ k 1) (si (essai (element k entrees) (list-ref attendus (- k 1))) (+ bons 1) bons))))",
        "(memes? (list (appeler 'f n)) (cddr attendus))",
        "(et (essai 1 37) (memes? (map (lambda (x) (/ (appeler 'f x) 37)) entrees) entrees))",
        "(let b ((l cas)) (ou (null? l) (et (essai (caar l) (cadar l)) (b (cdr l)))))",
        "(let b ((i 0) (ok oui)) (si (>= i (length entrees)) ok
           (b (+ i 1) (et ok (= (appeler 'f (list-ref entrees i)) (list-ref attendus i))))))",
        "(let ((bons 0)) (pour-chaque c cas (si (essai (car c) (cadr c)) (augmenter bons))) (= bons 3))",
        "(et (= (+ 1 (car (position))) 1) (essai 1 37) (essai 2 74))",
        "(let ((x (+ 1 (hasard 9)))) (= (/ (appeler 'f x) x) 37))",
    ] {
        let clauses = with_inputs(preparation, goal);
        let (text, mut copy) = copy(&clauses, RIGHT);
        assert!(!text.contains("(* 37"), "{text}");
        WRONG.iter().for_each(|program| assert_judges_alike(&clauses, &mut copy, program));
    }
}

#[test]
fn a_calculation_that_fails_in_some_worlds_fails_there_in_the_copy_too() {
    let clauses = r#"(essais 8) (preparer (define l (iota (hasard 3) 10)))
        (but "a" (let ((r (appeler 'f l))) (if (number? r) (egal? r (/ (apply + l) (length l))) (null? l))))
        (but "b" (let ((r (appeler 'f l))) (or (not r) (<= r (apply max l)))))"#;
    let (text, mut copy) =
        copy(clauses, "(define (f l) (and (pair? l) (/ (apply + l) (length l))))");
    assert!(!text.contains("apply"), "{text}");
    assert_judges_alike(clauses, &mut copy, "(define (f l) 0)");
}
