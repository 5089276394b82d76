//! What beginners really type. Each snapshot holds the program and what the child then reads.

use std::time::Duration;

use bambin::{Interpreter, Language, Limits, Source};

fn drawn(program: &str) -> String {
    let limits = Limits::default()
        .time(Some(Duration::from_millis(20)))
        .depth(1_000)
        .actions(Some(1_000))
        .output(1_000);
    let mut bambin = Interpreter::builder().limits(limits).build();
    bambin.run(r#"(load "bambin-init.scm")"#).unwrap();
    let failure = bambin.run(Source::new("essai.scm", program)).err();
    let error =
        failure.or_else(|| bambin.take_warnings().pop()).expect("no mistake passes silently");
    let english = error.clone().in_language(Language::English);
    format!("{program}\n\n{}\n{}\n{}", error.code(), error.draw(false), english.draw(false))
}

macro_rules! mistakes {
    ($($name:ident: $program:expr,)*) => {$(
        #[test]
        fn $name() {
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(drawn($program));
            });
        }
    )*};
}

mistakes! {
    bracket_left_open: "(avancer)\n(repeter 2\n  (avancer)\n",
    bracket_left_open_in_a_block: "(repeter 4\n  (si (peut-avancer?)\n      (avancer)\n  (tourner-droite))",
    bracket_never_opened: "(repeter 4\n  avancer)\n  (tourner-droite))",
    bracket_closed_a_line_late: "(repeter 4\n  (avancer\n  (tourner-droite)))",
    word_hidden_by_a_variable: "(variable pas 4)\n(si (pas (peut-avancer?)) (avancer))",
    word_used_above_its_lesson: "(contourner)\n(apprendre contourner (avancer))",
    bracket_too_many: "(repeter 2 (avancer)))",
    bracket_closed_late: "(repeter 2 (avancer (tourner-droite)))",
    bracket_closed_early: "(repeter 3) (avancer)",
    brackets_after_the_word: "avancer()",
    brackets_empty: "(avancer) ()",
    brackets_doubled: "((avancer) (avancer))",
    brackets_doubled_round_a_taught_word: "(apprendre bond (avancer))\n((bond) (bond))",
    brackets_round_an_object: "(prendre (pomme))",
    braces: "(repeter 2 {avancer})",
    bare_action: "avancer",
    bare_action_that_needs_an_object: "prendre pomme",
    bare_keyword: "repeter 4 (avancer)",
    bare_action_in_a_loop: "(repeter 3 avancer)",
    bare_action_in_a_taught_word: "(apprendre bond (avancer) avancer)\n(bond)",
    bare_condition: "(si peut-avancer? (avancer))",
    bare_condition_under_pas: "(tant-que (pas peut-avancer?) (tourner-droite))",
    action_as_a_condition: "(si (avancer) (tourner-droite))",
    action_with_a_number: "(avancer 3)",
    number_first: "(3 avancer)",
    action_done_instead_of_given: "(apprendre (deux-fois f) (f) (f))\n(deux-fois (avancer))",
    side_as_an_action: "(droite)",
    hyphen_forgotten: "(tourner droite)",
    count_forgotten: "(repeter (avancer))",
    count_forgotten_before_two_actions: "(repeter (avancer) (tourner-droite))",
    count_negative: "(repeter -2 (avancer))",
    filler_fois: "(repeter 3 fois (avancer))",
    filler_alors: "(si (peut-avancer?) alors (avancer) sinon (tourner-droite))",
    si_with_three_actions: "(si (peut-avancer?) (avancer) (avancer) (tourner-droite))",
    si_without_an_action: "(si (peut-avancer?))",
    apprendre_without_a_name: "(apprendre (avancer))",
    action_in_quotes: "(repeter 3 \"avancer\")",
    object_forgotten: "(prendre)",
    object_unknown: "(prendre kiwi)",
    object_misspelt: "(prendre pome)",
    word_misspelt: "(répétr 2 (avancer))",
    word_of_another_language: "(forward)",
    word_never_taught: "(gambader)",
    variable_never_defined: "(set! compteur 1)",
    define_instead_of_set: "(define n 0)\n(repeter 2 (define n (+ n 1)))",
    parameter_forgotten: "(apprendre (marcher n) (repeter n (avancer)))\n(marcher)",
    comma: "(regarder-dans-le-monde 3, 4)",
    full_stop: "(avancer).",
    hash_comment: "# mon programme\n(avancer)",
    text_without_quotes: "(ecrire bonjour)",
    text_left_open: "(ecrire \"bonjour)\n(avancer)",
    word_processor_quotes: "(ecrire “bonjour”)",
    french_quotes: "(ecrire « bonjour »)",
    word_processor_apostrophe: "(prendre ‘pomme)",
    edge: "(tourner-gauche)\n  (avancer)",
    wall_inside_a_taught_word: "(apprendre été (avancer))\n(poser-mur 2 0 est)\n\n(repeter 5 (été))",
    scenery: "(donner-categorie 'eau 'obstacle)\n(poser-dans-le-monde 1 0 'eau)\n(avancer)",
    nothing_here: "(prendre pomme)",
    something_else_here: "(placer-tortue 4 7 est)\n(prendre pomme)",
    empty_bag: "(poser pomme)",
    nothing_to_undo: "(revenir)",
    outside: "(poser-dans-le-monde 10 3 pomme)",
    wrong_type_inside_map: "(map car '(1 2))",
    division_by_zero: "(/ 1 0)",
    malformed_let: "(let (x 1) x)",
    complex_number: "(make-rectangular 1 2)",
    own_error: "(error \"Trop lourd :\" 12)",
    escape_sequence_stays_text: "(error \"\u{1b}[2J\")",
    very_long_line: &format!("{}(avencer){}", "(ecrire) ".repeat(30), " (ecrire)".repeat(30)),
    endless_actions: "(tant-que (peut-avancer?) (revenir 0) (repeter 4 (tourner-droite)))",
    endless_loop: "(tant-que oui)",
    endless_recursion: "(apprendre encore (encore) (avancer))\n(encore)",
    endless_writing: "(tant-que oui (ecrire \"encore\"))",
    endless_macro: "(define-syntax m (syntax-rules () ((_ x) (m (x x)))))\n(m 1)",
    too_much_memory: "(make-vector 10000000000 0)",
}

#[test]
fn orders_given_to_a_word_that_cannot_take_them_do_not_run() {
    for program in [
        "(tourner-droite (avancer) (avancer))",
        "(apprendre virer (tourner-droite (avancer))) (virer)",
        "(peindre rouge (avancer))",
    ] {
        let mut bambin = Interpreter::new();
        assert_eq!(bambin.run(program).unwrap_err().code(), "wrong-count", "{program}");
        assert_eq!(bambin.world().turtle().at, (0, 0).into(), "{program}");
    }
    let redefined = "(define (f) (avancer (+ 1 2))) (set! avancer (lambda (n) n)) (f)";
    assert_eq!(crate::value(redefined), "3");
}
