//! The modules of other dialects: what each one sees, and what it gives to others.

use std::collections::BTreeMap;

use bambin::Interpreter;

use crate::libraries::loaded;

#[test]
fn two_modules_keep_apart_the_names_that_they_do_not_export() {
    let modules = [
        ["(provide a) (define n 1) (define (a) n)", "(provide b) (define n 2) (define (b) n)"],
        [
            "(define-module (a) #:export (a)) (define (n) 1) (define (a) (n))",
            "(define-module (b)) (define (n) 2) (define-public (b) (n))",
        ],
        [
            "(define-library (a) (export a) (begin (define n 0) (define (a) (set! n (+ n 1)) n)))",
            "(library (b) (export b) (import (rnrs)) (define n 2) (define (b) n))",
        ],
    ];
    let main = r#"(define n 3) (load "a.scm") (load "b.scm") (display (list (a) (b) n))"#;
    for [a, b] in modules {
        assert_eq!(loaded(&[("init.scm", main), ("a.scm", a), ("b.scm", b)]), "(1 2 3)", "{a}");
    }
}

#[test]
fn a_module_shows_what_its_macros_use_and_a_plain_file_shows_everything() {
    let main = r#"(load "a.scm") (display (a))"#;
    for file in [
        "(provide a) (define (n) 1) (define-syntax a (syntax-rules () ((_) (n))))",
        "(provide (all-defined-out)) (define (a) 1)",
        "(define (a) 1) (provide 'feature)",
    ] {
        assert_eq!(loaded(&[("init.scm", main), ("a.scm", file)]), "1", "{file}");
    }
}

