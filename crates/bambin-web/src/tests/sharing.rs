//! An exercise that leaves the page, or stays in it for pupils, holds no solution.

use serde_json::{Value, json};

use super::{ask, city};
use crate::Session;

const DRIVEN: &str = r#"(exercice (format 2) (titre "Deux pas") (preparer (load "outils.scm"))
    (monde-final "Là-bas" (deux-pas)))"#;
const TOOLS: &str = "(apprendre deux-pas (repeter 2 (avancer))) (placer-tortue 1 1 est)";

fn exercise(text: &str, files: Value) -> Value {
    json!({ "kind": "exercise", "file": { "name": "a.scm", "text": text }, "files": files })
}

fn share(setting: &Value, program: &str) -> Value {
    ask(&mut Session::new(), "share", json!({ "setting": setting, "program": program }))
}

fn passes(setting: &Value, program: &str) -> bool {
    let request = json!({ "setting": setting, "program": program });
    ask(&mut Session::new(), "check", request)["ok"]["value"]["passed"].as_bool().unwrap()
}

#[test]
fn a_link_holds_the_pupils_copy_whoever_passes_it_on() {
    let original = exercise(DRIVEN, json!({ "outils.scm": TOOLS }));
    let copy = &share(&original, "")["ok"]["value"];
    assert!(!copy.to_string().contains("avancer"), "{copy}");
    assert_eq!(copy["file"]["name"], "a.scm");
    assert!(passes(copy, "(avancer) (avancer)") && !passes(copy, "(avancer)"));
    assert_eq!(&share(copy, "")["ok"]["value"], copy);
    assert_eq!(&share(&original, r#"(load "outils.scm")"#)["ok"]["value"], copy);
}

#[test]
fn no_link_is_made_of_an_exercise_that_needs_its_solution() {
    let text =
        r#"(exercice (format 2) (titre "a") (preparer (load "a.solution.scm")) (but "b" (f)))"#;
    let setting = exercise(text, json!({ "a.solution.scm": "(define (f) (peut-avancer?))" }));
    assert!(share(&setting, "")["fault"]["message"].as_str().unwrap().contains("a.solution.scm"));
}

#[test]
fn a_link_to_a_world_holds_what_its_program_loads() {
    let mut setting = city();
    setting["files"] = json!({ "outils.scm": TOOLS, "secret.scm": "" });
    let shared = &share(&setting, r#"(load "outils")"#)["ok"]["value"];
    assert_eq!(
        (&shared["file"], &shared["files"]),
        (&setting["file"], &json!({ "outils.scm": TOOLS }))
    );
}

const PLAN: &str = r#"(cours (format 1) (titre "Sixième"))"#;

/// What a plan becomes with these other files.
fn course(files: &[(&str, &str)]) -> Value {
    let opened = [("cours.scm", PLAN)].iter().chain(files).map(|(name, text)| {
        let request = json!({ "file": { "name": name, "text": text } });
        ask(&mut Session::new(), "open", request)["ok"]["value"].take()
    });
    let mut work = city();
    work["title"] = json!("");
    let request = json!({ "opened": Vec::from_iter(opened), "current": work, "workshop": work });
    ask(&mut Session::new(), "pair", request)["ok"]["value"].take()
}

/// Every pupil's hand-in carries the course.
#[test]
fn a_course_that_is_opened_from_its_files_holds_the_pupils_copies() {
    let linked = share(&exercise(DRIVEN, json!({ "outils.scm": TOOLS })), "");
    assert_eq!(
        course(&[("a.scm", DRIVEN), ("outils.scm", TOOLS)])["folder"]["files"],
        json!({ "cours.scm": PLAN, "a.scm": linked["ok"]["value"]["file"]["text"] })
    );
}

#[test]
fn a_course_waits_for_the_files_that_it_loads() {
    let undriven = DRIVEN.replace(r#"monde-final "Là-bas" (deux-pas)"#, r#"but "b" non"#);
    for text in [DRIVEN, &undriven] {
        let incomplete = json!({ "becomes": "incomplete", "missing": ["outils.scm"] });
        assert_eq!(course(&[("a.scm", text)]), incomplete);
    }
}

#[test]
fn an_exercise_that_has_no_pupils_copy_is_kept_with_the_reason() {
    for (goal, told) in [
        (r#"(begin (charger-monde "b.solution.scm") non)"#, "b.solution.scm"),
        ("(eq? t (position))", "t"),
    ] {
        let text = format!(
            r#"(exercice (format 2) (titre "a") (preparer (define t (delay 1))) (but "b" {goal}))"#
        );
        let opened = course(&[("a.scm", &text), ("b.solution.scm", "(avancer)")]);
        assert!(
            opened["faults"][0]["message"].as_str().unwrap().contains(&format!(" {told} »")),
            "{opened}"
        );
        assert_eq!(opened["folder"]["files"].as_object().unwrap().len(), 2);
    }
}
