//! `repondre` and `a-ecrit?`.

use crate::{checker, end};

const DOUBLE: &str = r#"(essais 5) (preparer (define n (+ 10 (hasard 30))) (répondre n))
    (but "Le double" (a-écrit? (* 2 n)))"#;

#[test]
fn each_trial_has_its_own_answers() {
    let mut checker = checker(DOUBLE);
    assert_eq!(end(checker.check(r#"(ecrire "Voilà :" (* 2 (demander "Combien ?")))"#)), "passed");
    assert_eq!(end(checker.check("(ecrire (demander))")), "unmet");
}

#[test]
fn answers_keep_their_order_and_their_kind() {
    let mut checker = checker(
        r#"(preparer (repondre 3 "Léa B") (repondre 2.5 'pomme))
           (but "a" (equal? (lignes-ecrites) '("(3 \"Léa B\" 2.5 \"pomme\")")))"#,
    );
    let program = r#"(write (list (demander "a") (demander "b") (demander) (demander)))"#;
    assert_eq!(end(checker.check(program)), "passed");
}

#[test]
fn neither_the_question_nor_the_answer_counts_as_written() {
    let mut checker =
        checker(r#"(preparer (repondre 7)) (but "a" (a-ecrit? 7)) (but "b" (a-ecrit? 8))"#);
    let goals = checker.check(r#"(demander "8 ?")"#).unwrap().goals();
    assert!(goals.iter().all(|goal| !goal.met));
}

#[test]
fn one_question_too_many_is_told_with_its_place() {
    let report = checker(DOUBLE).check("(demander)\n(demander)").unwrap();
    let error = report.first_error().unwrap();
    assert_eq!((error.code(), error.span().unwrap().line()), ("no-input", 2));
    assert!(error.message().contains("qu'une réponse"));
}

#[test]
fn a_model_may_ask_the_same_questions() {
    let walk = "(repeter (demander) (avancer))";
    let mut checker = checker(&format!(r#"(preparer (repondre 4)) (monde-final "a" {walk})"#));
    assert_eq!(checker.model(1).unwrap().unwrap().turtle().at.x, 4);
    assert_eq!(end(checker.check(walk)), "passed");
}

#[test]
fn endless_answers_are_the_authors_mistake() {
    let mut checker =
        checker(r#"(preparer (toujours (repondre (make-string 999)))) (but "a" oui)"#);
    assert!(checker.world(1).unwrap_err().message().contains("trop de réponses"));
}

#[test]
fn a_number_or_a_word_is_found_whatever_surrounds_it() {
    for (value, held, not_held) in [
        (
            "42",
            &["42", "Total : 42.", "(42)", "x=42cm", "42,0", "042", "1,42,1", "12-42", "42/50"][..],
            &["", "142", "420", "4 2", "-42", "42,5", "0.42"][..],
        ),
        ("-3", &["-3", "il fait -3°"], &["3", "5-3"]),
        ("0", &["0", "-0", "0,0"], &["10", "0,5"]),
        ("2.5", &["2.5", "2,50 €", "5/2"], &["25", "2.55", "2, 5"]),
        ("5/2", &["5/2", "2,5"], &["5 2"]),
        ("(expt 10 20)", &["100000000000000000000"], &["100000000000000000001"]),
        ("'oeuf", &["(oeuf)", "Un ŒUF !", "l'œuf"], &["boeuf", "oeufs"]),
        ("\"Gagné\"", &["gagne", "Tu as gagné!"], &["regagné"]),
        ("\"3 pommes\"", &["J'ai 3  pommes."], &["13 pommes", "pommes 3"]),
        ("oui", &["Oui."], &["ouistiti"]),
        ("\"**\"", &["a**"], &["*"]),
    ] {
        let mut checker = checker(&format!("(but \"a\" (a-ecrit? {value}))"));
        for (texts, ending) in [(held, "passed"), (not_held, "unmet")] {
            for text in texts {
                assert_eq!(
                    end(checker.check(format!("(ecrire \"{text}\")"))),
                    ending,
                    "{value} in {text}"
                );
            }
        }
    }
}

#[test]
fn a_list_stays_a_list_and_a_text_in_brackets_stays_a_text() {
    let mut checker = checker(
        r#"(preparer (repondre '(3 1/2 (pomme "a b")) '() "(1 2)")) (but "a" (a-ecrit? oui))"#,
    );
    let program = r#"(ecrire (equal? (list (demander) (demander) (demander))
                                     '((3 1/2 (pomme "a b")) () "(1 2)")))"#;
    assert_eq!(end(checker.check(program)), "passed");
}

#[test]
fn a_list_that_was_given_may_be_written_in_another_order() {
    let mut checker = checker(r#"(preparer (repondre '(4 9 2))) (but "a" (a-ecrit? '(2 9 4)))"#);
    assert_eq!(end(checker.check("(ecrire (reverse (demander)))")), "passed");
    assert_eq!(end(checker.check("(ecrire (demander))")), "unmet");
}
