use std::collections::BTreeSet;

use bambin::{Language, Random, World};
use bambin_tests::grammar::{Rule, expand};
use bambin_tests::{scheme_programs, turtle_programs};

use crate::routes::Routes;

const GRAMMAR: [Rule; 5] = [
    (
        "{A}",
        10,
        &[
            "(tourner-droite)",
            "(tourner-gauche)",
            "(avancer)",
            "(si (peut-avancer?) (avancer))",
            "(si (objet-ici? pomme) (prendre pomme))",
            "(poser {O})",
            "(faire (tourner-droite) (tourner-droite) (revenir {N}))",
            "(ecrire (position) (direction) (regarder) (contenu-du-sac) (hasard 9))",
            "(poser-dans-le-monde {N} {N} {O} {N})",
            "(poser-mur {N} {N} (direction))",
            "(repeter {N} {A} {A})",
            "(répéter (hasard 4) {A})",
            "(si {C} {A})",
            "(si {C} {A} {A})",
            "(faire {A} {A})",
            "(tant-que (et {C} (> (hasard 5) 0)) {A})",
        ],
    ),
    (
        "{C}",
        5,
        &[
            "(peut-avancer?)",
            "(peut-aller? {S})",
            "(regarder)",
            "(contenu-du-sac)",
            "(dans-le-sac? {O})",
            "(pas {C})",
            "(et {C} {C})",
            "(ou {C} {C})",
        ],
    ),
    ("{N}", 4, &["0", "1", "2", "3"]),
    ("{O}", 2, &["pomme", "banane"]),
    ("{S}", 4, &["devant", "derrière", "gauche", "droite"]),
];

#[test]
fn generated_scripts_agree() {
    let template = "(apprendre un {A} {A}) (apprendre (deux n) (repeter n (un) {A}))
        {A} (deux {N}) (apprendre un {A}) (deux 2) {A} (revenir-au-depart)";
    let mut world = World::board(7, 7).unwrap();
    world.add_objects((3, 3), "pomme", 3).unwrap();
    world.fill_bag("banane", 9).unwrap();
    world.fill_bag("pomme", 1).unwrap();
    world.place_turtle((3, 3), bambin::Direction::North).unwrap();

    let mut routes = Routes::for_scripts(world.clone(), Language::French);
    let mut endings = BTreeSet::new();
    for seed in 0..100 {
        routes.set_world(&world);
        let seen = routes.script(&expand(&GRAMMAR, template, 3, &mut Random::new(seed)));
        endings.insert(seen.code());
    }
    assert_eq!(Vec::from_iter(endings), ["", "not-in-bag", "nothing-to-undo", "wall"]);
}

#[test]
fn generated_turtle_programs_agree() {
    let mut routes = Routes::new(turtle_programs::world(), Language::French);
    let mut endings = BTreeSet::new();
    for seed in 0..60 {
        routes.set_world(&turtle_programs::world());
        endings.insert(routes.run(turtle_programs::program(seed)).code());
    }
    assert!(endings.len() > 3 && endings.contains(""), "{endings:?}");
}

#[test]
fn generated_scheme_programs_agree() {
    let mut routes = Routes::new(World::default(), Language::French);
    for seed in 0..25 {
        let seen = routes.run(scheme_programs::program_without_changes(seed));
        assert!(seen.error.is_none() && !seen.output.is_empty(), "seed {seed}: {seen:?}");
    }
}
