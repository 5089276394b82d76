use bambin_classroom::{Course, HandIn};
use serde_json::json;

use crate::course::{STEP, course};

#[test]
fn format_1_stays_readable_in_any_encoding() {
    let text = r#"{"format": 1, "pupil": " Zoé ", "course": "SIXIÈME", "programs": {"a": "(écrire 1)", "z": ""}, "later": 1}"#;
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let course = course(&[("a.scm", STEP)]).unwrap();
    for bytes in [Vec::from(text), utf16] {
        let read = HandIn::read("z.bambin", &bytes).unwrap();
        let programs = read.programs_for(&course).unwrap();
        let programs = programs.iter().map(|handed| (handed.text, handed.lesson.is_some()));
        assert_eq!(Vec::from_iter(programs), [("(écrire 1)", true), ("", false)]);
        assert_eq!(read.file_name(), "Zoé.bambin");
    }
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    for (text, told) in [
        (r#"{"format": 3, "programs": 3}"#, "plus récent"),
        (r#"{"format": 1, "programs": {"a": "(av"#, "incomplet"),
        ("{\"format\": 1,\n\"programs\": {\"a\": 3}}", "ligne 2"),
        ("(avancer)", "ligne 1"),
    ] {
        let error = HandIn::read("z.bambin", text.as_bytes()).unwrap_err();
        assert!(error.message().contains(told), "{error:?}");
    }
}

#[test]
fn a_course_is_known_by_its_id_whatever_its_title() {
    let titled = |clauses: &str| {
        course(&[("cours.scm", &format!("(cours (format 2) {clauses})")), ("a.scm", STEP)]).unwrap()
    };
    let work = HandIn::new("Léa", &titled(r#"(identifiant "x1") (titre "Avant")"#));
    assert!(work.is_for(&titled(r#"(identifiant "x1") (titre "Après")"#)));
    assert!(!work.is_for(&titled(r#"(identifiant "x2") (titre "Avant")"#)));
    let work = HandIn::new("Léa", &titled(r#"(titre "Avant")"#));
    assert!(work.is_for(&titled(r#"(identifiant "Avant") (titre "Après")"#)));
}

#[test]
fn work_for_another_course_counts_where_it_has_the_same_exercises() {
    let mut work = HandIn::new("Léa", &Course::built_in());
    work.programs.extend(["01-premier-pas", "02-la-fraise"].map(|id| (id.into(), String::new())));
    assert_eq!(
        work.programs_for(&course(&[("a.scm", STEP)]).unwrap()).unwrap_err().code(),
        "hand-in"
    );
    let copied = course(&[("01-premier-pas.scm", STEP)]).unwrap();
    let programs = work.programs_for(&copied).unwrap();
    assert_eq!(Vec::from_iter(programs.iter().map(|it| it.lesson.is_some())), [true, false]);
    let borrowing = course(&[("cours.scm", r#"(cours (format 1) (chapitre "Un" "bambin:2"))"#)]);
    assert!(!work.is_for(&copied) && work.is_for(&borrowing.unwrap()));
}

#[test]
fn damaged_exercises_do_not_cost_the_programs() {
    let text = r#"{"format": 1, "programs": {"a": "1"}, "exercises": {"files": 3}}"#;
    let read = HandIn::read("z.bambin", text.as_bytes()).unwrap();
    assert_eq!((read.programs.len(), read.exercises), (1, None));
}

#[test]
fn of_two_programs_for_one_name_that_of_the_same_exercise_counts() {
    let exercise = |title: &str, sum: &str| {
        format!(
            r#"(exercice (format 3) (titre "{title}") (programme "(ecrire {sum})") (predire-valeur "?"))"#
        )
    };
    let work = |answer: &str, exercise: String| json!({ "programs": { "a": answer }, "exercises": { "title": "", "files": { "a.scm": exercise } } });
    let mut file = work("3", exercise("Un", "3"));
    file["format"] = json!(2);
    file["further"] = json!([work("7", exercise("Deux", "7"))]);
    let read = HandIn::read("z.bambin", file.to_string().as_bytes()).unwrap();
    for (title, sum, answers) in
        [("Un", "3", "3"), ("Un", "7", "7"), ("Deux", "(+ 3 4)", "7"), ("Trois", "9", "37")]
    {
        let course = course(&[("a.scm", &exercise(title, sum))]).unwrap();
        let programs = read.programs_for(&course).unwrap();
        assert_eq!(String::from_iter(programs.iter().map(|it| it.text)), answers);
    }
}
