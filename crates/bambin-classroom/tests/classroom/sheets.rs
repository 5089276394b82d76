use bambin::Language;
use bambin::exercise::Checker;
use bambin_classroom::Sheets;

use crate::course::{STEP, course};

#[test]
fn a_sheet_shows_the_task_the_worlds_and_their_models_but_no_hint() {
    let drawing = r#"(exercice (format 1) (titre "<Le> trait") (consigne "Trace.") (indice "Chut")
        (depart "; ici") (essais 5) (preparer (set! limite-x (+ 3 (hasard 30))) (creer-monde))
        (monde-final "Pareil" (avancer)))"#;
    let course = course(&[("1.scm", drawing), ("2.scm", STEP)]).unwrap();
    let mut sheets = Sheets::new(&course, Language::French);
    for lesson in course.lessons() {
        let mut checker = Checker::new(&lesson.exercise().unwrap(), Language::French);
        sheets.add(lesson, &mut checker).unwrap();
    }
    let html = sheets.to_html();
    let pages = Vec::from_iter(html.split("<section").skip(1));
    assert_eq!(Vec::from_iter(pages.iter().map(|page| page.matches("<svg").count())), [4, 1]);
    for shown in ["&lt;Le&gt; trait", "Trace.", "Pareil", "; ici", "Le modèle", "les 5 mondes"] {
        assert!(pages[0].contains(shown) && !pages[1].contains(shown), "{shown}");
    }
    assert!(!html.contains("Chut") && !html.contains("(avancer)"));
}
