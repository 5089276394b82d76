//! Rules on size and on required words, which are judged after the run.

use bambin::Source;

use crate::{FETCH, checker, corridor, end};

const FETCH_BY_COUNT: &str = "(repeter 9 (si (peut-avancer?) (avancer))) (prendre cle)";

#[test]
fn a_program_that_breaks_a_rule_runs_on_every_world_and_passes_none() {
    for rule in ["(taille-max 2)", "(mots-obligatoires repeter)"] {
        let report = corridor(rule).check(FETCH).unwrap();
        assert_eq!(report.error.as_ref().unwrap().code(), "forbidden");
        let trials = report.trials.iter().map(|trial| (trial.passed, trial.meets_goals()));
        assert_eq!(Vec::from_iter(trials), [(false, true); 6]);
        assert!(!report.passed && report.summary().starts_with("Presque !"));
    }
}

#[test]
fn the_world_shown_is_one_whose_goals_are_missed() {
    let program = "(repeter 5 (avancer)) (prendre cle)";
    let report = corridor("(taille-max 2)").check(program).unwrap();
    assert!(report.trials[0].meets_goals());
    assert_eq!(report.first_failure().unwrap().seed, 2);
}

#[test]
fn a_required_word_must_do_its_work() {
    // The word, a use that does nothing, and one that works.
    for (word, idle, working) in [
        ("tant-que", "(tant-que non (avancer))", "(tant-que (peut-avancer?) (avancer))"),
        ("jusqu'à", "(jusqu-a oui (avancer))", "(jusqu-a (pas (peut-avancer?)) (avancer))"),
        (
            "toujours",
            "(call/cc (lambda (k) (toujours (k 1))))",
            "(call/cc (lambda (k) (toujours (si (peut-avancer?) (avancer) (k 1)))))",
        ),
        ("pour-chaque", "(pour-chaque n '(1) (avancer))", "(pour-chaque n '(1 2) (avancer))"),
        (
            "augmenter",
            "(variable n 0) (apprendre f (augmenter n))",
            "(apprendre (f n) (augmenter n)) (f 1)",
        ),
        ("variable", "(repeter 0 (variable n 1))", "(repeter 1 (variable n 1))"),
        ("do", "(do ((n 0 1)) ((= n 1)) (avancer))", "(do ((n 0 (+ n 1))) ((= n 2)) (avancer))"),
        ("apprendre", "(apprendre f (avancer))", "(apprendre f (avancer)) (f)"),
        ("apprendre", "(apprendre f (f))", "(apprendre (f n) (avancer)) (map f '(1))"),
        ("define", "(define (f) 1)", "(define n 1)"),
        ("define", "(apprendre f (define n 1) n)", "(apprendre f (define n 1) n) (f)"),
        ("lambda", "(lambda () 1)", "((lambda () 1))"),
        ("if", "(apprendre f (if #t 1))", "(if #f 1)"),
        ("faire", "(repeter 0 (faire (avancer)))", "(repeter 1 (faire (avancer)))"),
        ("et", "(ou oui (et oui oui))", "(ou non (et oui oui))"),
        ("pas", "(si non (si (pas (regarder)) 1))", "(si (pas (regarder)) 1)"),
        ("tourner-droite", "(repeter 0 (tourner-droite))", "(repeter 4 (tourner-droite))"),
        ("regarder", "(define f regarder)", "(define f regarder) (f)"),
        ("ecrire", "(for-each ecrire '())", "(for-each écrire '(1))"),
        ("map", "(si non (map - '(1)))", "(map - '(1))"),
        ("car", "(si non (car '(1))) (map - '(1)) (assoc 1 '((1)))", "(apply car '((1)))"),
        ("hasard", "(si non (random 2))", "(random 2)"),
        (
            "tant-que",
            "(define-syntax m (syntax-rules () ((_ c) (tant-que c (avancer))))) (m non)",
            "(define-syntax m (syntax-rules () ((_ c) (tant-que c (avancer))))) (m (peut-avancer?))",
        ),
        (
            "tant-que",
            "(define-macro (m c) `(tant-que ,c (avancer))) (m non)",
            "(define-macro (m c) `(tant-que ,c (avancer))) (m (peut-avancer?))",
        ),
    ] {
        let mut checker = corridor(&format!("(mots-obligatoires {word})"));
        let report = checker.check(format!("{idle} {FETCH_BY_COUNT}")).unwrap();
        assert!(report.trials.len() == 6 && report.trials.iter().all(|trial| trial.meets_goals()));
        assert!(report.error.is_some_and(|error| error.message().contains("jamais")), "{idle}");
        assert_eq!(
            end(checker.check(format!("{working} {FETCH_BY_COUNT}"))),
            "passed",
            "{working}"
        );
    }
}

