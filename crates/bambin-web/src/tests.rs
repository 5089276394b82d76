mod blocks;
mod explaining;
mod sharing;

use serde_json::{Value, json};

use crate::{Session, pieces};

fn ask(session: &mut Session, call: &str, mut request: Value) -> Value {
    (request["call"], request["language"]) = (json!(call), json!("fr"));
    serde_json::from_str(&session.answer(&request.to_string(), &[])).unwrap()
}

fn free(file: Value) -> Value {
    json!({ "kind": "free", "file": file, "files": {} })
}

fn city() -> Value {
    free(json!({ "name": "ville.wld", "text": "Robot 1 1 E 0\nWall 3 1 E\nBeepers 2 1 5\n" }))
}

#[test]
fn tokens_are_placed_in_utf_16_units() {
    let tokens = [[0, 0, 1, 0, 3], [2, 1, 2, 1, -1], [4, 3, 7, 1, -1], [1, 7, 8, 0, 0]];
    assert_eq!(pieces("(é \"🐢\")"), tokens.as_flattened());
}

#[test]
fn a_run_has_a_step_for_each_action_and_points_at_its_calls() {
    let mut session = Session::new();
    let request = json!({ "setting": city(), "program": "; 🐢\n(repeter 9 (avancer))", "seed": 0 });
    let run = &ask(&mut session, "run", request)["ok"]["value"];
    assert_eq!((&run["steps"], &run["fault"]["range"]), (&json!(3), &json!([16, 25])));
    let frame = &ask(&mut session, "frame", json!({ "step": 1, "fine": false }))["ok"]["value"];
    assert_eq!((&frame["call"], &frame["underfoot"]), (&json!([16, 25]), &json!("sonnette")));
}

#[test]
fn a_run_stops_at_the_first_question_that_has_no_answer() {
    let program = r#"(ecrire "Salut") (repeter (demander "Pas ?") (avancer)) (ecrire (demander))"#;
    let outcome = |answers: &[&str], step: usize| {
        let mut session = Session::new();
        let request =
            json!({ "setting": city(), "program": program, "seed": 0, "answers": answers });
        let run = &ask(&mut session, "run", request)["ok"]["value"];
        let frame =
            &ask(&mut session, "frame", json!({ "step": step, "fine": false }))["ok"]["value"];
        json!([run["steps"], run["question"], run["fault"], frame["output"]])
    };
    assert_eq!(outcome(&[], 0), json!([2, "Pas ?", null, ""]));
    assert_eq!(outcome(&[], 1), json!([2, "Pas ?", null, "Salut\n"]));
    assert_eq!(outcome(&["2"], 5), json!([5, "", null, "Salut\nPas ? → 2\n"]));
    assert_eq!(outcome(&["2", "a"], 4), json!([6, null, null, "Salut\nPas ? → 2\n"]));
    assert_eq!(outcome(&["2", "a"], 6), json!([6, null, null, "Salut\nPas ? → 2\n→ a\na\n"]));
}

#[test]
fn a_file_is_recognised_by_what_it_says() {
    let game = bambin_worlds::GAMES[0].scene;
    let files = [
        ("a.scm", "(creer-monde)", "world"),
        ("a.scm", "(creer-monde) (baisser-crayon 'bleu)", "world"),
        ("a.scm", "(creer-monde) (avancer)", "program"),
        ("a.scm", "(creer-monde) (apprendre f 1)", "program-or-world"),
        ("a.scm", "(define (f) (creer-monde)) (let l () (l))", "program-or-world"),
        ("a.scm", "(a-chaque-tic (lambda () (si (touche? \"a\") (avancer))))", "game"),
        ("a.scm", "(a-chaque-tic avancer) (tic 3)", "program"),
        ("a.SCM.txt", "(avancer)", "program"),
        ("a.txt", "; un essai\n(avancer)", "program"),
        ("a.wld.txt", "Robot 1 1 N 0\n", "world"),
        ("a.scm", "(apprendre filer (avancer))", "program"),
        ("a.scm", "(creer-monde", "program"),
        ("a.scm", game, "game"),
        ("a.scm", bambin_worlds::COURSE[0].exercise, "exercise"),
        ("a.gvr", "move\n", "program"),
        ("a.gal", "Dort(A){ * (A): True :(A) }", "automata"),
        ("A.WLD", "Robot 1 1 N 0\n", "world"),
    ];
    for (name, text, role) in files {
        let request = json!({ "file": { "name": name, "text": text }, "files": {} });
        assert_eq!(
            ask(&mut Session::new(), "open", request)["ok"]["value"]["role"],
            role,
            "{text}"
        );
    }
}

#[test]
fn the_editor_removes_walls_from_either_side_and_crops() {
    let edited = |change: Value| {
        let reply =
            ask(&mut Session::new(), "edit", json!({ "setting": city(), "change": change }));
        let source =
            bambin::Source::new("a.wld", reply["ok"]["value"]["file"]["text"].as_str().unwrap());
        let world = bambin::formats::read_world(&source).into_result().unwrap();
        (world.wall_count(), world.count("sonnette"))
    };
    assert_eq!(edited(json!({ "tool": "wall", "at": { "x": 3, "y": 1 }, "side": "E" })), (0, 5));
    assert_eq!(edited(json!({ "tool": "wall", "at": { "x": 4, "y": 1 }, "side": "W" })), (0, 5));
    assert_eq!(edited(json!({ "tool": "wall", "at": { "x": 3, "y": 1 }, "side": "N" })), (2, 5));
    assert_eq!(edited(json!({ "tool": "erase", "at": { "x": 2, "y": 1 } })), (1, 0));
    assert_eq!(edited(json!({ "tool": "erase", "at": { "x": 4, "y": 1 } })), (0, 5));
    assert_eq!(edited(json!({ "tool": "resize", "width": 2, "height": 4 })), (0, 5));
}

#[test]
fn a_text_needs_what_it_loads_and_what_that_loads() {
    let files = json!({ "outils.scm": "(charger-monde \"mondes/Ville.wld\") (load \"outils\")", "ville.wld": "", "secret.scm": "" });
    let needs = |text: &str| {
        let reply = ask(&mut Session::new(), "needs", json!({ "texts": [text], "files": files }));
        let needs = &reply["ok"]["value"];
        json!([Vec::from_iter(needs["used"].as_object().unwrap().keys()), needs["missing"]])
    };
    assert_eq!(
        needs(r#"(load "outils") (ecrire "secret.scm") ; (load "secret.scm")"#),
        json!([["outils.scm", "ville.wld"], []])
    );
    assert_eq!(
        needs(r#"(load "bambin-init.scm") (charger-automates "a/b.gal")"#),
        json!([[], ["b.gal"]])
    );
    assert_eq!(needs("(load nom)")[0].as_array().unwrap().len(), 3);
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    assert!(
        ask(&mut Session::new(), "frame", json!({ "step": 0, "fine": false }))["crash"].is_string()
    );
    assert!(ask(&mut Session::new(), "dance", json!({}))["crash"].is_string());
}
