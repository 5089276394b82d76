//! Variables, loops, paint and the pen, and the programs that use their names.

use bambin::{Interpreter, World};

use crate::check;

#[test]
fn the_turtle_backs_up_and_can_undo_it() {
    check(
        r"
        (repeter 3 (avancer)) (reculer) (list (position) (direction)) ==> ((2 0) est)
        (repeter 3 (avancer)) (reculer) (revenir) (position) ==> (3 0)
        (reculer) ==> error wall
        (avancer) (poser-mur 0 0 est) (reculer) ==> error wall
        (avancer) (poser-mur 0 0 est) (retirer-mur 1 0 ouest) (reculer) (position) ==> (0 0)
        ",
    );
}

#[test]
fn variables_have_the_scope_of_define() {
    check(
        r#"
        (variable n 2) (mettre n (* n 5)) (augmenter n) (diminuer n 3) (augmenter n 1/2) n ==> 17/2
        (variable n 1) (apprendre f (variable n 10) (augmenter n) n) (list (f) (f) n) ==> (11 11 1)
        (variable n 0) (apprendre f (repeter 3 (augmenter n 2))) (f) n ==> 6
        (apprendre (f n) (diminuer n) n) (f 5) ==> 4
        (apprendre f (ecrire couleur)) (variable couleur 3) (f) couleur ==> 3
        (mettre n 1) ==> error unknown-word
        (augmenter n) ==> error unknown-word
        (variable n "a") (augmenter n) ==> error wrong-type
        (variable n 1) (diminuer n rouge) ==> error wrong-type
        (augmenter 3) ==> error syntax
        (apprendre f (augmenter)) (f) ==> error syntax
        "#,
    );
}

