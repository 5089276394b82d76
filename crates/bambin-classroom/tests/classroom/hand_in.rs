use bambin_classroom::{Course, HandIn};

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
        (r#"{"format": 2, "programs": 3}"#, "plus récent"),
        (r#"{"format": 1, "programs": {"a": "(av"#, "incomplet"),
        ("{\"format\": 1,\n\"programs\": {\"a\": 3}}", "ligne 2"),
        ("(avancer)", "ligne 1"),
    ] {
        let error = HandIn::read("z.bambin", text.as_bytes()).unwrap_err();
        assert!(error.message().contains(told), "{error:?}");
    }
}

#[test]
fn work_on_the_built_in_course_only_serves_built_in_exercises() {
    let mut work = HandIn::new("Léa", &Course::built_in());
    work.programs.extend(["01-premier-pas", "02-la-fraise"].map(|id| (id.into(), String::new())));
    let own = ("01-premier-pas.scm", STEP);
    assert_eq!(work.programs_for(&course(&[own]).unwrap()).unwrap_err().code(), "hand-in");
    let plan = r#"(cours (format 1) (chapitre "Un" "01-premier-pas.scm" "bambin:2"))"#;
    let mixed = course(&[own, ("cours.scm", plan)]).unwrap();
    let programs = work.programs_for(&mixed).unwrap();
    assert_eq!(Vec::from_iter(programs.iter().map(|it| it.lesson.is_some())), [false, true]);
}
