//! `recursion-obligatoire` and `parametre-obligatoire`.

use bambin::Source;

use crate::checker;

/// Each program, with a part of the message that refuses it, or nothing if it passes.
#[track_caller]
fn judges(rule: &str, cases: &[(&str, Option<&str>)]) {
    let mut checker = checker(&format!("(but \"a\" oui) ({rule})"));
    for (program, refusal) in cases {
        let report = checker.check(*program).unwrap();
        let message = report.error.as_ref().map(bambin::Error::message).unwrap_or_default();
        assert!(
            report.passed == refusal.is_none() && message.contains(refusal.unwrap_or("")),
            "{program}: {message}"
        );
    }
}

#[test]
fn recursion_must_do_the_turtles_work() {
    let (absent, idle) = (Some("aucun de tes mots"), Some("ce n'est pas ainsi"));
    judges(
        "récursion-obligatoire",
        &[
            ("(apprendre f (si (peut-avancer?) (faire (avancer) (f)))) (f)", None),
            ("(apprendre (f n) (si (> n 0) (faire (f (- n 1)) (avancer)))) (f 2)", None),
            ("(apprendre f (avancer) (g)) (apprendre g (si (peut-avancer?) (f))) (f)", None),
            ("(apprendre (f n) (si (= n 0) (avancer) (repeter 2 (f (- n 1))))) (f 2)", None),
            ("(apprendre f (avancer) (si (peut-avancer?) (f) (arreter))) (f)", None),
            ("(let f ((n 3)) (avancer) (if (> n 0) (f (- n 1))))", None),
            ("(define (f n) (if (= n 0) 1 (* n (f (- n 1))))) (ecrire (f 5))", None),
            ("(apprendre f (avancer)) (apprendre g (f) (f)) (g) (g)", absent),
            ("(apprendre f (si non (f)) (avancer)) (f) (f)", absent),
            ("(do ((n 0 (+ n 1))) ((= n 3)) (avancer))", absent),
            ("(for-each (lambda (a) (for-each (lambda (b) (avancer)) '(1 2))) '(1 2))", absent),
            ("(apprendre (f n) (si (> n 0) (f (- n 1)))) (f 3) (repeter 3 (avancer))", idle),
            ("(apprendre (f n) (si (> n 0) (f 0) (repeter 3 (avancer)))) (f 1)", idle),
            ("(apprendre (f n) (avancer) (si (> n 0) (f 0))) (f 1) (f 0) (f 0) (f 0)", idle),
            (
                "(apprendre (f n) (avancer) (si (> n 0) (f 0))) (f 1) (avancer) (avancer) (avancer)",
                idle,
            ),
            (
                "(apprendre (f n) (avancer) (si (> n 0) (f (- n 1)))) (avancer) (f 2) (avancer)",
                None,
            ),
        ],
    );
}

#[test]
fn a_gvr_instruction_may_call_itself() {
    let program = "define walk:\n  if front_is_clear:\n    move\n    walk\nwalk\nturnoff\n";
    let mut checker = checker("(but \"a\" oui) (recursion-obligatoire)");
    assert!(checker.check(Source::new("p.gvr", program)).unwrap().passed);
}

#[test]
fn a_parameter_must_take_several_values() {
    judges(
        "parametre-obligatoire",
        &[
            ("(apprendre (f n) (repeter n (avancer))) (f 1) (f 2)", None),
            ("(define (double n) (* 2 n)) (ecrire (double 4))", None),
            ("(apprendre f (avancer)) (f) (f)", Some("aucun de ceux")),
            ("(apprendre (f n) (avancer)) (f 1) (f 1)", Some("différentes")),
            ("(apprendre (f n) n) (f 1) (f 2) (avancer)", Some("différentes")),
        ],
    );
}
