use bambin::exercise::Checker;
use bambin::{Language, Source};
use bambin_classroom::{Collector, Gradebook, Marker, Verdict};
use serde_json::{Value, json};

use crate::course::course;

const FRENCH: Language = Language::French;

/// Its second goal breaks on a turtle that ends on the fourth row.
const CORRIDOR: &str = r#"(exercice (format 1) (titre "Couloir") (essais 2)
    (consigne "Apprends le mot filer.") (depart "; Écris ici\n(avancer)")
    (preparer (set! limite-x (+ 2 (hasard 30))) (creer-monde))
    (but "Au bout" (pas (peut-avancer?)))
    (but "Vers l'est" (begin (/ 1 (- 3 (cadr (position)))) (equal? (cadr (position)) 0)))
    (taille-max 12))"#;
const WALK: &str = "(tant-que (peut-avancer?) (avancer))";

struct Reports {
    json: Value,
    csv: String,
    index: String,
    pages: Vec<(String, String)>,
}

/// The reports on a course of two exercises, `a` and `b`.
fn graded(files: &[(&str, &str)], solution: &str) -> Reports {
    let course = course(&[("a.scm", CORRIDOR), ("b.scm", CORRIDOR)]).unwrap();
    let mut collector = Collector::new(&course);
    for (path, text) in files {
        collector.add(path, |_| Ok(text.as_bytes().to_vec())).unwrap();
    }
    let copies = collector.finish();
    let checker = Checker::new(&course.lessons().next().unwrap().exercise().unwrap(), FRENCH);
    let solution = Source::from(solution);
    let mut marker = Marker::new(checker, FRENCH).with_unseen_worlds(1, Some(&solution));
    let mut mark = |rank: usize| marker.mark(copies.attempts[rank].program.as_ref().unwrap());
    let verdicts =
        (0..copies.attempts.len()).map(|rank| Verdict::of(&mark(rank), FRENCH)).collect();
    let book = Gradebook::new(&course, &copies, verdicts, FRENCH).unwrap();
    let page = |(pupil, name): (usize, &str)| {
        (name.to_owned(), book.pupil_page(pupil, |rank| Ok::<_, ()>(mark(rank))).unwrap())
    };
    Reports {
        json: serde_json::from_str(&book.to_json("")).unwrap(),
        csv: String::from_utf8(book.to_csv()).unwrap(),
        index: book.to_html(),
        pages: book.page_names().enumerate().map(page).collect(),
    }
}

impl Reports {
    /// A field of each pupil's result on the exercise `a`.
    fn column(&self, field: &str) -> Value {
        let pupils = self.json["pupils"].as_array().unwrap();
        pupils.iter().map(|pupil| pupil["exercises"]["a"][field].clone()).collect()
    }
}

#[test]
fn a_score_is_the_share_of_goals_met() {
    let long = format!("{WALK} {}", "(position)".repeat(12));
    let crash = format!("{WALK} (avancer)");
    let reports = graded(
        &[
            ("A/a.scm", "(avancer"),
            ("A/a (2).scm", WALK),
            ("A/a (3).scm", ""),
            ("A/b.scm", ""),
            ("B/a.scm", &long),
            ("C/a.scm", &crash),
            ("D/a.scm", "(tourner-droite) (repeter 3 (avancer))"),
            ("E/b.scm", "(tourner-droite) (avancer)"),
        ],
        WALK,
    );
    assert_eq!(reports.column("score"), json!([1.0, 0.5, 0.0, 0.0, null]));
    assert_eq!(reports.column("graded"), json!([true, true, true, false, null]));
    assert_eq!(reports.column("file")[0], "A/a (2).scm");
    assert_eq!(reports.column("other_files")[0].as_array().unwrap().len(), 2);
    let rows = "\u{feff}Élève;a;b;Note sur 20\r\nA;1;0,5;15\r\nB;0,5;;5\r\nC;0;;0\r\nD;non noté;;0\r\nE;;0;0\r\n";
    assert_eq!(reports.csv.replace('"', ""), rows);
    assert!(reports.csv.contains(r#";1;"0,5";15"#));
    let (_, ungraded) = &reports.pages[3];
    assert!(ungraded.contains("peut encore monter") && !ungraded.contains("cadr"));
    assert!(reports.index.contains("La tortue se cogne."));
}

#[test]
fn an_unseen_world_flags_a_program_unless_the_solution_fails_there_too() {
    let exercise = course(&[("a.scm", CORRIDOR)]).unwrap().lessons().next().unwrap().exercise();
    let mut checker = Checker::new(&exercise.unwrap(), FRENCH);
    let seen = [1, 2].map(|seed| checker.world(seed).unwrap().bounds().width.unwrap() - 1);
    let by_heart =
        format!("{WALK} (si (memv (car (position)) '({} {})) 1 (avancer))", seen[0], seen[1]);
    let files = [("A/a.scm", by_heart.as_str()), ("B/a.scm", WALK)];
    let reports = graded(&files, WALK);
    assert_eq!(reports.column("fails_unseen"), json!([true, false]));
    assert_eq!(reports.column("score"), json!([1.0, 1.0]));
    assert_eq!(graded(&files, &by_heart).column("fails_unseen"), json!([false, false]));
}

#[test]
fn only_a_text_with_something_personal_counts_as_copied() {
    for (name, program, is_copied) in [
        ("a.scm", "(répéter 2 (avancer)) (cond (else (map car '())))", false),
        ("a.scm", "; Écris ici\n(apprendre filer (avancer)) (filer)", false),
        ("a.gvr", "while front_is_clear:\n  move\nturnoff", false),
        ("a.scm", "(apprendre zoom (avancer)) (zoom)", true),
        ("a.scm", "(avancer) ; trop facile", true),
        ("a.gvr", "move # trop facile", true),
        ("a.gvr", "define zoom:\n  move\nzoom", true),
    ] {
        let (first, second) = (format!("Ana/{name}"), format!("Bob/{name}"));
        let copy = format!("\r\n{program}  \r\n");
        let reports =
            graded(&[(&first, program), (&second, &copy), ("Zoé/a.scm", "; autre")], WALK);
        let wanted = if is_copied { json!([["Bob"], ["Ana"], []]) } else { json!([[], [], []]) };
        assert_eq!(reports.column("same_as"), wanted, "{program}");
        assert!(!reports.pages[0].1.contains("Bob"));
    }
}

#[test]
fn a_name_stays_text_and_gets_a_page_of_its_own() {
    let names = ["=1+1", "<b>x</b>", "../a#b", "Léa", "LEA", "a\u{1b}[2J"];
    let texts = names.map(|name| json!({"format": 1, "pupil": name, "programs": {}}).to_string());
    let reports = graded(&texts.each_ref().map(|text| ("x.bambin", text.as_str())), WALK);
    let mut pages = Vec::from_iter(reports.pages.iter().map(|(name, _)| name.as_str()));
    pages.sort();
    let wanted = [
        "=1+1.html",
        "LEA.html",
        "Léa (2).html",
        "_._a#b.html",
        "_b_x__b_.html",
        "a\u{fffd}[2J.html",
    ];
    assert_eq!(pages, wanted);
    assert!(reports.index.contains("%23b.html") && !reports.index.contains("<b>x"));
    assert!(reports.csv.contains("\r\n\"'=1+1\";"));
}
