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
        first.contains("Exercice 1 :")
            && first.contains("Indice 1 sur")
            && !first.contains("Indice 2"),
        "{first}"
    );
    assert!(call.run("learn").status(0).out.contains("Indice 2 sur"));
    assert_eq!(stored(&call), json!({"format": 2, "done": [], "hints": {COURSE[0].name: 2}}));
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
fn a_tick_follows_the_program_as_it_is_now() {
    let passed = || {
        let call = bambin().file(&file(0), COURSE[0].solution);
        assert!(call.run("learn --list").status(0).out.contains("✓   1. "));
        assert!(call.run("learn --hand-in Zoé").status(0).out.ends_with(" 1.\n"));
        call.file(&file(0), "(reculer)")
    };
    assert!(!passed().run("learn --list").status(0).out.contains('✓'));
    assert!(passed().run("learn").status(0).out.contains("\nExercice 1 :"));

    let call = passed();
    assert!(call.run("learn --hand-in Zoé").status(0).out.ends_with(" 0.\n"));
    let earlier: Value = serde_json::from_str(&call.read("Zoé.ancien-1.bambin")).unwrap();
    assert_eq!(earlier["programs"][COURSE[0].name], COURSE[0].solution);
}

#[cfg(unix)]
#[test]
fn a_tick_goes_when_the_open_program_is_spoilt() {
    let call = bambin().file(&file(0), COURSE[0].solution);
    let mut screen = crate::screen::Screen::open(&call, "learn", 80, 50);
    screen.shows("q (quitter) >");
    assert_eq!(stored(&call)["done"], json!([COURSE[0].name]));
    std::fs::write(call.path(&file(0)), "(reculer)").unwrap();
    screen.shows("puis Entrée >");
    assert_eq!(stored(&call)["done"], json!([]));
}

#[test]
fn progress_in_format_1_stays_readable() {
    let old =
        r#"{"format": 1, "done": ["01-premier-pas", "99-retire"], "hints": {"02-la-fraise": 1}}"#;
    let call = bambin().file(PROGRESS, old).input("i\n");
    let list = call.run("learn --list").status(0).out;
    assert!(
        list.starts_with("Premiers pas\n  ✓   1. ")
            && list.contains("\n      2. ")
            && list.contains("réussis : 1 sur"),
        "{list}"
    );
    assert!(call.run("learn").status(0).out.starts_with("\nExercice 2 :"));
    assert_eq!(
        stored(&call),
        json!({"format": 2, "done": ["01-premier-pas", "99-retire"], "hints": {"02-la-fraise": 2}})
    );
}

