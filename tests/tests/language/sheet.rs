//! The words of a sheet, and what they do on a board.

use bambin::{Error, Interpreter, Language, Limits};

use crate::check;

/// Checks lines of `program ==> value`, each on a new sheet.
#[track_caller]
fn check_on_sheet(cases: &str) {
    let lines = cases.lines().filter(|line| !line.trim().is_empty());
    check(&String::from_iter(lines.map(|line| format!("(creer-monde 'feuille) {line}\n"))));
}

fn error_of(program: &str) -> Error {
    Interpreter::builder().language(Language::French).build().run(program).unwrap_err()
}

#[test]
fn egal_compares_a_point_or_a_direction_with_what_it_was_rounded_from() {
    check_on_sheet(
        "(tourner-gauche 360/7) (list (egal? (direction) 360/7) (≠ (direction) 360/7)) ==> (oui non)
         (tourner-gauche 360/7) (list (≥ (direction) 360/7) (egal? (direction) 51.42857)) ==> (oui non)
         (tourner-gauche 360/7) (list (egal? \"51,428571\" 360/7) (egal? 0 1/10000000) (≥ 1e-8 1e-7)) ==> (oui non non)
         (tourner-gauche 60) (avancer 100) (egal? (position) (list 50 (* 50 (racine 3)))) ==> oui
         (tourner-gauche) (avancer 9) (egal? (car (position)) (* 9 (cos (/ pi 2)))) ==> oui
         (avancer 100/512) (define p (position)) (repeter 3 (avancer 100) (tourner-gauche 120)) (equal? (position) p) ==> oui
         (tourner-gauche) (list (egal? (direction) nord) (egal? sud (direction)) (egal? nord sud)) ==> (oui non non)
         (creer-monde 'plateau) (list (egal? 90 nord) (egal? 51.428571 360/7)) ==> (non non)",
    );
}

#[test]
fn the_turtle_takes_lengths_and_angles() {
    check_on_sheet(
        "(list (position) (direction)) ==> ((0 0) 0)
         (avancer 30) (reculer 42.5) (position) ==> (-12.5 0)
         (avancer -5) (tourner-droite) (avancer 1/4) (list (position) (direction)) ==> ((-5 -0.25) 270)
         (tourner-gauche 60) (avancer 100) (position) ==> (50 86.60254)
         (tourner-droite 1000) (direction) ==> 80
         (tourner-gauche -0.0000000001) (direction) ==> 0
         (tourner-droite 0.0000001) (direction) ==> 0
         (s-orienter -45) (aller-à 3 -4) (list (position) (direction)) ==> ((3 -4) 315)
         (s-orienter nord) (direction) ==> 90
         (for-each avancer '(1 2 3)) (apply tourner-gauche '(10)) (list (position) (direction)) ==> ((6 0) 10)
         (aller-a 5 5) (s-orienter 33) (avancer 9) (revenir 2) (list (position) (direction)) ==> ((5 5) 0)
         (placer-tortue 1 2 30) (avancer 7) (tourner-droite 1) (revenir-au-depart) (list (position) (direction)) ==> ((1 2) 30)
         (revenir) ==> error nothing-to-undo
         (creer-monde) (avancer 3) (position) ==> (3 0)
         (creer-monde 'plateau) (avancer) (list limite-x (position) (direction)) ==> (10 (1 0) est)",
    );
}

#[test]
fn a_closed_figure_ends_where_it_started_however_often_it_is_drawn() {
    let mut bambin = Interpreter::builder().limits(Limits::default().actions(None)).build();
    for (sides, laps) in [(3, 9_000), (7, 9_000), (29, 1_000), (360, 100), (3_600, 10), (9_973, 2)]
    {
        let program = format!(
            "(creer-monde 'feuille) (baisser-crayon)
             (repeter {laps} (repeter {sides} (avancer 123.4) (tourner-gauche (/ 360 {sides}))))
             (ecrire (position) (direction))"
        );
        bambin.run(program).unwrap();
        assert_eq!(bambin.take_output(), "(0 0) 0\n", "{sides}");
        let strokes = bambin.world().sheet().unwrap().stroke_count();
        assert!((sides..sides + sides / 10 + 1).contains(&strokes), "{sides}: {strokes}");
    }
}

#[test]
fn a_word_says_which_kind_of_world_it_needs() {
    check_on_sheet(
        "(peindre rouge) ==> error wrong-world
         (peut-avancer?) ==> error wrong-world
         (prendre 'pomme) ==> error wrong-world
         (poser-mur 0 0 est) ==> error wrong-world
         (sauter) ==> error wrong-world
         (map objet-ici? '(pomme)) ==> error wrong-world
         (avancer) ==> error wrong-count
         (avancer 1 2) ==> error wrong-count",
    );
    check(
        "(aller-a 1 2) ==> error wrong-world
         (s-orienter 90) ==> error wrong-world
         (avancer 3) ==> error wrong-count
         (avancer inconnu) ==> error wrong-count
         (apply tourner-droite '(90)) ==> error wrong-count
         (apprendre (aller-a x) (* 2 x)) (aller-a 4) ==> 8
         (apprendre (va) (aller-a 1 2)) (define (aller-a x y) (+ x y)) (va) ==> 3
         (apprendre (va) (avancer (+ 1 2))) (eval '(define (avancer n) n)) (va) ==> 3",
    );
    assert!(error_of("(creer-monde 'feuille) (effacer)").message().contains("effacer"));
    let help = error_of("(creer-monde 'feuille) (avancer)").help().unwrap();
    assert!(help.contains("(avancer 100)"), "{help}");
}

#[test]
fn advice_and_lint_follow_the_kind_of_world() {
    let near = error_of("(creer-monde 'feuille) (avencer 100)").help().unwrap();
    assert!(near.contains("avancer") && !near.contains("repeter"), "{near}");
    let faults = |program| {
        Vec::from_iter(Interpreter::new().analyse(program).diagnostics.iter().map(Error::code))
    };
    assert_eq!(faults("(creer-monde 'feuille) (avancer 100) (tourner-droite 30)"), [""; 0]);
    assert_eq!(faults("(creer-monde 'feuille) (avancer 100 2)"), ["wrong-count"]);
    assert_eq!(faults("(creer-monde 'rues) (avancer 100)"), ["wrong-count"]);
}

#[test]
fn a_length_or_an_angle_out_of_reach_is_refused() {
    check_on_sheet(
        "(avancer 1000000) (position) ==> (1000000 0)
         (avancer 1000000) (avancer 0.001) ==> error outside
         (avancer 1e308) ==> error outside
         (tourner-gauche 90) (reculer (expt 10 400)) ==> error outside
         (aller-a 0 -1e7) ==> error outside
         (placer-tortue 1e9 0 0) ==> error outside
         (avancer (* 1e308 10)) ==> error wrong-value
         (tourner-droite (- (* 1e308 10) (* 1e308 10))) ==> error wrong-value
         (tourner-gauche 1e300) ==> error wrong-value
         (s-orienter (expt 10 400)) ==> error wrong-value
         (avancer \"loin\") ==> error wrong-type
         (tracer-dans-le-monde 0 0 1 1 rien) ==> error wrong-type",
    );
}

#[test]
fn a_figure_of_a_million_strokes_is_refused() {
    let mut bambin = Interpreter::builder().limits(Limits::default().actions(None)).build();
    let error =
        bambin.run("(creer-monde 'feuille) (baisser-crayon) (repeter 1000000 (avancer 0.5))");
    assert_eq!(error.unwrap_err().code(), "size-limit");
    let sheet = bambin.world().sheet().unwrap();
    assert_eq!((sheet.stroke_count(), sheet.turtle().at.x()), (100_000, 50_000.0));

    let limits = Limits::default().actions(None).memory(4 << 20);
    let mut bambin = Interpreter::builder().limits(limits).build();
    let error = bambin.run("(creer-monde 'feuille) (toujours (tourner-gauche 1))");
    assert_eq!(error.unwrap_err().code(), "memory-limit");
}
