use bambin::Language;
use bambin_classroom::{Lesson, Marker, TextFile};
use serde_json::{Value, json};

use super::upload::Start;
use super::{Desk, zip};

const START: &str = "(set! limite-x 4) (set! limite-y 2) (creer-monde) (creer-objet pomme)
    (poser-dans-le-monde 2 0 pomme)";
const SOLUTION: &str = "(repeter 2 (avancer)) (prendre pomme)\n";

/// The value of the answer, or the message of the error.
fn ask(desk: &mut Desk, job: &str, mut call: Value) -> Result<Value, String> {
    call["job"] = json!(job);
    let answer = desk.serve(serde_json::from_value(call).unwrap(), &[], Language::French);
    answer.map(|answer| json!(answer.unwrap())["value"].take()).map_err(|error| error.message())
}

fn once(job: &str, call: Value) -> Result<Value, String> {
    ask(&mut Desk::default(), job, call)
}

fn receiving(files: &[(&str, &[u8])]) -> Desk {
    let mut desk = Desk::default();
    upload(&mut desk, files);
    desk
}

fn upload(desk: &mut Desk, files: &[(&str, &[u8])]) {
    for (rank, (path, bytes)) in files.iter().enumerate() {
        let starts = if rank == 0 { Start::Upload } else { Start::File };
        desk.uploads.receive((*path).to_owned(), starts, bytes).unwrap();
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files = files.iter().map(|(path, bytes)| Ok(((*path).to_owned(), bytes.to_vec())));
    zip(files).unwrap()
}

fn verified(call: &Value) -> Value {
    let call = json!({ "files": call["course"]["files"], "name": call["name"] });
    once("verify", call).unwrap()["state"].take()
}

fn course(names: &[&str], files: Value) -> Value {
    json!({ "id": "a1", "revision": 7, "title": ["Sixième"], "chapters": [{ "title": [], "names": names }], "files": files })
}

fn draft() -> Value {
    json!({
        "title": "La \"pomme\" \\ d'Ève", "instructions": "Avance.\n\nPuis prends-la (vite) ; merci",
        "hints": ["Deux pas."], "goal": "Cueillie", "start": { "name": "monde.scm", "text": START },
        "end": null, "solution": SOLUTION, "aspects": ["position", "objets"],
        "permitted": ["avancer", "prendre"], "required": ["repeter"], "size": 3,
        "starter": "", "hidden": false, "asks": null,
    })
}

fn filed(draft: &Value) -> Result<Value, String> {
    once("file", json!({ "course": course(&[], json!({})), "name": null, "draft": draft }))
}

#[test]
fn a_draft_becomes_a_sound_exercise_and_comes_back_whole() {
    let (mut wanted, name) = (draft(), "la-pomme-d-eve.scm");
    let call = json!({ "course": filed(&wanted).unwrap(), "name": name });
    assert_eq!(verified(&call), "proven");
    let reopened = once("reopen", call.clone()).unwrap();
    wanted["start"] = reopened["start"].clone();
    assert_eq!(reopened, wanted);

    let mut edited = call;
    let text = &mut edited["course"]["files"][name];
    *text = json!(text.as_str().unwrap().replace("(format 2)", "(format 2) (actions-max 9)"));
    assert_eq!(once("reopen", edited), Ok(Value::Null));
}

#[test]
fn a_drawn_end_needs_no_solution_but_refuses_a_wrong_one() {
    let mut draft = draft();
    draft["end"] =
        json!({ "name": "monde.scm", "text": format!("{START} (placer-tortue 3 0 est)") });
    assert!(filed(&draft).unwrap_err().contains("Cueillie"));
    draft["solution"] = json!("; rien\n");
    let call = json!({ "course": filed(&draft).unwrap(), "name": "la-pomme-d-eve.scm" });
    assert_eq!(verified(&call), "unsolved");
    assert!(once("reopen", call).unwrap()["end"].is_object());
    (draft["end"], draft["required"]) = (draft["start"].clone(), json!([]));
    assert!(filed(&draft).unwrap_err().contains("rien à faire"));
}

#[test]
fn every_word_and_aspect_that_the_form_offers_is_accepted() {
    let (catalogue, mut draft) = (once("catalogue", json!({})).unwrap(), draft());
    let words = catalogue["words"].as_array().unwrap().iter();
    draft["permitted"] = words.map(|word| word["name"].clone()).collect();
    draft["aspects"] = catalogue["aspects"].clone();
    filed(&draft).unwrap();
}

#[test]
fn pupils_get_what_is_loaded_and_never_a_solution() {
    let exercise = |file| {
        format!(
            r#"(exercice (format 1) (titre "A") (but "B" (begin (charger-monde "{file}") non)))"#
        )
    };
    let handout = |file| {
        let files = json!({ "a.scm": exercise(file), "a.solution.scm": "(avancer)",
            "monde.scm": START, "brouillon.scm": SOLUTION });
        once("handout", json!({ "course": course(&["a.scm", "bambin:8"], files) }))
    };
    let files = handout("monde.scm").unwrap();
    assert_eq!(
        Vec::from_iter(files.as_object().unwrap().keys()),
        ["a.scm", "cours.scm", "monde.scm"]
    );
    assert!(handout("a.solution.scm").unwrap_err().contains("a.solution.scm"));
}

#[test]
fn pupils_get_the_result_of_a_model_that_drives_the_turtle() {
    let exercise = r#"(exercice (format 1) (titre "A") (monde-final "B" (avancer)))"#;
    let course = course(&["a.scm"], json!({ "a.scm": exercise }));
    let files = once("handout", json!({ "course": course })).unwrap();
    let copy = files["a.scm"].as_str().unwrap();
    assert!(copy.contains("(placer-tortue 1 0") && !copy.contains("avancer"), "{copy}");
}

#[test]
fn no_exercise_hands_out_the_word_of_anothers_model() {
    let files = json!({
        "a.scm": r#"(exercice (format 1) (titre "A") (preparer (load "o.scm")) (monde-final "B" (bond)))"#,
        "b.scm": r#"(exercice (format 1) (titre "B") (preparer (if #t (load "o.scm"))) (but "B" non))"#,
        "o.scm": "(define (bond) (avancer))",
    });
    let given = once("handout", json!({ "course": course(&["a.scm", "b.scm"], files) })).unwrap();
    assert!(given.get("b.scm").is_some() && !given.to_string().contains("avancer"), "{given}");
}

#[test]
fn the_desk_gives_no_command_to_type() {
    let error = bambin::exercise::Exercise::parse("(avancer)").unwrap_err();
    assert!(error.help().unwrap().contains("bambin new"));
    assert_eq!(json!(crate::fault::fault(&error, Language::French))["help"], Value::Null);
}

#[test]
fn a_packed_course_opens_as_it_was() {
    let mut course = filed(&draft()).unwrap();
    course["chapters"][0]["title"] = json!(["Fruits", "Fruit"]);
    let packed = once("pack", json!({ "course": course })).unwrap();
    let bytes: Vec<u8> = serde_json::from_value(packed["archive"].clone()).unwrap();
    let mut desk = receiving(&[("autre.zip", &bytes)]);
    assert_eq!(ask(&mut desk, "holdsCourse", json!({})), Ok(json!(true)));
    let opened = ask(&mut desk, "open", json!({ "course": self::course(&[], json!({})) })).unwrap();
    assert_eq!((&opened["course"], &opened["isNew"]), (&course, &json!(true)));
}

#[test]
fn a_course_leaves_out_the_copies_that_lie_in_its_folder() {
    let exercise =
        br#"(exercice (format 1) (titre "A") (preparer (load "mondes/m.scm")) (but "B" non))"#;
    let mut desk = receiving(&[
        ("6e/a.scm", exercise),
        ("6e/mondes/m.scm", START.as_bytes()),
        ("6e/copies/Un/a.scm", SOLUTION.as_bytes()),
    ]);
    let opened = ask(&mut desk, "open", json!({ "course": course(&[], json!({})) })).unwrap();
    let kept = opened["course"]["files"].as_object().unwrap().keys();
    assert_eq!(Vec::from_iter(kept), ["a.scm", "mondes/m.scm"]);
    assert!(opened["warnings"][0]["message"].as_str().unwrap().contains("copies/Un/a.scm"));
}

#[test]
fn the_work_of_pupils_is_not_taken_for_a_course() {
    let exercise = bambin_worlds::COURSE[0].exercise.as_bytes();
    let holds = |files: &[(&str, &[u8])]| ask(&mut receiving(files), "holdsCourse", json!({}));
    assert_eq!(holds(&[("6e/a.scm", exercise), ("6e/notes.docx", b"")]), Ok(json!(true)));
    assert_eq!(holds(&[("6e/Un/a.scm", exercise), ("6e/Deux/a.scm", b"1")]), Ok(json!(false)));
    assert_eq!(holds(&[("a.scm", exercise), ("Un.bambin", b"{}")]), Ok(json!(false)));
}

#[test]
fn a_later_upload_adds_to_the_class_and_repeats_nothing() {
    let first = ("Un_1_assignsubmission_file/01-premier-pas.scm", &b"(avancer)"[..]);
    let second = ("Deux_2_assignsubmission_file/01-premier-pas.scm", &b"(reculer)"[..]);
    let late = br#"{"format":1,"pupil":"Trois","course":"","programs":{"01-premier-pas":"1"}}"#;
    let mut desk = receiving(&[("Trois.bambin", late)]);
    upload(&mut desk, &[("mardi.zip", &zipped(&[first, second]))]);
    upload(&mut desk, &[("lundi.zip", &zipped(&[first]))]);
    let course = bambin_classroom::Course::built_in();
    let copies = super::copies::collect(desk.uploads.all(), &course, Language::French).unwrap();
    assert_eq!(copies.pupils, ["Deux", "Trois", "Un"]);
    assert_eq!((copies.attempts.len(), copies.set_aside.len()), (3, 0));
}

#[test]
fn files_that_hold_neither_a_course_nor_work_are_named() {
    let game = zipped(&[("jeu/monde.scm", START.as_bytes()), ("jeu/a.scm", SOLUTION.as_bytes())]);
    for file in [("jeu.zip", &game[..]), ("coupé.zip", b"PK\x03\x04"), ("Un.bambin", b"{")] {
        for names in [&[][..], &["bambin:1"]] {
            let call = json!({ "course": course(names, json!({})) });
            for job in ["collect", "open"] {
                let message = ask(&mut receiving(&[file]), job, call.clone()).unwrap_err();
                assert!(message.contains(file.0), "{job}: {message}");
            }
        }
    }
}

/// The page cannot skip the unseen worlds that a built-in solution fails, so there must be none.
#[test]
fn no_built_in_solution_fails_in_an_unseen_world() {
    let mut desk = Desk::default();
    let mut failed_unseen = |id: &str, text: &str| {
        let exercise = TextFile::from(Lesson::built_in(id).unwrap().source());
        let assignment = json!({ "exercise": exercise, "first_unseen": Marker::FIRST_UNSEEN });
        let call = json!({ "assignment": assignment, "files": {}, "program": { "name": "a.scm", "text": text } });
        let outcome = ask(&mut desk, "mark", call).unwrap();
        let mark: Value = serde_json::from_str(outcome["mark"].as_str().unwrap()).unwrap();
        assert_eq!(mark["verdict"]["status"], "right", "{id}");
        mark["verdict"].get("failed_unseen").unwrap().as_u64()
    };
    let solutions = bambin_worlds::COURSE.iter();
    let unfair = solutions.filter_map(|it| Some((it.name, failed_unseen(it.name, it.solution)?)));
    assert_eq!(Vec::from_iter(unfair), []);
}

#[test]
fn a_lock_a_hidden_model_and_a_prediction_come_back_whole() {
    let bare =
        json!({ "asks": "output", "aspects": [], "permitted": [], "required": [], "size": null });
    for (changes, state) in [
        (json!({ "hidden": true, "starter": "(repeter {1} (avancer)) ; \"é\"\n{}" }), "proven"),
        (json!({ "starter": "(avancer) ; {" }), "proven"),
        (json!([bare, { "asks": "cell" }]), "computed"),
        (json!([bare, { "start": null, "solution": "(ecrire \"a\\\\\")" }]), "computed"),
    ] {
        let mut wanted = draft();
        for changes in changes.as_array().unwrap_or(&vec![changes.clone()]) {
            wanted.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        }
        let call = json!({ "course": filed(&wanted).unwrap(), "name": "la-pomme-d-eve.scm" });
        assert_eq!(verified(&call), state);
        let reopened = once("reopen", call).unwrap();
        assert_eq!(reopened["start"].is_null(), wanted["start"].is_null());
        wanted["start"] = reopened["start"].clone();
        assert_eq!(reopened, wanted);
    }
}

#[test]
fn each_example_is_sound_in_each_language() {
    let course = serde_json::from_value(course(&[], json!({}))).unwrap();
    for example in [super::Example::Function, super::Example::List] {
        for language in Language::ALL {
            let (name, files) = super::draft::example(example, &course, *language);
            assert_eq!(verified(&json!({ "course": { "files": files }, "name": name })), "proven");
        }
    }
}

#[test]
fn levels_and_weights_go_through_a_plan_and_back() {
    let mut planned = course(&["bambin:01-premier-pas", "bambin:02-la-fraise"], json!({}));
    planned["levels"] = json!(["bambin:02-la-fraise"]);
    planned["weights"] = json!({ "bambin:01-premier-pas": 0.5 });
    let course: super::TeacherCourse = serde_json::from_value(planned.clone()).unwrap();
    let again = json!(super::TeacherCourse::of(&course.read().unwrap(), course.files));
    assert_eq!([&again["levels"], &again["weights"]], [&planned["levels"], &planned["weights"]]);
}
