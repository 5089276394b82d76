use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bambin::{Interpreter, Limits, World, formats};

use crate::{AUTOMATA, expect, with_automata};

#[test]
fn options_set_traits() {
    expect(
        r#"
        (define e (creer-entite 'sonneur 2 3 sud 'équipe 'rouge 'categorie 'danger 'vie 5 'energie 1 'aspect "Loup" 'main 'os 'etat 'b)) (map (lambda (trait) (lire-entite e trait)) '(equipe categorie vie energie main direction)) ==> (rouge danger 5 1 os sud)
        (equal? (lire-entite (creer-entite "Sonneur" 2 3 sud 'etat "B") 'etat) "B") ==> oui
        (creer-entite "Statue" 2 3 sud) (changer-entite 1 'vie 0) (entites) ==> ()
        (creer-entite "Statue" 2 3 sud) (creer-entite "Brute" 3 3 sud) (entites "Brute") ==> (2)
        (creer-entite "Statue" 2 3 sud) (creer-monde) (creer-entite "Brute" 3 3 sud) (length (entites)) ==> 1
        (creer-entite "Statue" 0 0 sud) ==> !occupied
        (retirer-entite 4) ==> !no-such-entity
        "#,
    );
}

#[test]
fn keys_drive_the_turtle() {
    expect(
        r#"
        (piloter-tortue "Pilote") (appuyer "FD") (tic 3) (position) ==> (0 1)
        (piloter-tortue "Marcheur") (tic 2) (piloter-tortue non) (tic 2) (position) ==> (2 0)
        "#,
    );
}

#[test]
fn pop_and_wizz_call_the_scene_in_the_middle_of_a_turn() {
    expect(
        r#"
        (define vus '()) (define (noter qui cote) (set! vus (cons (list cote (case-voisine qui cote)) vus))) (quand-pop noter) (quand-wizz noter) (creer-entite "Sonneur" 5 5 est) (tic) vus ==> ((est (7 5)) (nord (5 4)))
        (quand-pop (lambda (qui cote) (retirer-entite qui))) (creer-entite "Sonneur" 5 5 est) (creer-entite "Marcheur" 1 1 est) (tic) (list (entites) (entite-en 2 1)) ==> ((2) 2)
        (quand-pop (lambda (qui cote) (creer-monde))) (creer-entite "Sonneur" 5 5 est) (tic 2) (entites) ==> ()
        (quand-wizz (lambda (qui cote) (donner qui cote))) (wizz droite) (contenu-du-sac) ==> (sud)
        (define n 0) (a-chaque-tic (lambda () (set! n (+ n 1)) (tourner-droite))) (tic 2) (attendre) (list n (direction)) ==> (3 nord)
        (a-chaque-tic (lambda () (tic))) (tic) ==> !wrong-value
        "#,
    );
}

#[test]
fn automata_load_from_the_files_that_the_host_allows() {
    let files = HashMap::from([("a.gal".to_owned(), "A(I){ * (I): True ? Jump :(I) }")]);
    let program = r#"(charger-automates "a.gal") (creer-entite "A" 1 1 est) (tic) (entite-en 3 1)"#;
    assert_eq!(Interpreter::builder().files(files).build().eval::<i64>(program).unwrap(), 1);
    assert_eq!(Interpreter::new().run(program).unwrap_err().code(), "forbidden");
}

#[test]
fn a_run_gives_the_first_warnings_of_its_automata_and_counts_the_rest() {
    let warnings = |count| {
        let rules =
            "True ? Jump :(Nulle) | ".to_owned() + &"!True & True ? Jump :(I) | ".repeat(count);
        let mut bambin = Interpreter::new();
        bambin
            .run(format!("\n(definir-automates \"A(I){{ * (I): {rules} True ? :(I) }}\")"))
            .unwrap();
        bambin.take_warnings()
    };
    let few = warnings(1);
    assert!(few.iter().any(|it| it.code() == "precedence"), "{few:?}");
    assert!(few.iter().all(|it| it.span().unwrap().bytes().start > 20), "{few:?}");
    let many = warnings(20);
    assert_eq!((many.len(), many[3].code()), (4, "more-warnings"));
}

#[test]
fn a_world_that_is_opened_without_its_procedures_says_so() {
    let script = "(creer-monde) (a-chaque-tic (lambda () (ecrire 1)))";
    let mut bambin =
        Interpreter::builder().files(HashMap::from([("w.scm".to_owned(), script)])).build();
    bambin.run(r#"(charger-monde "w.scm") (tic)"#).unwrap();
    let warnings = Vec::from_iter(bambin.take_warnings().iter().map(ToString::to_string));
    assert!(matches!(&warnings[..], [one] if one.contains("que le monde")), "{warnings:?}");
}

#[test]
fn pupils_may_act_and_sense_but_not_build() {
    let words: Vec<_> = Interpreter::new().words().filter(|word| word.is_for_pupils()).collect();
    let may_use = |name| words.iter().any(|word| word.name() == name);
    assert!(["sauter", "voir", "attendre"].into_iter().all(may_use));
    assert!(
        !["creer-entite", "changer-entite", "charger-automates", "tic", "gagner"]
            .into_iter()
            .any(may_use)
    );
}

#[test]
fn ticks_burn_fuel() {
    for program in ["(tic 1e18)", r#"(creer-entite "Marcheur" 1 1 est) (tic 1e18)"#] {
        let mut bambin = with_automata();
        bambin.set_limits(Limits::default().time(Some(Duration::from_millis(10))));
        assert_eq!(bambin.run(program).unwrap_err().code(), "time-limit");
    }
}

#[test]
fn a_saved_world_holds_everything() {
    let mut bambin = with_automata();
    let scene = r#"
        (donner-categorie 'feu 'danger) (poser-dans-le-monde 4 4 'feu)
        (piloter-tortue "Pilote") (changer-entite 'tortue 'equipe "Les Verts" 'main 'os)
        (donner (creer-entite "Brute" 1 0 sud 'vie 7 'categorie 'missile 'aspect 'loup) 'cle 3)
        (creer-entite "Sonneur" 5 5 nord)
        (definir-automates "Brute(Z){ * (Z): !Key(a) & True ? 50% Protect(NE) ; Wait / Protect :(Z) }")
        (creer-entite "Brute" 8 8 est)
        (tic)"#;
    bambin.run(scene).unwrap();
    let mut again = Interpreter::new();
    again.run(formats::write_script(bambin.world())).unwrap();
    assert_eq!(again.world(), bambin.world());
    let refusal = formats::write_wld(bambin.world()).unwrap_err();
    assert!(refusal.message().contains("ses 3 entités"), "{refusal}");
}

#[test]
fn an_observer_gets_the_events_of_entities() {
    let replay = Arc::new(Mutex::new(World::default()));
    let follower = replay.clone();
    let builder = Interpreter::builder().observer(move |event, _, _| {
        follower.lock().unwrap().apply(event);
        ControlFlow::Continue(())
    });
    let mut bambin = builder.build();
    bambin.run(format!(r#"{AUTOMATA} (creer-entite "Sonneur" 5 5 est) (creer-entite "Brute" 2 0 est) (avancer) (frapper)"#)).unwrap();
    assert_eq!(&*replay.lock().unwrap(), bambin.world());
}

#[test]
fn the_last_life_loses_a_game() {
    let mut bambin = with_automata();
    bambin
        .run(r#"(creer-entite "Brute" 1 0 est) (define (tic) 0) (annoncer "Score :" 0)"#)
        .unwrap();
    let endings =
        [(); 4].map(|()| bambin.play([]).unwrap().ending.as_ref().map(|ending| ending.is_won));
    assert_eq!(endings, [None, None, Some(false), Some(false)]);
    assert_eq!(bambin.game().banner, "Score : 0");
}

#[test]
fn the_entities_play_on_after_a_continuation_has_left_a_tick() {
    let scene = r#"(definir-automates "A(S){ * (S): True ? Move; Pop :(S) }") (creer-entite 'a 0 5 est)
        (define out #f) (define (leave . _) (if out (out 0)))"#;
    for (hook, leaving) in
        [("a-chaque-tic", "(tic)"), ("quand-pop", "(tic 5)"), ("quand-pop", "(avancer)")]
    {
        let mut bambin = Interpreter::new();
        let program = format!(
            "{scene} ({hook} leave) (call/cc (lambda (k) (set! out k) {leaving})) (set! out #f)
            (avancer) (tic)"
        );
        bambin.run(program).unwrap();
        assert_eq!(bambin.world().entities()[0].pose().at.x, 3, "{hook} {leaving}");
    }
}

#[test]
fn a_continuation_that_stays_in_a_tick_does_not_end_it() {
    let program = "(a-chaque-tic (lambda () (call/cc (lambda (k) (k 0))) (tic))) (tic)";
    assert_eq!(Interpreter::new().run(program).unwrap_err().code(), "wrong-value");
}

#[test]
fn a_name_is_the_same_whether_its_accents_are_composed_or_not() {
    let spellings = ["é", "e\u{301}"];
    for (one, other) in spellings.into_iter().flat_map(|one| spellings.map(|other| (one, other))) {
        let program = format!(
            r#"(definir-automates "B{one}b(D{one}part){{
                * (D{other}part): Key({one}) ? Move :(Arriv{one}e)
                * (Arriv{other}e): True ? Move :(Arriv{one}e) }}")
            (creer-entite "B{other}b" 0 5 est 'equipe "{one}")
            (creer-entite 'b{one}b 0 6 est 'equipe "{other}" 'etat "Arriv{other}e")
            (appuyer "{other}") (tic 2)
            (list (entite-en 2 5) (entite-en 2 6) (eq? (lire-entite 1 'equipe) (lire-entite 2 'equipe)))"#
        );
        let mut bambin = Interpreter::new();
        assert_eq!(bambin.eval::<bambin::Value>(program).unwrap().to_string(), "(1 2 oui)");
        assert_eq!(bambin.take_warnings(), []);
    }
}

#[test]
fn a_symbol_finds_a_name_that_has_an_accented_capital() {
    expect(
        r#"(definir-automates "Élan(A){ * (A): True ? :(Été) * (Été) }") (lire-entite (creer-entite 'élan 2 2 est 'etat 'été) 'etat) ==> "Été""#,
    );
}