#[test]
fn a_required_loop_must_go_round_twice() {
    let mut checker = checker("(but \"a\" (equal? (position) '(3 0))) (mots-obligatoires repeter)");
    for (program, ending) in [
        ("(repeter 1 (avancer) (avancer) (avancer))", "forbidden"),
        ("(repeter 1 (avancer)) (repeter 1 (avancer)) (avancer)", "forbidden"),
        ("(repeter 1 (avancer)) (repeter 2 (avancer))", "passed"),
    ] {
        assert_eq!(end(checker.check(program)), ending, "{program}");
    }
}

#[test]
fn a_required_loop_may_do_work_that_no_goal_sees() {
    let mut checker = checker(
        r#"(preparer (repondre "a" "b" "sesame")) (mots-obligatoires tant-que) (but "b" (a-ecrit? "bravo"))"#,
    );
    let program = r#"(tant-que (pas (egal? (demander) "sesame")) (ecrire "Non")) (ecrire "Bravo")"#;
    assert_eq!(end(checker.check(program)), "passed");
}

#[test]
fn work_in_one_world_is_enough_even_when_another_is_checked_alone() {
    let mut checker = corridor("(mots-obligatoires repeter)");
    // Only the second world is so long.
    let program = format!("{FETCH} (si (= (car (position)) 8) (repeter 2 (tourner-droite)))");
    assert_eq!(end(checker.check(program.as_str())), "passed");
    assert_eq!(end(checker.check_seeds(program.as_str(), 1..=1)), "passed");
    assert_eq!(end(checker.check_seeds(program.replace('8', "99"), 1..=1)), "forbidden");
}

#[test]
fn a_crash_before_the_required_word_is_told_as_a_crash() {
    let program = format!("(prendre cle) {FETCH}");
    let report = corridor("(mots-obligatoires tant-que)").check(program).unwrap();
    assert!(report.error.is_none() && report.trials[0].error.is_some());
}

#[test]
fn a_gvr_instruction_must_do_its_work_too() {
    for (word, idle, working) in [
        ("tant-que", "while facing_north:\n  turnleft\n", "while not_facing_west:\n  turnleft\n"),
        ("apprendre", "define spin:\n  turnleft\n", "define spin:\n  turnleft\nspin\n"),
        (
            "si",
            "while facing_north:\n  if facing_west:\n    move\n  elif facing_south:\n    move\n",
            "if facing_west:\n  move\nelif facing_south:\n  move\n",
        ),
    ] {
        let mut checker = checker(&format!("(but \"a\" oui) (mots-obligatoires {word})"));
        let ends = [idle, working].map(|text| end(checker.check(Source::new("p.gvr", text))));
        assert_eq!(ends, ["forbidden", "passed"], "{word}");
    }
}

#[test]
fn only_a_program_that_fails_is_warned_of_its_slips() {
    let slip = "(repeter 0 \"Bonjour\")";
    assert_eq!(corridor("").check(format!("{slip} {FETCH}")).unwrap().warnings, []);
    let warnings = corridor("").check(slip).unwrap().warnings;
    assert_eq!(warnings[0].span().unwrap().text(), "\"Bonjour\"");
}

#[test]
fn known_words_limit_advice_and_not_the_program() {
    let advises = |rules: &str| {
        let report = corridor(rules).check("(revenire)").unwrap();
        report.first_error().unwrap().help().is_some_and(|help| help.contains("« revenir »"))
    };
    assert!(advises("") && advises("(mots-connus avancer revenir)"));
    assert!(!advises("(mots-connus avancer)"));
    assert_eq!(end(corridor("(mots-connus)").check(FETCH)), "passed");
}

#[test]
fn a_forbidden_word_is_announced_only_once_it_is_known() {
    let mut checker = corridor("(mots-interdits reculer position) (mots-connus avancer reculer)");
    let rules = checker.exercise().rules(bambin::Language::English);
    assert_eq!(rules, ["You must not use: reculer."]);
    assert_eq!(end(checker.check(format!("{FETCH} (position)"))), "forbidden");
}