#[test]
fn a_module_runs_once_however_its_path_is_spelt() {
    let files = [
        ("init.scm", r#"(require racket) (require "a.rkt" "./a.rkt" "../jeu/b/../a.rkt")"#),
        ("a.rkt", "(display 1)"),
    ];
    assert_eq!(loaded(&files), "1");
}

#[test]
fn a_name_that_a_module_hides_or_shares_is_told() {
    let run = |module: &'static str, program: &str| {
        let files = BTreeMap::from(["a.scm", "./a.scm", "b.scm"].map(|it| (it.to_owned(), module)));
        let mut bambin = Interpreter::builder().files(files).build();
        let error = bambin.run(program).err().map(|it| it.to_string());
        (error, Vec::from_iter(bambin.take_warnings().iter().map(|it| it.code())))
    };
    let plain = "(provide a) (define (aider) 1) (define (a) (aider))";
    assert!(run(plain, r#"(load "a.scm") (aider)"#).0.unwrap().contains("ne l'exporte pas"));
    assert_eq!(run(plain, r#"(load "a.scm") (load "./a.scm") (define (aider) 2)"#), (None, vec![]));
    assert_eq!(run(plain, r#"(load "a.scm") (load "b.scm")"#), (None, vec!["shared-name"]));
}

#[test]
fn what_a_module_defines_is_its_own_whatever_the_program_defines() {
    for (definitions, own) in [
        ("(provide a n) (define (a) (n)) (define (n) 1)", "(define (n) 2)"),
        ("(provide (all-defined-out)) (define (a) (n)) (define (n) 1)", "(define (n) 2)"),
        ("(provide a) (define (a) (n)) (define-values (n) (lambda () 1))", "(define (n) 2)"),
        (
            "(provide a) (define-syntax n (syntax-rules () ((_) 1))) (define (a) (n))",
            "(define (n) 2)",
        ),
        (
            "(provide a) (define (n) 1) (define-syntax a (syntax-rules () ((_) (n))))",
            "(define (n) 2)",
        ),
        (
            "(provide a) (define (a) (p-x (make-p 1))) (define-struct p (x))",
            "(define-struct p (y x)) (define (n) (p-x (make-p 3 2)))",
        ),
        (
            "(provide a) (define (a) (x (p 1))) (define-record-type t (p x) p? (x x))",
            "(define (x) 2) (define (n) (x))",
        ),
    ] {
        let load = r#"(load "a.scm")"#;
        for start in [format!("{load} {own}"), format!("{own} {load}")] {
            let main = format!("{start} (display (list (a) (n)))");
            assert_eq!(loaded(&[("init.scm", &main), ("a.scm", definitions)]), "(1 2)", "{main}");
        }
    }
}

#[test]
fn an_export_is_one_variable_for_the_module_and_for_those_that_import_it() {
    let files = [
        (
            "init.scm",
            r#"(require racket) (require "b.rkt" "a.rkt") (plus) (set! n (* 10 n)) (plus)
            (define (plus) 'mine) (display (list (b) n (p-x (p 5)) (p? 1) (avancer)))"#,
        ),
        (
            "a.rkt",
            "#lang racket\n(provide n plus avancer (struct-out p)) (define n 0) (struct p (x))
            (define (plus) (set! n (+ n 1)) n) (define (avancer) (first '(7)))",
        ),
        ("b.rkt", "#lang racket\n(provide b) (require \"a.rkt\") (define (b) (plus))"),
    ];
    assert_eq!(loaded(&files), "(12 12 5 #f 7)");
}

#[test]
fn a_save_refuses_a_procedure_that_sees_private_names() {
    let files = BTreeMap::from([("a.scm".to_owned(), "(provide a) (define n 1) (define (a) n)")]);
    let mut bambin = Interpreter::builder().files(files).build();
    bambin.run(r#"(load "a.scm")"#).unwrap();
    assert_eq!(bambin.save().unwrap_err().code(), "cannot-save");
}

#[test]
fn a_module_sees_what_it_imports_and_not_what_others_do() {
    let files = [
        ("a.scm", "(define-module (a) #:export (n max)) (define n 'a) (define (max . all) 'a)"),
        ("b.scm", "(define-module (b) #:export (n)) (define n 'b)"),
        ("c.scm", "(define-module (c) #:use-module (a)) (define-public (c) (list n (max 1)))"),
        (
            "d.scm",
            "(define-module (d) #:use-module (b)) (define-public (d) (list n (max (length '(0)))))",
        ),
    ];
    for (main, expected) in [
        ("(use-modules (c) (d)) (display (list (c) (d) (max 2)))", "((a a) (b 1) 2)"),
        (
            "(define n 0) (define length 9) (use-modules (d) (c)) (display (list (c) (d) n))",
            "((a a) (b 1) 0)",
        ),
        ("(use-modules ((a) #:select (max)) (b) (c)) (display (list n (max 2)))", "(b a)"),
        ("(import (only (b) n) (except (a) n)) (display (list n (max 2)))", "(b a)"),
    ] {
        assert_eq!(loaded(&[&files[..], &[("init.scm", main)]].concat()), expected, "{main}");
    }
}

#[test]
fn a_module_has_its_own_meaning_of_a_librarys_word() {
    let main = "(define-library (a) (export a) (import (srfi 1)) (begin (define (a) (remove odd? '(1 2)))))
        (define-library (b) (export b) (import (rnrs)) (begin (define (b) (remove 2 '(1 2)))))
        (import (a) (b)) (display (list (a) (b)))";
    assert_eq!(loaded(&[("init.scm", main)]), "((2) (1))");
}

#[test]
fn an_export_may_be_renamed_or_left_out() {
    for module in [
        "(define-library (a) (export (rename own max)) (begin (define (own . all) 7) (define abs 0)))",
        "(library (a) (export (rename (own max))) (import (rnrs)) (define (own . all) 7))",
        "(define-module (a) #:export ((abs . max))) (define (abs . all) 7)",
        "(provide (except-out (all-defined-out) abs)) (define (max . all) 7) (define abs 0)",
    ] {
        let main = "(import (a)) (display (list (max 1 2) (abs -3)))";
        assert_eq!(loaded(&[("init.scm", main), ("a.scm", module)]), "(7 3)", "{module}");
    }
}

#[test]
fn a_module_holds_the_files_that_it_includes_and_ends_where_the_next_starts() {
    let end = "(define (n) 3) (display (list (a) (b) (n)))";
    for main in [
        r#"(define-library (a) (export a) (include "a.scm")) (define-library (b) (export b) (include "b.scm"))
        (import (a) (b))"#,
        r#"(define-module (a) #:export (a)) (load "a.scm") (define-module (b) #:export (b)) (load "b.scm")
        (define-module (c) #:use-module (a) #:use-module (b))"#,
        r#"(module a mzscheme (provide a b) (define (n) 1) (define (a) (n)) (define (b) 2)) (require a)"#,
    ] {
        let (a, b) = ("(define (n) 1) (define (a) (n))", "(define (n) 2) (define (b) (n))");
        let main = format!("{main} {end}");
        assert_eq!(loaded(&[("init.scm", &main), ("a.scm", a), ("b.scm", b)]), "(1 2 3)", "{main}");
    }
}

#[test]
fn two_exports_that_differ_only_by_case_are_refused() {
    let program = "(define-library (a) (export N n) (begin (define N 1) (define n 2)))";
    assert_eq!(Interpreter::new().run(program).unwrap_err().key(), "module-exports-two-cases");
}

#[test]
fn the_world_and_bambins_words_are_the_programs_in_a_module_too() {
    let module =
        "(define-module (lib a) #:export (a)) (define limite-x 4) (define monde (creer-monde))
        (creer-objet kiwi) (define (a) (sauter) (list (position) vie))";
    let main = "(define (sauter) (avancer) (avancer)) (use-modules (lib a)) (creer-objet vie)
        (define (voir-le-monde) 0) (display (list (a) limite-x kiwi))";
    assert_eq!(loaded(&[("init.scm", main), ("lib/a.scm", module)]), "(((2 0) vie) 4 kiwi)");
}

#[test]
fn an_assignment_of_a_built_in_word_reaches_every_module() {
    let module = "(define-module (a) #:export (a)) (set! max min) (define (a) (abs -1))";
    let main = "(use-modules (a)) (set! abs list) (display (list (a) (max 1 2)))";
    assert_eq!(loaded(&[("init.scm", main), ("a.scm", module)]), "((-1) 1)");
}

#[test]
fn what_a_module_loads_or_evaluates_for_the_program_is_the_programs() {
    let module = r#"(define-module (a) #:export (a b)) (define n 0) (define own (current-module))
        (define (a) (load "n.scm") (eval 'n (interaction-environment))) (define (b) (list n (eval 'n own)))"#;
    let main = "(use-modules (a)) (define n 1) (let* ((x (a))) (display (list x n (b))))";
    let files = [("init.scm", main), ("a.scm", module), ("n.scm", "(define-public n 7)")];
    assert_eq!(loaded(&files), "(7 7 (0 0))");
}
