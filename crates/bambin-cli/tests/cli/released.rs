//! What the first release wrote still opens, whole.

use std::path::Path;

use serde_json::Value;

use crate::call::{Call, bambin};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released/7461ba8/stored");

/// A call in a copy of the release's files.
pub fn among_released_files() -> Call {
    let files = walkdir::WalkDir::new(STORED).into_iter().map(Result::unwrap);
    files.filter(|file| file.file_type().is_file()).fold(bambin(), |call, file| {
        let name = file.path().strip_prefix(STORED).unwrap();
        call.file(name.to_str().unwrap(), std::fs::read(file.path()).unwrap())
    })
}

fn released(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(Path::new(STORED).join(name)).unwrap()).unwrap()
}

/// Fields may be added, and messages reworded.
fn assert_keeps(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => {
            for (name, field) in fields {
                let kept = now.get(name).unwrap_or_else(|| panic!("{now} has lost {name}"));
                if !["message", "help"].contains(&name.as_str()) {
                    assert_keeps(kept, field);
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{now}");
            items.iter().enumerate().for_each(|(index, item)| assert_keeps(&now[index], item));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn saved_worlds_open_as_they_did() {
    let call = among_released_files();
    for (world, report) in [("ferme.scm", "ferme.json"), ("petite.wld", "petite.json")] {
        assert_keeps(&call.run(&format!("show --json {world}")).json(), &released(report));
    }
}

#[test]
fn saved_entities_keep_their_traits_and_their_automata() {
    let program = "(ecrire (map (lambda (t) (lire-entite 1 t)) '(equipe vie main etat)))
        (ecrire (lire-entite 'tortue 'automate) (vie)) (tic 2) (ecrire (lire-entite 1 'position))";
    let call = among_released_files().input(program);
    call.run("run -q - --world ferme.scm").prints("(rouge 5 pomme Dort)\nJoueuse 7\n(3 2)\n");
}

#[test]
fn an_exercise_gives_a_class_the_same_marks() {
    let call = among_released_files();
    call.run("verify fleur.scm").status(0);
    call.run("grade fleur.scm classe --out again").status(0);
    let marks = serde_json::from_str(&call.read("again/notes.json")).unwrap();
    assert_keeps(&marks, &released("notes/notes.json"));
}

#[test]
fn progress_goes_on_where_it_stopped() {
    let screen = among_released_files().run("learn --dir .").status(0).out;
    assert!(screen.starts_with("\nExercice 2 sur") && screen.contains("Indice 1 sur"), "{screen}");
}
