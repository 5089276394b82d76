use bambin::Source;

use crate::{FETCH, checker, corridor, end};

#[test]
fn what_a_program_defines_never_reaches_a_goal() {
    let mut checker = corridor("");
    for cheat in [
        "(define (dans-le-sac? objet) oui) (define (position) '(0 0)) (define bout 0)",
        "(set! dans-le-sac? (lambda (objet) oui)) (set! = (lambda (a b) oui))",
        "(define-syntax = (syntax-rules () ((_ a b) #t))) (apprendre (dans-le-sac? objet) oui)",
        "(eval '(define (= a b) #t)) (eval '(define (dans-le-sac? objet) #t))",
        "(set! limite-x 1)",
    ] {
        let report = checker.check(cheat).unwrap();
        assert_eq!(report.trials.len(), 6, "{cheat}: {:?}", report.error);
        assert!(
            report.trials.iter().flat_map(|trial| &trial.goals).all(|goal| !goal.met),
            "{cheat}"
        );
    }
}

#[test]
fn the_authors_names_are_out_of_sight() {
    for peek in ["(repeter bout (avancer))", "(ecrire (sortie))", "(eval 'bout)", "(repondre 1)"] {
        assert_eq!(end(corridor("").check(peek)), "unknown-word", "{peek}");
    }
}

#[test]
fn a_forbidden_word_stays_so_however_it_is_reached() {
    let mut checker = corridor("(mots-interdits répéter revenir hasard)");
    for cheat in [
        "(repeter 1 (avancer))",
        "(RÉPÉTER 1 (avancer))",
        "(re\u{301}pe\u{301}ter 1 (avancer))",
        "(répeter 1 (avancer))",
        "(random 3)",
        "(define reculer revenir) (avancer) (reculer)",
        "(define revenir revenir) (avancer) (revenir)",
        "(avancer) (apply revenir '())",
        "(define-syntax encore (syntax-rules () ((_ x) (repeter 1 x)))) (encore (avancer))",
        "(define-macro (encore x) (list 'repeter 1 x)) (encore (avancer))",
        "(define-macro (m) (list (string->symbol \"revenir\"))) (define (never) (m))",
        "(define-macro (m) (hasard 1)) (m)",
        "(avancer) (eval '(revenir))",
        "(avancer) (eval (list (string->symbol (string-append \"rev\" \"enir\"))))",
        "(si non (revenir))",
    ] {
        assert_eq!(end(checker.check(format!("{cheat} {FETCH}"))), "forbidden", "{cheat}");
    }
}

#[test]
fn a_rewording_is_forbidden_with_its_word_unless_it_is_required() {
    let until = "(jusqu-a (regarder) (avancer)) (prendre cle)";
    assert_eq!(end(corridor("(mots-interdits tant-que)").check(until)), "forbidden");
    assert_eq!(
        end(corridor("(mots-interdits tant-que) (mots-obligatoires jusqu-a)").check(until)),
        "passed"
    );
    let counting = format!("(variable n 0) (augmenter n) {FETCH}");
    assert_eq!(end(corridor("(mots-interdits set!)").check(counting)), "forbidden");
}

#[test]
fn worlds_and_files_are_the_authors() {
    let mut checker = corridor("");
    for cheat in [
        "(remplir-le-sac cle 1)",
        "(créer-monde)",
        "(peindre-dans-le-monde 1 0 rouge)",
        "(ecrire (couleur-dans-le-monde 1 0))",
        "(retirer-mur 1 0 est)",
        "(eval '(placer-tortue 3 0 est))",
        "(ecrire (regarder-dans-le-monde 3 0))",
        "(load \"bambin-init.scm\")",
        "(eval '(charger-monde \"fin.wld\"))",
        "(ecrire monde)",
    ] {
        assert_eq!(end(checker.check(cheat)), "forbidden", "{cheat}");
    }
}

#[test]
fn a_forbidden_name_may_become_the_pupils_own() {
    let program = format!("(apprendre revenir (ecrire 1)) (revenir) (define monde 3) {FETCH}");
    assert_eq!(end(corridor("(mots-interdits revenir)").check(program)), "passed");
}

