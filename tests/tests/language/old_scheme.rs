//! What scripts of the time of SLIB need. `differential/library.scm` has what Guile can confirm.

use std::collections::BTreeMap;

use bambin::Interpreter;

use crate::check;

#[test]
fn a_change_is_seen_through_every_name_of_the_value() {
    check(
        r#"
        (define (f) '(1 2)) (set-car! (f) 9) (f) ==> (9 2)
        (define (f) "ab") (string-set! (f) 0 #\é) (f) ==> "éb"
        (define s (symbol->string 'ab)) (string-fill! s #\z) (list s 'ab) ==> ("zz" ab)
        (define s (string #\a)) (define y (string->symbol s)) (string-set! s 0 #\b) y ==> a
        (define (f . l) (set-car! l 0) l) (define m (list 1 2)) (list (apply f m) m) ==> ((0 2) (1 2))
        (define l (position)) (set-car! l 5) (position) ==> (0 0)
        (define l (list 1)) (eval `(set-car! ',l 2)) l ==> (2)
        (set-cdr! '() 1) ==> error wrong-type
        "#,
    );
}

#[test]
fn a_circular_list_gives_an_answer_an_error_or_a_limit() {
    let cases = r"
        (list (list? c) (list-ref c 1001) (car (memv 2 c))) ==> (non 2 2)
        (map + c '(10 20 30)) ==> (11 22 31)
        (equal? c c) ==> oui
        (length c) ==> error wrong-type
        (apply + c) ==> error wrong-type
        (list->vector c) ==> error wrong-type
        (append c '(1)) ==> error wrong-type
        (reverse c) ==> error wrong-type
        (memv 3 c) ==> error wrong-type
        (eq? c (eval (list 'quote c))) ==> oui
        (eval (cons '+ c)) ==> error size-limit";
    let circle = "(define c (list 1 2)) (set-cdr! (cdr c) c)";
    check(&cases.lines().skip(1).map(|case| format!("{circle} {case}\n")).collect::<String>());
    let mut bambin = Interpreter::new();
    bambin.run(format!("{circle} (display c)")).unwrap();
    assert!(bambin.take_output().ends_with("…)"));
    assert!(matches!(bambin.eval("c").unwrap(), bambin::Value::Other(_)));
}

#[test]
fn a_files_own_definition_wins_wherever_it_stands() {
    check(
        r"
        (define (main) (aide 2)) (define (aide n) (* n 10)) (main) ==> 20
        (define (main) (repeter 2 'x)) (define (repeter n x) (make-list n x)) (main) ==> (x x)
        (define (main) (list (si 1) (et 1 2) (faire))) (define (si a) a) (define (et a b) (+ a b)) (define (faire) 0) (main) ==> (1 3 0)
        (define (main) (faire 1 2)) (apprendre (faire a b) (list a b)) (main) ==> (1 2)
        (define (main) (faire 1 2)) (begin (define faire list)) (main) ==> (1 2)
        (define (main) (faire 1 2)) (define before (main)) (define faire list) (list before (main)) ==> (2 (1 2))
        (repeter 2 (avancer)) (define (repeter a b) 0) (position) ==> (2 0)
        (define (main) (filter 1)) (define (filter n) n) (main) ==> 1
        (define (fold . l) 'mine) (reduce + 0 '(1 2 3)) ==> 6
        ",
    );
}

#[test]
fn an_inexact_number_reads_back_in_every_radix() {
    check(
        "(map (lambda (r) (string->number (number->string -0.1 r) r)) '(2 8 16)) ==> (-0.1 -0.1 -0.1)",
    );
}

#[test]
fn slib_and_srfi_1_disagree() {
    check(
        r"
        (list (reduce + 0 '(1 2)) (remove odd? '(1 2)) (list-index even? '(1 2))) ==> (3 (2) 1)
        (require 'common-list-functions) (list (reduce - '(5 2)) (remove 1 '(1 2))) ==> (3 (2))
        (let ((n (random 1.0))) (list (inexact? n) (< 0 n 1))) ==> (oui oui)
        (exact? (hasard 6.0)) ==> oui
        (assert (= 1 2)) ==> error program-error
        ",
    );
}

#[test]
fn random_draws_what_hasard_draws_and_is_filtered_with_it() {
    let draws = |word| Interpreter::new().eval::<Vec<i64>>(format!("(map {word} '(9 99 999))"));
    assert_eq!(draws("random"), draws("hasard"));
    let mut bambin = Interpreter::builder().allow(|word| word.name() != "hasard").build();
    assert_eq!(bambin.run("(random 2)").unwrap_err().code(), "forbidden");
}

#[test]
fn what_only_another_scheme_understands_is_skipped() {
    let warnings = |program: &str| {
        let mut bambin = Interpreter::new();
        assert_eq!(bambin.eval::<i64>(program), Ok(1), "{program}");
        bambin.take_warnings().len()
    };
    let programs = [
        "#!/usr/bin/scm -f\n1",
        "#lang r5rs\n1",
        "#lang datalog\n1",
        "(require 'sort) 1",
        "(require 'x11) 1",
    ];
    assert_eq!(programs.map(warnings), [0, 0, 1, 0, 1]);
    let mut bambin = Interpreter::builder().files(BTreeMap::<String, &str>::new()).build();
    let error = bambin.run(r#"(load "cours\tortue.scm")"#).unwrap_err();
    assert!(error.draw(false).contains("tabulation"), "{}", error.draw(false));
}

#[test]
fn a_macros_result_is_limited_and_its_continuation_is_harmless() {
    check(
        r"
        (define-macro (m) '(list (m))) (m) ==> error size-limit
        (define-macro (m) (let ((l (list 'list 1))) (set-cdr! (cdr l) l) l)) (m) ==> error size-limit
        (define k #f) (define-macro (m) (call/cc (lambda (c) (set! k c) 1))) (m) (if k (let ((c k)) (set! k #f) (c 2))) 3 ==> 3
        ",
    );
}

#[test]
fn peut_aller_goes_by_the_value() {
    check(
        r"
        (apprendre (libre? gauche) (peut-aller? gauche)) (list (libre? 'droite) (libre? 'gauche)) ==> (oui non)
        ",
    );
}

#[test]
fn a_whole_bambin_in_period_style_runs_the_example() {
    let example = "
        (load \"bambin-init.scm\") (ecrire (contenu-du-sac))
        (avancer) (avancer) (avancer) (tourner-droite) (repeter 4 (avancer))
        (ecrire (regarder)) (prendre pomme) (ecrire (regarder)) (ecrire (contenu-du-sac))
        (apprendre aller-autre-objet (repeter 3 (avancer)) (tourner-gauche) (avancer))
        (aller-autre-objet) (ecrire (si (peut-avancer?) (regarder) 'bloquee))
        (poser pomme) (revenir) (revenir) (ecrire (contenu-du-sac))";
    let run = |files: &[(&str, &'static str)]| {
        let files: BTreeMap<_, _> =
            files.iter().map(|(name, text)| (name.to_string(), *text)).collect();
        let frame = |world: &bambin::World, _| {
            FRAMES.with_borrow_mut(|frames| frames.push_str(&bambin::draw::frame(world)));
            Ok(())
        };
        let mut bambin = Interpreter::builder().files(files).frames(frame).build();
        bambin.run(example).unwrap();
        (bambin.take_output(), FRAMES.take(), bambin.actions())
    };
    thread_local!(static FRAMES: std::cell::RefCell<String> = Default::default());
    let (our_text, our_frames, _) = run(&[]);
    let (output, _, actions) = run(&[("bambin-init.scm", include_str!("period-bambin.scm"))]);
    let (frames, text): (Vec<_>, Vec<_>) =
        output.split_inclusive('\n').partition(|line| line.contains(". ") || *line == "\n");
    assert_eq!(text.concat(), our_text);
    assert_eq!(frames.concat().trim(), our_frames.trim());
    assert_eq!(actions, 0, "none of our words moved");
}
