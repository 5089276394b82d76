use bambin_steel::{Bounds, World};
use steel::steel_vm::register_fn::RegisterFn;

use crate::{check, start};

#[test]
fn a_taught_word_is_global_and_changes_for_its_earlier_callers() {
    let (mut engine, _) = start(World::default());
    let module = r#"(require "bambin") (provide mot phrase)
        (apprendre mot 0) (apprendre mot 1) (define (phrase) (list (mot)))"#;
    engine.register_steel_module("mots".to_owned(), module.to_owned());
    check(
        &mut engine,
        &[
            ("(apprendre a 1) (apprendre b (a)) (define (c) (a)) (define kept a) (b)", "1"),
            ("(apprendre a 2) (list (b) (c) (kept))", "(2 2 1)"),
            ("(apprendre a 3) (define before (b)) (apprendre a 4) (list before (b))", "(3 4)"),
            ("(define (change n) (apprendre a n)) (change 5) (b)", "5"),
            ("(si oui (apprendre a 6) (apprendre a 7)) (b)", "6"),
            (
                "(apprendre (tous x . autres) (cons x autres)) (map tous '(1 2) '(3 4))",
                "((1 3) (2 4))",
            ),
            (
                "(apprendre (pair n) (si (= n 0) oui (impair (- n 1))))
              (apprendre (impair n) (si (= n 0) non (pair (- n 1)))) (pair 20001)",
                "#false",
            ),
            (r#"(require "mots") (phrase)"#, "(1)"),
            ("(apprendre mot 2) (phrase)", "(2)"),
            // The names in a body are the script's, even where the module has its own.
            (
                "(define (filter) 1) (apprendre gauche 2) (define pomme 3)
              (apprendre noms (list (filter) (gauche) pomme)) (noms)",
                "(1 2 3)",
            ),
            ("(apprendre 3 1)", "! il faut le nom de ton nouveau mot"),
            ("(apprendre tot (tard))", "! before its definition: tard"),
            ("(apprendre tard void) (apprendre tot (tard)) 0", "0"),
            ("(apprendre tard 8) (tot)", "8"),
            ("(define (dedans) (apprendre local 9) (local)) (dedans)", "9"),
            ("(local)", "! before its definition: local"),
            ("(a) (apprendre a 9)", "! before its definition: a"),
        ],
    );
}

#[test]
fn a_script_teaches_a_programs_word_again_and_so_does_a_program() {
    let (mut engine, turtle) = start(World::default());
    turtle.run(&mut engine, "(apprendre a 1) (apprendre b (a))").unwrap();
    check(
        &mut engine,
        &[("(apprendre a 2) (b)", "2"), ("(apprendre c (a)) (apprendre a 3) (b)", "3")],
    );
    turtle.run(&mut engine, "(variable avant (b)) (apprendre a 4)").unwrap();
    check(&mut engine, &[("(list avant (a) (b) (c))", "(3 4 4 4)"), ("(apprendre a 5) (c)", "5")]);
    turtle.run(&mut engine, "(apprendre a 6)").unwrap();
    check(&mut engine, &[("(list (a) (b) (c))", "(6 6 6)")]);
}

#[test]
fn a_word_kept_in_a_variable_keeps_its_meaning() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            ("(apprendre a 1) (variable ancien a) (apprendre a (+ (ancien) 1)) (a)", "2"),
            ("(apprendre garder (mettre ancien a)) (apprendre a 3) (ancien)", "1"),
            ("(apprendre a 4) (garder)", "#<void>"),
            ("(apprendre a 5) (list (ancien) (a))", "(4 5)"),
            (
                "(define (f) (apprendre b 1) (let ([k b]) (apprendre b 2) (list (k) (b)))) (f) (f)",
                "(1 2)",
            ),
        ],
    );
}

