use std::collections::BTreeMap;

use bambin::exercise::{Checker, Exercise};
use bambin::{Language, Replay};
use serde_json::json;

use crate::{CORRIDOR, FETCH, checker, corridor, end, text};

#[test]
fn a_report_has_the_documented_shape() {
    let report = corridor("").check_seeds("(tant-que (peut-avancer?) (avancer))", 4..=4).unwrap();
    let goals = json!([{"text": "La clé est dans le sac", "met": false}, {"text": "La tortue est au bout", "met": true}]);
    let trial = json!({"seed": 4, "passed": false, "error": null, "goals": goals});
    assert_eq!(
        json!(report),
        json!({"format": 1, "passed": false, "error": null, "trials": [trial]})
    );
}

/// Stored marks depend on these.
#[test]
fn a_seed_always_gives_the_same_world() {
    let mut checker = corridor("");
    let widths =
        [1, 2, 3, 4, 5, 6, 1].map(|seed| checker.world(seed).unwrap().bounds().width.unwrap());
    assert_eq!(widths, [6, 9, 7, 8, 5, 6, 6]);
}

#[test]
fn a_program_for_one_world_is_told_so() {
    let mut checker = checker(
        r#"(essais 3) (preparer (set! limite-x (+ 2 (hasard 1000))) (creer-monde)) (but "Au bout" (pas (peut-avancer?)))"#,
    );
    let steps = checker.world(2).unwrap().bounds().width.unwrap() - 1;
    let report = checker.check(format!("(repeter {steps} (avancer))")).unwrap();
    assert_eq!(
        report.summary(),
        "Ton programme ne marche que dans un seul monde sur 3 : le monde 2."
    );
    assert!(report.advice().is_some());
}

#[test]
fn a_replay_shows_the_trial_that_was_judged() {
    let (mut checker, program) = (corridor(""), "(repeter (hasard 3) (avancer))\n(prendre cle)");
    for trial in checker.check(program).unwrap().trials {
        let run = checker.replay(program, trial.seed).unwrap();
        assert_eq!(run.trial, trial);
        assert_eq!(run.trial.error.unwrap().span().unwrap().line(), 2);
        assert_eq!(run.trace.start(), &checker.world(trial.seed).unwrap());
        let length = run.trace.moments().len();
        assert_eq!(Replay::new(run.trace).seek(length), &run.end);
    }
}

#[test]
fn a_program_that_stops_short_is_told_where() {
    let run = corridor("").replay("(avancer)\n(tourner-droite)\n(arreter)", 1).unwrap();
    let remark = "Ton programme s'est terminé après 2 actions. La dernière est (tourner-droite), à la ligne 2.";
    assert_eq!(run.remark(Language::French).unwrap(), remark);
}

#[test]
fn goals_read_what_was_written_and_done() {
    let mut checker = checker(
        r#"(but "texte" (equal? (sortie) " a \n\n2\n"))
           (but "lignes" (equal? (lignes-écrites) '("a" "2")))
           (but "actions" (equal? (actions) '(avancer revenir tourner-droite avancer tourner-gauche)))
           (but "nombre" (= (nombre-d-actions) 5))
           (but "cases" (equal? (cases-visitees) '((0 0) (1 0) (0 0) (0 1))))"#,
    );
    let program = r#"(ecrire " a \n") (avancer) (revenir) (ecrire 2) (tourner-droite) (avancer) (tourner-gauche)"#;
    assert_eq!(end(checker.check(program)), "passed");
    assert!(checker.check("(avancer)").unwrap().goals().iter().all(|goal| !goal.met));
}

#[test]
fn an_end_world_names_the_first_difference() {
    let files = BTreeMap::from([
        ("debut.wld".to_owned(), "Robot 1 1 E 2\n"),
        ("fin.wld".to_owned(), "Robot 2 1 N 1\nBeepers 2 1 1\n"),
    ]);
    let clauses = r#"(preparer (charger-monde "debut.wld")) (monde-final "Comme le modèle" (charger-monde "fin.wld"))"#;
    let mut checker =
        Checker::with_files(&Exercise::parse(text(clauses)).unwrap(), Language::French, files);
    let mut detail =
        |program: &str| checker.replay(program, 1).unwrap().trial.goals[0].detail.clone();
    assert_eq!(detail("").unwrap(), "Sur la case (2, 1), il y a 0 × sonnette au lieu de 1.");
    assert_eq!(
        detail("(avancer) (poser sonnette) (avancer)").unwrap(),
        "La tortue est en (3, 1) au lieu de (2, 1)."
    );
    assert_eq!(
        detail("(avancer) (poser sonnette)").unwrap(),
        "La tortue regarde vers l'est et non vers le nord."
    );
    assert_eq!(detail("(avancer) (poser sonnette) (tourner-gauche)"), None);
}

#[test]
fn an_end_world_may_be_driven_and_compared_in_part() {
    let mut checker = corridor(&format!(
        r#"(monde-final "Plus de clé" (comparer objets sac) {FETCH} (tourner-droite))"#
    ));
    assert_eq!(end(checker.check(FETCH)), "passed");
    let run = checker.replay("", 3).unwrap();
    assert_eq!((run.expected.unwrap().count("cle"), run.end.count("cle")), (0, 1));
}

#[test]
fn runaways_meet_a_limit() {
    let mut checker = corridor("(temps-max 0.001)");
    assert_eq!(end(checker.check("(tant-que oui 1)")), "time-limit");
    assert_eq!(end(checker.check("(make-vector 100000000 0)")), "memory-limit");
    let report = corridor("(actions-max 2)").check(FETCH).unwrap();
    let error = report.first_error().unwrap();
    assert_eq!((error.code(), error.span().unwrap().text()), ("action-limit", "(avancer)"));
    assert!(error.message().contains("n'a droit qu'à 2 actions"));
}

#[test]
fn a_misspelt_required_word_is_told_as_a_slip() {
    let report = corridor("(mots-obligatoires tant-que)")
        .check("(tantque (peut-avancer?) (avancer))")
        .unwrap();
    assert!(report.error.unwrap().help().unwrap().contains("tant-que"));
}

#[test]
fn english_falls_back_on_french() {
    let exercise = Exercise::parse(text(&format!(
        "{CORRIDOR} (consigne \"Un\n    deux\n      trois\") (taille-max 3)"
    )))
    .unwrap();
    assert_eq!(
        exercise.goals(Language::English),
        ["The key is in the bag", "La tortue est au bout"]
    );
    assert_eq!(exercise.instructions(Language::English), "Un\ndeux\n  trois");
    assert_eq!(exercise.rules(Language::English), ["Your program must fit in 3 orders."]);
    let report = Checker::new(&exercise, Language::English).check(FETCH).unwrap();
    assert!(
        report.error.unwrap().message().starts_with("Your program is too long: it has 4 orders")
    );
}

#[test]
fn the_model_is_known_before_any_run() {
    assert_eq!(corridor("").model(1), Ok(None));
    let mut checker = corridor(&format!(r#"(monde-final "Plus de clé" {FETCH})"#));
    let model = checker.model(2).unwrap();
    assert_eq!(model.as_ref().map(|world| world.turtle().at.x), Some(8));
    assert_eq!(model, checker.replay("", 2).unwrap().expected);
}
