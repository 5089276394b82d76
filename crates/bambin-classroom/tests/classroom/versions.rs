use bambin::{Error, Language};
use bambin_classroom::{Attached, Collector, CourseFolder, Gradebook, Grading, HandIn, Marker};

const STEP: &str = r#"(exercice (format 1) (titre "Un pas") (preparer (load "outils.scm"))
    (but "Au bout" (equal? (position) '(1 0))))"#;
const TOOLS: &str = "(placer-tortue 0 0 'est)";

fn folder(exercise: &str, tools: &str) -> CourseFolder {
    let files = [("pas.scm", exercise), ("outils.scm", tools)];
    let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    CourseFolder { title: "Sixième".to_owned(), files }
}

fn hand_in(pupil: &str, folder: CourseFolder) -> HandIn {
    let mut work = HandIn::new(pupil, &folder.read().unwrap());
    work.programs.insert("pas".into(), "(avancer)".into());
    work.exercises = Some(folder);
    work
}

fn remarks(hand_ins: &[HandIn]) -> Vec<String> {
    remarks_on(folder(STEP, TOOLS), hand_ins)
}

/// What the marks say below their headline.
fn remarks_on(now: CourseFolder, hand_ins: &[HandIn]) -> Vec<String> {
    let language = Language::French;
    let (course, files) = (now.read().unwrap(), Attached(now.files));
    let mut collector = Collector::new(&course);
    for work in hand_ins {
        collector.add(&work.file_name(), |_| Ok(work.to_json().into())).unwrap();
    }
    let copies = collector.finish();
    let grading = Grading::new(course, copies, Vec::new(), files.clone(), 1001, language).unwrap();
    let task = grading.tasks()[0];
    let mut marker = Marker::new(task.assignment, files, language).unwrap();
    let program = task.program.clone();
    Gradebook::new(grading, |_| Ok::<_, Error>(marker.mark(&program)))
        .unwrap()
        .summary()
        .split_off(1)
}

#[test]
fn pupils_who_had_another_goal_or_world_are_named() {
    let remarks = remarks(&[
        hand_in("Ana", folder(&STEP.replace("(1 0)", "(2 0)"), TOOLS)),
        hand_in("Bob", folder(STEP, TOOLS)),
        hand_in("Cléo", folder(STEP, "(placer-tortue 3 0 'est)")),
    ]);
    assert_eq!(remarks.len(), 1, "{remarks:?}");
    assert!(remarks[0].starts_with("Ana, Cléo ont travaillé sur une autre version"), "{remarks:?}");
    assert!(remarks[0].contains("Un pas"));
}

#[test]
fn layout_and_wording_make_no_other_version() {
    let reworded =
        STEP.replace("Au bout", "Arrivée").replace("(titre", "; note\n(indice \"Va\") (titre");
    let work = hand_in("Ana", folder(&reworded, &format!("; départ\n  {TOOLS}\n")));
    assert_eq!(remarks(&[work]), [""; 0]);
}

#[test]
fn a_hand_in_with_a_removed_exercise_is_not_said_to_be_set_aside() {
    let mut work = hand_in("Ana", folder(STEP, TOOLS));
    work.programs.insert("retire".into(), "(avancer)".into());
    let remarks = remarks(&[work]);
    assert!(remarks.len() == 1 && remarks[0].starts_with("1 fichier est corrigé"), "{remarks:?}");
}

#[test]
fn the_copy_that_was_handed_out_is_no_other_version() {
    let now = folder(r#"(exercice (format 1) (titre "Un pas") (monde-final "Là" (avancer)))"#, "");
    let course = now.read().unwrap();
    let lesson = course.lessons().next().unwrap();
    let copy = lesson.for_pupils(Attached(now.files.clone()), None, Language::French).unwrap();
    assert_ne!(copy.source(), lesson.source());
    let hand_ins = [hand_in("Ana", folder(copy.source().text(), "")), hand_in("Bob", now.clone())];
    assert_eq!(remarks_on(now, &hand_ins), [""; 0]);
}

#[test]
fn a_worlds_comments_make_no_other_version() {
    let course = |world: &str| {
        let mut folder =
            folder(&STEP.replace(r#"load "outils.scm"#, r#"charger-monde "v.wld"#), "");
        folder.files.insert("v.wld".to_owned(), world.to_owned());
        folder
    };
    let works = [("Ana", "Robot 1 1 E 0\n# bambin:00\n"), ("Bob", "Robot 2 1 E 0\n")];
    let remarks =
        remarks_on(course("Robot 1 1 E 0\n"), &works.map(|it| hand_in(it.0, course(it.1))));
    assert!(remarks.len() == 1 && remarks[0].starts_with("Bob a travaillé"), "{remarks:?}");
}
