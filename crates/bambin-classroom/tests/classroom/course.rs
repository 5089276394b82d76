use std::collections::BTreeMap;

use bambin::{Error, Language};
use bambin_classroom::{Course, Lesson, View};
use bambin_worlds::COURSE;

pub const STEP: &str =
    r#"(exercice (format 1) (titre "Un pas") (but "En (1, 0)" (equal? (position) '(1 0))))"#;

/// The course of a folder named `sixieme`.
pub fn course(files: &[(&str, &str)]) -> Result<Course, Error> {
    let names = Vec::from_iter(files.iter().map(|(name, _)| name.to_string()));
    let files = files.iter().map(|(name, text)| (format!("c/{name}"), text.to_string()));
    Course::read("c", "sixieme", &names, &mut BTreeMap::from_iter(files))
}

fn ids(course: &Course) -> Vec<&str> {
    course.lessons().map(Lesson::id).collect()
}

#[test]
fn the_built_in_course_has_every_exercise_under_its_own_number() {
    let course = Course::built_in();
    assert_eq!(ids(&course), Vec::from_iter(COURSE.iter().map(|lesson| lesson.name)));
    for lesson in course.lessons() {
        let number = lesson.id().split('-').next().unwrap().trim_start_matches('0');
        assert_eq!((lesson.label(), lesson.is_built_in()), (number, true));
    }
    assert_eq!(course.lesson("9").unwrap().source().name(), "bambin:09-les-etoiles");
    assert!(course.warnings().is_empty());
}

#[test]
fn a_folder_gives_its_exercises_in_natural_order() {
    let course = course(&[
        ("10-b.scm", STEP),
        ("2-a-bis.scm", STEP),
        ("2-a.SCM", STEP),
        ("2-a.solution.scm", STEP),
        ("._2-a.scm", "\0"),
        ("3-broken.scm", "(exercise"),
        ("3-broken.solution.gvr", "move"),
        ("outils.scm", "(define n 1)"),
        ("ville.wld", "Robot 1 1 E 0"),
    ])
    .unwrap();
    assert_eq!(ids(&course), ["2-a", "2-a-bis", "3-broken", "10-b"]);
    assert_eq!((course.name(), course.chapters()[0].title(Language::French)), ("sixieme", None));
}

#[test]
fn a_plan_gives_the_title_the_order_and_the_chapters() {
    let plan = r#"; Sixième
        (COURS (format 1) (titre "Le \"bon\" cours" "The good course")
          (chapitre "Un" "b.scm" #;"c.scm" "bambin:16-la-maree")
          (chapitre ("Deux" "Two") "été"))"#;
    let files =
        [("cours.scm", plan), ("e\u{301}te\u{301}.scm", STEP), ("b.scm", STEP), ("c.scm", STEP)];
    let course = course(&files).unwrap();
    assert_eq!(ids(&course), ["b", "16-la-maree", "été"]);
    assert_eq!(Vec::from_iter(course.lessons().map(Lesson::label)), ["1", "2", "3"]);
    let titles = course.chapters().iter().map(|chapter| chapter.title(Language::English));
    assert_eq!(Vec::from_iter(titles.flatten()), ["Un", "Two"]);
    assert!(course.is_known_as("le \"BON\"  cours") && course.is_known_as("The good course"));
    assert!(course.is_known_as("sixieme") && !course.is_known_as("Un"));
    assert!(matches!(course.warnings(), [only] if only.message().contains("c/c.scm")));
}

#[test]
fn a_plan_may_choose_the_view_that_pupils_start_in() {
    for (clause, view) in
        [("", None), ("(vue blocs)", Some(View::Blocks)), ("(VUE Texte)", Some(View::Text))]
    {
        let plan = format!("(cours (format 1) {clause})");
        assert_eq!(course(&[("cours.scm", &plan), ("a.scm", STEP)]).unwrap().view(), view);
    }
}

#[test]
fn a_mistake_in_a_plan_has_its_place_and_its_cause() {
    for (clauses, place, told) in [
        ("(titre \"a\")", "(cours", "(format 2)"),
        ("(format 3) (inconnu)", "(format 3)", "plus récent"),
        ("(format 1) (titre a)", "(titre a)", "guillemets"),
        ("(format 1) (titre \"a\") (titre \"b\")", "(titre \"b\")", "deux titres"),
        ("(format 2) (identifiant x)", "(identifiant x)", "guillemets"),
        ("(format 2) (revision -1)", "(revision -1)", "entier"),
        ("(format 1) (vue scratch)", "(vue scratch)", "soit en blocs"),
        ("(format 1) (vue blocs) (vue texte)", "(vue texte)", "soit en blocs"),
        ("(format 1) (chapitres \"Un\")", "(chapitres \"Un\")", "chapitre"),
        ("(format 1) (chapitre \"Un\")", "(chapitre \"Un\")", "au moins un exercice"),
        ("(format 1) (chapitre \"a.scm\" \"a.scm\")", "\"a.scm\"", "un titre"),
        ("(format 1) (chapitre \"Un\" a.scm)", "a.scm", "guillemets"),
        ("(format 1) (chapitre \"Un\" \"aa.scm\")", "\"aa.scm\"", "« a.scm »"),
        ("(format 1) (chapitre \"Un\" \"a.scm\" \"a\")", "\"a\"", "deux fois"),
        (
            "(format 1) (chapitre \"Un\" \"a.solution.scm\")",
            "\"a.solution.scm\"",
            "pas un exercice",
        ),
        ("(format 1) (chapitre \"Un\" \"bambin:la-marée\")", "\"bambin:la-marée\"", "16-la-maree"),
        ("(format 1) (chapitre \"Un\" \"16-la-maree\")", "\"16-la-maree\"", "bambin:16-la-maree"),
        ("(format 1)) (titre \"a\"", "(titre \"a\")", "après la fin"),
    ] {
        let plan = format!("(cours {clauses})");
        let error = course(&[("cours.scm", &plan), ("a.scm", STEP)]).unwrap_err();
        assert_eq!(error.span().unwrap().text(), place, "{error:?}");
        assert!(
            format!("{error} {}", error.help().unwrap_or_default()).contains(told),
            "{error:?}"
        );
    }
    for plan in ["(cours (format 1)", "(cours (format 1) (titre « a »))", "(cours (format 1)))"] {
        assert_eq!(course(&[("cours.scm", plan)]).unwrap_err().code(), "syntax", "{plan}");
    }
    assert!(course(&[("outils.scm", "1")]).unwrap_err().message().contains("aucun exercice"));
}
