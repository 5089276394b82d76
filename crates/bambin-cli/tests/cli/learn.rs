use bambin_worlds::COURSE;
use serde_json::{Value, json};

use crate::call::{Call, bambin};

const PROGRESS: &str = "cours-bambin/progression.json";

fn file(rank: usize) -> String {
    format!("cours-bambin/{}.scm", COURSE[rank].name)
}

fn stored(call: &Call) -> Value {
    serde_json::from_str(&call.read(PROGRESS)).unwrap()
}

#[test]
fn hints_come_one_by_one_and_are_remembered() {
    let call = bambin().input("i\n");
    let first = call.run("learn").status(0).out;
    assert!(
        first.contains("Exercice 1 sur")
            && first.contains("Indice 1 sur")
            && !first.contains("Indice 2"),
        "{first}"
    );
    assert!(call.run("learn").status(0).out.contains("Indice 2 sur"));
    assert_eq!(stored(&call), json!({"format": 1, "done": [], "hints": {COURSE[0].name: 2}}));
}

#[test]
fn a_pupils_work_is_never_overwritten() {
    let call =
        bambin().file(&file(0), COURSE[0].solution).file(&file(1), "(avancer").input("\n1\n2\nq\n");
    let out = call.run("learn").status(0).out;
    assert!(out.contains("Bravo") && out.contains("sans la refermer"), "{out}");
    assert_eq!([0, 1].map(|rank| call.read(&file(rank))), [COURSE[0].solution, "(avancer"]);
    assert_eq!(stored(&call)["done"], json!([COURSE[0].name]));
}

#[test]
fn progress_in_format_1_stays_readable() {
    let old =
        r#"{"format": 1, "done": ["01-premier-pas", "99-retire"], "hints": {"02-la-fraise": 1}}"#;
    let call = bambin().file(PROGRESS, old).input("i\n");
    let list = call.run("learn --list").status(0).out;
    assert!(
        list.starts_with("  ✓  1. ")
            && list.contains("\n     2. ")
            && list.contains("réussis : 1 sur"),
        "{list}"
    );
    assert!(call.run("learn").status(0).out.starts_with("\nExercice 2 sur"));
    assert_eq!(
        stored(&call),
        json!({"format": 1, "done": ["01-premier-pas", "99-retire"], "hints": {"02-la-fraise": 2}})
    );
}

#[test]
fn progress_that_is_not_understood_is_left_alone() {
    for (text, told) in
        [(r#"{"format": 2, "levels": 3}"#, "Mets Bambin à jour"), ("{\"form", "abîmé")]
    {
        let call = bambin().file(PROGRESS, text).input("i\n");
        assert!(call.run("learn").status(2).err.contains(told));
        assert_eq!(call.read(PROGRESS), text);
    }
}

#[test]
fn the_last_success_ends_the_course() {
    let done = Vec::from_iter(COURSE[1..].iter().map(|lesson| lesson.name));
    let call = bambin()
        .file(PROGRESS, json!({"format": 1, "done": done}).to_string())
        .file(&file(0), COURSE[0].solution);
    assert!(call.input("\n").run("learn").status(0).out.contains("tu as fini tout le cours"));
}

#[test]
fn the_prompt_explains_words_and_refuses_unknown_numbers() {
    let done = bambin().input("(aide avancer)\n999\n").run("learn").status(0);
    assert!(
        done.out.contains("Avance la tortue d'une case.") && done.err.contains("vont de 1 à"),
        "{done:?}"
    );
    bambin().run("learn 0").status(2);
}

#[test]
fn a_program_typed_at_the_prompt_is_sent_to_its_file() {
    let out = bambin()
        .file(&file(0), "(tourner-droite)")
        .input("(avancer)\nc\n")
        .run("learn")
        .status(0)
        .out;
    let (verdict, rest) = out.split_once("Ce n'est pas ici").unwrap();
    assert!(verdict.contains("  ✗ ") && rest.contains("  ○ ") && !rest.contains("  ✗ "), "{out}");
}

#[cfg(unix)]
#[test]
fn saving_the_file_checks_it_again() {
    let call = bambin();
    let mut screen = crate::screen::Screen::open(&call, "learn", 80, 50);
    screen.shows("puis Entrée >");
    std::fs::write(call.path(&file(0)), COURSE[0].solution).unwrap();
    screen.shows("q (quitter) >").press("\n").shows("puis Entrée >");
    assert!(screen.text().starts_with("Exercice 2 sur"));
    assert_eq!(screen.press("\x03").shows("là où tu en es.").status(), Some(0));
}

#[test]
fn windows_open_together_keep_each_others_progress() {
    let ranks = 0..6;
    let call = bambin().file(PROGRESS, r#"{"format": 1, "done": [], "classe": "6B"}"#);
    let call = ranks.clone().fold(call, |call, rank| call.file(&file(rank), COURSE[rank].solution));
    let call = call.input("i\n".repeat(20));
    std::thread::scope(|windows| {
        for rank in ranks.clone() {
            let call = &call;
            windows.spawn(move || call.run(&format!("learn {}", rank + 1)).status(0));
        }
    });
    let (stored, names) = (stored(&call), Vec::from_iter(ranks.map(|rank| COURSE[rank].name)));
    assert_eq!(json!([stored["done"], stored["classe"]]), json!([names, "6B"]));
    assert_eq!(Vec::from_iter(stored["hints"].as_object().unwrap().keys()), names);
    assert_eq!(call.path("cours-bambin").read_dir().unwrap().count(), names.len() + 1);
}
