//! Exercises that ask what a program will do.

use bambin::Language;
use bambin::exercise::{Checker, Exercise, Guess};

use crate::{checker, end, text};

const WALK: &str = r#"(programme "(repeter 3 (avancer))") (predire-case "Où ?")"#;

fn writing(code: &str) -> Checker {
    checker(&format!(r#"(programme {code:?}) (predire-valeur "Quoi ?")"#))
}

#[test]
fn a_cell_is_two_numbers_however_they_are_set_out() {
    let mut checker = checker(WALK);
    for (answers, ending) in [
        (
            &["3 0", "(3, 0)", "3;0", "; ma réponse\r\n(3 0)\r\n", "(prediction \"3 0\" 12)"][..],
            "passed",
        ),
        (&["0 3", "2 0"], "unmet"),
        (
            &["", "3", "3 0 0", "10 0", "-1 0", "3.0 0", "(repeter 3 (avancer))", "(position)"],
            "prediction",
        ),
    ] {
        answers.iter().for_each(|it| assert_eq!(end(checker.check(*it)), ending, "{it}"));
    }
}

#[test]
fn a_value_is_compared_as_a_pupil_would() {
    for (code, right, wrong, refused) in [
        (
            "(ecrire (* 3 1.1))",
            &["3,3", "3.30", "33/10"][..],
            &["3", "-3,3"][..],
            &["3,3 €", "3 3"][..],
        ),
        ("(ecrire (* 3 4000))", &["12000", "12 000"], &["12"], &["1 2000", "douze", "(* 3 4000)"]),
        ("(ecrire (/ 360 6))", &["60°", "60 °"], &["6°"], &["°"]),
        ("(ecrire 1.5 2)", &["1,5 2", "1,5; 2"], &["1 5 2"], &[]),
        (
            "(ecrire '((1 2) (3 4)))",
            &["(1 2) (3 4)", "(1,2),(3,4)", "[[1,2],[3,4]]"],
            &["1 2 3 4"],
            &[],
        ),
        ("(ecrire (/ 1 2))", &["1/2", "0,5"], &["2"], &[]),
        (
            "(ecrire 1) (ecrire 2)",
            &["1 2", "1, 2", "(1 2)", "1,2", "(1,2)"],
            &["12", "2 1", "1", "1 2 3", "2,1"],
            &[],
        ),
        ("(ecrire \"Gagné !\")", &["gagne", "« Gagné ! »"], &["perdu", "gagné perdu"], &[]),
        ("(ecrire '((1 2) 3))", &["((1 2) 3)"], &["(1 (2 3))", "1 2 3"], &[]),
        ("(ecrire \"!?\")", &["!?"], &["?"], &[]),
    ] {
        let mut checker = writing(code);
        for (answers, ending) in [(right, "passed"), (wrong, "unmet"), (refused, "prediction")] {
            answers
                .iter()
                .for_each(|it| assert_eq!(end(checker.check(*it)), ending, "{code}: {it}"));
        }
    }
}

#[test]
fn the_question_may_compute_what_a_goal_could() {
    let program = r#"(programme "(apprendre (f n) (+ n 1)) (avancer) (tourner-droite)")"#;
    for (code, answer) in
        [("(nombre-d-actions)", "2"), ("(direction)", "Sud"), ("(appeler 'f 4)", "5")]
    {
        let mut checker = checker(&format!(r#"{program} (predire-valeur "?" {code})"#));
        assert_eq!(end(checker.check(answer)), "passed", "{code}");
    }
}

#[test]
fn a_point_of_a_sheet_is_a_value() {
    let mut checker = checker(
        r#"(preparer (creer-monde 'feuille))
           (programme "(tourner-gauche 90) (reculer 12.5)") (predire-valeur "?" (position))"#,
    );
    assert_eq!(end(checker.check("(0 ; -12,5)")), "passed");
}

#[test]
fn a_direction_on_a_sheet_may_be_predicted_without_rounding() {
    let mut checker = checker(
        r#"(preparer (creer-monde 'feuille))
           (programme "(tourner-gauche (/ 360 7))") (predire-valeur "?" (direction))"#,
    );
    for (answer, verdict) in [("360/7", "passed"), ("51,428571°", "passed"), ("51,43", "unmet")] {
        assert_eq!(end(checker.check(answer)), verdict, "{answer}");
    }
}

#[test]
fn nothing_shows_before_an_answer_and_all_of_it_after() {
    let mut checker = checker(WALK);
    let (report, run) = (checker.check("?").unwrap(), checker.explain("?", 1).unwrap());
    assert!(report.trials.is_empty() && run.trial.goals[0].detail.is_none());
    assert!(run.trace.moments().is_empty() && run.trace.details().is_empty());
    assert_eq!(&run.end, run.trace.start());

    let (report, run) = (checker.check("2 0").unwrap(), checker.replay("2 0", 1).unwrap());
    assert_eq!((run.trace.moments().len(), checker.score(&report).unwrap()), (3, 0.0));
    assert_eq!(
        run.trial.goals[0].detail.as_deref(),
        Some("Tu as prédit « (2, 0) », et la réponse est « (3, 0) ».")
    );
    assert_eq!(run.remark(Language::French), None);
}

#[test]
fn any_answer_is_stored_whole() {
    for answer in ["a \"b\" \\ c", "; #| (", "é\u{1b}\n2", "(prediction \"x\" 1)"] {
        let guess = Guess::new(answer, 7);
        assert_eq!(Guess::read(&guess.to_string()), guess);
    }
}

#[test]
fn an_unsound_prediction_is_the_authors_mistake() {
    assert_eq!(checker(WALK).verify_unsolved(), Ok(()));
    for (clauses, told) in [
        (r#"(programme "(avencer)") (predire-case "?")"#, "s'arrête sur une erreur"),
        (r#"(programme "(repeter (hasard 3) (avancer))") (predire-case "?")"#, "au hasard"),
        (r#"(programme "(avancer)") (predire-valeur "?")"#, "est vide"),
        (r#"(programme "(avancer)") (predire-case "?" 3)"#, "une case du monde"),
        (
            r#"(preparer (creer-monde 'feuille)) (programme "") (predire-case "?")"#,
            "une case du monde",
        ),
        (r#"(programme "(avancer)")"#, "ne va pas sans"),
        (r#"(predire-case "?")"#, "ne va pas sans"),
        (r#"(programme "1" "2") (predire-case "?")"#, "en trop"),
        (&format!(r#"{WALK} (but "a" oui)"#), "ne va pas avec"),
        (&format!(r#"{WALK} (essais 2)"#), "ne va pas avec"),
        (&format!(r#"{WALK} (predire-valeur "?")"#), "ne va pas avec"),
    ] {
        let exercise = Exercise::parse(text(clauses));
        let error = exercise.and_then(|it| Checker::new(&it, Language::French).verify_unsolved());
        let error = error.unwrap_err();
        assert!(error.message().contains(told), "{clauses}: {error:?}");
        assert_eq!(error.span().unwrap().line(), 2, "{clauses}");
    }
}
