//! No lesson is passed without its idea, and no mark is earned without work.

use std::collections::BTreeSet;

use bambin_worlds::{COURSE, Lesson};

use crate::{LANGUAGES, check_each, checker};

const WALK: &str = "(tant-que (peut-avancer?) (avancer))";

/// A lesson, and a program that reaches its end without its idea. `WALK` is spelt out.
#[rustfmt::skip]
const SHORT_CUTS: &[(&str, &str)] = &[
    ("03", "(avancer) (avancer) (aller sud) (aller sud)"),
    ("03", "(avancer) (avancer) (se-tourner sud) (avancer) (avancer)"),
    ("03", "(avancer) (avancer) (sauter sud)"),
    ("04", "(avancer) (avancer) (sauter est) (aller nord) (aller nord)"),
    ("05", "(avancer) (ramasser) (ranger) (avancer) (avancer) (ramasser) (ranger)"),
    ("06", "(avancer) (prendre graine) (avancer) (tourner-gauche) (avancer) (sortir) (lancer)"),
    ("06a", "(avancer) (avancer) (prendre graine) (se-tourner ouest) (repeter 4 (avancer)) (poser graine)"),
    ("06a", "(avancer) (avancer) (prendre graine) (repeter 4 (aller derriere)) (poser graine)"),
    ("11", "(apprendre f (tourner-gauche)) (f) (avancer) (tourner-droite) (repeter 8 (avancer)) (tourner-droite) (avancer)"),
    ("14", "(repeter (- limite-x 1) (avancer)) (si oui (tourner-droite)) (repeter (- limite-y 1) (avancer))"),
    ("15", "(repeter 8 (avancer) (si (objet-ici? pierre) (poser fleur)) (si (objet-ici? pierre) (prendre pierre)))"),
    ("16a", "(tant-que (pas (couleur)) (peindre marron)) (for-each (lambda (n) (repeter (- n 1) (avancer) (peindre marron)) (tourner-droite)) (list limite-x limite-y limite-x limite-y))"),
    ("18", "(tant-que (peut-avancer?) (avancer) (repeter 5 (si (objet-ici? cerise) (prendre cerise))))"),
    ("18", "(apprendre c (si (objet-ici? cerise) (prendre cerise))) (tant-que (peut-avancer?) (avancer) (c) (c) (c) (c) (c))"),
    ("20", "WALK (regarder) (ecrire \"voiture robot coeur etoile tresor poussin\")"),
    ("25a", "(variable n 0) (augmenter n) WALK (ecrire (position))"),
    ("25a", "(variable n 0) (tant-que (peut-avancer?) (avancer) (augmenter n)) (ecrire n (+ n 1))"),
    ("25b", "(variable n 0) (tant-que (peut-avancer?) (avancer) (si (objet-ici? poussin) (prendre poussin))) (ecrire (length (contenu-du-sac)))"),
    ("25b", "(variable n 0) (tant-que (peut-avancer?) (avancer) (si (objet-ici? poussin) (augmenter n)) (ecrire n)) (ecrire 0)"),
    ("25c", "(variable n 0) (augmenter n) (baisser-crayon marron) (jusqu-a (objet-ici? fleur) (avancer)) (mettre n (car (position))) (repeter 3 (tourner-droite) (repeter n (avancer)))"),
    ("25e", "(variable x 0) (baisser-crayon marron) (do ((i 1 (+ i 1))) ((> i 6)) (repeter i (avancer)) (tourner-droite))"),
    ("25g", "(variable n 0) (tant-que (peut-avancer?) (avancer) (si (objet-ici? pomme) (augmenter n)) (si (objet-ici? poire) (diminuer n))) (ecrire (si (< n 0) \"plus de pommes que de poires\" \"plus de poires que de pommes\"))"),
    ("25g", "(ecrire pomme poire)"),
    ("25g", "(ecrire \"pommes ou poires\")"),
    ("25j", "(demander) (ecrire (iota 50))"),
    ("26", "(apprendre a (repeter 3 (avancer)) (tourner-droite)) (a) (repeter 2 (avancer)) (tourner-droite) (repeter 2 (avancer) (avancer) (tourner-gauche)) (repeter 4 (avancer)) (tourner-gauche) (repeter 3 (a)) (prendre tresor)"),
    ("26a", "(variable n 6) (apprendre carre (repeter 4 (repeter n (avancer)) (tourner-droite)) (diminuer n 2)) (baisser-crayon rouge) (carre) (baisser-crayon vert) (carre) (baisser-crayon bleu) (carre)"),
    ("28", "(apprendre m (si (pas (objet-ici? etoile)) (faire (tourner-gauche) (avancer) (tourner-droite) (avancer)))) (m) (m) (m) (m) (m) (m) (m)"),
    ("28", "(apprendre m (si (pas (objet-ici? etoile)) (faire (tourner-gauche) (avancer) (tourner-droite) (avancer)))) (apprendre (g n) (m) (si n (g non))) (g oui) (m) (m) (m) (m) (m)"),
    ("29", "(apprendre (s n) (repeter n (avancer) (prendre etoile)) (tourner-droite) (si (= n 8) (s 7))) (for-each s '(8 6 5 4 3 2 1))"),
    ("29", "(apprendre (c n) (repeter n (avancer) (prendre etoile)) (tourner-droite)) (for-each c '(8 7 6 5 4 3 2 1))"),
    ("30", "(apprendre (f n) (si (> n 0) (f (- n 1)))) (f 2) (for-each (lambda (i) (si (pas (objet-ici? sonnette)) (avancer))) (iota 5)) (for-each (lambda (i) (avancer)) (iota (car (position))))"),
    ("30", "(apprendre f (si (pas (objet-ici? sonnette)) (faire (avancer) (f)))) (f) (repeter (car (position)) (avancer))"),
    ("30", "(apprendre (f n) (si (objet-ici? sonnette) (repeter n (avancer)) (faire (avancer) (f (+ n 1))))) (f 0)"),
    ("33", "(attendre) (jusqu-a (objet-ici? salade) (si (peut-avancer?) (avancer) (frapper)))"),
    ("36", "(plus-proche 'equipier) (jusqu-a (voir devant 'equipier) (tourner-droite))"),
    ("37", "6 1"),
    ("38", "16"),
    ("42", "(baisser-crayon marron) (repeter 2 (avancer 55) (tourner-gauche 60) (avancer 55) (tourner-gauche 60) (avancer 55) (tourner-gauche 60))"),
    ("43", "(variable n (demander)) (baisser-crayon rouge) (repeter n (avancer 70) (tourner-gauche (arrondi (/ 360 n))))"),
    ("44a", "(baisser-crayon rouge) (repeter 12 (repeter 2 (avancer 60) (tourner-gauche 30) (avancer 60) (tourner-gauche 150)) (tourner-gauche 30))"),
    ("47", "(avancer (- (+ (demander) (* 4 15)) 20))"),
    ("49", "(repeter (demander) (si (peut-avancer?) (avancer) (repeter 6 (reculer)))) (poser coeur)"),
    ("53", "(variable n 0) (tant-que (couleur) (augmenter n) (avancer)) (repeter n (repeter n (reculer)) (variable c (couleur)) (repeter (+ n 1) (avancer)) (peindre c))"),
];

