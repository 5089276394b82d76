//! What a program can reach of the disk.

use std::fs;

use bambin::{Folder, Interpreter};

#[test]
fn by_default_there_is_only_our_init_script() {
    let mut bambin = Interpreter::new();
    for program in [
        r#"(load "Cargo.toml")"#,
        r#"(charger-monde "Cargo.toml")"#,
        r#"(enregistrer-monde "a.scm")"#,
    ] {
        assert_eq!(bambin.run(program).unwrap_err().code(), "forbidden");
    }
    bambin.run(r#"(load "bambin-init.scm")"#).unwrap();
    assert_eq!(bambin.world().count("pomme"), 1);
}

#[test]
fn saving_a_world_never_erases_a_program() {
    let files = std::collections::BTreeMap::from([("p.scm".to_owned(), "(avancer)")]);
    let error = Interpreter::builder().files(files).build().run(r#"(enregistrer-monde "p.scm")"#);
    assert!(error.unwrap_err().message().contains("contient un programme"));
}

#[test]
fn analysis_follows_what_is_loaded() {
    let files =
        std::collections::BTreeMap::from([("a.scm".to_owned(), "(apprendre bond (avancer))")]);
    let bambin = Interpreter::builder().files(files).build();
    let faults = |program: &str| -> Vec<_> {
        bambin
            .analyse(program)
            .diagnostics
            .iter()
            .map(|fault| (fault.code(), fault.is_warning()))
            .collect()
    };
    assert_eq!(faults(r#"(load "a") (bond) (saut)"#), [("unknown-word", false)]);
    assert_eq!(
        faults(r#"(load "b.scm") (saut)"#),
        [("file-not-found", false), ("unknown-word", true)]
    );
}

#[test]
fn analysis_only_warns_of_a_word_that_unread_code_may_have_redefined() {
    let tools = "(define-module (tools) #:export (position)) (define (position a b) a)";
    let files = std::collections::BTreeMap::from([("tools.scm".to_owned(), tools)]);
    for (opening, is_redefined) in [
        ("(use-modules (tools))", true),
        (r#"(load (string-append "tools" ".scm"))"#, true),
        ("(use-modules (ice-9 format))", false),
        (r#"(si non (charger-monde "ville.wld"))"#, false),
    ] {
        let mut bambin = Interpreter::builder().files(files.clone()).build();
        let program = format!("{opening} (ecrire (position 1 2))");
        let fault = bambin.analyse(program.as_str()).diagnostics.remove(0);
        assert_eq!((fault.code(), fault.is_warning()), ("wrong-count", is_redefined), "{opening}");
        assert_eq!(bambin.run(program.as_str()).is_ok(), is_redefined, "{opening}");
    }
}

#[test]
fn a_folder_gives_its_files_and_no_others() {
    let root = tempfile::tempdir().unwrap();
    let open = root.path().join("ouvert");
    fs::create_dir_all(open.join("mondes")).unwrap();
    fs::write(root.path().join("secret.scm"), "(avancer)").unwrap();
    fs::write(open.join("mondes/ville.wld"), "Robot 3 2 N 1").unwrap();
    fs::write(
        open.join("mondes/a.scm"),
        r#"(charger-monde "../mondes/ville.wld") (define mien 1)"#,
    )
    .unwrap();
    let mut bambin = Interpreter::builder().files(Folder::new(&open)).build();

    assert_eq!(
        bambin
            .eval::<Vec<i32>>(r#"(charger-monde "mondes/a.scm") (poser sonnette) (position)"#)
            .unwrap(),
        [3, 2]
    );
    assert_eq!(bambin.run("mien").unwrap_err().code(), "unknown-word");

    let mut outside =
        vec!["../secret.scm".into(), "../absent.scm".into(), root.path().join("secret.scm")];
    #[cfg(unix)]
    outside.extend(
        std::os::unix::fs::symlink("../secret.scm", open.join("lien.scm"))
            .map(|()| "lien.scm".into()),
    );
    for path in outside {
        let error = bambin.call::<()>("load", &[path.to_str().unwrap().into()]).unwrap_err();
        assert_eq!(error.code(), "forbidden", "{path:?}");
    }
    assert_eq!(bambin.run(r#"(enregistrer-monde "b.scm")"#).unwrap_err().code(), "forbidden");
}
