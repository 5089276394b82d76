//! The built-in libraries and the dialects. `differential/oracles.rs` has what SCM or Guile confirms.

use std::collections::BTreeMap;

use bambin::{Interpreter, Language};
use bambin_prelude::{Definition, Feature, Reach};

use crate::{check, value, written};

/// What `jeu/init.scm` prints when it is loaded. It must give no warning.
#[track_caller]
pub fn loaded(files: &[(&str, &str)]) -> String {
    let files = files.iter().map(|(name, text)| (format!("jeu/{name}"), text.to_string()));
    let mut bambin = Interpreter::builder().files(BTreeMap::from_iter(files)).build();
    bambin.run(r#"(load "jeu/init.scm")"#).unwrap_or_else(|error| panic!("{}", error.draw(false)));
    assert_eq!(bambin.take_warnings(), []);
    bambin.take_output()
}

#[test]
fn the_last_require_decides_between_two_meanings() {
    check(
        r#"
        (require 'common-list-functions) (delete "a" (list "a" "b")) ==> ("b")
        (require 'common-list-functions) (require 'srfi-1) (remove odd? '(1 2)) ==> (2)
        (require 'srfi-1) (require 'common-list-functions) (remove 1 '(1 2)) ==> (2)
        (define (f) (remove 1 '(1 2))) (require 'common-list-functions) (f) ==> (2)
        (define (f) (require 'queue) (queue? (make-queue))) (f) ==> oui
        (for-each require '(queue srfi-1)) (third '(1 2 3)) ==> 3
        (use srfi-1) (define name 'car) (list (third '(1 2 3)) (defined? name) (defined? if) (defined? no)) ==> (3 oui oui non)
        (define name 'queue) (require name) (queue? 1) ==> non
        (require 'common-list-functions) (avancer) (list (position) (position 'b '(a b))) ==> ((1 0) 1)
        (list (vector? (make-hash-table 3)) (begin (require 'hash-table) (make-hash-table 1))) ==> (non #(()))
        (list (provided? 'queue) (begin (require 'queue) (provided? 'queue)) (provided? 'complex)) ==> (non oui non)
        (make-queue) ==> error unknown-word
        "#,
    );
    assert_eq!(written(r#"(printf "~a%d" 1) (require 'printf) (printf "~a%d" 1)"#), "1%d~a1");
}

#[test]
fn a_library_decides_no_meaning_by_what_it_opens() {
    check(
        r#"
        (require racket) (require srfi/1 racket/string) (remove odd? '(1 2)) ==> (2)
        (require (lib "1.ss" "srfi") (lib "etc.ss")) (remove odd? '(1 2)) ==> (2)
        (require 'srfi-1) (require-library "list.ss") (remove odd? '(1 2)) ==> (2)
        (require racket/list) (remove 1 '(1 2 1)) ==> (2 1)
        (use-modules (srfi srfi-1)) (use-modules (ice-9 format)) (delete! 2 (list 1 3) <) ==> (1)
        "#,
    );
}

#[test]
fn an_opening_brings_its_words() {
    check(
        r#"
        (import (rnrs)) (list (remove 1 '(1 2 1)) (assp even? '((1) (2))) (div -7 2) (mod -7 -2) (mod0 7 4)) ==> ((2) (2) -4 1 -1)
        (import (rnrs)) (define t (make-hashtable equal-hash equal?)) (hashtable-update! t "a" 1+ 0) (hashtable-ref t "a" 0) ==> 1
        (require (lib "compat.ss")) (putprop 'a 'b 1) (list (getprop 'a 'b) (getprop 'a 'c)) ==> (1 non)
        (require (lib "etc.ss")) (list (recur f ((n 2)) (if (= n 0) 0 (f (- n 1)))) ((opt-lambda (a (b a)) (+ a b)) 2) (evcase 2 ((+ 1 1) 3))) ==> (0 4 3)
        (require racket) (append* (filter-map (lambda (n) (and (odd? n) (list n))) '(1 2 3))) ==> (1 3)
        (require (planet neil/sicp)) (inc 1) ==> 2
        (require srfi/13) (string-tokenize "a b") ==> ("a" "b")
        (use-modules (srfi srfi-1)) (define l (list 1 2 3)) (delete! 2 l) (map! - l) l ==> (-1 -3)
        "#,
    );
    assert_eq!(written("(module m (main go)) (define (go line) (print 1 2))"), "12\n");
    let traced = "(require racket/trace) (define (f n) (if (= n 0) 1 (* 2 (f (- n 1))))) (trace f) (f 1) (untrace f) (f 1)";
    assert_eq!(written(traced), ">(f 1)\n> (f 0)\n< 1\n<2\n");
    let ring = "(define l (list 1 2)) (set-cdr! (cdr l) l)";
    assert_eq!(
        written(&format!("{ring} (pretty-print l)")),
        written(&format!("{ring} (write l) (newline)"))
    );
}

#[test]
fn a_main_part_runs_last_unless_its_file_is_loaded() {
    let guile = "#!/usr/bin/guile \\\n-e main -s\n!#\n(define (main line) (display (length line))) (display 0)";
    let racket = "#lang racket\n(module+ main (display 1)) (module+ test (display 2)) (display 0)";
    for script in [guile, racket] {
        assert_eq!([written(script), loaded(&[("init.scm", script)])], ["01", "0"]);
    }
}

/// The texts at which a program gives warnings.
fn warned(program: &str) -> Vec<String> {
    let mut bambin = Interpreter::new();
    bambin.run(program).unwrap();
    bambin.take_warnings().iter().map(|it| it.span().unwrap().text().to_owned()).collect()
}

#[test]
fn the_teaching_languages_have_exact_decimals_and_their_checks() {
    let passing = r#"(check-expect (* 1.1 3) 3.3) (check-expect (* 0.5 4) 2) (check-member-of 1 2 1)
        (check-within (make-posn 1 (sqrt 2)) (make-posn 1 1.41) .01) (check-error (f) "f: no")
        (define (f) (error 'f "no"))"#;
    assert_eq!(warned(&format!("#lang htdp/bsl\n{passing}")), [""; 0]);
    for failing in ["(check-error 1)", "(check-member-of 1 2)", "(check-within '(1) '(2) .5)"] {
        assert_eq!(warned(&format!("#lang htdp/bsl\n{failing}")), [failing]);
    }
}

#[test]
fn capitals_keep_a_structure_whole_or_give_a_warning() {
    for program in [
        "(struct Point (x y)) (define (f point) (Point-x point)) (f (Point 1 2))",
        "(define-struct Point (x y)) (define (f point) (Point-x point)) (f (make-Point 1 2))",
        "(struct Point (X)) (define (f x) (and (Point? x) (Point-X x))) (f (Point 1))",
    ] {
        assert_eq!(value(&format!("#lang racket\n{program}")), "1");
    }
    assert_eq!(warned("(define N 3) (define (f n) (* n N)) (define (g) (let ((n N)) n))"), ["N"]);
    assert_eq!(warned("(variable Nb 3) (apprendre (f nb) (* nb Nb))"), [""; 0]);
}

#[test]
fn an_error_inside_a_library_names_the_word_that_was_called() {
    for (call, word) in [
        ("(require 'srfi-1) (take '(1) 3)", "take"),
        (r#"(substring? 1 "a")"#, "substring?"),
        ("(hash-ref (make-hash) 9)", "hash-ref"),
        ("(vector-map car '#(1))", "car"),
        ("(vector-map (lambda (n) (cdr n)) '#(1))", "cdr"),
    ] {
        assert_eq!(Interpreter::new().run(call).unwrap_err().argument("word"), Some(word));
    }
}

#[test]
fn a_programs_own_names_win_and_change_no_library() {
    check(
        r"
        (define (take a b) 'mine) (require 'srfi-1) (list (take 1 2) (call-with-values (lambda () (split-at '(1 2) 1)) list)) ==> (mine ((1) (2)))
        (require 'srfi-1) (define (reverse items) 0) (take-while odd? '(1 3 4)) ==> (1 3)
        (define (main) (receive 1)) (define (receive n) n) (main) ==> 1
        (variable module 3) (let ((import 4)) (list module import)) ==> (3 4)
        (creer-objet identity) (list identity) ==> (identity)
        (define (cons* . items) (apply list* items)) (cons* 1 '(2)) ==> (1 2)
        (let ((lambda 1) (list 2)) ((case-lambda (() (+ lambda list))))) ==> 3
        (define ((adder a) b) (+ a b)) ((adder 1) 2) ==> 3
        ",
    );
}

#[test]
fn what_no_oracle_settles() {
    check(
        r#"
        (require 'sort) (sorted? '#(2 1) <) ==> non
        (let ((grid (make-array 7 2 '(1 2)))) (list (array->list grid) (array-shape grid))) ==> (((7 7) (7 7)) ((0 1) (1 2)))
        (array-ref (make-array 0 2 2) 0 2) ==> error wrong-value
        (make-shared-array (make-array 0 2 2) (lambda (i) (list 0 i)) 3) ==> error wrong-value
        (list->array 2 '#() '((1 2) (3))) ==> error wrong-value
        (require 'queue) (dequeue! (make-queue)) ==> error wrong-value
        ((record-constructor (make-record-type "p" '(x))) 1 2) ==> error wrong-count
        (require 'printf) (sprintf #f "%d") ==> error wrong-count
        (require 'printf) (sprintf #f "%.2e|%.1f|%f" 9.999 0.96 (exp 1000)) ==> "1.00e+01|1.0|+inf.0"
        (require 'format) (format #f "~a~a" 1) ==> error wrong-count
        (require 'format) (format #f "~{~a" '(1)) ==> error wrong-value
        (require 'format) (format #f "~z") ==> error wrong-value
        (require 'random) (let* ((one (seed->random-state "a")) (other (copy-random-state one))) (= (random 1000000 one) (random 1000000 other))) ==> oui
        (require 'random) (< -1 (random (expt 10 30)) (expt 10 30)) ==> oui
        (list (list-sort < '(2 1)) (vector-map + '#(1 2) '#(3 4)) (string-map char-upcase "a")) ==> ((1 2) #(4 6) "A")
        (define (from n) (cons-stream n (from (+ n 1)))) (stream->list (stream-head (stream-filter odd? (from 0)) 2)) ==> (1 3)
        (define t (make-hash-table 'equal)) (hash-table-put! t "a" 1) (list (hash-table-get t "a") (hash-table-get t 2 (lambda () 0))) ==> (1 0)
        (hash-table-get (make-hash-table) 'a) ==> error wrong-value
        (require 'mzscheme) (define t (make-hash-table)) (hash-table-put! t (list 1) 1) (hash-table-get t (list 1) 0) ==> 0
        (require racket) (define t (hash 'a 1)) (list (hash-ref (hash-set t 'a 2) 'a) (hash-ref t 'a) (string-trim " a ")) ==> (2 1 "a")
        (require 'rationalize) (list (find-ratio 3/97 .001) (find-ratio-between 2/7 3/5)) ==> ((1 32) (1 2))
        (hash-ref (make-hash) 'a) ==> error wrong-value
        (define t (make-hash-table string-ci=?)) (hash-table-update!/default t "A" 1+ 0) (hash-table-ref t "a") ==> 1
        (define-struct p (x)) (define-struct (q p) (y)) (define it (make-q 1 2)) (set-p-x! it 3) (list (p-x it) (q-y it) (p? it) (q? (make-p 1)) (vector? it)) ==> (3 2 oui non non)
        (define-struct p (x)) (p-x 1) ==> error wrong-value
        (with-handlers ((exn:fail? exn-message)) (error 'f "no ~a" 1)) ==> "f: no 1"
        (guard (e (#t (error-object-irritants e))) (error "no" 1)) ==> (1)
        (guard (e ((string? e) 1)) (error "no")) ==> error program-error
        (guard (e (#t 1)) (car 1)) ==> error wrong-type
        (begin (runtime) (< (runtime) (begin (iota 100) (runtime)))) ==> oui
        "#,
    );
}

#[test]
fn a_handler_does_not_outlive_a_run_that_failed() {
    let mut bambin = Interpreter::new();
    bambin.run("(guard (e (#t (display 'caught))) (car 1))").unwrap_err();
    assert_eq!(bambin.run("(error 1)").unwrap_err().code(), "program-error");
    assert_eq!(bambin.take_output(), "");
}

#[test]
fn scripts_load_as_their_dialects_wrote_them() {
    let scm = r#"#! /usr/bin/scm \ %0
- !#
        (require 'macro) (define here (program-vicinity))
        (slib:load (in-vicinity (sub-vicinity here "plus") "a")) (display (list here there nil))"#;
    let inner = "(define there (program-vicinity))";
    assert_eq!(loaded(&[("init.scm", scm), ("plus/a.scm", inner)]), "(jeu/ jeu/plus/ #f)");

    let guile =
        "(define-module (init) #:use-module (outils calcul) :use-module (srfi srfi-1) #:export (a))
#!
 (not code
!#
        (use-modules (outils calcul)) (display (list (double (first '(2))) (defined? 'double)))";
    let tools = "(define-module (outils calcul)) (display 0) (define-public (double n) (* 2 n))";
    assert_eq!(loaded(&[("init.scm", guile), ("outils/calcul.scm", tools)]), "0(4 #t)");

    let mzscheme = r#"(module init mzscheme
        (require (lib "list.ss") (lib "1.ss" "srfi") "outils.ss") (provide a (struct p (x)) (all-defined))
        (define-macro (m) deux) (require-library "pretty.ss") (printf "~a~n" (foldl + (m) (take '(1 5) 1))))"#;
    let tools = "(module outils mzscheme (provide deux) (define deux 2))";
    assert_eq!(loaded(&[("init.scm", mzscheme), ("outils.ss", tools)]), "3\n");

    let bigloo = r#"(module init (import (outils "o.scm")) (export (f x)) (main start)) (define (start line) (display deux))"#;
    let tools = "(module outils (export deux)) (define deux 2)";
    assert_eq!(loaded(&[("init.scm", bigloo), ("o.scm", tools)]), "2");

    let r7rs = "(import (scheme base) (only (srfi 1) take) (rnrs (6)) (outils)) (display (take (list deux (square 3)) 2))";
    let tools =
        "(define-library (outils) (export deux) (import (scheme base)) (begin (define deux 2)))";
    assert_eq!(loaded(&[("init.scm", r7rs), ("outils.sld", tools)]), "(2 9)");
}

#[test]
fn drrackets_headers_bring_their_words() {
    let racket = r#"#lang racket
        (require racket/list) (provide (all-defined-out)) (struct p (x y) #:transparent)
        (define N 1) (define (f n) (list N n 'Tortue))
        (write (list (f 2) (equal? (p 1 2) (p 1 2)) (remove 1 '(1 2 1)) (string-split " a  b") (sort '(-2 1) < #:key abs)))
        (write (list (for/list ([i 3] [c "abc"] #:when (odd? i)) c) (for*/list ([i '(1 2)] [j (in-range i)]) j) (for/sum ([i '#(1 2)]) i)))"#;
    assert_eq!(written(racket), r#"((1 2 tortue) #t (2 1) ("a" "b") (1 -2))((#\b) (0 0 1) 3)"#);
    assert_eq!(value("#lang r5rs\n(#%require (only srfi/1 take)) (take '(1 2) 1)"), "(1)");
    assert_eq!(value("#lang planet neil/sicp\n(cons (inc 1) nil)"), "(2)");

    let teaching = r#"; Inserted by DrRacket.
#reader(lib "htdp-beginner-reader.ss" "lang")((modname a) (htdp-settings #(#t constructor)))
        (check-expect (f 1) (make-posn 1 empty)) (check-expect (f 2) 0)
        (define (f n) (local [(define m n)] (make-posn m empty)))"#;
    let mut bambin = Interpreter::new();
    bambin.run(teaching).unwrap();
    let warnings = bambin.take_warnings();
    assert!(warnings.iter().map(|it| it.span().unwrap().text()).eq(["(check-expect (f 2) 0)"]));
}

#[test]
fn a_missing_library_warns_and_is_recalled() {
    let openings = [
        ("(require 'x11)", "x11"),
        ("(use-modules (ice-9 regex))", "ice-9/regex"),
        ("(use-modules ((srfi srfi-1) #:prefix s:))", "srfi-1"),
        ("(import (prefix (srfi 1) s:))", "prefix"),
        ("(require 2htdp/image)", "2htdp/image"),
        (r#"(require-library "turtles.ss" "graphics")"#, "turtles.ss"),
    ];
    for (opening, name) in openings {
        let mut bambin = Interpreter::builder().language(Language::English).build();
        let error = bambin.run(format!("{opening} (open-window)")).unwrap_err();
        assert!(error.code() == "unknown-word" && error.message().contains(name), "{error}");
        let warning = &bambin.take_warnings()[0];
        assert!(warning.message().contains(name), "{opening}");
        assert_eq!(warning.help().unwrap().contains("SLIB"), name == "x11", "{opening}");
    }
}

#[test]
fn reading_a_program_knows_the_words_of_its_libraries() {
    let faults = |program: &str| {
        let diagnostics = Interpreter::new().analyse(program).diagnostics;
        diagnostics.iter().map(|it| (it.code(), it.is_warning())).collect::<Vec<_>>()
    };
    assert_eq!(
        faults("(require 'common-list-functions) (display (position 1 (butlast '(1 2) 1)))"),
        []
    );
    assert_eq!(
        faults("(use-modules (srfi srfi-1)) (define-struct p (x)) (display (take (make-p 1) 0))"),
        []
    );
    assert_eq!(faults("(require 'queue) (make-heap <)"), [("unknown-word", false)]);
    assert_eq!(faults("(require 'priority-queue) (make-heap <)"), [("unknown-word", true)]);
    assert_eq!(faults(r#"(slib:load "a") (make-heap <)"#), [("unknown-word", true)]);
}

#[test]
fn a_child_is_shown_no_word_of_a_library() {
    let mut bambin = Interpreter::new();
    bambin.run("(require 'srfi-1) (partition odd? (vector->list (vector-map - '#(1))))").unwrap();
    bambin.run("(aide) (aide 'partitio)").unwrap();
    let advice = bambin.run("(partitio odd? '())").unwrap_err().draw(false);
    let shown = bambin.take_output() + &advice + &bambin.defined_names().concat();
    assert!(!shown.contains("partition") && !shown.contains("vector-map"), "{shown}");
    assert_eq!(bambin.run("(vector-map 1 '#(1))").unwrap_err().code(), "wrong-type");
    check(
        r"
        (square) ==> error unknown-word
        (list t) ==> error unknown-word
        (define (f) (square (first '(3)))) (list (f) true) ==> (9 oui)
        ",
    );
}

#[test]
fn a_feature_names_only_what_it_can_see() {
    // Without `require`, no feature's word is known.
    let bambin = Interpreter::builder().allow(|word| word.name() != "require").build();
    for feature in Feature::all() {
        let is_seen =
            |it: &Definition| it.feature() == feature || feature.uses().contains(&it.feature());
        for definition in feature.definitions().filter(|it| !it.is_macro()) {
            let faults = bambin.analyse(definition.text().replace("base:", "")).diagnostics;
            for fault in faults.iter().filter(|it| it.code() == "unknown-word") {
                let name = fault.span().unwrap().text();
                let known = Definition::named(name);
                let is_internal = known.is_empty() && name.starts_with('%');
                assert!(is_internal || known.iter().any(is_seen), "{}", fault.draw(false));
            }
        }
    }
}

#[test]
fn no_two_features_give_every_program_the_same_name() {
    let given = Feature::all().filter(|it| it.reach() != Reach::Required);
    let mut names: Vec<_> = given
        .flat_map(Feature::definitions)
        .filter(|it| it.is_public())
        .map(Definition::name)
        .collect();
    names.sort_unstable();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn advice_does_not_take_a_librarys_macro_for_a_call() {
    let mut bambin = Interpreter::new();
    let error = bambin.run("(let-values (((a b) (values 1))) a)").unwrap_err();
    assert_eq!(error.key(), "wrong-count-unnamed");
}