#[test]
fn a_word_changes_in_each_spelling_and_may_have_the_name_of_a_primitive() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            ("(apprendre (ecrire x) (+ x 1)) (écrire 1)", "2"),
            ("(apprendre (écrire x) (+ x 2)) (ecrire 1)", "3"),
            (
                "(variable length 3) (apprendre (square n) (* n length)) (apprendre a (square 2)) (a)",
                "6",
            ),
            ("(apprendre (square n) n) (a)", "2"),
            ("(apprendre b (variable length 4) (+ length)) (list (b) (a))", "(4 2)"),
        ],
    );
}

#[test]
fn the_variables_of_a_body_are_made_in_order_and_may_be_recursive() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            ("(variable b 100) (apprendre lire (+ b)) 0", "0"),
            (
                "(apprendre f (variable g (lambda () b)) (variable b 2) (g)) (list (f) (lire))",
                "(2 100)",
            ),
            (
                "(apprendre g (variable b (lambda (n) (si (= n 0) 1 (* n (b (- n 1)))))) (b 4))
                (list (g) (lire))",
                "(24 100)",
            ),
            (
                "(variable tous (lambda (x . autres) (repeter 60 (si oui 'a)) (list x autres #(1) '(2 . 3))))
                (variable v (let* ([t 1] [u (or #f t)]) `(,u #\\a 1/2))) (list (tous 1 2) v)",
                "((1 (2) #(1) (2 . 3)) (1 #\\a 1/2))",
            ),
            ("(define (h) (define (k) 0) (avancer) (variable p (position)) p) (h)", "(1 0)"),
        ],
    );
}

#[test]
fn a_move_calls_the_scripts_own_voir_le_monde() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            ("(avancer) (define n 0) (define (voir-le-monde) (set! n (+ n 1))) (avancer) n", "1"),
            ("(mettre voir-le-monde (lambda () (set! n 7))) (avancer) n", "7"),
        ],
    );
}

/// Steel frees the variables that it finds unused once a hundred have been defined anew.
#[test]
fn teaching_again_writes_in_no_variable_that_steel_has_reused() {
    let (mut engine, _) = start(World::default());
    engine.run("(creer-monde)").unwrap();
    engine.run("(define limite-x 3) (define limite-y 3)").unwrap();
    for turn in 0..120 {
        engine.run(format!("(apprendre a {turn})")).unwrap();
    }
    let names = Vec::from_iter((0..150).map(|number| format!("v{number}")));
    engine
        .run(String::from_iter(names.iter().map(|name| format!("(define {name} 'libre)"))))
        .unwrap();
    let all =
        format!("(apprendre a 1) (creer-monde) (hashset->list (hashset {}))", names.join(" "));
    check(&mut engine, &[(&all, "(libre)")]);
}

#[test]
fn a_definition_that_steel_would_keep_local_reaches_the_global_or_fails() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            ("(si oui (apprendre position 7)) (position)", "7"),
            ("(si oui (apprendre filter 7)) (filter)", "! « filter » est ici un nom local"),
            ("(define (f g) (apprendre g 1) (g))", "! g is a local variable here"),
            ("(variable n 1) (si oui (variable n 2))", "! « n » est ici un nom local"),
            ("(si non 0 (faire (define n 2) (+ n 1)))", "! « n » est ici un nom local"),
            ("(si oui (faire (variable m 2) (+ m 1)))", "3"),
            ("(apprendre local (variable n 2) (+ n 1)) (list (local) n)", "(3 1)"),
            ("(define (carre limite-x) (creer-monde)) (carre 3)", "! « limite-x » est ici"),
            (r#"(let ([limite-y 3]) (dessiner-monde '() "> .") limite-y)"#, "3"),
            ("(list limite-x limite-y)", "(2 1)"),
            ("(apprendre (g m) (si oui (variable m 5)) m)", "! m is a local variable here"),
            ("(si oui (creer-objet n))", "! « n » est ici un nom local"),
        ],
    );
}

