use std::io::Write;

use bambin::Language;
use bambin_classroom::{Archive, Collector, Copies};
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};

use crate::course::{STEP, course};

type File<'a> = (&'a str, &'a [u8]);

const PROGRAM: &[u8] = b"(avancer)";

pub fn zipped(files: &[File<'_>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, contents) in files {
        let file = archive.new_file(rawzip::path::EntryPath::verbatim(name.as_bytes()));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::none()));
        writer.write_all(contents).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

/// With the unpacked size that the list gives for its last file.
fn announcing(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let record = archive.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    archive[record + 24..][..4].copy_from_slice(&size.to_le_bytes());
    archive
}

fn collected(archive: &[u8]) -> Copies {
    let course = course(&[("1-été.scm", STEP), ("2-pas.scm", STEP)]).unwrap();
    let mut collector = Collector::new(&course);
    collector.add_archive(&Archive::open("copies.zip", archive).unwrap());
    collector.finish()
}

/// The pupil and the program of each attempt, then the pupil, name and reason of each other file.
fn sorted(archive: &[u8]) -> Value {
    let copies = collected(archive);
    let attempts = copies.attempts.iter().map(|attempt| {
        json!([copies.pupils[attempt.pupil], attempt.program.as_ref().ok().map(|it| it.name())])
    });
    let others = copies.set_aside.iter().map(|file| {
        json!([file.pupil.map(|pupil| &copies.pupils[pupil]), file.name, file.reason.code()])
    });
    attempts.chain(others).collect()
}

fn hand_in(pupil: &str, course: &str, id: &str) -> Vec<u8> {
    json!({"format": 1, "pupil": pupil, "course": course, "programs": {id: "1"}}).to_string().into()
}

#[test]
fn a_file_is_moodles_pupils_or_its_signers_or_its_folders() {
    let archive = zipped(&[
        ("Ana_1_assignsubmission_file_2-pas.scm", PROGRAM),
        ("Bob_2_assignsubmission_file/x.bambin", &hand_in("Ana", "sixieme", "2-pas")),
        ("poste 3/x.bambin", &hand_in("Cléo", "", "2-pas")),
        ("Dan/lundi/2-pas.scm", PROGRAM),
        ("Eve.zip", &zipped(&[("travail/2-pas.scm", PROGRAM)])),
        ("2-pas.scm", PROGRAM),
    ]);
    let mut wanted =
        Vec::from(["Ana", "Bob", "Cléo", "Dan", "Eve"].map(|it| json!([it, "2-pas.scm"])));
    wanted.push(json!([null, "2-pas.scm", "no-pupil"]));
    assert_eq!(sorted(&archive), json!(wanted));
}

#[test]
fn a_folder_round_the_class_is_no_pupil() {
    let pupils = |paths: [&str; 2]| collected(&zipped(&paths.map(|it| (it, PROGRAM)))).pupils;
    assert_eq!(pupils(["6B/mardi/Ana/2-pas.scm", "6B/mardi/Anis/notes.odt"]), ["Ana", "Anis"]);
    assert_eq!(pupils(["Ana/2-pas.scm", "Ana/brouillon/2-pas.scm"]), ["Ana"]);
    assert_eq!(pupils(["Ana/cours/1-ete.scm", "Ana/cours/2-pas.scm"]), ["Ana"]);
}

#[test]
fn a_program_goes_by_its_name_and_nothing_is_guessed() {
    for (name, program) in [
        ("1-ETE.SCM", Some("1-été.scm")),
        ("1-e\u{301}te\u{301} (2).txt", Some("1-été.scm")),
        ("2-pas(1) (3).gvr", Some("2-pas.gvr")),
        ("2-pas.scm (2).txt", Some("2-pas.scm")),
        ("2-pas.gvr.txt", Some("2-pas.gvr")),
        ("2-pas - Copie (2).scm", Some("2-pas.scm")),
        ("2-pas - Copy - Copy.scm", Some("2-pas.scm")),
        ("2-pas copie 3.gvr", Some("2-pas.gvr")),
        ("2-pas (3rd copy).scm", Some("2-pas.scm")),
        ("Copie de 2-pas.scm", Some("2-pas.scm")),
        ("2-pas.scm - Copie.txt", Some("2-pas.scm")),
        ("2-pas.scm.scm", Some("2-pas.scm")),
        ("2-pas de Bob.scm", None),
        ("pas.scm", None),
        ("2-pas.solution.scm", None),
        ("2-pas.odt", None),
        ("2-pas", None),
    ] {
        let wanted = program.map_or(json!(["A", name, "name"]), |it| json!(["A", it]));
        assert_eq!(sorted(&zipped(&[(&format!("A/{name}"), PROGRAM)])), json!([wanted]));
    }
}

