//! The SCORM package, and the text that a platform keeps.

use bambin_classroom::scorm::{KeptWork, SuspendData, Unreadable, package};
use bambin_classroom::{Archive, Course, CourseFolder, Lesson, built_in_solution};
use proptest::prelude::*;

const PAGE: &str = r#"default-src 'none'; "packed-platform"
<script type="text/plain" id="packed-course">null</script>
<script type="text/plain" id="packed-module">AAAA</script>
"#;

fn folder(title: &str) -> CourseFolder {
    let plan = r#"(cours (format 1) (chapitre "Un" "bambin:1")) ; </script> é 🐢"#;
    CourseFolder { title: title.into(), files: [("cours.scm".into(), plan.into())].into() }
}

fn packed(page: &str, title: &str, name: &str) -> String {
    let bytes = package("p.html", page.as_bytes(), &folder(title)).unwrap();
    let archive = Archive::open("p.zip", &bytes).unwrap();
    let file = archive.files().find(|file| file.path == name).unwrap();
    String::from_utf8(file.read(1 << 20).unwrap()).unwrap()
}

/// The built-in course, all solved.
fn solved() -> SuspendData {
    let work = |lesson: &Lesson| KeptWork {
        lesson: lesson.id().to_owned(),
        version: 12,
        score: 1.0,
        program: built_in_solution(lesson.id()).map(|it| it.text().to_owned()),
        ..KeptWork::default()
    };
    SuspendData { works: Course::built_in().lessons().map(work).collect(), ..Default::default() }
}

/// Twice as long as the least room or more: each program is the text of its exercise.
fn bulky() -> SuspendData {
    let mut data = solved();
    for (work, lesson) in data.works.iter_mut().zip(Course::built_in().lessons()).take(30) {
        work.program = Some(lesson.source().text().to_owned());
    }
    assert!(data.to_text().len() > 8192);
    data
}

#[test]
fn a_title_is_text_in_the_manifest() {
    let manifest = packed(PAGE, "a</title> &#60; 'b'\u{1}\u{ffff}", "imsmanifest.xml");
    assert!(manifest.contains("<title>a&lt;/title&gt; &amp;#60; 'b'��</title>"), "{manifest}");
    let manifest = packed(PAGE, &"é".repeat(300), "imsmanifest.xml");
    assert!(manifest.contains(&format!("<title>{}…</title>", "é".repeat(199))), "{manifest}");
}

#[test]
fn the_page_holds_the_course_as_inert_text() {
    let page = packed(PAGE, "T", "bambin.html");
    let (_, block) = page.split_once(r#"id="packed-course">"#).unwrap();
    let (json, _) = block.split_once("</script>").unwrap();
    assert!(page.is_ascii());
    assert_eq!(serde_json::from_str::<CourseFolder>(json).unwrap(), folder("T"));
}

#[test]
fn a_page_that_is_cut_or_too_old_is_refused() {
    for page in ["", &PAGE[..PAGE.len() - 12], &PAGE.replace("packed-platform", "")] {
        let error = package("p.html", page.as_bytes(), &folder("T")).unwrap_err();
        assert!(error.message().contains("p.html"), "{page}");
    }
}

/// Platforms hold such texts, so this one must always read.
#[test]
fn format_1_reads() {
    let work = |lesson: &str, score, program: Option<&str>, is_left_out| KeptWork {
        lesson: lesson.into(),
        version: 2,
        hints: 1,
        score,
        program: program.map(Into::into),
        is_left_out,
    };
    let works = vec![work("un", 1.0, Some("(avancer)\n"), false), work("deux", 0.5, None, true)];
    let data = SuspendData { serial: 7, room: Some(5000), floor: None, works };
    let text = "bambin:1:136:eNolyUEKgzAQBdC9x_irFgYZC1LIVWIWQScgTBOYNCpI7y7S7XsnqtgaFe5N\
        sFI-cCMzE5KWYnC5qd6xVzjv0TLoRQMNPVOKWiWQxyLt-DP3I32tSQi_Do-4xTyLPaeM7gJ45B8x";
    assert_eq!(SuspendData::read(text), Ok(data));
}

#[test]
fn the_solved_course_fits_in_moodle_ten_times() {
    let length = solved().to_text().len();
    println!("{length} characters for {} exercises", solved().works.len());
    assert!(length < 64_000 / 10, "{length}");
}

#[test]
fn a_text_that_is_cut_for_room_tells_what_it_has_lost() {
    let (whole, text) = (bulky(), bulky().to_text());
    for room in (4096..text.len()).step_by(137).chain([text.len() - 1]) {
        let read = SuspendData::read(&text[..room]).unwrap();
        assert_eq!((read.room, read.works.len()), (Some(room), whole.works.len()));
        for (read, whole) in read.works.iter().zip(&whole.works) {
            let left_out = KeptWork { program: None, is_left_out: true, ..whole.clone() };
            assert_eq!(read, if read.is_left_out { &left_out } else { whole });
        }
        assert!(!read.works[0].is_left_out);
    }
}

#[test]
fn other_texts_are_damaged_or_newer() {
    let text = bulky().to_text();
    for damaged in ["page=3", "bambin:1:", "bambin:0:0:", &text[..4095], &format!("{text}A")] {
        assert_eq!(SuspendData::read(damaged), Err(Unreadable::Damaged), "{damaged}");
    }
    assert_eq!(SuspendData::read("bambin:2:anything"), Err(Unreadable::Newer));
}

proptest! {
    #[test]
    fn a_changed_character_is_never_misread(program in "(?s).{0,200}", at: usize, sign in "[!-~é]") {
        let work = KeptWork { program: Some(program), ..KeptWork::default() };
        let data = SuspendData { works: vec![work], ..SuspendData::default() };
        let mut text = data.to_text();
        prop_assert_eq!(SuspendData::read(&text), Ok(data.clone()));
        let at = at % text.len();
        text.replace_range(at..=at, &sign);
        prop_assert!(SuspendData::read(&text).ok().is_none_or(|read| read == data));
    }
}

#[test]
fn the_files_of_a_package_have_a_real_date() {
    let bytes = package("p.html", PAGE.as_bytes(), &folder("A")).unwrap();
    // In the first local header: 7 bits for the years since 1980, 4 for the month and 5 for the day.
    assert_eq!(u16::from_le_bytes([bytes[12], bytes[13]]), 1 << 5 | 1);
}
