//! What happens to a file that is already there, for every command that writes.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;

use crate::call::{Call, bambin};
use crate::released::{FIRST, among_files_of};

const MINE: &str = "(avancer) ; mon travail";
const GRADE: &str = "grade e.scm c --out c";

/// Each kind of write, and its file.
const WRITES: [(&str, &str); 12] = [
    ("run -q p.scm --save out.scm", "out.scm"),
    ("run -q p.scm --save out.wld", "out.wld"),
    ("run -q p.scm --svg out.svg", "out.svg"),
    ("run -q saves.scm", "out.wld"),
    ("convert w.wld out.scm", "out.scm"),
    ("convert w.wld out.svg", "out.svg"),
    ("convert g.gvr out.scm", "out.scm"),
    ("convert a.gal out.dot", "out.dot"),
    ("check e.scm p.scm --trace out.txt", "out.txt"),
    (GRADE, "c/notes.csv"),
    (GRADE, "c/notes.json"),
    (GRADE, "c/index.html"),
];

fn among_inputs() -> Call {
    let exercise = r#"(exercice (format 1) (titre "T") (preparer (load "lib.scm"))
        (but "B" (equal? (position) '(1 0))))"#;
    bambin()
        .file("p.scm", "(avancer)")
        .file("saves.scm", "(enregistrer-monde \"out.wld\")")
        .file("loads.scm", "(load \"lib\")")
        .file("lib.scm", "(define n 1)")
        .file("w.wld", "# Mon monde\nRobot 1 1 E 0\n")
        .file("g.gvr", "move\n")
        .file("a.gal", "A(I){ *(I): True ? Move :(I) }")
        .file("e.scm", exercise)
        .file("c/a.scm", "(avancer)")
}

/// The same files, which now give other results.
fn changed(call: Call) -> Call {
    call.file("p.scm", "(avancer) (tourner-droite)")
        .file("saves.scm", "(avancer) (enregistrer-monde \"out.wld\")")
        .file("w.wld", "Robot 2 2 N 1\n")
        .file("g.gvr", "turnleft\n")
        .file("a.gal", "B(I){ *(I): True ? Turn :(I) }")
        .file("c/a.scm", "(tourner-droite)")
}

fn files(call: &Call) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(call.path("")).into_iter().map(Result::unwrap);
    let paths = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    let name = |path: &std::path::Path| {
        path.strip_prefix(call.path("")).unwrap().to_str().unwrap().replace('\\', "/")
    };
    paths.map(|path| (name(&path), fs::read(&path).unwrap())).collect()
}

fn names(call: &Call) -> Vec<String> {
    files(call).into_keys().collect()
}

/// The command succeeds, tells that it kept the file, and adds no other copy.
#[track_caller]
fn assert_kept(call: &Call, command: &str, file: &str) {
    let (before, copy) = (call.read(file), file.replace('.', ".ancien-1."));
    let said = call.run(command).status(0).err.replace('\\', "/");
    assert!(said.contains(&copy), "{command}: {said}");
    assert_eq!(call.read(&copy), before, "{command}");
    assert_ne!(call.read(file), before, "{command}");
    assert_eq!(Vec::from_iter(names(call).iter().filter(|name| name.contains("ancien"))), [&copy]);
}

#[track_caller]
fn assert_replaced(call: &Call, command: &str, file: &str) {
    let (before, names_before) = (call.read(file), names(call));
    assert_eq!(call.run(command).status(0).err, "", "{command}");
    assert_ne!(call.read(file), before, "{command}");
    assert_eq!(names(call), names_before, "{command}");
}

#[track_caller]
fn assert_refused(call: &Call, command: &str) {
    let before = files(call);
    let said = call.run(command).status(2).err;
    assert!(said.contains("effacerait"), "{command}: {said}");
    assert_eq!(files(call), before, "{command}");
}

#[test]
fn the_users_own_file_is_kept() {
    for (command, file) in WRITES {
        assert_kept(&among_inputs().file(file, MINE), command, file);
    }
}

#[test]
fn a_file_that_bambin_wrote_is_replaced() {
    for (command, file) in WRITES {
        let call = among_inputs();
        call.run(command).status(0);
        assert_replaced(&changed(call), command, file);
    }
}

#[test]
fn one_edited_digit_makes_it_the_users() {
    for (command, file) in WRITES {
        let call = among_inputs().file("g.gvr", "do 10:\n  move\n");
        call.run(command).status(0);
        let edited = call.read(file).replacen('1', "2", 1);
        assert_kept(&call.file(file, edited), command, file);
    }
}

#[test]
fn a_copy_never_takes_the_name_of_another() {
    let call = among_inputs().file("out.scm", MINE).file("out.old-1.scm", "first");
    let answer = call.run("run p.scm --save out.scm --json --lang en").status(0).json();
    let notice = &answer["diagnostics"][0];
    assert_eq!(
        json!([
            answer["outcome"],
            notice["severity"],
            notice["code"],
            notice["file"],
            notice["kept_as"]
        ]),
        json!(["finished", "warning", "file-kept", "out.scm", "out.old-2.scm"])
    );
    assert_eq!([call.read("out.old-1.scm"), call.read("out.old-2.scm")], ["first", MINE]);
}

#[test]
fn every_json_answer_and_the_prompt_tell_of_a_copy() {
    for command in [
        "check e.scm p.scm --trace out.wld",
        "run saves.scm",
        "show saves.scm",
        "lint p.scm --world saves.scm",
        "run p.scm --world fails.scm",
    ] {
        let call =
            among_inputs().file("out.wld", MINE).file("fails.scm", "(load \"saves\") (car 1)");
        let answer = call.run(&format!("{command} --json")).json();
        let last = answer["diagnostics"].as_array().unwrap().last().unwrap();
        assert_eq!(last["kept_as"], "out.ancien-1.wld", "{command}");
    }
    let call = among_inputs().file("out.wld", MINE).input("(load \"saves\") (car 1)");
    assert!(call.run("repl -q p.scm").err.lines().next().unwrap().contains("je l'ai gardé"));
}

#[test]
fn an_empty_file_needs_no_copy_and_a_binary_one_does() {
    assert_replaced(&among_inputs().file("out.scm", ""), "convert g.gvr out.scm", "out.scm");
    let call = among_inputs().file("out.svg", [0xff, 0]);
    call.run("convert w.wld out.svg").status(0);
    assert_eq!(files(&call)["out.ancien-1.svg"], [0xff, 0]);
}

#[test]
fn an_input_is_refused() {
    let call = among_inputs();
    call.run("convert w.wld saved.scm").status(0);
    call.run("convert g.gvr lib.scm").status(0);
    for command in [
        "run -q loads.scm --save lib.scm",
        "run -q p.scm --world lib.scm --save c/../lib.scm",
        "run -q p.scm --world loads.scm --save lib.scm",
        "run -q p.scm --world w.wld --save w.wld",
        "run -q saved.scm --save saved.scm",
        "convert saved.scm saved.scm",
        "convert loads.scm lib.scm",
        "check e.scm p.scm --trace p.scm",
        "check e.scm p.scm --trace e.scm",
        "check e.scm p.scm --trace lib.scm",
    ] {
        assert_refused(&call, command);
    }
}

#[test]
fn a_program_does_not_save_over_the_hand_written_world_that_it_read() {
    let call =
        among_inputs().file("p.scm", "(charger-monde \"w.wld\") (enregistrer-monde \"w.wld\")");
    let before = files(&call);
    let error = &call.run("run p.scm --json").status(1).json()["error"];
    let message = "Je ne veux pas remplacer le fichier « w.wld » : il m'a été donné à lire.";
    assert_eq!(json!([error["code"], error["message"]]), json!(["file-error", message]));
    assert_eq!(files(&call), before);
}

#[test]
fn a_saved_world_goes_on_from_run_to_run_until_it_is_edited() {
    for world in ["out.scm", "out.wld"] {
        let program = format!("(charger-monde {world:?}) (avancer) (enregistrer-monde {world:?})");
        let call = among_inputs().file("again.scm", program);
        let command = format!("run -q p.scm --world {world} --save {world}");
        call.run(&format!("convert w.wld {world}")).status(0);
        assert_replaced(&call, &command, world);
        assert_replaced(&call, "run -q again.scm", world);
        assert_eq!(call.run(&format!("show {world} --json")).json()["world"]["turtle"]["x"], 3);
        let edited = call.read(world).replace("3 1", "4 1");
        assert_refused(&call.file(world, edited), &command);
    }
}

#[test]
fn a_saved_world_may_be_run_as_a_program_and_saved_again() {
    let call = among_inputs().input("(avancer) (enregistrer-monde \"out.scm\")");
    call.run("convert w.wld out.scm").status(0);
    assert_replaced(&call, "repl -q out.scm", "out.scm");
}

#[test]
fn a_program_that_fails_at_once_leaves_the_world_of_its_last_run() {
    let call = among_inputs();
    call.run("run -q p.scm --save out.scm").status(0);
    let saved = call.read("out.scm");
    for slip in
        ["(avancer", "(avancer) (revenir) (avancr)", "(creer-monde 'feuille) (baiser-crayon)"]
    {
        std::fs::write(call.path("p.scm"), slip).unwrap();
        call.run("run -q p.scm --save out.scm").status(1);
        assert_eq!(call.read("out.scm"), saved);
    }
}

#[test]
fn the_prompt_keeps_the_world_of_an_earlier_session() {
    let twice = "(avancer) (enregistrer-monde \"out.scm\")\n".repeat(2);
    let call = among_inputs().input(twice);
    call.run("repl -q").status(0);
    assert!(!call.path("out.ancien-1.scm").exists());
    assert_kept(&call.input("(enregistrer-monde \"out.scm\")"), "repl -q", "out.scm");
}

#[test]
fn a_world_that_anyone_could_have_written_is_kept_and_goes_on() {
    let call = among_inputs().file("w.wld", "Robot 1 1 E 0\n");
    assert_kept(&call, "run -q p.scm --world w.wld --save w.wld", "w.wld");
}

#[test]
fn a_world_without_a_checksum_is_kept_since_an_edit_may_not_show() {
    for (command, file) in [
        ("run -q p.scm --save ferme.scm", "ferme.scm"),
        ("run -q saves.scm", "ferme.scm"),
        ("convert petite.wld ferme.scm", "ferme.scm"),
        ("run -q p.scm --save petite.wld", "petite.wld"),
        ("run -q p.scm --world ferme.scm --save ferme.scm", "ferme.scm"),
        ("run -q p.scm --world petite.wld --save petite.wld", "petite.wld"),
    ] {
        let call = among_files_of(FIRST)
            .file("p.scm", "(tourner-gauche)")
            .file("saves.scm", "(enregistrer-monde \"ferme.scm\")");
        assert_kept(&call, command, file);
    }
}

#[test]
fn a_world_in_any_format_may_be_saved_again() {
    for (format, program) in [(2, "(peindre rouge)"), (3, "(creer-monde 'feuille)")] {
        let call = among_inputs().file("first.scm", program).file("p.scm", "(tourner-gauche)");
        call.run("run -q first.scm --save out.scm").status(0);
        assert!(call.read("out.scm").starts_with(&format!("; monde Bambin, format {format}")));
        assert_replaced(&call, "run -q p.scm --world out.scm --save out.scm", "out.scm");
    }
}

#[test]
fn a_report_without_a_checksum_is_kept() {
    let call = among_files_of(FIRST);
    let before = call.read("notes/notes.csv");
    call.run("grade fleur.scm classe --out notes").status(0);
    assert_eq!(call.read("notes/notes.ancien-1.csv"), before);
}

#[test]
fn a_world_without_a_checksum_is_known_whatever_it_holds() {
    for game in bambin_worlds::GAMES {
        let call = among_inputs().file("game.scm", game.scene);
        let world = call.run("convert game.scm -").status(0).out;
        let call = call.file("out.scm", world).file("p.scm", "");
        call.run("run -q p.scm --world out.scm --save out.scm").status(0);
    }
}

#[test]
fn the_checksum_keeps_its_definition() {
    let call = among_inputs();
    call.run("convert g.gvr g.scm").status(0);
    assert_eq!(call.read("g.scm"), "(avancer)\n; bambin:038ec3ac15a2d816\n");
}

#[test]
fn a_world_too_large_to_read_back_is_not_written() {
    let program = "(define nom (string->symbol (make-string 60 #\\a)))
        (do ((i 0 (+ i 1))) ((= i 100000)) (poser-dans-le-monde (quotient i 400) (modulo i 400) nom))";
    let board = "(set! limite-x 400) (set! limite-y 400) (creer-monde)";
    let call = bambin().file("big.scm", format!("{board} {program}")).file("out.scm", MINE);
    let before = files(&call);
    for command in ["convert big.scm out.scm", "convert big.scm -", "run -q big.scm --save out.scm"]
    {
        let done = call.run(command).status(2);
        assert!(done.out.is_empty() && done.err.contains("8388608 octets"), "{}", done.err);
        assert_eq!(files(&call), before);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::{Command, Output};

    use super::*;

    /// Runs a command that may write no file longer than 1 KiB or so. `$0` is the program.
    fn with_little_room(call: &Call, script: &str) -> Output {
        Command::new("sh")
            .args([
                "-c",
                &format!("ulimit -c 0; ulimit -f 2; {script}"),
                env!("CARGO_BIN_EXE_bambin"),
            ])
            .current_dir(call.path(""))
            .output()
            .unwrap()
    }

    #[test]
    fn an_input_is_known_under_any_link() {
        let call = among_inputs().file("r/other", "");
        symlink("lib.scm", call.path("soft.svg")).unwrap();
        symlink(".", call.path("here")).unwrap();
        symlink("../c/a.scm", call.path("r/notes.csv")).unwrap();
        fs::hard_link(call.path("lib.scm"), call.path("hard.scm")).unwrap();
        fs::hard_link(call.path("c/a.scm"), call.path("c/index.html")).unwrap();
        for command in [
            "run -q loads.scm --svg soft.svg",
            "run -q loads.scm --save hard.scm",
            "run -q lib.scm --save here/here/lib.scm",
            "convert hard.scm lib.scm",
            "grade e.scm c --out r",
            GRADE,
        ] {
            assert_refused(&call, command);
        }
        let mut command = call.command("run - --save p.scm");
        let done = command.stdin(fs::File::open(call.path("p.scm")).unwrap()).output().unwrap();
        assert_eq!((done.status.code(), call.read("p.scm").as_str()), (Some(2), "(avancer)"));
    }

    #[test]
    fn a_full_disk_changes_no_report_and_leaves_no_copy() {
        let call = among_inputs();
        call.run(GRADE).status(0);
        let call = changed(call).file("c/notes.csv", MINE);
        let before = files(&call);
        let done = with_little_room(&call, &format!("trap '' XFSZ; exec \"$0\" {GRADE}"));
        let said = String::from_utf8(done.stderr).unwrap();
        assert_eq!(said, "  × Je ne peux pas écrire « c » : il n'y a plus de place.\n");
        assert_eq!(files(&call), before);
    }

    #[test]
    fn the_next_write_clears_what_a_killed_one_left() {
        let call = among_inputs().file("c/.bambin-config", MINE);
        call.run(GRADE).status(0);
        let before = files(&call);
        let killed = with_little_room(&call, "exec \"$0\" convert w.wld c/w.svg");
        assert_eq!(killed.status.code(), None);
        assert!(files(&call).len() > before.len());
        call.run(GRADE).status(0);
        assert_eq!(files(&call), before);
    }

    /// Nobody can create a file in `/proc`, not even root.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_folder_that_takes_no_file_is_found_before_any_work() {
        let exercise = r#"(exercice (format 1) (titre "T")
            (but "B" (begin (si (equal? (position) '(1 0)) (enregistrer-monde "graded.wld")) oui)))"#;
        let call = among_inputs().file("e.scm", exercise);
        call.run("grade e.scm c --out /proc").status(2);
        assert_eq!(call.run("run p.scm --save /proc/w.scm").status(2).out, "");
        assert!(!call.path("graded.wld").exists());
        call.run(GRADE).status(0);
        assert!(call.path("graded.wld").exists());
    }
}
