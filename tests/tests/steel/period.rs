//! Programs in the style of the original Bambin, and those of Guido van Robot.

use bambin::{Language, Source, World};

use crate::routes::Routes;

#[test]
fn names_capitals_and_redefinitions_follow_bambins_rules() {
    let mut routes = Routes::new(World::default(), Language::French);
    for (program, output, code) in [
        ("(ecrire (eq? (direction) est) (memq (direction) '(nord est)))", "oui (est)", ""),
        (
            "(ecrire (assq (regarder) '((rien . 1))) (eq? (peut-avancer?) 'oui))",
            "(rien . 1) oui",
            "",
        ),
        ("(ecrire (case (direction) ((nord sud) 1) ((EST) 2)))", "2", ""),
        ("(repeter 3 avancer)", "", "bare-word"),
        ("(APPRENDRE jusqu'au-bout (RÉPÉTER 3 (un-pas))) (jusqu'au-bout)", "", "unknown-word"),
        ("(apprendre un-pas (Avancer)) (jusqu'au-bout) (ecrire (position))", "(3 0)", ""),
        ("(define (f faire) (faire)) (f avancer) (ecrire (position))", "(4 0)", ""),
        ("(apprendre faire (avancer)) (faire) (ecrire (position))", "(5 0)", ""),
        ("(variable n 1) (define (lire) n) (variable n 2) (ecrire (lire))", "2", ""),
        ("(ecrire 1) (inconnu) (ecrire 2)", "1", "unknown-word"),
        ("(define (tot) (tard)) (tot) (define (tard) 1)", "", "unknown-word"),
        (
            "(define ancien avancer) (define (avancer) (ancien) (display 1)) (jusqu'au-bout)",
            "111",
            "",
        ),
        ("(define (list . l) 7) (ecrire (list 1) `(,n))", "7 (2)", ""),
        (
            r#"(dessiner-monde '((k kiwi)) "> k") (avancer) (prendre kiwi) (ecrire limite-x)"#,
            "12",
            "",
        ),
        (
            "(define-macro (deux a) `(begin ,a ,a)) (deux (display n)) (eval '(display n))",
            "222",
            "",
        ),
        ("(define-macro (faux a) (car a)) (faux 1)", "", "wrong-type"),
        (
            "(define k #f) (display (call/cc (lambda (c) (set! k c) 1))) (if (= n 2) (begin (set! n 3) (k 5)))",
            "15",
            "",
        ),
        ("(dynamic-wind (lambda () (display 1)) (lambda () (arreter)) newline)", "1", ""),
        ("(define (sans-fin) (+ 1 (sans-fin))) (sans-fin)", "", "depth-limit"),
        ("(let boucle ((i 0)) (if (< i 110000) (boucle (+ i 1)) (display i)))", "110000", ""),
        ("(display (with-output-to-string (lambda () (write \"a\"))))", "\"a\"", ""),
        ("(ecrire (repeter", "", "syntax"),
    ] {
        let seen = routes.run(program);
        assert_eq!((seen.output.trim_end(), seen.code()), (output, code), "{program}");
    }
}

#[test]
fn files_are_found_beside_the_program_and_run_by_bambins_rules() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        (
            "bambin-init.scm",
            "(DEFINE limite-x 6) (define limite-y 2) (creer-monde)
             (apprendre demi-tour (repeter 2 (tourner-droite)))",
        ),
        ("poules.gal", "Poule(A){ * (A): True ? Move(_) :(A) }"),
        ("ville.wld", "Robot 1 1 N 2\nWall 1 3 N\nBeepers 1 2 1\nSize 4 4\n"),
        ("boucle.scm", "(load \"boucle.scm\")"),
        ("faux.scm", "(creer-monde)\n(poser-mur 99 0 est)"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let gvr = "define right:\n    do 3:\n        turnleft\nwhile front_is_clear:\n    move\n    \
               if next_to_a_beeper:\n        pickbeeper\nif facing_north:\n    right\nputbeeper\nturnoff\n";
    std::fs::write(folder.path().join("tour.gvr"), gvr).unwrap();
    let mut routes = Routes::new(World::default(), Language::English);
    let beside =
        |name: &str, text: &str| Source::new(folder.path().join(name).to_str().unwrap(), text);
    for (program, output, code) in [
        (r#"(load "bambin-init.scm") (demi-tour) (ecrire limite-x (direction))"#, "6 ouest", ""),
        (
            r#"(charger-automates "poules.gal") (creer-entite "Poule" 3 1 est) (tic 3)
               (enregistrer-monde "ferme.scm") (creer-monde) (ecrire (entites))
               (load "ferme.scm") (ecrire (length (entites)))
               (creer-monde) (charger-monde "ferme.scm") (ecrire (length (entites)))"#,
            "()\n1\n1",
            "",
        ),
        (r#"(load "boucle.scm")"#, "", "depth-limit"),
        (r#"(load "absent.scm")"#, "", "file-not-found"),
        (r#"(charger-monde "faux.scm")"#, "", "outside"),
        (r#"(charger-monde "ville.wld") (load "tour.gvr") (ecrire "jamais")"#, "", ""),
        (r#"(ecrire (position) (direction)) (charger-monde "ville.wld")"#, "(1 3) est", ""),
    ] {
        let seen = routes.run(beside("programme.scm", program));
        assert_eq!((seen.output.trim_end(), seen.code()), (output, code), "{program}");
    }
    assert!(routes.run(beside("tour.gvr", gvr)).is_stopped);
    assert_eq!(routes.run(beside("mur.gvr", "do 9:\n    move\n")).code(), "wall");

    routes.run(r#"(charger-monde "absent.wld")"#);
    routes.run(beside("programme.scm", r#"(charger-monde "ville.wld")"#));
    let translation =
        bambin::formats::translate_gvr(&beside("tour.gvr", gvr)).into_result().unwrap();
    assert_eq!(routes.run(translation).actions, 7);
}
