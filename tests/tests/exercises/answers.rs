//! What counts as a program's answer, and how a wrong one is told.

use bambin::Language;

use crate::{checker, end};

/// The clauses of an exercise that gives 5, and has these goals.
fn giving_five(goals: &[&str]) -> String {
    let goals: String = goals.iter().map(|goal| format!("(but \"a\" {goal})")).collect();
    format!("(preparer (creer-objet pomme) (creer-objet poire) (repondre 5)) {goals}")
}

fn writing(output: &str) -> String {
    format!("(display {output:?})")
}

#[track_caller]
fn judges(clauses: &str, right: &[&str], wrong: &[&str]) {
    let mut checker = checker(clauses);
    for (outputs, ending) in [(right, "passed"), (wrong, "unmet")] {
        for output in outputs {
            assert_eq!(end(checker.check(writing(output))), ending, "{output:?} for {clauses}");
        }
    }
}

#[test]
fn a_number_is_read_on_the_last_line_that_holds_one() {
    judges(
        &giving_five(&["(a-ecrit? 20)"]),
        &[
            "4\n8\n12\n16\n20",
            "Pour 5 chats à 4 pattes : 20\nAu revoir !",
            "5 x 4 = 20, donc 20 pattes pour 4 fois 5",
            "4+4+4+4+4=20",
            "Un côté de 4 cm, et 20 cm2",
            "40/2",
            "2e1",
            "20\n20",
        ],
        &["20\n21", "19 20 21", "(19 20 21)", "19,20,21", "20\n5", "20/3", "−20", "20e3"],
    );
    judges(&giving_five(&["(a-ecrit? 2)"]), &["2 m2"], &["7 cm2", "5/2"]);
}

#[test]
fn numbers_agree_to_twelve_digits() {
    judges(&giving_five(&["(a-ecrit? (* 6 1.1))"]), &["6,60 €", "33/5"], &["6.61", "6.6000000001"]);
    judges(&giving_five(&["(a-ecrit? 33/5)"]), &["6.6000000000000005"], &["6.59999999"]);
    for power in ["(a-ecrit? (expt 2 50))", "(a-ecrit? (expt 2.0 50))"] {
        let right = ["1125899906842624", "1125899906840000"];
        judges(&giving_five(&[power]), &right, &["1125899906850000"]);
    }
    judges(&giving_five(&["(a-ecrit? 1/3)"]), &["0,333333333333"], &["0,33"]);
}

#[test]
fn a_very_long_number_is_compared_digit_by_digit() {
    let [power, next] = ["0", "1"].map(|last| format!("1{}{last}", "0".repeat(1_999)));
    judges(&giving_five(&["(a-ecrit? (expt 10 2000))"]), &[&power], &[&next]);
}

#[test]
fn each_number_asked_for_has_a_line() {
    let (right, wrong) = (["20\n25", "25\n20", "1\n20 et 25", "20\n25\n25"], ["20\n1\n25", "20"]);
    judges(&giving_five(&["(a-ecrit? 20)", "(a-ecrit? 25)"]), &right, &wrong);
    judges(&giving_five(&["(and (a-ecrit? 20) (a-ecrit? 25))"]), &right, &wrong);
    judges(&giving_five(&["(a-ecrit? 16)", "(a-ecrit? 16)"]), &["16\n16", "16"], &["16\n17"]);
    judges(
        &giving_five(&["(a-ecrit? '(3 4))"]),
        &["(3 4)", "3\n4", "(3 4) en 7 pas"],
        &["4 3", "1 2 3 4"],
    );
    let table: String = (1..=70).map(|n| format!("{n}\n")).collect();
    let all = "(null? (filter (lambda (n) (not (a-ecrit? n))) (iota 70 1)))";
    judges(&giving_five(&[all]), &[&table], &[&format!("{table}71")]);
}

#[test]
fn a_choice_of_answers_takes_the_room_of_one() {
    judges(&giving_five(&["(or (a-ecrit? 7) (a-ecrit? 8))"]), &["7", "8"], &["7\n9", "8\n9"]);
    let time = "(or (a-ecrit? 90) (and (a-ecrit? 1) (a-ecrit? 30)))";
    judges(&giving_five(&[time]), &["90 min", "1 h 30", "1 h\n30 min"], &["30"]);
}