/// A lesson, a part of its solution, what takes its place, and whether the program still passes.
#[rustfmt::skip]
const VARIANTS: &[(&str, &str, &str, bool)] = &[
    ("25b", "(ecrire total)", "(ecrire total (+ total 1))", false),
    ("25b", "(ecrire total)", "(ecrire (- total 1) \"ou\" total)", false),
    ("39", "total 0", "total 1", false),
    ("39", "total 0", "total (faire (repeter 8 (avancer) (tant-que (objet-ici? pomme) (prendre pomme))) (longueur (contenu-du-sac)))", false),
    ("39", "(augmenter total)", "(mettre total (+ total 1))", true),
    ("41", "120", "(- 180 60)", true),
    ("41", "120", "119", false),
    ("42", "60", "(/ 360 6)", true),
    ("42a", "144", "72", false),
    ("43", "÷", "/", true),
    ("44", "(tourner-gauche 30)", "(tourner-droite (/ 360 12))", true),
    ("44", "repeter 12", "repeter 11", false),
    ("44a", "(tourner-gauche pointe))\n", "(tourner-droite pointe))\n", true),
    ("46", "150 -60", "150 60", false),
    ("48", "(diminuer x 6)\n(mettre x (÷ x 3))", "(mettre x (- (/ x 3) 2))", true),
    ("48", "(diminuer x 6)\n(mettre x (÷ x 3))", "(mettre x 5)", false),
    ("50", "(renvoyer (+ 5 (* 2 n)))", "(+ n n 5)", true),
    ("50", "renvoyer", "ecrire", false),
    ("51", "(* h h) (* d d)", "(* 2 h) (* 2 d)", false),
    ("51", "(racine (+ (* h h) (* d d)))", "(arrondi (racine (+ (* h h) (* d d))))", false),
    ("54", "÷", "/", true),
    ("54", "(longueur valeurs)", "6", false),
    ("55", "(element 1 altitudes)", "(element (longueur altitudes) altitudes)", true),
    ("55", "(element 1 altitudes)", "-1000", false),
    ("56", "(demander \"Quel âge ?\")", "7", false),
    ("57", "(cote niveau 270)", "(cote 4 270)", false),
];

