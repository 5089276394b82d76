//! Exercises through the public API.

mod answers;
mod asking;
mod authors;
mod calling;
mod cheating;
mod differences;
mod drawings;
mod formulas;
mod handout;
mod locks;
mod predictions;
mod rules;
mod scores;
mod sheets;
mod techniques;
mod verdicts;

use bambin::Language;
use bambin::exercise::{Checker, Exercise, Report};

/// A corridor of random length with a key at its far end.
const CORRIDOR: &str = r#"
  (essais 6)
  (preparer
    (define bout (+ 3 (hasard 6)))
    (set! limite-x (+ bout 1))
    (creer-monde)
    (creer-objet cle)
    (poser-dans-le-monde bout 0 cle))
  (but "La clé est dans le sac" "The key is in the bag" (dans-le-sac? cle))
  (but "La tortue est au bout" (= (car (position)) bout))"#;

const FETCH: &str = "(tant-que (peut-avancer?) (avancer)) (prendre cle)";

fn text(clauses: &str) -> String {
    format!("(exercice (format 1) (titre \"Essai\")\n{clauses})")
}

fn checker(clauses: &str) -> Checker {
    Checker::new(&Exercise::parse(text(clauses)).unwrap(), Language::French)
}

fn corridor(rules: &str) -> Checker {
    checker(&format!("{CORRIDOR} {rules}"))
}

/// `passed`, the first error's code, or `unmet`.
fn end(report: Result<Report, bambin::Error>) -> &'static str {
    let report = report.unwrap();
    report.first_error().map_or(if report.passed { "passed" } else { "unmet" }, bambin::Error::code)
}