#[test]
fn the_loops_test_first_and_end_at_a_limit() {
    check(
        r"
        (jusqu'à (pas (peut-avancer?)) (avancer)) (position) ==> (9 0)
        (jusqu’a oui (avancer)) (jusqu-à 0 (avancer)) (position) ==> (0 0)
        (poser-dans-le-monde 4 0 'kiwi) (apprendre f (jusqu-a (regarder) (avancer))) (f) (position) ==> (4 0)
        (call/cc (lambda (out) (toujours (avancer) (si (equal? (position) '(3 0)) (out 'fin))))) ==> fin
        (toujours (avancer)) ==> error wall
        (toujours) ==> error syntax
        (jusqu-a peut-avancer? (avancer)) ==> error wrong-type
        ",
    );
}

#[test]
fn paint_is_no_object() {
    check(
        r#"
        (peindre vert) (list (couleur) (regarder) (couleur-dans-le-monde 0 0)) ==> (vert rien vert)
        (peindre vert) (peindre rose) (avancer) (list (couleur) (couleur-dans-le-monde 0 0)) ==> (rien rose)
        (peindre-dans-le-monde 0 0 noir) (effacer) (si (couleur) 1 2) ==> 2
        (peindre bleu) (peindre rien) (couleur) ==> rien
        (peindre "bleu ciel") ==> error wrong-type
        (baisser-crayon rien) ==> error wrong-type
        (peindre-dans-le-monde 10 0 gris) ==> error outside
        (tracer-dans-le-monde 0 0 2 0 gris) ==> error wrong-value
        "#,
    );
}

#[test]
fn each_move_leaves_a_line_whichever_way_it_goes() {
    let lines = |program: &str| {
        let mut bambin = Interpreter::new();
        bambin.run(program).unwrap();
        (Vec::from_iter(bambin.world().lines()), bambin.actions())
    };
    let (expected, actions) =
        lines("(baisser-crayon) (avancer) (avancer) (lever-crayon) (avancer)");
    let cells =
        Vec::from_iter(expected.iter().map(|line| (line.from.x, line.to.x, line.colour.word())));
    assert_eq!((cells, actions), (vec![(0, 1, "noir"), (1, 2, "noir")], 3));
    for program in [
        "(repeter 2 (avancer)) (baisser-crayon) (repeter 2 (reculer))",
        "(repeter 2 (avancer)) (baisser-crayon noir) (revenir-au-depart)",
        "(baisser-crayon rouge) (repeter 2 (avancer)) (baisser-crayon) (revenir 2)",
        "(baisser-crayon) (sauter) (placer-tortue 5 5 nord)",
    ] {
        assert_eq!(lines(program).0, expected, "{program}");
    }
}

#[test]
fn a_program_keeps_the_names_that_it_took() {
    check(
        r"
        (define (f) (list (mettre 1 2) (variable 3) toujours)) (define mettre +) (define (variable x) (- x)) (define toujours 7) (f) ==> (3 -3 7)
        (define (f variable) (let ((augmenter -)) (augmenter variable))) (f 2) ==> -2
        (creer-objet couleur) (creer-objet variable) (list couleur variable) ==> (couleur variable)
        (define rouge 1) (define (reculer) rouge) (reculer) ==> 1
        ",
    );
}

#[test]
fn a_special_form_gives_way_to_another_file_only_if_that_ran_first() {
    for word in ["si", "mettre"] {
        let definition = format!("(define ({word} a b) 'mine)");
        let caller = format!("(define (f a) ({word} a 5) ({word} a a))");
        for (files, is_own) in [([&definition, &caller], true), ([&caller, &definition], false)] {
            let mut bambin = Interpreter::new();
            for file in files {
                bambin.run(file.as_str()).unwrap();
            }
            assert_eq!(bambin.eval::<bool>("(eq? (f 1) 'mine)"), Ok(is_own), "{files:?}");
        }
    }
}

#[test]
fn an_object_keeps_its_name_and_a_call_still_reaches_the_word() {
    for (name, call) in [
        ("couleur", "(eq? (couleur) rien)"),
        ("car", "(car (list oui))"),
        ("pas", "(pas non)"),
        ("sort", "(equal? (sort (list 2 1) <) '(1 2))"),
        ("si", "(si oui oui non)"),
        ("variable", "(variable a oui) a"),
    ] {
        let mut world = World::default();
        world.add_objects((0, 0), name, 1).unwrap();
        let mut bambin = Interpreter::builder().world(world).build();
        let program = format!("(apprendre f (prendre {name})) (f) {call}");
        let found = bambin.analyse(program.as_str()).diagnostics;
        assert!(found.iter().all(|it| it.code() == "unused-value"), "{found:?}");
        assert_eq!(bambin.eval::<bool>(program), Ok(true), "{name}");
        assert!(bambin.world().bag().contains(name), "{name}");
    }
}

#[test]
fn an_object_answers_to_other_accents_unless_they_mean_something_else() {
    check(
        r#"
        (creer-objet trésor) (poser-dans-le-monde 0 0 tresor) (prendre trèsor) (contenu-du-sac) ==> (trésor)
        (apprendre f (prendre œuf)) (dessiner-monde '((o oeuf)) "> o") (avancer) (f) (dans-le-sac? 'œuf) ==> oui
        (poser-dans-le-monde 0 0 'clé) (list (objet-ici? 'cle) (compter-dans-le-monde 'cle)) ==> (oui 1)
        (creer-objet pêche) (creer-objet péché) (list pêche péché) ==> (pêche péché)
        (dessiner-monde '((a pêche) (b peche)) "> a b") (list pêche peche) ==> (pêche peche)
        (define cle 3) (creer-objet clé) (list cle clé) ==> (3 clé)
        (creer-objet clé) (define cle 3) (list cle clé) ==> (3 clé)
        (creer-objet mûr) mur ==> mur
        (dessiner-monde '((k kiwi)) "> .") (objet-ici? kiwi) ==> non
        "#,
    );
}

#[test]
fn lint_knows_the_legend_and_the_other_spellings() {
    for program in [
        "(creer-objet oeuf) (prendre œuf)",
        r#"(dessiner-monde '((t trésor)) "> t") (prendre tresor)"#,
    ] {
        assert_eq!(Interpreter::new().analyse(program).diagnostics, [], "{program}");
    }
}