#[test]
fn a_refused_number_spoils_a_list_but_not_a_sentence() {
    for goals in [
        &["(and (a-ecrit? 7) (not (a-ecrit? 8)))"][..],
        &["(and (not (a-ecrit? 8)) (a-ecrit? 7))"],
        &["(a-ecrit? 7)", "(pas (a-ecrit? 8))"],
        &["(equal? (map a-ecrit? '(6 7 8)) '(#f #t #f))"],
    ] {
        let right = ["7", "9\n8\n7", "7 poussins et 8 oeufs"];
        judges(&giving_five(goals), &right, &["7 8", "8 ou 7", "7\n8", "7\n9"]);
    }
    judges(&giving_five(&["(not (a-ecrit? 8))"]), &["", "7"], &["8\n1\n2", "1 2 8 9"]);
}

#[test]
fn a_goal_that_fails_early_keeps_its_line() {
    let late = "(and (equal? (position) '(1 0)) (a-ecrit? 25))";
    let report = checker(&giving_five(&["(a-ecrit? 20)", late])).check(writing("20\n25")).unwrap();
    assert_eq!(Vec::from_iter(report.goals().iter().map(|goal| goal.met)), [true, false]);
}

#[test]
fn a_goal_may_change_the_authors_variables_or_search_without_end() {
    let doubling = "(preparer (define n 4)) (but \"a\" (begin (set! n (* 2 n)) (a-ecrit? n)))";
    judges(doubling, &["8"], &["16", "8\n9"]);
    let count = "(let loop ((n 1)) (if (a-ecrit? n) (loop (+ n 1)) (= n 4)))";
    judges(&giving_five(&[count]), &["1 2 3"], &["1 2", "1 2 3 4"]);
}

#[test]
fn a_copy_of_the_given_numbers_is_no_answer() {
    judges(
        "(preparer (repondre 3 9 5)) (but \"a\" (a-ecrit? 9))",
        &["9", "3 9 5 : 9", "9 dépasse 3 et 5"],
        &["3 9 5", "Voici 3, 9 et 5", "3\n9\n5"],
    );
}

#[test]
fn a_line_that_restates_the_data_answers_with_what_it_adds() {
    for given in ["9 25", "25 9"] {
        judges(
            &format!("(preparer (repondre {given})) (but \"a\" (a-ecrit? 25))"),
            &["Le plus grand de 9 et 25 est 25", "25 > 9", "25 bat 9", "25\nparmi 9 et 25"],
            &[
                "Le plus grand de 9 et 25 est 9",
                "De 9 et 25 : 0",
                "9 25 0",
                "25 9",
                "9 bat 25",
                "max(9, 25) = 9",
                "Voici 25\nVoici 9",
            ],
        );
        let sorted = format!("(preparer (repondre {given})) (but \"a\" (a-ecrit? '(9 25)))");
        judges(
            &sorted,
            &["9 25", "9 < 25", "25 et 9 donnent 9 25"],
            &["25 9", "9 25 donnent 25 9"],
        );
    }
}

#[test]
fn a_calculation_before_an_equals_sign_is_working() {
    judges(
        "(preparer (repondre 8 5)) (but \"a\" (a-ecrit? 36))",
        &[
            "8 x 2 + 5 x 4 = 36",
            "16 + 20 = 36",
            "108 / 3 = 36",
            "36 = 8 + 28",
            "1 lot = 12, donc 3 lots = 36",
        ],
        &["36 + 5 = 41", "35 36 37 = 0", "16 + 20 = 35 36 37", "8 x 2 + 5 x 4 = 37"],
    );
    judges(
        &giving_five(&["(a-ecrit? 20)", "(a-ecrit? 25)"]),
        &["P = 20, A = 25", "P = 2 x 10 = 20, A = 5 x 5 = 25"],
        &["20 + 5 = 25"],
    );
}

#[test]
fn a_sentence_that_only_recalls_the_data_is_no_answer() {
    let (right, wrong) = (["20\nMerci pour vos 5 cahiers"], ["20\nMerci pour vos 6 cahiers"]);
    judges(&giving_five(&["(a-ecrit? 20)"]), &right, &wrong);
}

