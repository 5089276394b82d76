use serde_json::json;

use crate::call::{Call, program};

/// Worlds 1, 2 and 3 are 6, 9 and 7 cells long.
pub const EXERCISE: &str = r#"(exercice (format 1) (titre "Le couloir") (essais 3)
  (preparer (set! limite-x (+ 4 (hasard 6))) (set! limite-y 1) (creer-monde))
  (but "La tortue est au bout" (pas (peut-avancer?))))"#;

pub const SOLUTION: &str = "(tant-que (peut-avancer?) (avancer))";

fn pupil(text: &str) -> Call {
    program(text).file("e.scm", EXERCISE)
}

#[test]
fn a_pass_is_told_goal_by_goal() {
    let told = "Le couloir\n\n  ✓ La tortue est au bout\n\nBravo, ton programme réussit dans les 3 mondes !\n";
    pupil(SOLUTION).run("check e.scm p.scm").prints(told);
}

#[test]
fn a_failure_shows_its_world_its_line_and_its_replay() {
    let call = pupil("(ecrire \"\u{1b}[2J\")\n(repeter 8 (avancer))");
    let out = call.run("check e.scm p.scm").status(1).out;
    for wanted in [
        "Ton programme ne marche que dans un seul monde sur 3 : le monde 2.\n",
        "\n 0 ┃ ►   ·   ·   ·   ·   · ┃    0 ┃ ·   ·   ·   ·   ·   ► ┃\n",
        "[p.scm:2:12]",
        "\n  │ \u{fffd}[2J\n",
    ] {
        assert!(out.contains(wanted), "{wanted} is not in\n{out}");
    }
    let replay = out.lines().last().unwrap().strip_prefix("  bambin ").unwrap();
    assert_eq!(replay, "check e.scm p.scm --seed 1");
    let again = call.run(replay).status(1).out;
    assert!(
        again.contains("\n. > . . . . \n\n. . > . . . \n") && again.contains("[p.scm:2:12]"),
        "{again}"
    );
    call.run("check e.scm p.scm --seed 2").status(0);
}

#[cfg(unix)]
#[test]
fn the_usual_board_fits_twice_in_a_small_terminal() {
    let call = program("(avancer)")
        .file("e.scm", r#"(exercice (format 1) (titre "a") (but "b" non))"#)
        .variable("NO_COLOR", "1");
    let mut screen = crate::screen::Screen::open(&call, "check e.scm p.scm", 80, 40);
    let row = "\n 0 ┃ ►  ·  ·  ·  ·  ·  ·  ·  ·  · ┃    0 ┃ ·  ►  ·  ·  ·  ·  ·  ·  ·  · ┃\n";
    assert!(screen.shows("--seed 1").text().contains(row), "{}", screen.text());
}

#[test]
fn json_lists_every_trial_or_the_one_asked_for() {
    let call = pupil("(repeter 5 (avancer))");
    let answer = call.run("check e.scm p.scm --json").status(1).json();
    let passed = Vec::from_iter(
        answer["trials"].as_array().unwrap().iter().map(|trial| trial["passed"].clone()),
    );
    assert_eq!(passed, [true, false, false]);
    let answer = call.run("check e.scm p.scm --json --seed 1 --trace t.json").status(0).json();
    assert_eq!(answer["trials"].as_array().unwrap().len(), 1);
    assert_eq!(
        serde_json::from_str::<bambin::Trace>(&call.read("t.json")).unwrap().moments().len(),
        5
    );
}

#[test]
fn a_faulty_exercise_is_its_authors_fault() {
    let call = program(SOLUTION).file("e.scm", EXERCISE.replace("(pas ", "(paas "));
    let done = call.run("check e.scm p.scm").status(2);
    assert!(
        done.err.contains("[e.scm:3:33]") && done.err.contains("Cette erreur est dans l'exercice"),
        "{done:?}"
    );
    let answer = call.run("check e.scm p.scm --json").status(2).json();
    assert_eq!((&answer["error"]["file"], &answer["trials"]), (&json!("e.scm"), &json!([])));
}

#[test]
fn a_newer_format_asks_for_an_upgrade() {
    let call = program(SOLUTION).file("e.scm", "(exercice (format 4) (futur))");
    assert!(call.run("check e.scm p.scm --lang en").status(2).err.contains("Upgrade Bambin"));
}

#[test]
fn an_exercise_loads_the_worlds_beside_it() {
    let exercise = r#"(exercice (format 1) (titre "a") (preparer (charger-monde "debut.wld"))
                        (monde-final "Comme le modèle" (charger-monde "fin.wld")))"#;
    let call =
        program("(avancer)").file("a/e.scm", exercise).file("p.gvr", "move\npickbeeper\nturnoff\n");
    let call = call
        .file("a/debut.wld", "Robot 1 1 E 0\nBeepers 2 1 1\n")
        .file("a/fin.wld", "Robot 2 1 E 1\n");
    call.run("check a/e.scm p.gvr").status(0);
    let out = call.run("check a/e.scm p.scm").status(1).out;
    assert!(
        out.contains("Ce qu'il fallait") && out.contains("il y a 1 × sonnette au lieu de 0"),
        "{out}"
    );
}

