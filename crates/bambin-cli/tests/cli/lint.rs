use serde_json::json;

use crate::call::{bambin, program};

#[test]
fn a_sound_file_is_said_so_and_not_run() {
    let call = program("(ecrire 1) (tant-que oui (avancer))").file("p.gvr", "move\n");
    call.run("relire p.scm p.gvr").prints("p.scm : aucune erreur.\np.gvr : aucune erreur.\n");
}

#[test]
fn every_fault_of_a_program_is_listed() {
    let call = program("(si non (avencer))\n(avancer 1 2)");
    assert_eq!(call.run("lint p.scm").status(1).out, "p.scm : 2 erreurs.\n");
    let found = &call.run("lint p.scm --json").status(1).json()["diagnostics"];
    assert_eq!(json!([found[0]["code"], found[1]["line"]]), json!(["unknown-word", 2]));
}

#[test]
fn a_world_gives_a_program_its_objects() {
    let call = program("(prendre sonnette)").file("w.wld", "Robot 1 1 N\n");
    call.run("lint p.scm").status(1);
    call.run("lint p.scm --world w.wld").prints("p.scm : aucune erreur.\n");
}

#[test]
fn a_warning_passes_and_a_bad_world_does_not() {
    let call = bambin().file("a.wld", "Robot 1 1 N\nBeepers 1 1 1\nBeepers 1 1 2\n");
    assert_eq!(call.run("lint a.wld").status(0).out, "a.wld : aucune erreur, 1 avertissement.\n");
    assert_eq!(
        call.file("b.wld", "Robot 0 1 N\n").run("lint b.wld").status(2).out,
        "b.wld : 1 erreur.\n"
    );
}

#[test]
fn automata_are_listed_in_order() {
    let text =
        "Z(A){ *(A): Key(a) ? Move :(A) | True ? Wait :(A) }\nB(C){ *(C): True ? Turn :(C) }";
    let call = bambin().file("a.gal", text).file("bad.gal", "Z(");
    assert_eq!(
        call.run("lint a.gal --json").status(0).json()["automata"],
        json!([
            {"name": "Z", "initial": "A", "transitions": 2},
            {"name": "B", "initial": "C", "transitions": 1},
        ])
    );
    assert_eq!(call.run("lint bad.gal --json").status(2).json()["automata"], json!([]));
}

#[test]
fn lint_knows_the_words_of_a_loaded_file() {
    let codes = |tools: &str, status| {
        let call = bambin().file("a.scm", r#"(load "outils.scm") (pas-de-cote)"#);
        let answer = call.file("outils.scm", tools).run("lint a.scm --json").status(status).json();
        let faults = answer["diagnostics"].as_array().unwrap();
        Vec::from_iter(faults.iter().map(|it| it["code"].clone()))
    };
    assert!(codes("(define (pas-de-cote) (avancer))", 0).is_empty());
    assert_eq!(codes("(provide a) (define (a) 1) (define (pas-de-cote) 2)", 1), ["unknown-word"]);
}