fn lesson(label: &str) -> &'static Lesson {
    COURSE.iter().find(|it| it.name.split('-').next() == Some(label)).unwrap()
}

fn passes(label: &str, program: &str) -> bool {
    let lesson = lesson(label);
    checker(lesson.name, lesson.exercise).check(program.replace("WALK", WALK)).unwrap().passed
}

#[test]
fn no_short_cut_passes() {
    let open = Vec::from_iter(SHORT_CUTS.iter().filter(|(label, program)| passes(label, program)));
    assert!(open.is_empty(), "{open:#?}");
}

#[test]
fn another_right_way_passes_and_a_near_miss_does_not() {
    let misjudged = VARIANTS.iter().filter(|(label, part, other, is_right)| {
        let solution = lesson(label).solution;
        assert!(solution.contains(part), "{label}: {part}");
        passes(label, &solution.replace(part, other)) != *is_right
    });
    let misjudged = Vec::from_iter(misjudged);
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn a_true_sentence_passes() {
    let chicks = "(variable n 0) (tant-que (peut-avancer?) (avancer) (si (objet-ici? poussin) (augmenter n)))";
    let fruit = "(variable a 0) (variable b 0)
        (tant-que (peut-avancer?) (avancer) (si (objet-ici? pomme) (augmenter a)) (si (objet-ici? poire) (augmenter b)))
        (ecrire a \"pommes et\" b \"poires\")";
    for (label, program) in [
        ("20", "WALK (ecrire \"Je vois\" (regarder)) (ecrire \"Merci !\")".to_owned()),
        ("25b", format!("{chicks} (ecrire n \"poussins et\" (- 9 n) \"oeufs\")")),
        ("25g", format!("{fruit} (ecrire (si (> a b) pomme poire))")),
        ("25g", format!("{fruit} (ecrire \"Une tarte aux\" (si (> a b) \"pommes\" \"poires\"))")),
        ("25j", "(variable p (demander)) (variable r (demander))
            (ecrire p \"poules et\" r \"renards :\" (+ p p (* 4 r)) \"chaussettes\")".to_owned()),
        ("25k", "(toujours (variable n (demander)) (si (= n 0) (arreter)) (avancer) (repeter n (poser cerise)))".to_owned()),
    ] {
        assert!(passes(label, &program), "{label}: {program}");
    }
}

#[test]
fn doing_nothing_or_writing_everything_scores_nothing() {
    let names = "pomme poire voiture robot coeur etoile tresor poussin rouge vert bleu oui non";
    let all = format!("(append (iota 100) '({names}))");
    let guesses = [
        format!("(ecrire {all})"),
        format!("(for-each ecrire {all})"),
        format!("(for-each ecrire (reverse {all}))"),
    ];
    check_each(|_, mut checker| {
        let starters = LANGUAGES.map(|it| checker.exercise().starter(it).to_owned());
        let programs = BTreeSet::from_iter([&[String::new()], &starters[..], &guesses].concat());
        let earning = |program: String| {
            let report = checker.check(program.as_str()).unwrap();
            let score = checker.score(&report).unwrap();
            (score != 0.0).then(|| format!("{program} scores {score}"))
        };
        programs.into_iter().filter_map(earning).collect()
    });
}
