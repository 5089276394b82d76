//! Numbers and typed answers, as a pupil expects them.

use bambin::{Grain, Interpreter, Timeline, Value};

use crate::{check, written};

#[test]
fn ecrire_and_the_prompt_keep_twelve_digits() {
    for (number, school, scheme) in [
        ("(* 3 1.1)", "3.3", "3.3000000000000003"),
        ("(* 2 2.5)", "5", "5.0"),
        ("(/ 2. 3)", "0.666666666667", "0.6666666666666666"),
        ("0.9999999999999", "1", "0.9999999999999"),
        ("-0.0", "0", "-0.0"),
        ("1e-5", "0.00001", "1e-5"),
        ("1e17", "100000000000000000", "1e17"),
        ("-1.5e300", "-1.5e300", "-1.5e300"),
        ("+inf.0", "+inf.0", "+inf.0"),
        ("1234567890123456789", "1234567890123456789", "1234567890123456789"),
        ("1/3", "1/3", "1/3"),
        ("(list 1.0 (vector 2.0) (cons 3.0 4.0))", "(1 #(2) (3 . 4))", "(1.0 #(2.0) (3.0 . 4.0))"),
    ] {
        assert_eq!(
            written(&format!("(ecrire {number}) (display {number})")),
            format!("{school}\n{scheme}")
        );
        assert_eq!(Interpreter::new().eval::<Value>(number).unwrap().to_string(), school);
    }
}

#[test]
fn the_panel_rounds_and_an_error_does_not() {
    let mut bambin = Interpreter::builder().explain().build();
    let error =
        bambin.run("(variable n (* 0.1 3 10)) (avancer) (repeter n (avancer))").unwrap_err();
    assert!(error.message().contains("3.0000000000000004"), "{error}");
    let trace = bambin.take_trace();
    let state = Timeline::new(&trace, true).state(&trace, Grain::Ordinary, 1);
    assert_eq!(state.variables[0].variable.value, "3");
}

