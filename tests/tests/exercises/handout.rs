//! The copy of an exercise that pupils get.

use std::collections::BTreeMap;

use bambin::exercise::{Checker, Exercise, Report};
use bambin::{Error, Language, Source};

use crate::{CORRIDOR, FETCH, checker, end, text};

/// The copy, made with no solution, of an exercise that lies beside `outils.scm`.
pub fn try_copy(clauses: &str, tools: &str) -> Result<Source, Error> {
    let solution = "(define (sol) (avancer))";
    let files =
        [("c/outils.scm", tools), ("c/plus/sol.scm", solution), ("c/b.solution.scm", solution)];
    let files = BTreeMap::from(files.map(|(path, text)| (path.to_owned(), text.to_owned())));
    let exercise = Exercise::parse(Source::new("c/a.scm", text(clauses))).unwrap();
    Checker::with_files(&exercise, Language::French, files).for_pupils(None)
}

/// The text of the copy and its checker. It needs no file, and is its own copy.
#[track_caller]
fn copy_with_tools(clauses: &str, tools: &str, solution: &str) -> (String, Checker) {
    let copy = try_copy(clauses, tools).unwrap_or_else(|error| panic!("{clauses}\n{error}"));
    let mut checker = Checker::new(&Exercise::parse(&copy).unwrap(), Language::French);
    assert_eq!(checker.verify(solution), Ok(()), "{}", copy.text());
    assert_eq!(checker.for_pupils(None).unwrap().text(), copy.text());
    (copy.text().to_owned(), checker)
}

#[track_caller]
pub fn copy(clauses: &str, solution: &str) -> (String, Checker) {
    copy_with_tools(clauses, "", solution)
}

#[track_caller]
pub fn assert_judges_alike(clauses: &str, copy: &mut Checker, program: &str) {
    let goals = |report: Report| Vec::from_iter(report.trials.into_iter().map(|trial| trial.goals));
    assert_eq!(
        goals(copy.check(program).unwrap()),
        goals(checker(clauses).check(program).unwrap())
    );
}

#[test]
fn code_that_only_lays_out_a_world_is_kept_as_written() {
    let clauses =
        r#"(preparer (poser-mur 4 (hasard 5) est)) (monde-final "a" (placer-tortue 1 0 est))"#;
    assert_eq!(copy(clauses, "(avancer)").0, text(clauses));
}

#[test]
fn a_hidden_model_keeps_no_code() {
    let clauses =
        r#"(modele-cache) (monde-final "a" (let ((secret 1)) (placer-tortue secret 0 est)))"#;
    assert!(!copy(clauses, "(avancer)").0.contains("secret"));
}

