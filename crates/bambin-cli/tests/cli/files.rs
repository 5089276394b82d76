use std::fs;

use serde_json::json;

use crate::call::{bambin, program};

#[test]
fn a_missing_file_gets_its_neighbour_offered() {
    bambin().file("jeux/carre.scm.txt", "").run("run jeux/carre.scm").refuses(&[
        "× Je ne trouve pas le fichier « jeux/carre.scm ».",
        &format!("Conseil : C'est peut-être « jeux{}carre.scm.txt ».", std::path::MAIN_SEPARATOR),
    ]);
}

#[test]
fn a_missing_file_is_one_json_object_for_every_command() {
    for command in ["run", "show", "lint"] {
        let answer = bambin().run(&format!("{command} x.scm --json")).status(2).json();
        let problem = &answer["diagnostics"][0];
        assert_eq!(
            json!([answer["format"], problem["code"], problem["file"], problem["severity"]]),
            json!([1, "file-not-found", "x.scm", "error"])
        );
    }
}

#[test]
fn nothing_runs_when_a_later_file_or_a_destination_is_wrong() {
    let call = program("(ecrire 1)").file("d/x", "");
    call.run("run p.scm d").refuses(&["× Je ne peux pas lire « d » : c'est un dossier."]);
    call.run("run p.scm --svg e/f.svg")
        .refuses(&["× Je ne peux pas écrire « e/f.svg » : son dossier n'existe pas."]);
    call.run("run --svg autre.scm p.scm").refuses(&[
        "× « autre.scm » n'est pas un nom d'image.",
        "Conseil : Écris un nom en .svg après --svg, par exemple « trajet.svg ».",
    ]);
    call.run("run p.scm --save w.txt").refuses(&[
        "× Je ne sais pas écrire un monde dans « w.txt ».",
        "Conseil : Termine son nom par .wld, .scm ou .svg.",
    ]);
    call.run("run p.scm --save d/../p.scm").refuses(&[
        "× Écrire « d/../p.scm » effacerait un fichier qui m'est donné à lire.",
        "Conseil : Il faut choisir un autre nom.",
    ]);
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let call = bambin();
    fs::File::create(call.path("p.scm")).unwrap().set_len(64 << 20).unwrap();
    assert_eq!(call.run("run p.scm --json").status(2).json()["error"]["code"], "size-limit");
}

#[test]
fn a_world_that_the_format_cannot_hold_leaves_the_old_file() {
    let call = program("(load \"bambin-init.scm\")").file("old.wld", "Robot 1 1 N\n");
    let answer = call.run("run p.scm --save old.wld --json").status(2).json();
    assert_eq!(answer["error"]["code"], "would-lose");
    assert_eq!(call.read("old.wld"), "Robot 1 1 N\n");
}

#[test]
fn a_program_saves_and_loads_a_world() {
    let text = "(avancer) (enregistrer-monde \"w.scm\") (creer-monde) (charger-monde \"w.scm\")";
    program(&format!("{text} (ecrire (position))")).run("run p.scm -q").prints("(1 0)\n");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_named_pipe_is_refused_instead_of_waited_for() {
        let call = program("(load \"f.scm\")");
        assert!(Command::new("mkfifo").arg(call.path("f.scm")).status().unwrap().success());
        let cause = "ce n'est pas un fichier ordinaire.";
        call.run("run f.scm").refuses(&[&format!("× Je ne peux pas lire « f.scm » : {cause}")]);
        call.run("run p.scm --save f.scm")
            .refuses(&[&format!("× Je ne peux pas écrire « f.scm » : {cause}")]);
        assert_eq!(call.run("run p.scm --json").status(1).json()["error"]["code"], "file-error");
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        let call = program("").file("real.scm", "old");
        symlink("real.scm", call.path("link.scm")).unwrap();
        fs::set_permissions(call.path("real.scm"), fs::Permissions::from_mode(0o640)).unwrap();
        assert!(call.run("run p.scm --save link.scm").status(0).err.contains("real.ancien-1.scm"));
        assert!(
            call.path("link.scm").is_symlink() && call.read("real.scm").contains("creer-monde")
        );
        assert_eq!(
            fs::metadata(call.path("real.scm")).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_draft() {
        let call = program("").file("w.svg", "old");
        let mut command = call.command("convert p.scm w.svg");
        let small_files = || {
            // SAFETY: both calls may be made between fork and exec.
            unsafe {
                libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
                libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 99, rlim_max: 99 });
            }
            Ok(())
        };
        // SAFETY: see above.
        let output = unsafe { command.pre_exec(small_files) }.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said, "  × Je ne peux pas écrire « w.svg » : il n'y a plus de place.\n");
        assert_eq!(call.read("w.svg"), "old");
        assert_eq!(fs::read_dir(call.path("")).unwrap().count(), 2);
    }
}

#[test]
fn a_program_saves_worlds_only_below_its_folder_or_the_working_one() {
    let elsewhere = bambin();
    let target = elsewhere.path("w.scm");
    let text = format!("(enregistrer-monde {:?})", target.to_str().unwrap());
    let answer = program(&text).run("run p.scm --json").status(1).json();
    assert_eq!(answer["error"]["code"], "forbidden", "{answer}");
    assert!(!target.exists());

    let elsewhere = elsewhere.file("p.scm", text);
    let call = bambin();
    let status = call.command("run -q").arg(elsewhere.path("p.scm")).status().unwrap();
    assert!(status.success() && target.exists());
}

#[test]
fn an_answer_that_is_run_in_its_exercise_reaches_no_file() {
    let call = program(r#"(load "bambin-init.scm") (avancer) (load "secret.scm")"#);
    let call = call.file("secret.scm", "(ecrire 4321)");
    call.run("new cours/pas --from bambin:1").status(0);
    assert!(call.run("run -q p.scm").status(0).out.contains("4321"));
    let piped = call.read("cours/pas.scm");
    let call = call.input(piped);
    for exercise in ["bambin:1", "cours/pas.scm", "-"] {
        let answer = call.run(&format!("run p.scm --world {exercise} --json")).status(1).json();
        assert_eq!(answer["error"]["code"], "forbidden", "{answer}");
        assert!(answer["error"]["message"].as_str().unwrap().contains("secret.scm"), "{answer}");
    }
}