#[test]
fn egal_compares_as_a_pupil_does() {
    check(
        r#"
        (list (egal? (+ 0.1 0.2) 0.3) (égal? 2 2.0) (egal? 1/3 (/ 1. 3)) (egal? 0 -0.)) ==> (oui oui oui oui)
        (list (egal? 1.00000000001 1) (egal? 1.000000000001 1) (egal? 1e-20 0)) ==> (non oui non)
        (list (egal? 10000000000001 10000000000002) (egal? (expt 10 400) +inf.0)) ==> (non non)
        (list (egal? "Élan" 'elan) (egal? "ŒUF" "oeuf") (egal? "l’eau" "L'eau") (egal? #\a "A")) ==> (oui oui oui oui)
        (list (egal? "OUI" oui) (egal? non 'non) (egal? "non" oui) (egal? rien non)) ==> (oui oui non non)
        (list (egal? 1234 "1234") (egal? "2,5" 5/2) (egal? 1 "un") (egal? 0 "") (egal? 1 oui)) ==> (oui oui non non non)
        (list (egal? '("A" #(1.0)) '(a #(1))) (egal? '("A" 1) '(a 2)) (egal? '(a) '(a b))) ==> (oui non non)
        (list (egal? car car) (egal? car cdr) (egal? '() "")) ==> (oui non non)
        "#,
    );
}

fn warnings(program: &str) -> Vec<String> {
    let mut bambin = Interpreter::new();
    bambin.run(program).unwrap();
    let warnings = bambin.take_warnings().into_iter();
    warnings.map(|it| format!("{} {}", it.code(), it.span().unwrap().text())).collect()
}

#[test]
fn a_stricter_comparison_warns_once_where_egal_would_say_yes() {
    for call in [
        r#"(equal? "oui" oui)"#,
        r#"(equal? (list 1 "Clé" n) (list 1.0 'cle n))"#,
        "(= (+ n 0.1 0.2) (+ n 0.3000000000001))",
        "(= 0.3 0.3 (+ 0.1 0.2))",
        "(<= (+ 0.1 0.2) 0.3)",
    ] {
        let program = format!("(do ((n 1 (+ n 1))) ((= n 9)) (if {call} (error n)))");
        assert_eq!(warnings(&program), [format!("nearly-equal {call}")]);
    }
    for call in [
        "(equal? 'a 'b)",
        r#"(equal? '("A" 1) '(a 2))"#,
        "(= 0.3 (+ 0.1 0.2) 1)",
        "(= 10000000000001 10000000000002)",
        "(< (+ 0.1 0.2) 0.3)",
        "(define (f) (> (+ 0.1 0.2) 0.3)) (f)",
        r#"(define (ring a) (let ((l (list a))) (set-cdr! l l) l)) (equal? (ring "A") (ring 'a))"#,
    ] {
        assert_eq!(warnings(call), [""; 0], "{call}");
    }
}

#[test]
fn a_variable_that_is_not_the_one_meant_is_told() {
    for (program, told) in [
        ("(variable L 8) (variable l 3) (* L l)", "syntax l"),
        ("(apprendre aire (variable L 8) (variable l 3) (* L l))", "syntax l"),
        ("(variable L 8) (apprendre (aire l) (* 2 L))", "syntax L"),
        ("(let* ((R 5) (r 3)) (- R r))", "syntax r"),
        ("(variable n 0) (apprendre gain (variable n 10))", "unused-value (variable n 10)"),
        ("(apprendre (f n) (repeter 2 (variable n 1)) n)", "unused-value (variable n 1)"),
        ("(apprendre (noter l n) (ajouter l (* 2 n)))", "unused-value (ajouter l (* 2 n))"),
        ("(apprendre (gain n) (augmenter n))", "unused-value (augmenter n)"),
        ("(apprendre (gain n) (mettre n (+ n 1)))", "unused-value (mettre n (+ n 1))"),
    ] {
        assert_eq!(warnings(program), [told], "{program}");
    }
    for program in [
        "(variable Score 0) (variable score 1) (apprendre (f SCORE) Score)",
        "(variable n 0) (variable n 1) (ecrire N)",
        "(variable n 0) (apprendre f (variable n 10) (ecrire n))",
        "(apprendre f (variable n 10))",
        "(apprendre (noter l n) (ajouter l n) (renvoyer l))",
        "(apprendre (f n) (tant-que (> n 0) (avancer) (diminuer n)))",
        "(apprendre (g n) (ecrire n) n) (apprendre (f n) (repeter 3 (mettre n (g n))))",
    ] {
        assert_eq!(warnings(program), [""; 0], "{program}");
    }
}

#[test]
fn a_typed_non_is_false_for_bambin_and_true_for_scheme() {
    check(
        r#"
        (list (si "non" 1 2) (si "NON" 1 2) (si "oui" 1 2) (si "nonchalant" 1 2) (if "non" 1 2)) ==> (2 2 1 1 1)
        (list (pas "Non") (et oui "non") (ou non "non")) ==> (oui non non)
        (variable r "oui") (tant-que r (avancer) (mettre r "Non")) (position) ==> (1 0)
        (variable r "non") (jusqu-a r (avancer) (mettre r "oui")) (position) ==> (1 0)
        "#,
    );
}

#[test]
fn a_word_that_wants_a_name_takes_its_text() {
    check(
        r#"
        (peindre "Rouge") (baisser-crayon "BLEU") (peindre-dans-le-monde 1 0 "vert") (list (couleur) (couleur-dans-le-monde 1 0)) ==> (rouge vert)
        (peindre rouge) (peindre "Rien") (couleur) ==> rien
        (list (peut-aller? "Droite") (peut-aller? "derrière") (peut-aller? "DERRIERE")) ==> (oui non non)
        (placer-tortue 1 1 "Sud") (list (direction) (case-voisine 'tortue "Gauche")) ==> (sud (2 1))
        (poser-dans-le-monde 0 0 'clé) (list (objet-ici? "Cle") (compter-dans-le-monde "CLÉ")) ==> (oui 1)
        (poser-dans-le-monde 0 0 'oeuf) (prendre "Œuf") (remplir-le-sac "œuf" 1) (contenu-du-sac) ==> (oeuf oeuf)
        (prendre "kiwi") ==> error nothing-to-take
        (prendre "deux mots") ==> error wrong-type
        (poser-dans-le-monde 0 0 "") ==> error wrong-type
        (peut-aller? "en haut") ==> error wrong-type
        "#,
    );
}
