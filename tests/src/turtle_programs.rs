//! Turtle programs that mix what a stretch runs with all that it must leave to Steel. They use only
//! the words of the first release, and may fail or never end.

use crate::grammar::{Rule, expand};
use bambin::{Direction, Random, World};

const TEMPLATE: &str = "
(define n 1) (define total 0) (define again #f) (define jumps 0) (define virer tourner-gauche)
(apprendre un {A} (plus-tard) {A})
(apprendre (spirale n) (si (> n 0) (faire {A} (spirale (- n 1)))))
(define (somme n) (if (< n 1) {I} (+ {I} (somme (- n 1)))))
(define (fabrique n) (lambda () {A} (set! n (+ n 1)) n))
(define compteur (fabrique 0))
{L}
{H}
{T} (repeter 2 {T} {T}) {H} {T} (ecrire total (somme 3)) {T}";

const RULES: &[Rule] = &[
    (
        "{A}",
        9,
        &[
            "(tourner-droite)",
            "(tourner-gauche)",
            "(virer)",
            "(si (peut-avancer?) (avancer))",
            "(si (pas (peut-aller? {S})) (tourner-droite))",
            "(si (objet-ici? pomme) (prendre pomme) (si (dans-le-sac? pomme) (poser pomme)))",
            "(set! total (+ total n))",
            "(ecrire (position) n)",
            "(repeter {N} (tourner-droite))",
            "(repeter (+ 1 1 1 1 1 1 -3 n) (faire (faire (tourner-gauche))))",
            "(repeter {N} {A} {A})",
            "(repeter (modulo {I} 3) {A})",
            "(si {C} {A})",
            "(si {C} {A} {A})",
            "(tant-que (et {C} (> (hasard 4) 0)) {A})",
            "(tant-que (pas (peut-avancer?)) (tourner-gauche))",
            "(faire (repeter 2 (tourner-droite)) (revenir 2))",
            "(let ((n {I}) (m {I})) {A} (set! m (+ m n)) (set! total m))",
            "(let boucle ((m 2)) (when (> m 0) {A} (boucle (- m 1))))",
            "(do ((m 0 (+ m 1))) ((= m 2)) {A})",
            "(cond ({C} {A}) ((memv n '(1 2)) => (lambda (l) {A})) (else {A}))",
            "(for-each (lambda (n) {A}) '(1 2))",
            "(for-each (lambda (m) {A}) '(1 2))",
            "(apply (lambda (a b c d e) {A}) 1 2 '(3 4 5))",
            "(call/cc (lambda (sortir) (repeter 3 {A} (si {C} (sortir 0)))))",
            "(call/cc (lambda (k) (set! again k)))",
            "(dynamic-wind (lambda () {A}) (lambda () {A}) tourner-droite)",
            "(eval '(repeter 2 {A}))",
            "(si (= 0 (hasard 6)) {X})",
        ],
    ),
    (
        "{T}",
        5,
        &[
            "(un)",
            "(spirale {N})",
            "(compteur)",
            "(for-each spirale '(1 2))",
            "(when (and again (< jumps 3)) (set! jumps (+ jumps 1)) (again jumps))",
            "(repeter 3 {T} {A})",
            "(si {C} {T} {T})",
            "(faire {T} {R} {T})",
            "(repeter 3 {T} (si {C} {R}))",
            "(repeter 400 (virer) (set! total (somme 1)))",
            "(ecrire (+ (somme 2) (compteur) {I}))",
            "{A}",
        ],
    ),
    (
        "{C}",
        5,
        &[
            "(peut-avancer?)",
            "(peut-aller? {S})",
            "(regarder)",
            "(< n 2)",
            "oui",
            "(pas {C})",
            "(pas (pas {C}))",
            "(et {C} {C})",
            "(ou {C} {C})",
            "(or (memv n '(0)) {C})",
            "(even? {I})",
            "(pas (apply < (list n {I})))",
        ],
    ),
    (
        "{I}",
        3,
        &[
            "n",
            "{N}",
            "(hasard 3)",
            "(+ {I} {I})",
            "(si {C} {I} {I})",
            "(begin {A} {I})",
            "(let boucle ((m 2)) (if (= m 0) {I} (+ 1 (boucle (- m 1)))))",
            "(length (map (lambda (m) (* m m)) (list {I} {I})))",
        ],
    ),
    // The word that `un` calls before it exists.
    (
        "{L}",
        4,
        &[
            "(apprendre plus-tard {A})",
            "(define (plus-tard . rien-du-tout) {A})",
            "(define plus-tard compteur)",
            "(define plus-tard tourner-droite)",
        ],
    ),
    // What makes each action call the program back, or takes the place of a word.
    (
        "{H}",
        1,
        &[
            "0",
            "0",
            "(define (voir-le-monde) (set! total (+ total 1)))",
            "(a-chaque-tic (lambda () (set! total (+ total 1))))",
            "{R}",
        ],
    ),
    (
        "{R}",
        7,
        &[
            "(apprendre un {A})",
            "(apprendre plus-tard (ecrire total))",
            "(set! spirale (lambda (n) (ecrire n)))",
            "(set! virer (lambda () (ecrire 'virer)))",
            "(set! tourner-droite tourner-gauche)",
            "(set! pas (lambda (c) (ecrire 'pas) (not c)))",
            "(set! peut-avancer? (lambda () (peut-aller? devant)))",
        ],
    ),
    (
        "{X}",
        13,
        &[
            "(repeter 9 (avancer))",
            "(prendre 'kiwi)",
            "(inconnu)",
            "(ecrire inconnu)",
            "(spirale)",
            "(n)",
            "(si (tourner-droite) 1)",
            "(si (pas (tourner-droite)) 1)",
            "(repeter -1 (avancer))",
            "(let sans-fond () (+ 1 (sans-fond)))",
            "(repeter 99999999999999999999 (tourner-droite))",
            "(tant-que (pas (< n -9)))",
            "(arreter)",
        ],
    ),
    ("{N}", 4, &["0", "1", "2", "3"]),
    ("{S}", 4, &["devant", "derrière", "gauche", "droite"]),
];

/// The same seed always gives the same program.
pub fn program(seed: u64) -> String {
    expand(RULES, TEMPLATE, 2, &mut Random::new(seed))
}

/// The world that the programs are written for.
pub fn world() -> World {
    let mut world = World::board(6, 6).unwrap();
    world.add_objects((3, 3), "pomme", 3).unwrap();
    world.place_turtle((3, 3), Direction::North).unwrap();
    world
}
