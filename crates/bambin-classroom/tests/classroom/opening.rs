//! What opened files become, and what they load.

use bambin::Language;
use bambin_classroom::opening::{Kind, Work, open, pair};
use bambin_classroom::{Needs, TextFile, Texts};
use serde_json::{Value, json};

use crate::course::STEP;

const CITY: &str = "Robot 1 1 E 0";

fn texts(files: &[(&str, &str)]) -> Texts {
    files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect()
}

fn paired(files: &[(&str, &str)], program: &str) -> Value {
    let opened = |(name, text): &(&str, &str)| open(TextFile::new(*name, *text), Language::French);
    let opened = Vec::from_iter(files.iter().map(|file| opened(file).unwrap().0));
    let (file, program) = (TextFile::new("atelier.scm", ""), Some(program.to_owned()));
    let workshop =
        Work { kind: Kind::Free, title: String::new(), file, files: Texts::new(), program };
    json!(pair(&opened, &workshop, &workshop, bambin::Error::message))
}

/// The world, the program and the loaded files of each activity.
fn activities(files: &[(&str, &str)]) -> Value {
    let told = |work: &Value| {
        let loaded = Vec::from_iter(work["files"].as_object().unwrap().keys());
        json!([work["file"]["name"], work["program"], loaded])
    };
    paired(files, "; mien")["added"].as_array().unwrap().iter().map(told).collect()
}

#[test]
fn a_program_goes_with_its_namesake_or_the_only_world() {
    let (go, turn) = ("(avancer)", "(tourner-droite)");
    assert_eq!(activities(&[("p.scm", go), ("v.wld", CITY)]), json!([["v.wld", go, []]]));
    assert_eq!(activities(&[("v.wld", CITY)]), json!([["v.wld", "; mien", []]]));
    assert_eq!(activities(&[("p.scm.txt", go)]), json!([["atelier.scm", go, []]]));
    assert_eq!(
        activities(&[("a.solution.scm", go), ("A.scm", STEP), ("b.scm", turn), ("b.wld", CITY)]),
        json!([["A.scm", go, []], ["b.wld", turn, []]])
    );
}

#[test]
fn a_loaded_file_comes_with_what_loads_it() {
    let program = r#"(load "lib/Outils") (avancer)"#;
    let files = [("outils.scm", "(define n 1)"), ("p.scm", program)];
    assert_eq!(activities(&files), json!([["atelier.scm", program, ["outils.scm"]]]));
    let pairing = paired(&files[..1], program);
    assert_eq!((&pairing["awaited"], &pairing["added"]), (&json!(texts(&files[..1])), &json!([])));
}

#[test]
fn a_plan_makes_a_course_without_its_solutions() {
    let files =
        [("Plan.scm", "(cours (format 2))"), ("a.scm", STEP), ("a.solution.scm", "(avancer)")];
    let pairing = paired(&files, "");
    let names = Vec::from_iter(pairing["folder"]["files"].as_object().unwrap().keys());
    assert_eq!(
        (json!(names), &pairing["hadSolutions"]),
        (json!(["a.scm", "cours.scm"]), &json!(true))
    );
}

#[test]
fn an_exercise_that_computes_a_name_needs_only_what_its_worlds_load() {
    let files = texts(&[("v0.wld", CITY), ("v1.wld", CITY), ("corrigé.scm", "(avancer)")]);
    let name = r#"(string-append "v" (number->string (hasard 2)) ".wld")"#;
    let exercise = format!(
        r#"(exercice (format 1) (titre "T") (essais 20) (preparer (charger-monde {name})) (but "B" non))"#
    );
    assert_eq!(Vec::from_iter(Needs::of([&*exercise], &files).used.keys()), ["v0.wld", "v1.wld"]);
    // A program is never run to find out.
    assert_eq!(Needs::of([&*format!("(charger-monde {name})")], &files).used, files);
}
