//! Courses and built-in exercises, given to the commands that used to take one file.

use crate::call::{Call, bambin};
use crate::check::{EXERCISE, SOLUTION};

const LOADING: &str = r#"(exercice (format 1) (titre "La ville") (preparer (charger-monde "mondes/v.wld"))
    (but "En (2, 1)" (equal? (position) '(2 1))))"#;

/// The folder `c`, with no plan.
fn course() -> Call {
    bambin()
        .file("c/10-couloir.scm", EXERCISE)
        .file("c/10-couloir.solution.scm", format!("{SOLUTION} ; secret"))
        .file("c/2-ville.scm", LOADING)
        .file("c/2-ville.solution.gvr", "move # secret\n")
        .file("c/mondes/v.wld", "Robot 1 1 E 0 # secret\n")
        .file("c/corrige.scm", "; secret")
}

fn verified(call: &Call, arguments: &str) -> Vec<String> {
    let out = call.run(&format!("verify {arguments}")).status(0).out;
    out.lines().map(|line| line.split(" : ").next().unwrap().replace('\\', "/")).collect()
}

#[test]
fn verify_and_lint_go_through_a_course() {
    let call = course();
    assert_eq!(verified(&call, "c"), ["✓ c/2-ville.scm", "✓ c/10-couloir.scm"]);
    assert!(call.run("verify .").status(2).err.contains("aucun exercice"));
    let plan = r#"(cours (format 1) (chapitre "Un" "bambin:1" "10-couloir.scm"))"#;
    let call = call.file("c/cours.scm", plan);
    let wanted = ["✓ c/10-couloir.scm", "✓ bambin:01-premier-pas"];
    assert_eq!(verified(&call, "c/10-couloir.scm c/cours.scm"), wanted);
    let call = call.file("c/10-couloir.scm", EXERCISE.replace("(hasard", "(hazard"));
    let faults = call.run("lint c --json").status(2).json()["diagnostics"].clone();
    assert_eq!([&faults[0]["severity"], &faults[1]["code"]], ["warning", "unknown-word"]);
    assert!(call.run("verify c").status(2).out.contains("✓ bambin:01-premier-pas"));
}

#[test]
fn check_takes_an_id_or_finds_the_exercise_by_the_programs_name() {
    let call = course().file("10-Couloir(2).scm", SOLUTION);
    call.run("check c 10-Couloir(2).scm").status(0);
    call.run("check bambin:16-la-maree 10-Couloir(2).scm").status(0);
    assert!(call.run("check c c/corrige.scm").status(2).err.contains("aucun exercice"));
    let unknown = call.run("check bambin:16-la-mare c/corrige.scm").status(2);
    assert!(unknown.err.contains("bambin:16-la-maree"), "{unknown:?}");
}

#[test]
fn a_copy_verifies_in_its_new_place() {
    let call = course();
    for (copy, original) in [("a/pont.scm", "bambin:8"), ("b/v.scm", "c/2-ville.scm"), ("d", "c")] {
        call.run(&format!("new {copy} --from {original}")).status(0);
        assert!(!verified(&call, copy).is_empty());
        call.run(&format!("new {copy} --from {original}")).status(2);
    }
    call.run("new tout --from bambin:").status(0);
    let list = |course| call.run(&format!("learn --list --course {course}")).status(0).out;
    assert_eq!(list("tout"), list("bambin:"));
}

#[test]
fn what_is_handed_out_works_and_holds_no_solution() {
    let call = course().file("2-ville.scm", "(avancer)");
    for _ in 0..2 {
        assert_eq!(call.run("handout c --out e").status(0).err, "");
    }
    let names = call.path("e").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let names = std::collections::BTreeSet::from_iter(names);
    assert_eq!(Vec::from_iter(names), ["10-couloir.scm", "2-ville.scm", "cours.scm"]);
    assert!(call.read("e/cours.scm").contains(r#"(titre "c")"#));
    call.run("check e 2-ville.scm").status(0);
    assert!(call.run("handout c --out c").status(2).err.contains("effacerait"));
    let loading =
        r#"(exercice (format 1) (titre "T") (but "Là" (begin (load "t.solution.scm") non)))"#;
    let call = call.file("c/t.scm", loading).file("c/t.solution.scm", "(avancer)");
    assert!(call.run("handout c --out f").status(2).err.contains("t.solution.scm"));
    assert!(!call.path("f").exists());
}

#[test]
fn a_package_holds_what_is_handed_out() {
    let page = r#"default-src 'none'; packed-platform
        <script type="text/plain" id="packed-course">null</script>
        <script type="text/plain" id="packed-module">AAAA</script>"#;
    let call = course().file("p.html", page).file("other.html", "<p>");
    call.run("handout c --scorm p.html --out c.zip").status(0);
    let bytes = std::fs::read(call.path("c.zip")).unwrap();
    let archive = bambin_classroom::Archive::open("c.zip", &bytes).unwrap();
    let packed = archive.files().find(|file| file.path == "bambin.html").unwrap();
    let packed = String::from_utf8(packed.read(1 << 20).unwrap()).unwrap();
    assert!(packed.contains("placer-tortue 1 1") && !packed.contains("secret"), "{packed}");

    let loading =
        r#"(exercice (format 1) (titre "T") (but "Là" (begin (load "t.solution.scm") non)))"#;
    let call = call.file("d/t.scm", loading).file("d/t.solution.scm", "(avancer)");
    for (wrong, told) in [
        ("c --scorm p.html --out e", "e.zip"),
        ("c --scorm other.html --out e.zip", "n'est pas la page"),
        ("c --scorm absent.html --out e.zip", "absent.html"),
        ("d --scorm p.html --out e.zip", "t.solution.scm"),
    ] {
        let done = call.run(&format!("handout {wrong}")).status(2);
        assert!(done.err.contains(told), "{done:?}");
    }
    assert!(!call.path("e.zip").exists());
}

#[test]
fn a_model_that_drives_the_turtle_is_handed_out_as_its_result() {
    let exercise =
        r#"(exercice (format 1) (titre "T") (monde-final "Là" (load "t.solution.scm")))"#;
    let call = bambin().file("c/t.scm", exercise).file("c/t.solution.scm", "(avancer)");
    assert_eq!(call.run("handout c --out e").status(0).err, "");
    assert!(!call.path("e/t.solution.scm").exists() && !call.read("e/t.scm").contains("solution"));
    call.run("check e/t.scm c/t.solution.scm").status(0);

    let random = exercise.replace("(monde-final", "(essais 2) (preparer (hasard 2)) (monde-final");
    let call = call.file("c/t.scm", random);
    call.run("handout c --out f").status(0);
    let told = call.run("check f/t.scm c/t.solution.scm --seed 7").status(2).err;
    assert!(told.contains("pas le monde") && !told.contains("corriger"), "{told}");
}

#[test]
fn a_withdrawn_exercise_does_not_stay_with_the_pupils() {
    let exercise = r#"(exercice (format 1) (titre "T") (but "B" non))"#;
    let call = bambin().file("c/t.scm", exercise).file("c/controle.scm", exercise);
    call.run("handout c --out e").status(0);
    assert!(call.run("handout c/t.scm --out e").status(2).err.contains("controle.scm"));
    let call = call.file("e/t.ancien-1.scm", exercise);
    std::fs::remove_file(call.path("c/controle.scm")).unwrap();
    assert!(call.run("handout c --out e").status(2).err.contains("controle.scm"));
    std::fs::remove_file(call.path("e/controle.scm")).unwrap();
    call.run("handout c --out e").status(0);
}

#[test]
fn an_older_revision_is_not_handed_out_over_a_newer() {
    let call = course();
    call.run("handout c --out e").status(0);
    let plan = call.read("e/cours.scm");
    assert!(plan.contains(r#"(identifiant "c")"#), "{plan}");
    let call = call.file("e/cours.scm", plan.replace("(revision ", "(revision 9"));
    assert!(call.run("handout c --out e").status(2).err.contains("plus récente"));
}

#[test]
fn an_exercise_gives_its_world_and_the_rest_names_its_command() {
    let call = course().file("l.bambin", "{}").file("p.scm", "(avancer)");
    let width = |call_text: &str| call.run(call_text).status(0).json()["world"]["width"].clone();
    assert_eq!(width("show c/10-couloir.scm --json"), 6);
    assert_ne!(width("show c/10-couloir.scm --seed 2 --json"), 6);
    assert_eq!(width("run p.scm --world bambin:16 --json"), 11);
    call.run("convert bambin:16 w.svg").status(0);
    for (wrong, right) in [
        ("run c/10-couloir.scm", "bambin check"),
        ("run bambin:16", "bambin check"),
        ("run c", "--course"),
        ("show bambin:", "--course"),
        ("convert l.bambin w.scm", "--resume"),
        ("check c l.bambin", "bambin grade"),
    ] {
        let done = call.run(wrong).status(2);
        assert!(done.err.contains(right), "{done:?}");
    }
}

#[test]
fn a_folder_that_still_holds_a_models_file_is_refused() {
    let driven = r#"(exercice (format 2) (titre "T") (preparer (load "outils.scm")) (monde-final "M" (sol)))"#;
    let tools = "(define (sol) (avancer))";
    let call =
        course().file("c/t.scm", driven).file("c/outils.scm", tools).file("e/outils.scm", tools);
    assert!(call.run("handout c --out e").status(2).err.contains("outils.scm"));
    assert_eq!(call.read("e/outils.scm"), tools);
    for _ in 0..2 {
        call.run("handout c --out f").status(0);
    }
    assert!(!call.path("f/outils.scm").exists());

    let call = call
        .file("c/t.scm", driven.replace("outils", "mondes/../outils"))
        .file("e/mondes/v.wld", "");
    assert!(call.run("handout c --out e").status(2).err.contains("outils.scm"));
    let call = call.file("c/t.scm", driven).file("g/t.scm", driven);
    assert!(call.run("handout c --out g").status(2).err.contains("t.scm"));
    assert_eq!(call.path("g").read_dir().unwrap().count(), 1);
    let call = call.file("h/t - Copie.scm", driven).file("i/vieux.solution.scm", "(avancer)");
    assert!(call.run("handout c --out h").status(2).err.contains("Copie"));
    assert!(call.run("handout c --out i").status(2).err.contains("vieux"));
    let call = call.file("j/archives/t.scm", driven);
    assert!(call.run("handout c --out j").status(2).err.contains("archives"));

    let saved_again = call.read("f/t.scm").replace('\n', "\r\n") + "; relu";
    call.file("f/t.scm", saved_again).run("handout c --out f").status(0);
}

#[test]
fn an_edited_copy_that_needs_the_installed_library_is_no_leftover() {
    let exercise = r#"(exercice (format 2) (titre "T") (preparer (require 'two) (placer-tortue two 0 est)) (monde-final "M" (avancer)))"#;
    let call = bambin()
        .file("c/t.scm", exercise)
        .file("slib/mklibcat.scm", r#"'((null source "null") (two source "two"))"#)
        .file("slib/two.scm", "(define two 2)")
        .variable("SCHEME_LIBRARY_PATH", "slib");
    call.run("handout c --out e").status(0);
    let edited = call.read("e/t.scm") + "; relu";
    call.file("e/t.scm", edited).run("handout c --out e").status(0);
}

#[test]
#[cfg(unix)]
fn a_pipe_in_the_pupils_folder_is_not_read() {
    let call = course().file("e/mien.scm", "(avancer)");
    let made = std::process::Command::new("mkfifo").arg(call.path("e/tube.scm")).status();
    assert!(made.unwrap().success());
    call.run("handout c --out e").status(0);
}

#[test]
fn no_exercise_hands_out_the_word_of_anothers_model() {
    let driven = r#"(exercice (format 2) (titre "T") (preparer (load "outils.scm")) (monde-final "M" (sol)))"#;
    let other = r#"(exercice (format 2) (titre "U") (preparer (if #t (load "./outils.scm"))) (but "B" non))"#;
    let call = bambin().file("c/u.scm", other).file("c/outils.scm", "(define (sol) (avancer))");
    let call = call.file("c/t.scm", driven);
    call.run("handout c --out f").status(0);
    assert!(!call.path("f/outils.scm").exists() && !call.read("f/u.scm").contains("sol"));
}

#[test]
fn of_two_programs_for_one_exercise_the_one_that_passes_is_taken_up() {
    for (first, second) in [("(avancer)", "(reculer)"), ("(reculer)", "(avancer)")] {
        let work = format!(
            r#"{{"format": 2, "pupil": "Léa", "programs": {{"2-ville": "{first}"}},
                "further": [{{"programs": {{"2-ville": "{second}"}}}}]}}"#
        );
        let call = course().file("l.bambin", work);
        call.run("learn --course c --dir d --resume l.bambin --list").status(0);
        assert_eq!(call.read("d/2-ville.scm"), "(avancer)");
    }
}
