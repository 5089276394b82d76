//! Programs written for the original Bambin run unchanged.

use std::collections::BTreeMap;

use bambin::{Interpreter, Source};

use crate::check;

fn with_files(files: &[(&str, &'static str)]) -> Interpreter {
    let files: BTreeMap<_, _> =
        files.iter().map(|(name, text)| (name.to_string(), *text)).collect();
    Interpreter::builder().files(files).build()
}

#[test]
fn globals_are_bound_late() {
    check(
        r"
        (define (a) (b)) (define (b) 1) (define first (a)) (define (b) 2) (list first (a)) ==> (1 2)
        (define (a) (avancer)) (define (avancer) 'mine) (list (a) (position)) ==> (mine (0 0))
        (define (a n) (+ 1 (car n))) (set! car (lambda (n) 5)) (a 0) ==> 6
        (define (a) (si (pas (peut-avancer?)) 1 2)) (define first (a)) (define (pas c) c) (list first (a)) ==> (2 1)
        (define (a) (si (pas (peut-avancer?)) 1 2)) (define (peut-avancer?) rien) (a) ==> 1
        (define n 0) (define (a) (repeter 3 (avancer))) (define (avancer) (set! n (+ n 1))) (a) n ==> 3
        (define n 0) (define (voir-le-monde) (set! avancer (lambda () (set! n (+ n 1))))) (repeter 3 (avancer)) (list n (position)) ==> (2 (1 0))
        (define ancien avancer) (define (avancer) (ancien) (ancien)) (avancer) (position) ==> (2 0)
        ",
    );
}

#[test]
fn any_word_can_be_redefined_without_harming_another() {
    check(
        r"
        (define (repeter n f) (if (> n 0) (begin (f) (repeter (- n 1) f)))) (repeter 2 avancer) (position) ==> (2 0)
        (define (if a) a) (define (cons a b) 0) (define (memv a b) #f) (list (si oui 1) (case 1 ((1) 2)) (map - '(3))) ==> (1 2 (-3))
        (define (f) ((repeter 1) 2)) (define ((repeter a) b) (+ a b)) (f) ==> 3
        (define oui 'oui) (define non 'non) (list (si non 1 2) (eq? (peut-avancer?) oui)) ==> (2 oui)
        (let ((define list) (repeter 2)) (define repeter 3)) ==> (2 3)
        (define monde 'le-mien) (creer-monde) monde ==> le-mien
        ",
    );
}

#[test]
fn accented_spellings_follow_the_word_until_they_are_defined() {
    check(
        r"
        (Répeter 2 (AVANCER)) (position) ==> (2 0)
        (define (ecrire x) 'mine) (écrire 1) ==> mine
        (define (décrire) 'mine) (list (décrire) (eq? décrire decrire)) ==> (mine non)
        (define où 3) (list où (ou non oui)) ==> (3 oui)
        ",
    );
}

#[test]
fn a_failed_definition_keeps_the_word() {
    let mut bambin = Interpreter::new();
    bambin.run("(define si (car 0))").unwrap_err();
    assert_eq!(bambin.eval::<i64>("(si oui 1 2)").unwrap(), 1);
}

#[test]
fn a_script_may_define_the_whole_of_bambin_by_itself() {
    let script = r#"
        (require 'macro)
        (define limite-x 3) (define limite-y 2)
        (define (creer-monde)
          (let ((m (make-vector limite-y)))
            (do ((y 0 (+ y 1))) ((= y limite-y) m) (vector-set! m y (make-vector limite-x '())))))
        (define monde (creer-monde))
        (define x 0)
        (define-syntax creer-objet (syntax-rules () ((_ nom) (define nom 'nom))))
        (define-syntax apprendre (syntax-rules () ((_ nom corps ...) (define (nom) corps ...))))
        (define-syntax si (syntax-rules () ((_ c a b) (if (eq? c 'oui) a b))))
        (define-syntax repeter
          (syntax-rules () ((_ n corps ...) (let tour ((i n)) (if (> i 0) (begin corps ... (tour (- i 1))))))))
        (define (peut-avancer?) (if (< (+ x 1) limite-x) 'oui 'non))
        (define (voir-le-monde) (display x))
        (define (avancer) (set! x (+ x 1)) (voir-le-monde))"#;
    let mut bambin = with_files(&[("bambin-init.scm", script)]);
    let program = r#"(load "bambin-init.scm") (creer-objet kiwi)
        (apprendre pas (si (peut-avancer?) (avancer) (display kiwi))) (repeter 3 (pas))"#;
    bambin.run(program).unwrap();
    assert_eq!((bambin.take_output().as_str(), bambin.actions()), ("12kiwi", 0));
}

#[test]
fn our_init_script_starts_afresh_whatever_was_redefined() {
    let mut bambin = Interpreter::new();
    bambin.run("(remplir-le-sac 'a 1) (define limite-x 2) (creer-monde 'rues) (define (creer-monde) 0) (define pomme 1)").unwrap();
    let seen = r#"(load "bambin-init.scm") (list limite-x (position) (contenu-du-sac) pomme (regarder-dans-le-monde 4 7))"#;
    assert_eq!(
        bambin.eval::<bambin::Value>(seen).unwrap().to_string(),
        "(10 (0 0) () pomme (banane))"
    );
}

#[test]
fn the_init_script_is_found_wherever_it_used_to_be_installed() {
    for path in [
        "./bambin-init.scm",
        "/home/lea/bambin/bambin-init.scm",
        "../bambin/bambin-init",
        r"C:\\Bambin\\BAMBIN-INIT.SCM",
        r"C:\bambin\bambin-init.scm",
    ] {
        let program = format!(r#"(load "{path}")"#);
        for mut bambin in [Interpreter::new(), with_files(&[])] {
            bambin.run(program.as_str()).unwrap();
            assert_eq!(bambin.world().count("pomme"), 1, "{path}");
        }
        let mut bambin = with_files(&[("bambin-init.scm", "(display 'mine)")]);
        bambin.run(program.as_str()).unwrap();
        assert_eq!(bambin.take_output(), "mine", "{path}");
    }
    let error = with_files(&[]).run(r#"(load "mon-bambin-init.scm")"#).unwrap_err();
    assert_eq!(error.code(), "file-not-found");
}

#[test]
fn a_backslash_separates_folders_on_any_system() {
    let mut bambin =
        with_files(&[("jeu/a.scm", r#"(load "lib\\b")"#), ("jeu/lib/b.scm", "(display 'b)")]);
    bambin.run(r#"(load "jeu\\a.scm")"#).unwrap();
    assert_eq!(bambin.take_output(), "b");
}

#[test]
fn load_looks_beside_the_loading_file_then_in_the_working_folder() {
    let mut bambin = with_files(&[
        ("jeu/a.scm", r#"(define (suite) (load "b") (load "c.scm") (load "d.gvr"))"#),
        ("jeu/b.scm", "(ecrire 'jeu)"),
        ("b.scm", "(ecrire 'racine)"),
        ("c.scm", "(define-syntax c (syntax-rules () ((_) 'c))) (ecrire (c))"),
        ("d.gvr", "move\n"),
        ("boucle.scm", r#"(load "boucle.scm")"#),
    ]);
    bambin.run(r#"(load "jeu/a.scm") (suite)"#).unwrap();
    assert_eq!((bambin.take_output().as_str(), bambin.actions()), ("jeu\nc\n", 1));
    assert_eq!(bambin.run(r#"(load "absent.scm")"#).unwrap_err().code(), "file-not-found");
    assert_eq!(bambin.run(r#"(load "boucle.scm")"#).unwrap_err().code(), "depth-limit");
}

#[test]
fn a_file_that_a_continuation_has_left_is_no_longer_being_loaded() {
    let mut bambin = with_files(&[("a.scm", "(set! n (+ n 1)) (out 0) (set! n -1)")]);
    let program = r#"(define n 0) (define out #f)
        (repeter 40 (call/cc (lambda (k) (set! out k) (load "a.scm")))) n"#;
    assert_eq!(bambin.eval::<i64>(program), Ok(40));
}

#[test]
fn the_programs_own_frame_follows_each_step_back() {
    let mut bambin = Interpreter::new();
    bambin
        .run(
            "(repeter 3 (avancer)) (define (voir-le-monde) (display (car (position)))) (revenir 3)",
        )
        .unwrap();
    assert_eq!(bambin.take_output(), "210");
}

#[test]
fn every_encoding_and_line_end_gives_the_same_place() {
    let text = "; été\n(écrire\u{a0}1)\n  (zut)";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = text.replace('\n', "\r\n").chars().map(|letter| letter as u8).collect();
    for bytes in [text.replace('\n', "\r").into_bytes(), utf16, latin] {
        let mut bambin = Interpreter::new();
        let error = bambin.run(Source::decode("p.scm", &bytes).unwrap()).unwrap_err();
        assert_eq!(error.span().unwrap().to_string(), "p.scm:3:4");
        assert_eq!(bambin.take_output(), "1\n");
    }
}