#[test]
fn every_comment_goes() {
    for model in ["(avancer)", "(placer-tortue 1 0 est)"] {
        let clauses = format!(
            "; secret\n (monde-final \"a\" #|secret|# {model}) #;(but \"b\" (secret))
            (but \"; c\" (et oui ; secret\n oui))) ; secret\n #;(secret"
        );
        let (text, _) = copy(&clauses, "(avancer)");
        assert!(!text.contains("secret") && text.contains("; c"), "{text}");
    }
}

#[test]
fn a_driven_model_becomes_the_world_that_it_leaves() {
    let solution = "(baisser-crayon) (repeter 7 (avancer 60) (tourner-gauche (/ 360 7)))";
    let clauses = format!(r#"(preparer (creer-monde 'feuille)) (monde-final "a" {solution})"#);
    let (text, mut checker) = copy(&clauses, solution);
    assert!(!text.contains("avancer") && text.contains("(format 1)"), "{text}");
    assert_eq!(end(checker.check(solution.replace("60", "61"))), "unmet");
}

#[test]
fn a_prepared_turtle_keeps_all_its_digits_in_the_exercise_and_in_its_copy() {
    let solution = "(reculer 5000)";
    for start in ["(tourner-gauche (/ 360 7))", "(placer-tortue 0 0 (/ (hasard 1 2500) 7))"] {
        let clauses = format!(
            r#"(essais 20) (preparer (creer-monde 'feuille) {start} (avancer 5000))
               (but "a" (equal? (position) '(0 0)))"#
        );
        assert_eq!(checker(&clauses).verify(solution), Ok(()), "{start}");
        let (_, mut copy) = copy(&clauses, solution);
        assert_eq!(end(copy.check("(reculer 4999.99999)")), "unmet");
    }
}

#[test]
fn each_trial_keeps_its_own_world_and_model() {
    let clauses = format!(r#"{CORRIDOR} (monde-final "a" (comparer sac position) {FETCH})"#);
    let (text, mut copy) = copy(&clauses, FETCH);
    assert!(!text.contains("avancer") && text.contains("(format 3)"), "{text}");
    assert_judges_alike(&clauses, &mut copy, "(repeter 5 (avancer)) (prendre cle)");
    assert_eq!(copy.world(7).unwrap_err().key(), "exercise-no-world");
}

#[test]
fn one_random_world_serves_for_no_other() {
    let clauses = r#"(essais 1) (monde-final "a" (repeter (+ 1 (hasard 1)) (avancer)) (hasard 9))"#;
    assert_eq!(copy(clauses, "(avancer)").1.model(2).unwrap_err().key(), "exercise-no-world");
}

#[test]
fn no_code_of_a_model_is_left() {
    for (preparation, model, tools) in [
        ("(apprendre a (avancer)) (define (sol) (a))", "(sol)", ""),
        ("(define chemin (list avancer))", "((car chemin))", ""),
        ("(variable chemin '((avancer)))", "(for-each eval chemin)", ""),
        ("(define-macro (m) '(avancer))", "(m)", ""),
        ("(apprendre fleur (avancer)) (poser-dans-le-monde 5 5 'fleur)", "(fleur)", ""),
        ("(define sol #f) (set! sol (lambda () (avancer)))", "(sol)", ""),
        ("", r#"(eval (list (string->symbol "avancer")))"#, ""),
        ("", r#"(charger-monde "outils.scm")"#, "(avancer)"),
        (r#"(load "outils") (load "plus/sol.scm")"#, "(sol)", r#"(load "plus/sol.scm")"#),
        (r#"(si oui (load "outils"))"#, "(sol)", "(define (sol) (avancer))"),
        (r#"(define f "outils.scm") (load f)"#, "(sol)", "(define (sol) (avancer))"),
        (r#"(load "b.solution.scm")"#, "(sol)", ""),
        (r#"(si non (load "outils"))"#, "(placer-tortue 1 0 est)", ""),
        (
            r#"(definir-automates "A(I){ *(I): True ? Wait :(I) }") (creer-entite "A" 5 5 sud)"#,
            "(avancer)",
            "",
        ),
    ] {
        let clauses = format!(r#"(preparer {preparation}) (monde-final "a" {model})"#);
        let (text, _) = copy_with_tools(&clauses, tools, "(avancer)");
        assert!(["avancer", "load", ".scm"].iter().all(|it| !text.contains(it)), "{text}");
    }
}

#[test]
fn a_solution_that_the_preparation_plays_or_computes_is_left_out() {
    let played = r#"(essais 3) (preparer (poser-mur (+ 2 (hasard 5)) 0 est)
        (tant-que (peut-avancer?) (avancer)) (define but (position)) (revenir-au-depart))
        (but "a" (equal? (position) but))"#;
    assert!(!copy(played, "(tant-que (peut-avancer?) (avancer))").0.contains("avancer"));

    let computed = r#"(essais 3) (preparer (define notes (list (hasard 20) (hasard 20) 30))
        (repondre notes "a \"b\"") (define total 0) (pour-chaque x notes (augmenter total x)))
        (but "a" (a-ecrit? total))"#;
    let (text, mut copy) = copy(computed, r#"(ecrire (apply + (demander "?")))"#);
    assert!(!text.contains("pour-chaque"), "{text}");
    assert_judges_alike(computed, &mut copy, r#"(demander "?") (ecrire (demander "?") 3)"#);
}

#[test]
fn entities_keep_their_numbers() {
    let clauses = r#"(preparer (definir-automates "P(A){*(A): True ? Wait :(A)}")
        (define parti (creer-entite "P" 5 5 est)) (define ami (creer-entite "P" 0 1 est 'vie 1))
        (creer-entite "P" 9 9 est) (retirer-entite parti))
        (but "a" (et (= (car (position)) 1) (memv ami (entites)) (pas (memv parti (entites)))))"#;
    assert_judges_alike(clauses, &mut copy(clauses, "(avancer)").1, "(frapper droite) (avancer)");
}

#[test]
fn a_goal_keeps_whatever_it_reads() {
    for (preparation, condition) in [
        (
            "(define v (vector 1.0 1/3 #\\a \"é\\n\" 'Nom '(1 . 2) '() oui))",
            r#"(equal? v (vector (* 1.0 x) 1/3 #\a "é\n" 'nom '(1 . 2) '() #t))"#,
        ),
        ("(define côté (expt 10 30))", "(= côté (* x (expt 10 30)))"),
        ("(define est-un? (let ((n 1)) (lambda (x . reste) (= x n))))", "(est-un? x)"),
        (
            "(define ((egal-a n) x) (= x n)) (define tests (list (egal-a 1) odd? max))",
            "((car tests) x)",
        ),
        (
            "(define (est? n) (define (f x) (renvoyer (= x n)) non) f) (define un? (est? 1))",
            "(un? x)",
        ),
        ("(define-macro (un? x) `(= ,x 1))", "(un? x)"),
        ("(apprendre (ici) (car (position)))", "(= ((eval 'ici)) 1)"),
        ("(require 'common-list-functions)  (define l '(1 2))", "(equal? (remove x l) '(2))"),
        (r#"(load "outils") (define (ligne) (cadr (position)))"#, "(et (= x 1) (en-haut?))"),
        (
            "(define l '((1))) (define p (car l))",
            "(et (eq? (direction) est) (= x (car p) (caar l) x))",
        ),
        ("(define l '((1) (2)))", "(eq? (assv x l) (car l))"),
        ("(define n 1) (a-chaque-tic (lambda () 0))", "(= x n)"),
        ("(define debut monde)", "(et (= x 1) debut)"),
        ("(define (loin) 1)", "(let ((loin (loin))) (= loin x))"),
        ("(define limite-x 4) (creer-monde)", "(= x (- limite-x 3))"),
    ] {
        let clauses = format!(
            r#"(preparer {preparation} (define (sol) (avancer)))
            (but "a" (let ((x (car (position))) (sol 1)) (et sol {condition})))"#
        );
        let (text, _) = copy_with_tools(&clauses, "(define (en-haut?) (= (ligne) 0))", "(avancer)");
        assert!(!text.contains("avancer"), "{text}");
    }
}

#[test]
fn a_goal_draws_the_same_numbers_in_the_copy() {
    let clauses = r#"(essais 3) (preparer (define n (hasard 9)))
        (but "a" (let ((x (hasard 1000))) (egal? (- (appeler 'f x) 1) x)))"#;
    let (_, mut copy) = copy(clauses, "(define (f x) (+ x 1))");
    assert_judges_alike(clauses, &mut copy, "(define (f x) x)");
}

#[test]
fn a_goal_sees_what_an_earlier_model_has_changed() {
    let clauses = r#"(preparer (define n 0)) (but "a" (= n (- (car (position)) 3)))
        (monde-final "b" (repeter 3 (avancer) (augmenter n))) (but "c" (= (* 1 n) (car (position))))"#;
    assert!(!copy(clauses, "(repeter 3 (avancer))").0.contains("avancer"));
}

#[test]
fn a_model_that_depends_on_the_program_is_refused_unless_it_stays_as_written() {
    let visited = r#"(monde-final "a" (pour-chaque c (cases-visitees) (peindre-dans-le-monde (car c) 0 rouge)))"#;
    assert_eq!(try_copy(visited, "").unwrap().text(), text(visited));
    let changed = r#"(but "a" (faire (mettre n (car (position))) oui)) (monde-final "b" (placer-tortue n 1 est))"#;
    for goals in [visited, changed] {
        let error = try_copy(&format!("(preparer (define n 0)) {goals}"), "").unwrap_err();
        assert_eq!(error.key(), "exercise-copy-model");
    }
}

#[test]
fn a_word_that_only_a_prediction_uses_stays() {
    let clauses = r#"(programme "(reculer)") (predire-valeur "Où ?" (colonne))
        (preparer (define (colonne) (car (position))) (avancer) (avancer))"#;
    let copy = Exercise::parse(try_copy(clauses, "").unwrap()).unwrap();
    assert_eq!(Checker::new(&copy, Language::French).right_answer().unwrap().as_deref(), Some("1"));
}

#[test]
fn an_exercise_that_has_no_safe_copy_is_refused() {
    let counter = "(define (paire) (let ((n 0)) (list (lambda () (set! n 1)) (lambda () n)))) (define p (paire))";
    let large = "(do ((x 0 (+ x 1))) ((= x 500)) (poser-dans-le-monde (modulo x 25) (quotient x 25) 'fleur (+ 1 (hasard 9))))";
    for (preparation, goal, key) in [
        ("(inconnu) (avancer)", "non", "unknown-word"),
        (
            "(define-record-type p (make-p) p?) (define r (make-p))",
            "(eq? r (position))",
            "exercise-copy-unwritten",
        ),
        (
            "(define (carre x) (* x x))",
            "(every (lambda (x) (egal? (appeler 'f x) (carre x))) (position))",
            "exercise-copy-reference",
        ),
        (
            "(define t 0) (define (carre x) (set! t (* x x)) t)",
            "(egal? (appeler 'f 3) (carre 3))",
            "exercise-copy-reference",
        ),
        (
            "(define cases '((1 0) (2 0))) (define bonnes (cdr cases))",
            "(memq (assoc (car (position)) cases) bonnes)",
            "exercise-copy-shared",
        ),
        (
            "(define v (vector 0)) (define w v)",
            "(begin (vector-set! v 0 (car (position))) (= (vector-ref w 0) 2))",
            "exercise-copy-shared",
        ),
        (
            "(define n 0) (a-chaque-tic (lambda () (set! n (car (position)))))",
            "(begin (tic) (= n 2))",
            "exercise-copy-hook",
        ),
        (
            "(define n 0) (define (voir-le-monde) (set! n 1))",
            "(begin (avancer) (= n 2))",
            "exercise-copy-hook",
        ),
        ("", r#"(begin (load "outils") non)"#, "exercise-copy-load"),
        (r#"(define mot (selon-la-langue "a" "b"))"#, "(a-ecrit? mot)", "exercise-copy-language"),
        (counter, "(eq? p (position))", "exercise-copy-unwritten"),
        ("(define l (list 1)) (set-cdr! l l)", "(eq? l (position))", "exercise-copy-unwritten"),
        ("(define n 1)", r#"(eval (string->symbol "n"))"#, "exercise-copy-differs"),
        (r#"(load "b.solution.scm")"#, "(begin (sol) non)", "exercise-loads-solution"),
        (
            &format!("(define limite-x 25) (define limite-y 20) (creer-monde) {large}"),
            "non",
            "exercise-copy-too-large",
        ),
    ] {
        let clauses = format!(r#"(essais 1000) (preparer {preparation}) (but "a" {goal})"#);
        let error = try_copy(&clauses, "").unwrap_err();
        assert!(error.key().starts_with(key) && error.span().is_some(), "{preparation}: {error}");
    }
}

#[test]
fn what_a_goal_draws_changes_no_model() {
    let clauses = r#"(essais 6) (but "a" (et (> (car (position)) 0) (>= (hasard 100) 0)))
        (monde-final "b" (repeter (+ 1 (hasard 3)) (avancer)))"#;
    let copy = try_copy(clauses, "").unwrap();
    let mut copy = Checker::new(&Exercise::parse(&copy).unwrap(), Language::French);
    assert_judges_alike(clauses, &mut copy, "(avancer)");
}
