//! `grade` and `sheet` on a course. What the marks mean is tested in `bambin-classroom`.

use std::collections::BTreeMap;
use std::io::Write;

use serde_json::{Value, json};

use crate::call::{Call, bambin};
use crate::check::{EXERCISE, SOLUTION};

fn class() -> Call {
    let plan = r#"(cours (format 1) (chapitre "Un" "e.scm" "bambin:16"))"#;
    let work =
        json!({"format": 1, "pupil": "Zoé", "course": "c", "programs": {"16-la-maree": SOLUTION}});
    bambin()
        .file("c/cours.scm", plan)
        .file("c/e.scm", EXERCISE)
        .file("c/e.solution.scm", SOLUTION)
        .file("Ana/e.scm", SOLUTION)
        .file("Ana/16-la-maree.txt", SOLUTION)
        .file("Bob/e.scm", "(repeter 5 (avancer))")
        .file("z.bambin", work.to_string())
}

fn marks(call: &Call) -> Value {
    let class: Value = serde_json::from_str(&call.read("n/classe.json")).unwrap();
    class["pupils"].as_array().unwrap().iter().map(|it| json!([it["name"], it["mark"]])).collect()
}

/// Every file below the folder `n`.
fn reports(call: &Call) -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(call.path("n")).into_iter().map(Result::unwrap);
    let file = |entry: walkdir::DirEntry| {
        Some((entry.file_name().to_str()?.to_owned(), std::fs::read_to_string(entry.path()).ok()?))
    };
    files.filter_map(file).collect()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, text) in files {
        let (mut entry, config) =
            archive.new_file(rawzip::path::EntryPath::verbatim(name.as_bytes())).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn reports_depend_neither_on_the_workers_nor_on_what_lies_among_the_copies() {
    let call = class();
    let graded = |jobs| {
        assert_eq!(call.run(&format!("grade c . --out n --jobs {jobs}")).status(0).err, "");
        reports(&call)
    };
    assert_eq!(graded(1), graded(3));
    assert_eq!(marks(&call), json!([["Ana", 20.0], ["Bob", 3.33], ["Zoé", 10.0]]));
}

#[test]
fn a_new_run_replaces_every_report_but_what_the_teacher_has_edited() {
    let call = class();
    call.run("grade c . --out n").status(0);
    let annotated = call.read("n/eleves/Bob.html").replace("Ta note", "Courage");
    let call = call.file("n/eleves/Bob.html", annotated).file("n/classe.csv", "mes notes");
    call.run("grade c z.bambin --out n").status(0);
    let left =
        ["Bob.html", "Zoé.html", "classe.ancien-1.csv", "classe.csv", "classe.json", "index.html"];
    assert_eq!(Vec::from_iter(reports(&call).into_keys()), left);
}

#[test]
fn one_page_that_cannot_be_written_leaves_the_old_reports() {
    let call = class();
    call.run("grade c z.bambin --out n").status(0);
    let before = reports(&call);
    std::fs::create_dir(call.path("n/eleves/Bob.html")).unwrap();
    call.run("grade c . --out n").status(2);
    assert_eq!(reports(&call), before);
}

#[test]
fn an_archive_serves_a_course_or_one_exercise() {
    let archive =
        zipped(&[("Léa_7_assignsubmission_file/e.scm", SOLUTION), ("../e.scm", SOLUTION)]);
    let call = class().file("m.zip", &archive).file("cut.zip", &archive[..99]);
    assert!(call.run("grade c cut.zip --out n").status(2).err.contains("cut.zip"));
    assert!(!call.path("n").exists());
    assert!(call.run("grade c m.zip --out n").status(0).out.contains("1 fichier a été laissé"));
    assert_eq!(marks(&call), json!([["Léa", 10.0]]));
    call.run("grade c/e.scm m.zip --out n").status(0);
    assert_eq!(
        crate::grade::verdicts(&call),
        json!([["Léa_7_assignsubmission_file/e.scm", 3, null]])
    );
}

#[cfg(unix)]
#[test]
fn a_link_never_brings_a_solution_to_a_pupil() {
    let call = class().file("c/e.solution.scm", format!("{SOLUTION} ; secret"));
    std::os::unix::fs::symlink("../c/e.solution.scm", call.path("Bob/e (2).scm")).unwrap();
    assert!(call.run("grade c . --out n").status(0).out.contains("laissé de côté"));
    assert!(reports(&call).values().all(|text| !text.contains("secret")));
}

#[cfg(unix)]
#[test]
fn a_report_that_is_a_link_to_an_input_is_refused() {
    for (report, input) in [
        ("classe.csv", "Bob/e.scm"),
        ("index.html", "c/e.solution.scm"),
        ("eleves/Ana.html", "../z.bambin"),
    ] {
        let call = class().file("n/eleves/note.txt", "");
        std::os::unix::fs::symlink(format!("../{input}"), call.path("n").join(report)).unwrap();
        let before = call.read(&format!("n/{report}"));
        assert!(call.run("grade c . --out n").status(2).err.contains(report));
        assert_eq!(call.read(&format!("n/{report}")), before);
    }
}

#[test]
fn a_report_that_another_program_holds_is_named() {
    let call = class().file("n/classe.csv", "ouvert");
    let held = std::fs::File::open(call.path("n/classe.csv")).unwrap();
    fs4::FileExt::lock(&held).unwrap();
    let told = call.run("grade c . --out n").status(2).err;
    assert!(told.contains("classe.csv") && told.contains("fermer"), "{told}");
}

#[test]
fn an_english_table_is_split_by_commas() {
    let call = class();
    call.run("grade c z.bambin --out n --lang en").status(0);
    assert!(call.read("n/classe.csv").ends_with("\r\n\"Zoé\",\"\",1,10\r\n"));
}

#[test]
fn sheets_go_in_a_web_page() {
    let call = class();
    for (course, pages) in [("c", 2), ("c/e.scm", 1), ("bambin:16", 1)] {
        assert_eq!(call.run(&format!("sheet {course} --out f.html")).status(0).err, "");
        assert_eq!(call.read("f.html").matches("<section").count(), pages);
    }
    assert!(call.run("sheet c --out f.pdf").status(2).err.contains("f.html"));
}