#[test]
fn a_word_fails_once_a_later_script_has_made_its_names_anew() {
    let (mut engine, _) = start(World::default());
    let module = r#"(require "bambin") (provide prive) (define n 8) (apprendre prive (+ n))"#;
    engine.register_steel_module("prive".to_owned(), module.to_owned());
    let counting = "(variable n 0) (apprendre compter (augmenter n)) (compter) n";
    check(
        &mut engine,
        &[
            (r#"(require "prive") 0"#, "0"),
            ("(apprendre rappel void) (define (noter n) (apprendre rappel (+ n))) 0", "0"),
            ("(noter 1) (rappel)", "1"),
            (counting, "1"),
            (counting, "1"),
            ("(list (prive) (rappel))", "(8 1)"),
            (
                "(apprendre (a n) n) (apprendre b (let ([n 3]) n)) (apprendre c (variable n 4) (+ n))
                (apprendre d 'n) (apprendre e (let ([n n]) n)) (apprendre lire (+ n)) (c) (lire)",
                "1",
            ),
            ("(variable n 2) (list (a 1) (b) (c) (d))", "(1 3 4 n)"),
            ("(compter)", "! « compter » se sert de « n »"),
            ("(e)", "! « e » se sert de « n »"),
            ("(apprendre lire (+ n)) (lire)", "2"),
            ("(apprendre deux (repeter 2 (avancer))) (apprendre neuf (creer-monde)) 0", "0"),
            ("(apprendre avancer 0) (deux)", "! « deux » se sert de « avancer »"),
            ("(variable grand monde) (neuf) (variable limite-y 3) 0", "0"),
            ("(neuf)", "! « neuf » se sert de « limite-y »"),
            ("(variable monde grand) (position)", "! un ancien monde"),
            ("(creer-objet n) (lire)", "! « lire » se sert de « n »"),
        ],
    );
}

#[test]
fn the_words_mix_with_steels_own() {
    let (mut engine, turtle) = start(World::default());
    check(
        &mut engine,
        &[
            ("(map (lambda (word) (word) (position)) (list avancer revenir))", "((1 0) (0 0))"),
            (
                "(apply poser-dans-le-monde (list 0 0 pomme 2)) (for-each prendre (regarder))
              (contenu-du-sac)",
                "(pomme pomme)",
            ),
            ("(apprendre noms 'a (si oui '(b c) 'd)) (repeter 2 (list 'e)) (noms)", "(b c)"),
            ("(struct cell (x y)) (match (position) [(list x y) (cell-y (cell x y))])", "0"),
            ("(call/cc (lambda (leave) (tant-que oui (leave 1))))", "1"),
            (
                "(with-handler error-object-message (répeter 20 (avancer)))",
                "\"Aïe ! La tortue est au bord du monde : elle ne peut pas aller plus loin.\"",
            ),
            ("(with-output-to-string (lambda () (ecrire oui (position))))", "\"oui (9 0)\\n\""),
            ("(poser-dans-le-monde 9 0 pomme 1000000000) (regarder)", "! trop de mémoire"),
            ("(si)", "! BadSyntax"),
            ("(AVANCER)", "! AVANCER"),
        ],
    );
    assert_eq!(turtle.world().turtle().at.x, 9);

    let script = "(repeter 2 (tourner-droite) (prendre banane))";
    let span = engine.run(script).unwrap_err().span().unwrap();
    assert_eq!(&script[span.start as usize..span.end as usize], "prendre");
}

#[test]
fn scripts_build_and_load_worlds() {
    let mut world = World::board(4, 3).unwrap();
    for name in ["kiwi", "list", "if", "cond", "else", "avancer", "a) (error 1", "%bodies", "é"] {
        world.declare(name);
    }
    let (mut engine, turtle) = start(world);
    let module =
        r#"(require "bambin") (provide petit) (define limite-x 2) (define (petit) (creer-monde))"#;
    engine.register_steel_module("petit".to_owned(), module.to_owned());
    check(
        &mut engine,
        &[("(avancer) (cond [else (list kiwi é limite-x limite-y)])", "(kiwi é 4 3)")],
    );
    for (script, width, height) in [
        ("(define limite-x 5) (creer-monde)", 5, 3),
        ("(set! limite-y 6) (define monde (creer-monde))", 5, 6),
        (r#"(require "petit") (petit)"#, 2, 6),
        (r#"(dessiner-monde '() "> . .") (set! limite-x (+ limite-x 1)) (creer-monde)"#, 4, 1),
        (r#"(load "bambin-init.scm") (retirer-du-monde 4 7 banane)"#, 10, 10),
        (r#"(load "bambin-init.scm") (define limite-x 7) (define limite-y 8) (creer-monde)"#, 7, 8),
    ] {
        engine.run(script).unwrap();
        assert_eq!(turtle.world().bounds(), Bounds::closed(width, height), "{script}");
    }

    let mut saved = World::board(3, 2).unwrap();
    saved.add_objects((1, 1), "cerise", 2).unwrap();
    saved.add_wall((0, 0), bambin_steel::Direction::East).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("monde.scm");
    std::fs::write(&file, bambin_words::formats::write_script(&saved)).unwrap();
    for _ in 0..2 {
        turtle.set_world(World::default());
        engine.run(format!("(load {file:?})")).unwrap();
        assert_eq!(turtle.world(), saved);
    }
    check(
        &mut engine,
        &[
            (
                "(with-output-to-string (lambda () (creer-monde) (voir-le-monde)))",
                r#""\n> . . \n. . . \n""#,
            ),
            (r#"(load "absent.scm")"#, "! Io"),
        ],
    );
}

/// With a named `let` for each loop, Steel's compiler would not finish.
#[test]
fn forms_nest_a_hundred_deep() {
    let run = || {
        let (mut engine, turtle) = start(World::default());
        for form in ["(repeter 1 ", "(si oui ", "(tant-que (< (car (position)) 3) "] {
            engine.run(format!("{}(avancer){}", form.repeat(100), ")".repeat(100))).unwrap();
        }
        turtle.actions()
    };
    // The stack of a main thread: Steel's parser has large frames in a debug build.
    let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(run);
    assert_eq!(thread.unwrap().join().unwrap(), 3);
}

#[test]
fn a_variable_named_as_a_special_form_is_called_or_refused() {
    let (mut engine, _) = start(World::default());
    engine.register_fn("et", || 0);
    let module = r#"(require "bambin") (provide g) (define (g faire) (faire 4))"#;
    engine.register_steel_module("pour-tous".to_owned(), module.to_owned());
    check(
        &mut engine,
        &[
            ("(define (g faire) (faire 4)) (g -)", "! redéfinir « faire »"),
            ("(define (g répéter) (lambda () (répéter 4 5))) ((g -))", "! redéfinir « répéter »"),
            (r#"(require "pour-tous") (g -)"#, "! redéfinir « faire »"),
            (
                "((lambda () (define (g) (faire 4)) (define (faire x) 8) (g)))",
                "! redéfinir « faire »",
            ),
            ("(map si '(1))", "! is no procedure"),
            ("(et oui oui)", "#true"),
            ("(apprendre (g faire) (faire 4)) (g -)", "-4"),
            ("((lambda (si) (si 4 1)) -)", "3"),
            ("(define (h variable) (faire variable)) (h 4)", "4"),
            (r#"(require "bambin") (define (ou x) 7) (ou 1)"#, "! redéfinir « ou »"),
        ],
    );
}

#[test]
fn the_script_that_requires_the_module_keeps_its_own_names() {
    let script = r#"(require "bambin") (define pomme 3) (define (filter) 1) (define limite-x 4)
        (apprendre noms (list pomme (filter) (si oui pomme))) (apprendre neuf (creer-monde)) (neuf) (noms)"#;
    let mut engine = steel::steel_vm::engine::Engine::new();
    let turtle = bambin_steel::register(&mut engine, World::default());
    check(&mut engine, &[(script, "(3 1 3)")]);
    assert_eq!(turtle.world().bounds(), Bounds::closed(4, 10));
}

#[test]
fn each_script_may_require_the_module_again() {
    let mut engine = steel::steel_vm::engine::Engine::new();
    let turtle = bambin_steel::register(&mut engine, World::default());
    for (script, expected) in [
        ("(set! limite-x 4) limite-y", "10"),
        ("(creer-monde) (apprendre (écrire x) (+ x 1)) limite-x", "4"),
        ("(apprendre deux (ecrire 1)) (avancer) (list (position) limite-x (deux))", "((1 0) 4 2)"),
        ("(apprendre (ecrire x) (+ x 2)) (deux)", "3"),
        ("(list (écrire 1) (deux))", "(3 3)"),
        ("(variable ancien ecrire) 0", "0"),
        ("(apprendre (ecrire x) (* 10 (ancien x))) (deux)", "30"),
        ("(mettre ecrire ancien) 0", "0"),
        ("(list (ecrire 1) (deux))", "(3 3)"),
        ("(apprendre recul (reculer)) 0", "0"),
        ("(repeter 1 (apprendre reculer 0)) (recul)", "! recréé depuis"),
        (r#"(require "bambin/school") (apprendre (element n l) 98) (élément 1 '(1))"#, "98"),
        (r#"(require "bambin/school") (apprendre pomme 5) (element 1 '(1))"#, "98"),
        ("(pomme)", "5"),
    ] {
        check(&mut engine, &[(&format!(r#"(require "bambin") {script}"#), expected)]);
    }
    assert_eq!(turtle.world().bounds(), Bounds::closed(4, 10));
}

#[test]
fn a_modules_words_share_the_world_and_follow_or_fail() {
    let mut engine = steel::steel_vm::engine::Engine::new();
    bambin_steel::register(&mut engine, World::default());
    for (name, text) in [
        ("petit", "(set! limite-x 3) (creer-monde) (apprendre deux (avancer)) (provide deux)"),
        ("autre", "(apprendre tourner-droite 0) (define x 0) (provide x)"),
    ] {
        engine.register_steel_module(name.to_owned(), format!(r#"(require "bambin") {text}"#));
    }
    check(
        &mut engine,
        &[
            (r#"(require "petit") 0"#, "0"),
            (r#"(require "bambin") (deux) (list (position) limite-x)"#, "((1 0) 3)"),
            ("(apprendre avancer 0) (deux)", "! recréé depuis"),
            ("(apprendre virage (tourner-droite)) 0", "0"),
            (r#"(require "autre") (virage)"#, "! recréé depuis"),
        ],
    );
}

#[test]
fn a_variable_means_what_it_does_in_a_program_or_fails() {
    let (mut engine, _) = start(World::default());
    check(
        &mut engine,
        &[
            (
                "(variable b 1) (apprendre f (variable a (list (lambda () b))) (variable b 2) ((car a))) (f)",
                "2",
            ),
            (
                "(define-syntax plus-un (syntax-rules () [(_ e) (let () (variable b 1) (+ b e))]))
                (define-syntax avec (syntax-rules () [(_ x e) (let () (variable x 5) e)]))
                (avec b (+ b 1))",
                "6",
            ),
            ("(plus-un b)", "! une macro ne peut pas"),
            (
                "(define-syntax mot (syntax-rules () [(_ w e) (apprendre (w b) (list b e))]))
                (mot deux 2) (deux 7)",
                "(7 2)",
            ),
            ("(mot trois b) (trois 7)", "! une macro ne peut pas"),
            ("(apprendre g (h)) (g) (apprendre h (avancer))", "! not a procedure"),
        ],
    );
}

#[test]
fn monde_follows_the_current_world_and_refuses_an_earlier_one() {
    let (mut engine, turtle) = start(World::default());
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ville.scm");
    std::fs::write(&file, bambin_words::formats::write_script(&World::board(2, 7).unwrap()))
        .unwrap();
    let loading = format!(r#"(require "bambin/scenes") (charger-monde {file:?}) limite-y"#);
    check(
        &mut engine,
        &[
            ("(define grand monde) (avancer) (set! limite-x 4) (creer-monde) (position)", "(0 0)"),
            ("(list limite-x (equal? grand monde) (equal? monde monde))", "(4 #false #true)"),
            ("(set! monde grand) (avancer)", "! remettre un ancien monde"),
            ("(creer-monde) (mettre monde grand)", "! remettre un ancien monde"),
            ("(creer-monde) (position)", "(0 0)"),
            ("(define monde grand) (position)", "! remettre un ancien monde"),
            ("(mettre monde (creer-monde)) (avancer) (position)", "(1 0)"),
            (&loading, "7"),
            ("(define monde (creer-monde)) (set! monde grand) (position)", "! un ancien monde"),
            ("(set! monde 'autre) (creer-monde) monde", "autre"),
        ],
    );
    assert_eq!(turtle.world().bounds(), Bounds::closed(2, 7));
}

/// After its first turns, a loop of words is the runtime's.
#[test]
fn a_long_loop_means_what_a_short_one_does() {
    let (mut engine, turtle) = start(World::board(300, 1).unwrap());
    let late = "(si (peut-avancer?) (avancer) (bord))";
    for (script, x, expected) in [
        ("(repeter 200 (avancer)) 0".to_owned(), 200, "0"),
        (
            "(define n 3) (repeter 90 (repeter n (avancer)) (faire (revenir))) 0".to_owned(),
            180,
            "0",
        ),
        ("(jusqu-a (pas (peut-avancer?)) (avancer)) 0".to_owned(), 299, "0"),
        ("(toujours (avancer))".to_owned(), 299, "! Aïe"),
        (format!("(apprendre bord (revenir)) (repeter 300 {late}) 0"), 298, "0"),
        (format!("(apprendre bord (revenir) (revenir)) (repeter 300 {late}) 0"), 297, "0"),
        (format!("(let ([bord revenir-au-depart]) (repeter 300 {late}) 0)"), 0, "0"),
        (format!("(let ([bord (lambda () (set! n 7))]) (repeter 300 {late}) n)"), 299, "7"),
        (format!("(apprendre bord (si (peut-avancer?) (bord))) (repeter 300 {late}) 0"), 299, "0"),
        ("(let ([avancer position]) (repeter 99 (avancer)) 0)".to_owned(), 0, "0"),
        ("(apprendre voir-le-monde (augmenter n)) (repeter 99 (avancer)) n".to_owned(), 99, "106"),
    ] {
        turtle.set_world(World::board(300, 1).unwrap());
        check(&mut engine, &[(&script, expected)]);
        assert_eq!(turtle.world().turtle().at.x, x, "{script}");
    }

    // The script's own macros, and a word that a program has taught again.
    for (script, x) in [
        ("(define-syntax avancer (syntax-rules () [(_) void])) (repeter 99 (avancer))", 0),
        ("(define-syntax faire (syntax-rules () [(_ x) void])) (repeter 99 (faire (avancer)))", 0),
        ("(repeter 99 (un-pas))", 198),
    ] {
        let (mut engine, turtle) = start(World::board(300, 1).unwrap());
        engine.run("(apprendre un-pas (avancer))").unwrap();
        turtle.run(&mut engine, "(apprendre un-pas (avancer) (avancer))").unwrap();
        engine.run(script).unwrap();
        assert_eq!(turtle.world().turtle().at.x, x, "{script}");
    }
}
