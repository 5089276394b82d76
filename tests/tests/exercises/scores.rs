//! `Checker::score`.

use crate::{FETCH, checker, corridor};

const WALK: &str = "(tant-que (peut-avancer?) (avancer))";
const CRASH: &str = "(car 1)";

#[track_caller]
fn scores(mut checker: bambin::exercise::Checker, wanted: &[(&str, f64)]) {
    for (program, wanted) in wanted {
        let report = checker.check(*program).unwrap();
        assert_eq!(checker.score(&report).unwrap(), *wanted, "{program}");
    }
}

#[test]
fn an_error_or_a_broken_rule_halves_what_is_earned() {
    let (late, long) = (format!("{FETCH} (avancer)"), format!("{FETCH} 1 (+) (+) (+)"));
    let both = format!("{long} {CRASH}");
    let wanted = [(FETCH, 1.0), (WALK, 0.5), (&late, 0.5), (&long, 0.5), (&both, 0.25), ("(", 0.0)];
    scores(corridor("(taille-max 5)"), &wanted);
}

#[test]
fn the_starter_earns_nothing() {
    let late = format!("{FETCH} {CRASH}");
    scores(corridor(&format!("(depart {WALK:?})")), &[("", 0.0), (WALK, 0.0), (&late, 0.5)]);
    scores(corridor(&format!("(depart {late:?})")), &[(&late, 0.0), (FETCH, 1.0)]);
}

#[test]
fn a_goal_that_was_met_at_the_start_counts_only_if_it_is_undone() {
    let goals = "(but \"a\" (couleur)) (but \"b\" (equal? (position) '(0 0)))";
    scores(checker(goals), &[("", 0.0), ("(avancer) (peindre vert)", 0.5)]);
}

#[test]
fn the_opposite_guess_of_the_starter_earns_nothing() {
    // Worlds 1 to 4 draw 1 three times, and 0 once.
    let coin = "(essais 4) (preparer (define n (hasard 2)) (repondre n)) (depart \"(ecrire 1)\")
        (but \"a\" (a-ecrit? n))";
    let crashing = format!("(variable n (demander)) (ecrire n) (si (= n 1) {CRASH})");
    scores(checker(coin), &[("(ecrire 0)", 0.0), ("(ecrire 1)", 0.0), (&crashing, 0.875)]);
}

#[test]
fn a_wrong_ending_earns_up_to_half() {
    let paint = |cells: usize| format!("(repeter {cells} (peindre rouge) (avancer))");
    let model = format!("(monde-final \"a\" (comparer couleurs) {})", paint(4));
    let wanted = [(0, 0.0), (2, 0.25), (3, 0.375), (4, 1.0), (5, 0.375), (9, 0.0)];
    for (cells, score) in wanted {
        scores(checker(&model), &[(&paint(cells), score)]);
    }
}

#[test]
fn a_goal_that_breaks_on_the_empty_program_costs_no_mark() {
    let goals = "(but \"a\" (equal? (car (lignes-ecrites)) \"1\")) (but \"b\" (couleur))";
    scores(checker(goals), &[("(ecrire 1)", 0.5)]);
}

#[test]
fn one_step_too_many_earns_as_much_as_a_crash_on_the_goal() {
    let wanted = [
        ("(avancer)", 0.0),
        ("(repeter 3 (avancer))", 0.5),
        ("(repeter 2 (avancer)) (car 1)", 0.5),
        ("(repeter 3 (avancer)) (car 1)", 0.25),
        ("(repeter 4 (avancer))", 0.0),
    ];
    scores(checker("(but \"a\" (equal? (position) '(2 0)))"), &wanted);
}
