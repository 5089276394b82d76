use serde_json::{Value, json};

use crate::call::{Call, bambin};
use crate::check::{EXERCISE, SOLUTION};

fn class() -> Call {
    bambin().file("e.scm", EXERCISE)
}

pub fn notes(call: &Call) -> Value {
    serde_json::from_str(&call.read("n/notes.json")).unwrap()
}

/// Each submission as its file, the trials that it passed and its error's code.
pub fn verdicts(call: &Call) -> Value {
    let verdict = |row: &Value| json!([row["file"], row["trials_passed"], row["error"]["code"]]);
    notes(call)["submissions"].as_array().unwrap().iter().map(verdict).collect()
}

#[test]
fn a_messy_folder_loses_no_file() {
    let utf16 = format!("\u{feff}(écrire 1)\r\n{SOLUTION}");
    let call = class()
        .file(
            "c/6e B/Zoé (1).SCM",
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        )
        .file("c/ancien.scm", [b"(\xe9crire 1)\r", SOLUTION.as_bytes()].concat())
        .file("c/dossier.scm/guido.gvr", "do 5:\n  move\n")
        .file("c/._vrai.scm", SOLUTION)
        .file("c/vide.scm", "")
        .file("c/image.scm", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        .file("c/gros.scm", "(make-vector 10000000000 0)")
        .file("c/long.scm", " ".repeat(300_000))
        .file("c/._ancien.scm", b"\0\x05\x16\x07\0\x02\0\0Mac OS X")
        .file("c/__MACOSX/._vide.scm", "x")
        .file("c/.DS_Store", "x")
        .file("c/vide.scm~", "x")
        .file("c/lea.scm.txt", SOLUTION)
        .file("c/tom.odt", "x");
    call.run("grade e.scm c --out n").prints(
        "9 programmes, dont 4 réussis.\n1 fichier a été laissé de côté : le rapport dit pourquoi.\n\
         Le rapport : n/index.html\n"
            .replace('/', std::path::MAIN_SEPARATOR_STR)
            .as_str(),
    );
    let wanted = json!([
        ["._vrai.scm", 3, null],
        ["6e B/Zoé (1).SCM", 3, null],
        ["ancien.scm", 3, null],
        ["dossier.scm/guido.gvr", 1, null],
        ["gros.scm", 0, "memory-limit"],
        ["image.scm", 0, "encoding"],
        ["lea.scm.txt", 3, null],
        ["long.scm", 0, "size-limit"],
        ["vide.scm", 0, null],
    ]);
    assert_eq!(verdicts(&call), wanted);
    let ignored = [
        (".DS_Store", "litter"),
        ("._ancien.scm", "litter"),
        ("__MACOSX", "litter"),
        ("tom.odt", "extension"),
        ("vide.scm~", "litter"),
    ];
    assert_eq!(
        notes(&call)["ignored"],
        json!(ignored.map(|(file, reason)| json!({"file": file, "reason": reason})))
    );
    assert!(call.read("n/notes.csv").contains("\r\ntom.odt;laissé de côté;"));
    assert!(ignored.iter().all(|(file, _)| call.read("n/index.html").contains(file)));
}

#[test]
fn reports_depend_neither_on_the_workers_nor_on_the_last_report() {
    let call = (0..7).fold(class(), |call, steps| {
        call.file(&format!("{steps}.scm"), format!("(repeter {steps} (avancer))"))
    });
    let reports = |jobs| {
        call.run(&format!("grade e.scm . --out n --jobs {jobs}")).status(0);
        ["n/notes.json", "n/notes.csv", "n/index.html"].map(|name| call.read(name))
    };
    assert_eq!(reports(1), reports(3));
    assert_eq!(notes(&call)["ignored"], json!([{"file": "e.scm", "reason": "exercise"}]));
}

#[test]
fn what_comes_from_pupils_stays_text() {
    let call = class().file(
        "c/=1+1;@a,-b&.scm",
        "(ecrire \"</pre><img src=x>\") ; <script>\n(error \"=cmd<b>\")",
    );
    call.run("grade e.scm c --out n").status(0);
    let table = call.read("n/notes.csv");
    assert!(table.starts_with("\u{feff}Fichier;Résultat;Mondes réussis;Mondes;Premier problème;Ligne\r\n\"'=1+1;'@a,'-b&.scm\";arrêté par une erreur;0;3;"), "{table}");
    let page = call.read("n/index.html");
    assert!(
        ["<script", "<img src=x", "cmd<b>", "b&.scm"].iter().all(|markup| !page.contains(markup))
    );
    assert!(page.contains("&lt;script&gt;") && page.contains("<pre>&lt;/pre&gt;&lt;img src=x&gt;"));
    assert!(page.contains("<mark>(error ") && page.contains("data:image/svg+xml,%3Csvg"));
}

#[test]
fn a_goal_that_breaks_leaves_the_pupil_ungraded() {
    let exercise = EXERCISE.replace("(pas (peut-avancer?))", "(= 1 (/ 4 (- 1 (car (position)))))");
    let call = bambin().file("e.scm", exercise).file("c/a.scm", "(avancer)").file("c/b.scm", "");
    assert!(
        call.run("grade e.scm c --out n")
            .status(0)
            .out
            .contains("1 programme n'a pas pu être noté")
    );
    let rows = &notes(&call)["submissions"];
    assert_eq!(
        json!([rows[0]["graded"], rows[0]["error"]["file"], rows[1]["graded"]]),
        json!([false, "e.scm", true])
    );
    assert!(call.read("n/notes.csv").contains("a.scm;non noté;;3;Erreur dans l'exercice"));
}

#[test]
fn nothing_is_written_for_a_call_that_cannot_work() {
    let call =
        class().file("c/a.scm", SOLUTION).file("f.scm", EXERCISE.replace("hasard 6", "hasard 0"));
    for arguments in
        ["f.scm c --out n", "e.scm absent --out n", "e.scm c/a.scm --out n", "e.scm c --out e.scm"]
    {
        call.run(&format!("grade {arguments}")).status(2);
        assert!(!call.path("n").exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn links_pipes_and_old_names_are_reported() {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let call = class().file("secret.scm", "; secret").file("c/a.scm", SOLUTION);
    for (target, link) in [
        ("../secret.scm", "c/dehors.scm"),
        ("a.scm", "c/dedans.scm"),
        ("..", "c/boucle"),
        ("x", "c/.#a.scm"),
    ] {
        symlink(target, call.path(link)).unwrap();
    }
    assert!(
        std::process::Command::new("mkfifo")
            .arg(call.path("c/tube.scm"))
            .status()
            .unwrap()
            .success()
    );
    std::fs::write(call.path("c").join(std::ffi::OsStr::from_bytes(b"l\xe9a.scm")), SOLUTION)
        .unwrap();
    call.run("grade e.scm c --out n").status(0);
    let wanted = json!([
        ["a.scm", 3, null],
        ["dedans.scm", 3, null],
        ["léa.scm", 3, null],
        ["tube.scm", 0, "file-error"]
    ]);
    assert_eq!(verdicts(&call), wanted);
    assert_eq!(
        notes(&call)["ignored"],
        json!([{"file": ".#a.scm", "reason": "litter"}, {"file": "boucle", "reason": "link"}, {"file": "dehors.scm", "reason": "link"}])
    );
    assert!(!call.read("n/index.html").contains("secret"));
}