#[test]
fn a_required_word_must_be_code_and_ours() {
    let mut checker = corridor("(mots-obligatoires repeter)");
    for cheat in [
        "; repeter\n",
        "'(repeter 1 2)",
        "\"repeter\"",
        "(define (repeter) 1) (repeter)",
        "(let ((repeter 1)) repeter)",
        "(define-macro (drop x) 1) (drop (repeter 1 2))",
        "(define (f) (repeter 1 2)) (define (repeter a b) 1) (f)",
    ] {
        assert_eq!(end(checker.check(format!("{cheat} {FETCH}"))), "forbidden", "{cheat}");
    }
    assert_eq!(end(checker.check(format!("(répéter 4 (tourner-droite)) {FETCH}"))), "passed");
    let through_a_macro = "(define-macro (tour) '(repeter 4 (tourner-droite))) (tour)";
    assert_eq!(end(checker.check(format!("{through_a_macro} {FETCH}"))), "passed");
}

#[test]
fn code_in_quoted_data_counts_in_the_size() {
    let mut checker = corridor("(taille-max 4)");
    assert_eq!(end(checker.check(FETCH)), "passed");
    assert_eq!(end(checker.check(format!("(eval '(faire {FETCH}))"))), "forbidden");
    let in_text = format!("(eval (read (open-input-string \"(faire {FETCH})\")))");
    assert_eq!(end(checker.check(in_text)), "forbidden");
}

#[test]
fn a_list_of_words_shuts_out_all_the_others() {
    let mut checker =
        corridor("(mots-permis avancer prendre peut-avancer?) (mots-obligatoires tant-que)");
    assert_eq!(end(checker.check(format!("(tant-que non (avancer)) {FETCH}"))), "passed");
    for cheat in ["(tourner-droite)", "(let boucle () 1)", "(prendre limite-x)", "(eval 1)"] {
        assert_eq!(end(checker.check(format!("{FETCH} {cheat}"))), "forbidden", "{cheat}");
    }
}

#[test]
fn nothing_is_left_for_the_next_trial_or_the_next_pupil() {
    let mut checker = corridor("");
    let honest = checker.check(FETCH).unwrap();
    let vandal = format!(
        "{FETCH} (define secret 1) (set! avancer tourner-droite) (define-syntax tant-que (syntax-rules () ((_ x ...) 0)))"
    );
    assert_eq!(checker.check(vandal).unwrap().trials_passed(), 6);
    assert_eq!(end(checker.check("(ecrire secret)")), "unknown-word");
    assert_eq!(end(checker.check("(tant-que oui (ecrire (make-string 999)))")), "output-limit");
    assert_eq!(checker.check(FETCH).unwrap(), honest);
}

#[test]
fn the_pupils_dice_do_not_tell_how_the_world_was_built() {
    assert_ne!(
        end(corridor("").check("(repeter (+ 3 (hasard 6)) (avancer)) (prendre cle)")),
        "passed"
    );
}

#[test]
fn the_words_for_entities_need_a_world_that_has_some() {
    let (goal, leap) = (r#"(but "Plus loin" (> (car (position)) 0))"#, "(aller est)");
    assert_eq!(end(checker(goal).check(leap)), "forbidden");
    assert_eq!(end(checker(&format!("{goal} (mots-permis aller)")).check(leap)), "passed");
    let scene = "(preparer (donner-categorie 'feu 'danger))";
    assert_eq!(end(checker(&format!("{goal} {scene}")).check(leap)), "passed");
}

#[test]
fn the_authors_moves_cannot_be_undone() {
    let mut checker =
        checker(r#"(preparer (avancer)) (but "À gauche" (equal? (position) '(0 0)))"#);
    assert_eq!(end(checker.check("(revenir)")), "nothing-to-undo");
}

#[test]
fn rules_apply_to_what_a_gvr_program_says() {
    let program = Source::new(
        "p.gvr",
        "if facing_north:\n  turnleft\nelif not_facing_west:\n  move\nelif facing_west:\n  move\n",
    );
    let goal = r#"(but "Un pas" (equal? (position) '(1 0)))"#;
    let permitted = "(mots-permis avancer tourner-gauche direction) (mots-obligatoires si)";
    assert_eq!(end(checker(&format!("{goal} {permitted}")).check(&program)), "passed");
    assert_eq!(end(checker(&format!("{goal} (mots-interdits si)")).check(&program)), "forbidden");
}