#[test]
fn a_number_may_be_spaced_out_or_be_a_mark() {
    judges(&giving_five(&["(a-ecrit? 5000)"]), &["5 000 m", "5 km = 5 000 m"], &["5 00", "5\n000"]);
    judges(&giving_five(&["(a-ecrit? 1234567.5)"]), &["1 234 567,5"], &["1 234 567"]);
    judges(&giving_five(&["(a-ecrit? 7/5)"]), &["7 / 5"], &["7 5", "5 / 7"]);
    judges(&giving_five(&["(a-ecrit? '(20 300))"]), &["20 300", "20 / 300"], &["20300"]);
    let marks = ["Moyenne des 3 notes : 10 sur 20", "3 notes : 10 / 20", "3 marks: 10 out of 20"];
    judges(&giving_five(&["(a-ecrit? 10)"]), &marks, &["9 10 sur 11"]);
    let tens = ["1 sur 20 sur 30 sur 40 sur 50", "1 / 20 / 30 / 40 / 50"];
    judges(&giving_five(&["(a-ecrit? 40)"]), &["12 sur 50, puis 40 sur 50"], &tens);
}

#[test]
fn a_reply_ends_its_line() {
    let program = "(display 1) (demander) (display 20)";
    assert_eq!(end(checker(&giving_five(&["(a-ecrit? 20)"])).check(program)), "passed");
}

#[test]
fn a_name_is_the_last_of_its_kind() {
    let pear = ["Pomme ou poire ?\nUne poire verte, oui !", "poire\n3 pommes"];
    judges(&giving_five(&["(a-ecrit? poire)"]), &pear, &["poire pomme", "poire\npomme"]);
    judges(&giving_five(&["(a-ecrit? rouge)"]), &["bleu, puis rouge"], &["rouge bleu"]);
    judges(&giving_five(&["(a-ecrit? non)"]), &["oui ou non ? Non."], &["non oui"]);
    let two = giving_five(&["(a-ecrit? rouge)", "(a-ecrit? bleu)"]);
    judges(&two, &["vert bleu rouge"], &["rouge vert bleu"]);
    let alone = giving_five(&["(and (a-ecrit? poire) (not (a-ecrit? pomme)))"]);
    judges(&alone, &["poire", "pomme\npoire"], &["pomme poire"]);
}

#[test]
fn other_words_are_found_anywhere_unless_their_number_changes() {
    judges(&giving_five(&["(a-ecrit? \"Bonjour\")"]), &["Bonjour\n1\npomme\nfin"], &["Bonsoir"]);
    let apples = giving_five(&["(a-ecrit? \"3 pommes\")", "(a-ecrit? 12)"]);
    judges(&apples, &["12\n3 pommes", "2 pommes\n3 pommes\n12"], &["3 pommes\n4 pommes\n12"]);
}

#[test]
fn runs_of_spaces_count_as_one() {
    judges("(but \"a\" (equal? (lignes-ecrites) '(\"a : 1\")))", &["a :  1", " a\t: 1"], &["a: 1"]);
    judges("(but \"a\" (equal? (lignes-ecrites) '(\"*  *\")))", &["*  *"], &["* *"]);
}

#[test]
fn a_wrong_answer_is_told_with_what_was_given_read_and_expected() {
    let lines = "(equal? (lignes-ecrites) '(\"1\" \"2\"))";
    for (goal, output, told) in [
        (
            "(a-ecrit? 20)",
            "4\n15 pattes\nfin",
            "La réponse lue est « 15 pattes », mais il fallait « 20 ».",
        ),
        ("(a-ecrit? 20)", "", "Le programme n'a rien écrit, et il fallait « 20 »."),
        (
            "(a-ecrit? 20)",
            "19 20 21",
            "Il y a trop de nombres dans « 19 20 21 » : il fallait seulement « 20 ».",
        ),
        (
            "(a-ecrit? poire)",
            "poire ou pomme",
            "La réponse lue est « pomme », mais il fallait « poire ». Ce qui est écrit avant ne compte pas : la réponse doit venir en dernier.",
        ),
        (
            "(or (a-ecrit? 1) (a-ecrit? 2))",
            "3",
            "La réponse lue est « 3 », mais il fallait « 1 ou 2 ».",
        ),
        (
            "(and (not (a-ecrit? 8)) (a-ecrit? 7))",
            "8",
            "La réponse lue est « 8 », mais il fallait « 7 ».",
        ),
        ("(and (a-ecrit? 7) (not (a-ecrit? 8)))", "7 8", "Il ne fallait pas écrire « 8 »."),
        (
            "(and (a-ecrit? 1) (a-ecrit? 2) (a-ecrit? 3) (a-ecrit? 4))",
            "1 2 4",
            "La réponse lue est « 1 2 4 », et il y manque « 3 ».",
        ),
        ("(a-ecrit? (* 6 1.1))", "7", "La réponse lue est « 7 », mais il fallait « 6.6 »."),
        (lines, "1\n3", "La ligne écrite n° 2 est « 3 », mais il fallait « 2 »."),
        (lines, "1", "Il manque la ligne n° 2 : « 2 »."),
        (lines, "1\n2\n3", "La ligne écrite n° 3 est en trop : « 3 »."),
        ("(string=? (sortie) \"a\")", "b", "La réponse lue est « b »."),
    ] {
        let run = checker(&giving_five(&[goal])).replay(writing(output), 1).unwrap();
        let detail = run.trial.goals[0].detail.as_deref().unwrap().replace('\u{a0}', " ");
        assert_eq!(detail, format!("Ici, « demander » répond 5. {told}"));
    }
}

