use std::io::Read;

use serde_json::json;

use crate::call::{CORRIDOR, bambin, program};

#[test]
fn a_pipe_gets_classic_frames_and_text_in_order() {
    let call = program("(avancer) (ecrire 'ici) (tourner-droite)").file("w.scm", CORRIDOR);
    call.run("run p.scm --world w.scm").prints("\n. > . \nici\n\n. v . \n");
}

#[test]
fn quiet_keeps_only_the_frames_that_are_asked_for() {
    let call = program(&format!("{CORRIDOR} (avancer) (avancer) (voir-le-monde)"));
    call.run("run p.scm --quiet").prints("\n. . > \n");
    assert_eq!(call.run("run p.scm --json").json()["output"], "");
    program("(define (voir-le-monde) (display 1)) (avancer)").run("run p.scm -q").prints("1");
}

#[test]
fn files_and_standard_input_share_one_world() {
    let call = program("(apprendre pas (avancer)) (pas)").input("(pas) (arreter) (pas)");
    let answer =
        call.file("last.gvr", "move\n").run("run p.scm - last.gvr --json").status(0).json();
    assert_eq!((&answer["outcome"], &answer["actions"]), (&json!("stopped"), &json!(2)));
}

#[test]
fn an_error_is_drawn_on_standard_error() {
    let done = program("(ecrire 1)\n(avencer)").run("run p.scm").status(1);
    assert_eq!(done.out, "1\n");
    let error =
        bambin::Interpreter::new().run(bambin::Source::new("p.scm", "(ecrire 1)\n(avencer)"));
    assert_eq!(done.err, error.unwrap_err().draw(false));
}

#[test]
fn json_holds_the_output_the_error_and_the_world() {
    let call = program("(ecrire 1)\n(repeter 5 (avancer))").file("w.scm", CORRIDOR);
    let answer = call.run("run p.scm --world w.scm --json --lang en").status(1).json();
    let error = &answer["error"];
    assert_eq!(
        json!([answer["format"], answer["outcome"], answer["actions"], answer["output"]]),
        json!([1, "error", 2, "1\n"])
    );
    assert_eq!(
        json!([error["code"], error["file"], error["line"], error["column"]]),
        json!(["wall", "p.scm", 2, 12])
    );
    assert_eq!(error["message"], "Ouch! The turtle is at the edge of the world and cannot go on.");
    assert_eq!(answer["world"]["turtle"], json!({"x": 2, "y": 0, "facing": "E", "bag": {}}));
}

#[test]
fn a_bad_program_is_1_and_a_bad_world_is_2() {
    let call = program("(avancer").file("p.gvr", "mouve\n").file("w.wld", "Wal 1\nRobot 0 1 N\n");
    call.run("run p.scm").status(1);
    call.run("run p.gvr").status(1);
    call.run("run p.gvr --world p.scm").status(2);
    let answer = call.run("run p.scm --world w.wld --json").status(2).json();
    assert_eq!(json!([answer["error"]["line"], answer["diagnostics"][1]["line"]]), json!([1, 2]));
}

#[test]
fn a_world_given_as_a_program_is_explained() {
    program("").file("w.wld", "Robot 1 1 N").run("run p.scm w.wld").refuses(&[
        "× « w.wld » est un monde, pas un programme.",
        "Conseil : Écris « --world w.wld » pour y placer la tortue.",
    ]);
}

#[test]
fn a_program_in_another_language_is_explained() {
    let call = program("").file("p.gvr.txt", "move\nturnoff\n").file("p.rur", "move()\n");
    for command in ["run", "lint"] {
        for (file, cause) in [("p.gvr.txt", "Guido van Robot"), ("p.rur", "Python")] {
            let said = call.run(&format!("{command} {file}")).status(2).err;
            assert!(said.contains(file) && said.contains(cause), "{said}");
        }
    }
    for text in ["", "#!/usr/bin/env bambin\n", "(avancer)", "oui"] {
        program("").file("p.txt", text).run("run p.txt").status(0);
    }
}

#[test]
fn a_world_script_loads_files_beside_it_and_keeps_its_words() {
    let call = program("(ecrire limite-x) (secret)").file("jeu/w.scm", "(load \"base.scm\")");
    let call = call.file("jeu/base.scm", format!("{CORRIDOR} (define (secret) 0) (ecrire 0)"));
    let answer = call.run("run p.scm --world jeu/w.scm --json").json();
    assert_eq!(json!([answer["output"], answer["error"]["code"]]), json!(["3\n", "unknown-word"]));
}

#[test]
fn each_run_has_a_fresh_seed_that_repeats_it() {
    let call = program("(ecrire limite-x (hasard 1000000000))")
        .file("w.scm", "(set! limite-x (+ 1 (hasard 9000))) (creer-monde)");
    let runs = [(); 3].map(|()| call.run("run p.scm -w w.scm --json").json());
    assert!(runs.iter().any(|run| run["output"] != runs[0]["output"]));
    let again = call.run(&format!("run p.scm -w w.scm --json --seed {}", runs[0]["seed"])).json();
    assert_eq!(again, runs[0]);
}

