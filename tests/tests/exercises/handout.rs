//! The copy of an exercise that pupils get.

use std::collections::BTreeMap;

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Language, Source};

use crate::{CORRIDOR, FETCH, checker, end, text};

/// The text of the copy, and its checker.
fn copy(clauses: &str, solution: &str) -> (String, Checker) {
    let copy = checker(clauses).for_pupils(Some(&solution.into())).unwrap();
    let mut checker = Checker::new(&Exercise::parse(&copy).unwrap(), Language::French);
    assert_eq!(checker.verify(solution), Ok(()), "{}", copy.text());
    (copy.text().to_owned(), checker)
}

#[test]
fn a_model_that_leaves_the_turtle_alone_is_kept_as_written() {
    let clauses =
        r#"(preparer (apprendre f 1) (avancer)) (monde-final "a" (placer-tortue 2 0 est))"#;
    assert_eq!(copy(clauses, "(avancer)").0, text(clauses));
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
fn each_world_keeps_its_own_model() {
    let clauses = format!(r#"{CORRIDOR} (monde-final "a" (comparer sac position) {FETCH})"#);
    let (text, mut copy) = copy(&clauses, FETCH);
    assert!(!text.contains("avancer") && text.contains("(format 3)"), "{text}");
    let program = "(repeter 5 (avancer)) (prendre cle)";
    let goals = |report: bambin::exercise::Report| {
        Vec::from_iter(report.trials.into_iter().map(|trial| trial.goals))
    };
    assert_eq!(
        goals(copy.check(program).unwrap()),
        goals(checker(&clauses).check(program).unwrap())
    );
    assert_eq!(copy.model(7).unwrap_err().key(), "exercise-no-model");
    assert_eq!(copy.for_pupils(None).unwrap().text(), text);
}

#[test]
fn the_words_that_drove_the_turtle_go_too() {
    let clauses = r#"(preparer (apprendre pas-a-pas (avancer)) (define (aller-loin) (pas-a-pas) (pas-a-pas))
        (apprendre loin? (> (car (position)) 1)))
        (monde-final "a" (aller-loin)) (but "b" (loin?))"#;
    let (text, _) = copy(clauses, "(avancer) (avancer)");
    assert!(!text.contains("avancer") && !text.contains("pas-a-pas"), "{text}");
}

#[test]
fn no_definition_or_comment_keeps_the_solution() {
    for (preparation, model) in [
        ("(define sol (lambda () (avancer)))", "(sol)"),
        ("(define chemin (list avancer))", "((car chemin))"),
        ("(variable chemin '((avancer)))", "(for-each eval chemin)"),
        ("(define (a n) (si (> n 0) (b n))) (define (b n) (avancer) (a (- n 1)))", "(a 1)"),
        (
            "(begin (define-macro (m) '(avancer)) (define-syntax s (syntax-rules () ((_) (m)))))",
            "(s)",
        ),
        ("; (avancer)\n (apprendre fleur (avancer)) (poser-dans-le-monde 5 5 'fleur)", "(fleur)"),
        ("(define ((aller n) m) (avancer))", "((aller 1) 2)"),
        ("(define sol (let ((n 1)) (lambda () (repeter n (avancer)))))", "(sol)"),
        ("(define sol (si (= 1 1) (lambda () (avancer)) (lambda () 0)))", "(sol)"),
        ("(define sol #f) (set! sol (lambda () (avancer)))", "(sol)"),
        (r#"(define ordre "avancer")"#, "(eval (list (string->symbol ordre)))"),
        ("", "; (avancer)\n (avancer) #;(avancer)"),
    ] {
        let clauses = format!(r#"(preparer {preparation}) (monde-final "a" {model})"#);
        let (text, _) = copy(&clauses, "(avancer)");
        assert!(!text.contains("avancer"), "{text}");
    }
}

#[test]
fn a_word_that_is_called_unseen_stays_alone() {
    let clauses = r#"(preparer (apprendre sol (avancer)) (apprendre ici (position)))
        (monde-final "a" (sol)) (but "b" (= (car ((eval 'ici))) (- limite-x 9)))"#;
    let (text, _) = copy(clauses, "(avancer)");
    assert!(!text.contains("avancer") && text.contains("(position)"), "{text}");
}

#[test]
fn the_model_of_one_random_world_serves_for_no_other() {
    let clauses = r#"(essais 1) (preparer (set! limite-x (+ 3 (hasard 6))) (creer-monde))
        (monde-final "a" (tant-que (peut-avancer?) (avancer)))"#;
    let (_, mut copy) = copy(clauses, "(tant-que (peut-avancer?) (avancer))");
    assert_eq!(copy.model(2).unwrap_err().key(), "exercise-no-model");
}

#[test]
fn a_copy_that_would_judge_otherwise_is_refused() {
    let clauses = r#"(preparer (define n 0))
        (monde-final "a" (repeter 3 (avancer) (augmenter n))) (but "b" (a-ecrit? n))"#;
    for solution in [None, Some(Source::from("(repeter 3 (avancer)) (ecrire 3)"))] {
        let error = checker(clauses).for_pupils(solution.as_ref()).unwrap_err();
        assert_eq!(error.key(), "exercise-driven-model");
    }
}

#[test]
fn a_model_that_cannot_be_built_is_not_handed_out_as_it_is() {
    let mut broken = checker(r#"(preparer (inconnu)) (monde-final "a" (avancer))"#);
    assert_eq!(broken.for_pupils(None).unwrap_err().code(), "unknown-word");
}

#[test]
fn a_model_may_hold_entities() {
    let clauses = r#"(preparer (definir-automates "A(I){ *(I): True ? Wait :(I) }") (creer-entite "A" 5 5 sud))
        (monde-final "a" (avancer))"#;
    assert!(!copy(clauses, "(avancer)").0.contains("avancer"));
}

#[test]
fn a_variable_that_shapes_the_world_unseen_stays() {
    let clauses = r#"(preparer (define limite-x 4) (creer-monde)) (monde-final "a" (avancer))"#;
    assert_eq!(copy(clauses, "(avancer)").1.world(1).unwrap().bounds().width, Some(4));
}

/// The text of the copy, made with no solution, of an exercise that loads `outils.scm`.
fn copy_with_tools(clauses: &str, tools: &str) -> String {
    try_with_tools(clauses, tools).unwrap()
}

fn try_with_tools(clauses: &str, tools: &str) -> Result<String, Error> {
    let files = [("c/outils.scm", tools), ("c/plus/sol.scm", "(define (sol) (avancer))")];
    let files = BTreeMap::from(files.map(|(path, text)| (path.to_owned(), text.to_owned())));
    let exercise = Exercise::parse(Source::new("c/a.scm", text(clauses))).unwrap();
    let copy = Checker::with_files(&exercise, Language::French, files.clone()).for_pupils(None)?;
    let mut checker =
        Checker::with_files(&Exercise::parse(&copy).unwrap(), Language::French, files);
    assert_eq!(checker.verify("(avancer)"), Ok(()), "{}", copy.text());
    Ok(copy.text().to_owned())
}

#[test]
fn a_model_in_a_file_is_replaced_too() {
    for (preparation, model, tools) in [
        ("", r#"(charger-monde "outils.scm")"#, "(avancer)"),
        (r#"(apprendre fin (charger-monde "outils.scm"))"#, "(fin)", "(avancer)"),
        ("", r#"(load "outils") (placer-tortue 1 0 est)"#, "(define (sol) (avancer))"),
    ] {
        let clauses = format!(r#"(preparer {preparation}) (monde-final "a" {model})"#);
        let text = copy_with_tools(&clauses, tools);
        assert!(!text.contains("avancer") && !text.contains("outils"), "{text}");
    }
}

#[test]
fn a_file_that_is_loaded_twice_goes_too() {
    let clauses = r#"(preparer (load "outils") (load "plus/sol.scm")) (monde-final "a" (sol))"#;
    let text = copy_with_tools(clauses, r#"(load "plus/sol.scm")"#);
    assert!(!text.contains("avancer") && !text.contains("load"), "{text}");
}

#[test]
fn a_world_script_with_unused_orders_is_replaced_by_its_world() {
    let clauses = r#"(preparer (charger-monde "outils.scm")) (but "a" (> (car (position)) 0))"#;
    let world = "(poser-dans-le-monde 5 5 'fleur)";
    let copy = copy_with_tools(clauses, &format!(r#"{world} (load "plus/sol.scm")"#));
    assert!(copy.contains("fleur") && !copy.contains("outils"), "{copy}");
    assert_eq!(copy_with_tools(clauses, world), text(clauses));
}

#[test]
fn a_models_word_in_a_file_that_cannot_go_is_refused_at_its_place() {
    for loading in [r#"(si oui (load "outils"))"#, r#"(define f "outils.scm") (load f)"#] {
        let clauses = |model| format!(r#"(preparer {loading}) (monde-final "a" {model})"#);
        let tools = "\n(define (sol) (avancer))";
        let error = try_with_tools(&clauses("(sol)"), tools).unwrap_err();
        assert_eq!((error.key(), error.span().unwrap().line()), ("exercise-word-of-model", 2));
        assert!(copy_with_tools(&clauses("(avancer)"), tools).contains("load"));
    }
}

#[test]
fn a_loaded_file_that_holds_the_solution_is_not_needed_any_more() {
    let clauses = r#"(preparer (load "outils") (decor)) (monde-final "a" (sol))"#;
    for solution in ["(apprendre sol (avancer))", r#"(load "plus/sol.scm")"#] {
        let tools = format!("(define (decor) (poser-dans-le-monde 5 5 'fleur)) {solution}");
        let text = copy_with_tools(clauses, &tools);
        assert!(!text.contains("avancer") && !text.contains("load"), "{text}");
    }
}

#[test]
fn a_word_that_only_a_loaded_file_calls_stays_even_if_the_empty_program_never_gets_to_it() {
    let clauses = r#"(preparer (load "outils.scm") (define (ligne) (cadr (position))))
        (monde-final "a" (avancer)) (but "b" (et (> (car (position)) 0) (en-haut?)))"#;
    let text = copy_with_tools(clauses, "(define (en-haut?) (= (ligne) 0))");
    assert!(text.contains(r#"(load "outils.scm")"#), "{text}");
}

#[test]
fn a_file_that_exercises_share_gives_away_the_solution_of_none() {
    let clauses = r#"(preparer (load "outils.scm") (decor)) (but "a" (> (car (position)) 0))"#;
    let decor = "(define (decor) (poser-dans-le-monde 5 5 'fleur))";
    let copy = copy_with_tools(clauses, &format!("{decor} (apprendre sol (avancer))"));
    assert!(!copy.contains("avancer") && !copy.contains("load"), "{copy}");
    assert_eq!(copy_with_tools(clauses, &format!("{decor} (define (f) 1)")), text(clauses));
}

#[test]
fn a_local_variable_does_not_keep_the_word_of_its_name() {
    for (user, goal) in [
        ("(define (batir sol) (set! limite-x sol) (creer-monde)) (batir 6)", "oui"),
        ("((lambda (sol) sol) 1)", "oui"),
        ("(pour-chaque sol (liste 1 2) (poser-mur 4 sol est))", "oui"),
        ("(do ((sol 0 (+ sol 1))) ((= sol 2)))", "oui"),
        ("(let sol ((n 1)) (si (> n 0) (sol 0)))", "oui"),
        ("", "(let ((sol (position))) (pair? sol))"),
    ] {
        let clauses = format!(
            r#"(preparer (define (sol) (avancer)) {user}) (monde-final "a" (sol)) (but "b" {goal})"#
        );
        let (text, _) = copy(&clauses, "(avancer)");
        assert!(!text.contains("avancer"), "{text}");
    }
}

#[test]
fn a_word_stays_if_it_gives_a_local_variable_of_its_name_its_value() {
    let clauses = r#"(preparer (define (loin) 1)) (monde-final "a" (avancer))
        (but "b" (et (> (car (position)) 0) (let ((loin (loin))) (= loin 1))))"#;
    assert!(copy_with_tools(clauses, "").contains("(define (loin) 1)"));
}

#[test]
fn the_comments_between_the_clauses_go() {
    let clauses =
        "; secret\n (monde-final \"a\" (avancer)) ; secret\n #;(monde-final \"b\" (secret))";
    let (text, _) = copy(clauses, "(avancer)");
    assert!(!text.contains("secret"), "{text}");
}

#[test]
fn a_word_that_only_a_prediction_uses_stays() {
    let text = r#"(exercice (format 3) (titre "a") (programme "(avancer)")
        (preparer (define (colonne) (car (position))) (define (sol) (avancer)))
        (predire-valeur "Où ?" (colonne)))"#;
    let copy = Checker::new(&Exercise::parse(text).unwrap(), Language::French).for_pupils(None);
    let copy = copy.unwrap();
    assert!(copy.text().contains("(define (colonne)"), "{}", copy.text());
    let mut checker = Checker::new(&Exercise::parse(&copy).unwrap(), Language::French);
    assert_eq!(checker.right_answer().unwrap().as_deref(), Some("1"));
}
