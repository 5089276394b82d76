use bambin::exercise::Exercise;
use bambin::{Language, Source};

use crate::{FETCH, checker, corridor, text};

#[test]
fn mistakes_in_clauses() {
    let whole = [
        "(avancer)",
        "(exercice (titre \"a\"))",
        "(exercice (nouveau) (format 4))",
        "(exercice (format 1)) (essais 2)",
        "(exercice (format 1))",
    ];
    let clauses = [
        "",
        "essais",
        "(esais 3)",
        "(creer-monde)",
        "(titre \"b\")",
        "(indice 3)",
        "(essais 0)",
        "(temps-max 61)",
        "(but \"a\")",
        "(but \"a\" oui non)",
        "(mots-permis \"si\")",
        "(mots-interdits avencer)",
        "(mots-obligatoires demi-tour)",
        "(mots-permis load)",
        "(mots-obligatoires répéter) (mots-interdits repeter)",
        "(monde-final \"a\" (comparer murs) 1)",
    ];
    let mut drawn = String::new();
    for source in whole.map(str::to_owned).into_iter().chain(clauses.map(text)) {
        let error = Exercise::parse(Source::new("e.scm", source)).unwrap_err();
        assert_ne!(error.message(), error.clone().in_language(Language::English).message());
        drawn += &format!("[{}]\n{}\n", error.code(), error.draw(false));
    }
    insta::assert_snapshot!(drawn);
}

#[test]
fn a_fault_in_the_authors_code_is_never_the_pupils_failure() {
    for (clauses, place) in [
        (
            "(preparer (poser-dans-le-monde 99 0 mur)) (but \"a\" oui)",
            "(poser-dans-le-monde 99 0 mur)",
        ),
        ("(but \"a\" (dans-le-sac? kiwi))", "kiwi"),
        ("(but \"a\" (tourner-droite))", "(tourner-droite)"),
        ("(monde-final \"a\" (charger-monde \"fin.wld\"))", "(charger-monde \"fin.wld\")"),
        ("(monde-final \"a\" (creer-monde 'rues))", "(creer-monde 'rues)"),
    ] {
        let error = checker(clauses).check("(avancer)").unwrap_err();
        assert_eq!(error.span().map(|span| (span.line(), span.text())), Some((2, place)));
    }
}

#[test]
fn lint_finds_what_no_trial_reaches() {
    assert_eq!(corridor("").lint(), []);
    let faults = corridor("(but \"a\" (ou oui (positon)))").lint();
    assert_eq!(
        Vec::from_iter(faults.iter().map(|fault| fault.span().unwrap().text())),
        ["positon"]
    );
}

#[test]
fn verify_says_what_is_unsound() {
    let refusal = |mut checker: bambin::exercise::Checker, solution: &str| {
        checker.verify(solution).unwrap_err().message()
    };
    assert_eq!(corridor("(depart \"(avancer)\")").verify(FETCH), Ok(()));
    assert_eq!(
        refusal(corridor(""), "(avancer)"),
        "La solution échoue dans le monde 1. Le but « La clé est dans le sac » n'est pas atteint."
    );
    assert!(
        refusal(corridor("(taille-max 1)"), FETCH).starts_with(
            "La solution est refusée. Un élève lirait : « Ton programme est trop long"
        )
    );
    assert_eq!(
        refusal(corridor(&format!("(depart \"{FETCH}\")")), FETCH),
        "Le programme de départ réussit déjà cet exercice."
    );
    assert_eq!(
        refusal(checker("(but \"a\" oui)"), FETCH.split(" (prendre").next().unwrap()),
        "Un programme vide réussit cet exercice."
    );
}

#[test]
fn the_example_of_the_reference_verifies() {
    let page = include_str!("../../../docs/exercises.md");
    let example = page.split("```scheme\n").nth(1).unwrap().split("```").next().unwrap();
    let mut checker =
        bambin::exercise::Checker::new(&Exercise::parse(example).unwrap(), Language::French);
    let solution = "(define n 0) (tant-que (peut-avancer?) (avancer) (set! n (+ n 1))) (ecrire n)";
    assert_eq!(checker.verify(solution), Ok(()));
}

#[test]
fn a_goal_knows_the_objects_of_a_legend() {
    let mut checker =
        checker(r#"(preparer (dessiner-monde '((k kiwi)) "> k")) (but "a" (dans-le-sac? kiwi))"#);
    assert_eq!(checker.lint(), []);
    assert_eq!(checker.verify("(avancer) (prendre kiwi)"), Ok(()));
}