#[test]
fn a_failure_says_its_seed_only_if_chance_played_a_part() {
    let call = program("(error (hasard 1000000000))")
        .file("plain.scm", "(reculer)")
        .file("w.scm", "(poser-dans-le-monde (hasard 9) 1 'os)");
    let failed = call.run("run p.scm").status(1).err;
    let (_, reminder) = failed.split_once("--seed ").unwrap();
    let seed: String = reminder.chars().take_while(char::is_ascii_digit).collect();
    let again = call.run(&format!("run p.scm --seed {seed}")).status(1).err;
    assert!(failed.starts_with(&again) && !again.contains("--seed"), "{failed}{again}");
    for (command, reminders) in [
        ("run plain.scm", 0),
        ("run plain.scm -w w.scm", 1),
        ("run plain.scm -w p.scm", 1),
        ("run plain.scm -w bambin:13", 0),
        ("repl p.scm", 1),
        ("play p.scm", 1),
    ] {
        assert_eq!(call.run(command).err.matches("--seed").count(), reminders, "{command}");
    }
}

#[test]
fn the_seed_decides_chance_in_the_program_and_in_its_world() {
    let call = program("(ecrire limite-x) (ecrire (hasard 1000000))")
        .file("w.scm", "(set! limite-x (+ 1 (hasard 9000))) (creer-monde)");
    let [first, again, other] =
        [1, 1, 2].map(|seed| call.run(&format!("run p.scm -w w.scm --seed {seed}")).status(0).out);
    assert_eq!(first, again);
    assert!(first.lines().zip(other.lines()).all(|(one, two)| one != two), "{first}{other}");
}

#[test]
fn the_film_and_the_final_world_are_written_after_an_error_too() {
    let call = program("(repeter 20 (avancer))");
    call.run("run p.scm -q --svg film.svg --save end.scm").status(1);
    assert!(call.read("film.svg").contains("<animateTransform"));
    assert_eq!(call.run("show end.scm --json").json()["world"]["turtle"]["x"], 9);
}

#[test]
fn a_warning_goes_to_standard_error() {
    let call = bambin().file("w.wld", "Robot 1 1 N\nBeepers 2 2 1\nBeepers 2 2 3\n");
    let done = call.input("(ecrire 1)").run("run - --world w.wld").status(0);
    assert!(done.out == "1\n" && done.err.contains("w.wld:3:"), "{done:?}");
}

#[test]
fn a_closed_pipe_ends_an_endless_program_quietly() {
    let call = program("(tant-que oui (tourner-droite))");
    let mut child = call.command("run p.scm --max-actions 0 --timeout 0").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_program_reads_standard_input() {
    let call = program("(write (list (read) (read-line) (read-line)))").input(*b"12\r\nZo\xe9");
    call.run("run p.scm").prints(r#"(12 "" "Zoé")"#);
    assert_eq!(call.run("run p.scm --json").json()["output"], r#"(12 "" "Zoé")"#);
}

#[test]
fn file_ports_need_their_folder() {
    let call = program(r#"(with-output-to-file "n.txt" (lambda () (write 7)))"#).file("d/a", "");
    let error = call.run("run p.scm --json").status(1).json()["error"].to_string();
    assert!(error.contains("forbidden") && error.contains("--files"), "{error}");
    call.run("run p.scm --files nowhere").status(2);
    call.run("run p.scm --files d").status(0);
    assert_eq!(call.read("d/n.txt"), "7");
    call.run("run p.scm --files d").status(1);
    let call = call.file("p.scm", r#"(display (map file-exists? '("n.txt" "m.txt")))"#);
    assert_eq!(call.run("run p.scm --files d --json").status(0).json()["output"], "(#t #f)");
}

#[test]
fn a_script_and_an_installed_library_each_keep_the_meaning_that_they_asked_for() {
    let uses = "(display (list (remove odd? '(1 2)) (inner)))";
    for opening in ["(require 'srfi-1) (require 'inner)", "(require 'inner) (require 'srfi-1)"] {
        program(&format!("{opening} {uses}"))
            .file("slib/mklibcat.scm", r#"'((null source "null") (inner source "inner"))"#)
            .file(
                "slib/inner.scm",
                "(require 'common-list-functions) (define (inner) (remove 3 '(3 4)))",
            )
            .variable("SCHEME_LIBRARY_PATH", "slib")
            .run("run p.scm -q")
            .prints("((2) (4))");
    }
}

#[test]
fn a_library_comes_from_its_variable_and_never_reaches_a_pupil() {
    let exercise = r#"(exercice (format 1) (titre "T") (but "B" (equal? (position) '(1 0))))"#;
    let call = program("(require 'step) (display 1) (step)")
        .file("slib/mklibcat.scm", r#"'((null source "null") (step source "step"))"#)
        .file("slib/step.scm", "(define (step) (avancer))")
        .file("e.scm", exercise);
    call.run("run p.scm -q").status(1);
    let call = call.variable("SCHEME_LIBRARY_PATH", "slib");
    call.run("run p.scm -q").prints("1");
    call.run("check e.scm p.scm").status(1);
}

#[test]
fn a_gvr_program_that_fails_with_no_world_is_told_to_take_one() {
    let call = bambin().file("p.gvr", "pickbeeper\n").file("w.wld", "Robot 1 1 E 0\n");
    let call = call.file("sound.gvr", "move\nturnoff\n").file("bad.gvr", "do:\n");
    assert!(call.run("run p.gvr").status(1).err.contains("bambin run p.gvr --world p.wld"));
    for other in ["run p.gvr --world w.wld", "run sound.gvr", "run bad.gvr"] {
        assert!(!call.run(other).err.contains("--world"), "{other}");
    }
}