#[test]
fn names_from_windows_and_macos_keep_their_accents() {
    let files = [("#l%ve &\\2-pas.scm", PROGRAM), ("E\u{301}le\u{300}ve À/1-ete.scm", PROGRAM)];
    let mut archive = zipped(&files);
    while let Some(at) = archive.windows(7).position(|name| name == b"#l%ve &") {
        archive[at..][..7].copy_from_slice(b"\x90l\x8ave \xb7");
    }
    let copies = collected(&archive);
    assert_eq!((copies.pupils, copies.attempts.len()), (vec!["Élève À".to_owned()], 2));
}

#[test]
fn a_bad_file_costs_only_itself() {
    let good = zipped(&[("2-pas.scm", PROGRAM)]);
    let archive = zipped(&[
        ("../A/2-pas.scm", PROGRAM),
        ("A/2-pas.scm", PROGRAM),
        ("A/2-pas.scm", b"\0"),
        ("A/2-pas.txt", STEP.as_bytes()),
        ("A/autre.bambin", &hand_in("A", "cinquième", "5-saut")),
        ("A/coupe.zip", &good[..40]),
        ("A/double.zip", &zipped(&[("fond.zip", &good)])),
        ("A/futur.bambin", br#"{"format": 3}"#),
        ("A/inconnu.bambin", &hand_in("A", "sixieme", "3-saut")),
        ("A/lourd.zip", &announcing(good.clone(), 65 << 20)),
        ("A/menteur.zip", &announcing(good.clone(), 2)),
        ("__MACOSX/A/._2-pas.scm", b"\0"),
    ]);
    let wanted = json!([
        ["A", null],
        ["A", "2-pas.scm"],
        ["A", null],
        [null, "../A/2-pas.scm", "path"],
        ["A", "2-pas.scm", "encoding"],
        ["A", "2-pas.txt", "exercise"],
        ["A", "autre.bambin", "hand-in"],
        ["A", "coupe.zip", "archive"],
        ["A", "double.zip/fond.zip", "nested"],
        ["A", "futur.bambin", "newer-format"],
        ["A", "inconnu.bambin", "hand-in"],
        ["A", "lourd.zip", "size-limit"],
        ["A", "menteur.zip/2-pas.scm", "unreadable"],
        [null, "__MACOSX/A/._2-pas.scm", "litter"],
    ]);
    assert_eq!(sorted(&archive), wanted);
}

#[test]
fn an_archive_that_is_cut_or_too_large_is_refused_unread() {
    let archive =
        zipped(&[("A/a.zip", &zipped(&[("2-pas.scm", PROGRAM)])), ("B/2-pas.scm", PROGRAM)]);
    let code = |bytes: &[u8]| Archive::open("a.zip", bytes).err().map(|error| error.code());
    for length in 0..archive.len() {
        assert_eq!(code(&archive[..length]), Some("archive"), "{length}");
    }
    assert_eq!(code(&announcing(archive, 257 << 20)), Some("size-limit"));
}

#[test]
fn namesakes_are_told_to_the_teacher() {
    let copies = collected(&zipped(&[
        ("Ana_1_assignsubmission_file/2-pas.scm", PROGRAM),
        ("Ana_2_assignsubmission_file/2-pas.scm", PROGRAM),
        ("Bob.bambin", &hand_in("Bob", "", "2-pas")),
        ("Bob (2).bambin", &hand_in(" Bob", "", "1-été")),
    ]));
    assert_eq!(copies.pupils, ["Ana (1)", "Ana (2)", "Bob"]);
    let notices = Vec::from_iter(copies.notices.iter().map(|it| it.text(Language::English)));
    assert!(
        notices[1].contains("2 pupils are called “Ana”") && notices[0].contains("Bob (2).bambin")
    );
}

/// The rows and the keys of the notices. `PATH=NAME#ID` is a hand-in, and any other file a program.
fn rows(files: &[&str]) -> (Vec<String>, Vec<&'static str>) {
    let contents = Vec::from_iter(files.iter().map(|file| match file.split_once('=') {
        Some((path, signature)) => {
            let (pupil, id) = signature.split_once('#').unwrap_or((signature, ""));
            let work =
                json!({"format": 2, "pupil": pupil, "pupil_id": id, "programs": {"2-pas": "1"}});
            (path.replace('@', "_assignsubmission_file"), work.to_string().into())
        }
        None => (file.replace('@', "_assignsubmission_file"), PROGRAM.to_vec()),
    }));
    let copies =
        collected(&zipped(&Vec::from_iter(contents.iter().map(|(path, it)| (&**path, &**it)))));
    (copies.pupils, copies.notices.iter().map(|notice| &notice.key["copies-".len()..]).collect())
}

#[test]
fn where_the_files_leave_a_doubt_the_rows_stay_apart_and_a_notice_says_why() {
    let cases: &[(&[&str], &[&str], &[&str])] = &[
        (
            &[
                "6A/Ana/2-pas.scm",
                "6A/Bob/2-pas.scm",
                "6B/Zoé/2-pas.scm",
                "6B/2-pas.scm",
                "aide/a.pdf",
            ],
            &["Ana", "Bob", "Zoé"],
            &[],
        ),
        (
            &["Ana/lundi/2-pas.scm", "Ana/Chapitre 2/1-été.scm", "Bob/v2/x/2-pas.scm"],
            &["Ana", "Bob"],
            &["inner-folder"],
        ),
        (&["Ana/Ana Roy/2-pas.scm", "Bob/2-pas.scm"], &["Ana", "Bob"], &[]),
        (&["Ana/2-pas.scm", "En retard/Bob/2-pas.scm"], &["Ana", "Bob"], &[]),
        (
            &["Bob/2-pas.scm", "En retard/Bob/2-pas.scm"],
            &["Bob", "Bob (En retard)"],
            &["same-name"],
        ),
        (&["6A/Ana/2-pas.scm", "6e B/Bob/2-pas.scm", "aide/a.pdf"], &["Ana", "Bob"], &[]),
        (
            &["6A/Ana/2-pas.scm", "6A/Bob/a.docx", "6B/Max/pas.scm", "6B/Zoé/2-pas.scm"],
            &["Ana", "Bob", "Max", "Zoé"],
            &[],
        ),
        (
            &[
                "Bob/maison/2-pas.scm",
                "Bob/collège/1-été.scm",
                "Zoé/maison/2-pas.scm",
                "a.bambin=Ana",
            ],
            &["Ana", "Bob", "Zoé"],
            &[],
        ),
        (
            &["Bob/x/2-pas.scm", "Bob/y/1-été.scm", "Zoé/x/2-pas.scm", "a.bambin=Ana"],
            &["Ana", "x", "y", "Zoé"],
            &["several-pupils", "inner-folder"],
        ),
        (
            &["Ana_1@/a.bambin=Bob", "Bob Roy_2@/2-pas.scm"],
            &["Ana", "Bob Roy"],
            &["classmates-work"],
        ),
        (
            &["Ana_1@/a.bambin=Bob", "Ana_1@/1-été.scm", "Bob_2@/2-pas.scm"],
            &["Ana", "Bob", "Bob (Ana)"],
            &["classmates-work"],
        ),
        (&["Ana_1@/a.bambin=Nana", "Bob_2@/2-pas.scm"], &["Ana", "Bob"], &[]),
        (
            &["Ana/x/2-pas.scm", "Ana/y/1-été.scm", "Bob/2-pas.scm"],
            &["Bob", "x", "y"],
            &["several-pupils"],
        ),
        (
            &["Ana/2-pas.scm", "Ana/Bob/2-pas.scm", "Zoé/2-pas.scm"],
            &["Ana", "Zoé"],
            &["inner-folder"],
        ),
        (&["Ana/2-pas.scm", "Ana/b.bambin=Bob"], &["Ana", "Bob"], &["other-signature"]),
        (
            &["ROY Ana/2-pas.scm", "ROY Ana/a.bambin=ana", "Bob/2-pas.scm", "b.bambin=BOB#7"],
            &["Bob", "ROY Ana"],
            &["beside-folder"],
        ),
        (&["Ana A/a.bambin=Ana", "Ana B/a.bambin=Ana"], &["Ana A", "Ana B"], &["same-name"]),
        (&["6A/a.bambin=Ana", "6B/a.bambin=Ana"], &["Ana (6A)", "Ana (6B)"], &["same-name"]),
        (&["a.bambin=Zoe", "b.bambin=Zoé", "c.bambin=ZOE"], &["Zoé"], &["signed-twice"]),
        (
            &["a.bambin=Ana#1", "b.bambin=Ana#2"],
            &["Ana (a.bambin)", "Ana (b.bambin)"],
            &["same-name"],
        ),
        (&["a.bambin=Ana#1", "tard/b.bambin=Ana Roy#1"], &["Ana Roy"], &["renamed"]),
        (&["Ana_1@/a.bambin=Ana#1", "Bob_2@/a.bambin=Bob#1"], &["Ana", "Bob"], &["same-id"]),
        (
            &["G1_1@/a.bambin=Ana", "G1_1@/Bob/2-pas.scm", "G2_2@/z.bambin=Zoé"],
            &["Ana", "Bob", "Zoé (G2)"],
            &["several-pupils"],
        ),
    ];
    for (files, names, notices) in cases {
        assert_eq!(json!(rows(files)), json!([names, notices]), "{files:?}");
    }
}

#[test]
fn work_for_another_title_counts_with_a_notice() {
    let copies = collected(&zipped(&[("a.bambin", &hand_in("Ana", "Son ancien titre", "2-pas"))]));
    assert_eq!((copies.attempts.len(), copies.notices[0].key), (1, "copies-other-course"));
}

#[test]
fn only_the_last_twenty_versions_of_a_program_are_marked() {
    let files = Vec::from_iter((1..=30).map(|it| (format!("A/2-pas ({it}).scm"), it.to_string())));
    let copies = collected(&zipped(&Vec::from_iter(
        files.iter().map(|(name, it)| (&**name, it.as_bytes())),
    )));
    assert_eq!((copies.attempts.len(), &*copies.attempts[0].file), (20, "A/2-pas (30).scm"));
    assert!(copies.set_aside.len() == 10 && copies.set_aside[0].reason.code() == "too-many");
}

#[test]
fn a_unicode_path_counts_only_for_the_name_that_it_was_made_from() {
    for (made_from, pupil) in [("_ukasz/2-pas.scm", "Łukasz"), ("autre", "_ukasz")] {
        let checksum = rawzip::crc32(made_from.as_bytes()).to_le_bytes();
        let field = [&[1], &checksum[..], "Łukasz/2-pas.scm".as_bytes()].concat();
        let mut archive = ZipArchiveWriter::new(Vec::new());
        let id = rawzip::extra_fields::ExtraFieldId::INFO_ZIP_UNICODE_PATH;
        let file = archive.new_file("_ukasz/2-pas.scm").extra_field(id, &field, Default::default());
        let (mut entry, config) = file.unwrap().start().unwrap();
        let (_, descriptor) = config.wrap(&mut entry).finish().unwrap();
        entry.finish(descriptor).unwrap();
        assert_eq!(collected(&archive.finish().unwrap()).pupils, [pupil]);
    }
}