#[test]
fn progress_that_is_not_understood_is_left_alone() {
    for (text, told) in
        [(r#"{"format": 3, "levels": 3}"#, "Mets Bambin à jour"), ("{\"form", "abîmé")]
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
fn an_order_typed_at_the_prompt_is_tried_and_never_counts() {
    let orders =
        "(AVANCER)\n(position)\n(avencer)\n(creer-monde)\n(tant-que oui 1)\nc\n(position)\n";
    let call = sixth_form().input(orders);
    let out = call.run("learn --course c --dir d").status(0).out;
    let screens = Vec::from_iter(out.split("Exercice 1 :"));
    for (rank, shown) in
        [(3, "(position)\n(1 0)"), (4, "« avancer »"), (5, "×"), (6, "×"), (8, "(position)\n(0 0)")]
    {
        assert!(screens[rank].contains(shown), "{}", screens[rank]);
    }
    assert_eq!(call.read("d/pas.scm"), "; ici\n");
    assert!(call.read("d/progression.json").contains(r#""done": []"#));
}

#[test]
fn a_question_tried_at_the_prompt_gets_the_answer_of_its_world() {
    let exercise = r#"(exercice (format 1) (titre "Q") (preparer (repondre 617)) (but "B" non))"#;
    let call = bambin().file("c/q.scm", exercise).input("(* 2 (demander))\n");
    assert!(call.run("learn --course c --dir d").status(0).out.contains("1234"));
}

/// A course of two exercises in the folder `c`. The first has a model.
fn sixth_form() -> Call {
    let step =
        r#"(exercice (format 1) (titre "Un pas") (depart "; ici\n") (monde-final "Là" (avancer)))"#;
    let plan = r#"(cours (format 1) (titre "6e: A") (chapitre "Un" "pas.scm" "bambin:1"))"#;
    bambin().file("c/pas.scm", step).file("c/cours.scm", plan)
}

#[test]
fn the_model_is_shown_before_any_run() {
    assert!(sixth_form().run("learn --course c").status(0).out.contains("Le modèle"));
    assert!(!sixth_form().run("learn --course c 2").status(0).out.contains("Le modèle"));
}

#[test]
fn each_course_has_its_own_progress_even_in_one_folder() {
    let call = sixth_form().file(&file(0), COURSE[0].solution);
    call.run("learn").status(0);
    for options in ["", "--dir cours-bambin"] {
        let list = call.run(&format!("learn --course c --list {options}")).status(0).out;
        assert!(list.contains("réussis : 0 sur 2"), "{list}");
    }
    call.run("learn --course c").status(0);
    assert_eq!(call.read("cours-bambin/6e_ A/pas.scm"), "; ici\n");
    assert!(call.run("learn --course c --dir c").status(2).err.contains("le dossier du cours"));
}

#[test]
fn a_hand_in_carries_the_work_to_another_folder() {
    let call = sixth_form().file("a/pas.scm", "(avancer)").input("2\nrendre\nrendre Zoé  B\n");
    assert!(call.run("learn --course c --dir a").status(0).err.contains("ton nom"));
    let work: Value = serde_json::from_str(&call.read("Zoé B.bambin")).unwrap();
    let wanted = json!({"format": 2, "pupil": "Zoé B", "pupil_id": work["pupil_id"].as_str().unwrap(),
        "course": "6e: A", "course_id": "6e: A", "programs": {"pas": "(avancer)"}});
    assert_eq!(work, wanted);

    let call = call.input("").file("z.bambin", work.to_string()).file("b/pas.scm", "; à moi");
    let done = call.run("learn --course c --dir b --resume z.bambin --list").status(0);
    assert!(
        done.out.contains("✓   1. Un pas") && done.err.contains("pas.ancien-1.scm"),
        "{done:?}"
    );
    assert_eq!([call.read("b/pas.scm"), call.read("b/pas.ancien-1.scm")], ["(avancer)", "; à moi"]);
    assert!(call.run("learn --resume z.bambin").status(2).err.contains("le cours « 6e: A »"));
    for (pupil, told) in [("Tom", "le travail de Zoé B"), ("Zoé B", "deux élèves")] {
        let other = json!({"format": 2, "pupil": pupil, "pupil_id": "x", "programs": {}});
        std::fs::write(call.path("t.bambin"), other.to_string()).unwrap();
        let refusal = call.run("learn --course c --dir b --resume t.bambin").status(2).err;
        assert!(refusal.replace("\n  │", "").contains(told), "{refusal}");
    }
    assert!(call.run("learn --course c --dir b --hand-in Tom").status(2).err.contains("Zoé B"));
    assert!(!call.path("Tom.bambin").exists());
}

#[test]
fn a_hand_in_is_not_taken_up_among_programs_that_nobody_has_signed() {
    let work = json!({"format": 2, "pupil": "Léa", "programs": {"01-premier-pas": "(avancer)"}});
    let call = sixth_form().file("l.bambin", work.to_string()).file("a/pas.scm", "; à Tom");
    let refusal = call.run("learn --course c --dir a --resume l.bambin --list").status(2).err;
    assert!(refusal.contains("contient déjà un programme"), "{refusal}");
    call.run("learn --course c --dir a --hand-in Tom").status(0);
    let toms: Value = serde_json::from_str(&call.read("Tom.bambin")).unwrap();
    assert_eq!(toms["programs"], json!({"pas": "; à Tom"}));
}

#[test]
fn the_usual_folder_says_whose_work_it_holds() {
    let call = bambin().file(&file(0), "(avancer)");
    assert!(!call.run("learn").status(0).out.contains("travail de"));
    call.run("learn --hand-in Tom").status(0);
    assert!(call.run("learn").status(0).out.contains("le travail de Tom"));
}

#[test]
fn a_new_hand_in_loses_no_program_and_takes_none_of_a_namesake() {
    let elsewhere = json!({"format": 1, "pupil": "zoe", "programs": {"01-premier-pas": "2"}});
    let call = sixth_form().file("a/pas.scm", "1").file("Zoé.bambin", elsewhere.to_string());
    let hand_in = |call: &Call, folder| {
        let told =
            call.run(&format!("learn --course c --dir {folder} --hand-in Zoé")).status(0).err;
        let work: Value = serde_json::from_str(&call.read("Zoé.bambin")).unwrap();
        (work["programs"].clone(), told.contains("Zoé.ancien-"))
    };
    assert_eq!(hand_in(&call, "a"), (json!({"pas": "1", "01-premier-pas": "2"}), false));
    let call = call.file("a/pas.scm", "3").file("b/pas.scm", "4");
    assert_eq!(hand_in(&call, "a"), (json!({"pas": "3", "01-premier-pas": "2"}), true));
    assert!(call.read("Zoé.ancien-1.bambin").contains(r#""pas": "1""#));
    assert_eq!(hand_in(&call, "b"), (json!({"pas": "4"}), true));
}

#[test]
fn a_renamed_course_keeps_its_folder_and_its_namesake_gets_another() {
    let call = bambin();
    call.run("new avant/pas --from bambin:1").status(0);
    call.run("learn --course avant").status(0);
    let call = call.file("cours-bambin/avant/pas.scm", "(avancer)");
    call.run("learn --course avant").status(0);
    std::fs::rename(call.path("avant"), call.path("après")).unwrap();
    call.run("new avant --from après").status(0);
    let list = |course| call.run(&format!("learn --list --course {course}")).status(0).out;
    assert!(list("après").contains("1 sur 1") && list("avant").contains("0 sur 1"));
}

#[test]
fn work_follows_a_course_without_an_id_to_its_new_title() {
    let plan = |title| format!(r#"(cours (format 1) (titre "{title}") (chapitre "Un" "pas.scm"))"#);
    let call = bambin();
    call.run("new c/pas --from bambin:1").status(0);
    let call = call.file("c/cours.scm", plan("avant"));
    call.run("learn --course c").status(0);
    let call = call.file("cours-bambin/avant/pas.scm", "(avancer)");
    call.run("learn --course c").status(0);

    call.run("learn --course c --hand-in Tom").status(0);
    call.run("learn --course c --dir cours-bambin/lea").status(0);
    let call = call.file("cours-bambin/lea/pas.scm", "(avancer) (avancer)");

    let call = call.file("c/cours.scm", plan("ensuite"));
    let list = || call.run("learn --list --course c").status(0).out;
    let offer = list();
    assert!(offer.contains("--resume cours-bambin/avant") && offer.contains("0 sur 1"), "{offer}");
    assert!(!offer.contains("lea"), "{offer}");
    call.run("learn --course c --resume c").status(2);
    call.run("learn --course c --resume cours-bambin/avant").status(0);
    assert!(!list().contains("--resume") && list().contains("1 sur 1"));
    assert_eq!(call.read("cours-bambin/ensuite/pas.scm"), call.read("cours-bambin/avant/pas.scm"));
    call.run("learn --course c --hand-in Léa").status(2);
}

#[cfg(unix)]
#[test]
fn every_exercise_fits_24_rows_by_80_columns() {
    let call = bambin();
    let mut screen = crate::screen::Screen::open(&call, "learn", 80, 24);
    let (course, mut opening) = (bambin_classroom::Course::built_in(), "");
    for lesson in course.lessons() {
        let heading = format!("Exercice {} :", lesson.label());
        screen.press(&format!("{opening}{}\n", lesson.label()));
        // A prediction would take a bare number for its answer.
        opening = if lesson.source().text().contains("(predire-") { "ouvrir " } else { "" };
        screen.waits_for(&heading, |text| text.starts_with(&heading) && text.ends_with(" >"));
        assert!(screen.text().ends_with("puis Entrée >"), "{}", screen.text());
    }
    screen.press("l\n").waits_for("the list", |text| text.starts_with("Premiers pas : 1 2 3"));
}

#[cfg(unix)]
#[test]
fn saving_the_file_checks_it_again() {
    let call = bambin();
    let mut screen = crate::screen::Screen::open(&call, "learn", 80, 50);
    screen.shows("puis Entrée >");
    std::fs::write(call.path(&file(0)), COURSE[0].solution).unwrap();
    screen.shows("q (quitter) >").press("\n").shows("puis Entrée >");
    assert!(screen.text().starts_with("Exercice 2 :"));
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

#[cfg(unix)]
#[test]
fn a_screen_that_is_too_long_comes_in_pages() {
    let lines = Vec::from_iter((1..=30).map(|line| format!("Ligne {line}"))).join("\n");
    let long = format!(r#"(exercice (format 1) (titre "T") (consigne "{lines}") (but "B" non))"#);
    let call = bambin().file("c/a.scm", long);
    let mut screen = crate::screen::Screen::open(&call, "learn --course c", 80, 24);
    let first = screen.shows("la suite >").text();
    assert!(first.starts_with("Exercice 1 :") && first.contains("Ligne 21"), "{first}");
    screen.press("\n").waits_for("the second page", |text| text.starts_with("Ligne 22"));
}
