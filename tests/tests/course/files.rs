use std::path::Path;

use bambin_worlds::{COURSE, COURSE_PLAN};

#[test]
fn every_file_of_the_folder_is_embedded() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../worlds/course");
    let mut files: Vec<String> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|file| !file.starts_with('.') && file != "cours.scm")
        .collect();
    files.sort();
    let embedded: Vec<String> = COURSE
        .iter()
        .flat_map(|lesson| [".scm", ".solution.scm"].map(|end| format!("{}{end}", lesson.name)))
        .collect();
    assert_eq!(files, embedded);
}

/// A lesson that comes between two others takes a letter, so that no number ever changes.
#[test]
fn labels_follow_one_another_without_a_gap() {
    let (mut number, mut letters) = (0, 'a'..='z');
    for lesson in COURSE {
        let label = lesson.name.split('-').next().unwrap();
        let wanted = if label.ends_with(char::is_numeric) {
            (number, letters) = (number + 1, 'a'..='z');
            format!("{number:02}")
        } else {
            format!("{number:02}{}", letters.next().unwrap())
        };
        assert_eq!(label, wanted);
    }
}

#[test]
fn the_plan_lists_the_lessons_in_order() {
    let planned: Vec<&str> =
        COURSE_PLAN.split('"').filter_map(|text| text.strip_suffix(".scm")).collect();
    assert_eq!(planned, COURSE.iter().map(|lesson| lesson.name).collect::<Vec<_>>());
}