#[test]
fn the_board_and_the_turtle_are_left_out_where_they_play_no_part() {
    let answer = giving_five(&["(a-ecrit? 20)"]);
    let place = "(but \"b\" (equal? (position) '(1 0)))";
    for (clauses, program, shows_board, has_remark) in [
        (&*answer, "", false, false),
        (&answer, "(ecrire 20)", false, false),
        (
            "(preparer (peindre rouge) (repondre 1)) (but \"a\" (a-ecrit? 2))",
            "(demander)",
            false,
            false,
        ),
        (&answer, "(avancer)", true, false),
        (&format!("{answer} {place}"), "", true, true),
        ("(preparer (peindre rouge)) (but \"a\" (a-ecrit? rouge))", "", true, false),
    ] {
        let run = checker(clauses).replay(program, 1).unwrap();
        let found = (run.shows_board(), run.remark(Language::French).is_some());
        assert_eq!(found, (shows_board, has_remark), "{program} for {clauses}");
    }
    let mut coin = checker("(essais 9) (preparer (define n (hasard 2))) (but \"a\" (a-ecrit? n))");
    assert!(coin.check("(ecrire 1)").unwrap().advice().unwrap().starts_with("La bonne réponse"));
}

#[test]
fn verify_refuses_an_exercise_that_writing_everything_passes() {
    let preparation = "(essais 5) (preparer (define n (hasard 90)) (repondre n)
        (define fruit (list-ref '(pomme poire) (hasard 2))) (poser-dans-le-monde 0 0 fruit))
        (mots-obligatoires demander)";
    for (goal, is_sound) in [
        ("(member (number->string n) (lignes-ecrites))", false),
        ("(member (symbol->string fruit) (lignes-ecrites))", false),
        ("(a-ecrit? n)", true),
        ("(a-ecrit? fruit)", true),
        ("(a-ecrit? non)", true),
    ] {
        let verdict = checker(&format!("{preparation} (but \"a\" {goal})")).verify_unsolved();
        let is_guessed = verdict.clone().is_err_and(|it| it.message().contains("tous les nombres"));
        assert_eq!((verdict.is_ok(), is_guessed), (is_sound, !is_sound), "{goal}");
    }
}

#[test]
fn verify_refuses_an_exercise_that_all_its_answers_at_once_pass() {
    let preparation = r#"(essais 6) (preparer (define n (hasard 2)) (repondre n)
        (define (mot n) (if (even? n) "pair" "impair")))"#;
    for (goal, is_sound) in [
        ("(a-ecrit? (mot n))", false),
        ("(and (a-ecrit? (mot n)) (pas (a-ecrit? (mot (+ n 1)))))", true),
        ("(a-ecrit? \"Bonjour\")", true),
    ] {
        let verdict = checker(&format!("{preparation} (but \"a\" {goal})")).verify_unsolved();
        let is_guessed = verdict.clone().is_err_and(|it| it.message().contains("d'un coup"));
        assert_eq!((verdict.is_ok(), is_guessed), (is_sound, !is_sound), "{goal}");
    }
}