#[test]
fn the_run_comes_first_then_the_slips_then_the_rule() {
    let exercise = EXERCISE.replace("(essais 3)", "(essais 3) (taille-max 2)");
    let call = program(&format!("{SOLUTION} (si non (repeter 1 \"a\"))")).file("e.scm", exercise);
    for command in ["check e.scm p.scm", "check e.scm p.scm --seed 2"] {
        let out = call.run(command).status(1).out;
        let places = ["À la fin", "[p.scm:1:57]", "trop long"].map(|part| out.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{out}");
    }
}

#[test]
fn the_model_is_shown_before_a_replay_and_without_a_run() {
    let exercise = r#"(exercice (format 1) (titre "a") (monde-final "b" (peindre rouge)))"#;
    let out = program("(ecrire 123)").file("e.scm", exercise).run("check e.scm p.scm --seed 1").out;
    assert!(out.find("Le modèle").unwrap() < out.find("123").unwrap(), "{out}");
    let out = program("(peindre").file("e.scm", exercise).run("check e.scm p.scm").status(1).out;
    assert!(out.contains("Le modèle"), "{out}");
}

#[test]
fn questions_are_shown_with_their_answers() {
    let exercise = r#"(exercice (format 1) (titre "a") (preparer (repondre 7)) (but "b" non))"#;
    let call = program(r#"(ecrire 1) (ecrire (demander "Combien ?")) (avancer) (demander "Et ?")"#)
        .file("e.scm", exercise);
    let out = call.run("check e.scm p.scm").status(1).out;
    assert!(out.contains("│ Combien ? (réponse : 7)\n  │ Et ? (pas de réponse)\n"), "{out}");
    let replay = call.run("check e.scm p.scm --seed 1").status(1).out;
    assert!(replay.contains("1\nCombien ? (réponse : 7)\n7\n"), "{replay}");
}

#[test]
fn the_end_stays_beside_the_model_when_three_worlds_do_not_fit() {
    let exercise = r#"(exercice (format 1) (titre "a") (monde-final "b" (avancer)))"#;
    let out = program("").file("e.scm", exercise).run("check e.scm p.scm").status(1).out;
    let titles = out.lines().find(|line| line.contains("Ce qu'il fallait")).unwrap();
    assert!(titles.trim_start().starts_with("À la fin"), "{out}");
}

#[test]
fn a_wrong_answer_is_told_without_a_board() {
    let exercise = r#"(exercice (format 2) (titre "a") (essais 2) (preparer (repondre 7))
        (but "Le double" (a-ecrit? 14)))"#;
    let call = program("(ecrire (+ 2 (demander)))").file("c/1-a.scm", exercise);
    let call = call.file("d/1-a.scm", "(ecrire (+ 2 (demander)))");
    for command in
        ["check c/1-a.scm p.scm", "check c/1-a.scm p.scm --seed 2", "learn --course c --dir d"]
    {
        let out = Vec::from_iter(call.run(command).out.split_whitespace()).join(" ");
        let told = "Ici, « demander » répond 7. La réponse lue est « 9 », mais il fallait « 14 ».";
        assert!(out.contains(told), "{out}");
        assert!(["┃", ". .", "tortue"].iter().all(|sign| !out.contains(sign)), "{out}");
    }
}
