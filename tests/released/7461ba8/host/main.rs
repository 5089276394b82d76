//! A host written against the release of commit 7461ba8. It is never edited: see `../../README.md`.
//!
//! `api` must compile, and these tests must pass.

#![allow(warnings, clippy::all, reason = "later lints and deprecations must not force an edit")]

mod api;

use std::collections::BTreeMap;

use bambin::exercise::{Checker, Exercise};
use bambin::{
    Context, Error, Interpreter, Language, Limits, Random, Source, Step, World, draw, formats,
};

#[test]
fn a_seed_draws_the_same_numbers() {
    let mut random = Random::new(7);
    let drawn: Vec<u64> = (0..6).map(|_| random.below(1000)).collect();
    assert_eq!(drawn, [157, 167, 704, 726, 601, 359]);
    let mut bambin = Interpreter::builder().seed(7).build();
    let program = "(map (lambda (n) (hasard n)) '(1000 1000 1000 1000 1000 1000))";
    assert_eq!(bambin.eval::<Vec<u64>>(program).unwrap(), drawn);
}

#[test]
fn a_host_adds_words_files_and_limits() {
    let mut bambin = Interpreter::builder()
        .world(World::board(4, 1).unwrap())
        .limits(Limits::default().actions(Some(5)))
        .files(BTreeMap::from([("n.scm".to_owned(), "(define n 2)")]))
        .allow(|word| word.name() != "revenir")
        .word("semer", "Sème.", |context: &mut Context, count: u64| {
            let here = context.world().turtle().at;
            Ok(context.world_mut().add_objects(here, "graine", count)?)
        })
        .word("casser", "Échoue.", |_: &mut Context| {
            Err::<(), _>(Error::custom("broken", "Cassé."))
        })
        .build();
    bambin.run(r#"(load "n.scm") (repeter n (semer 3) (avancer)) (ecrire (position))"#).unwrap();
    assert_eq!((bambin.world().count("graine"), bambin.take_output()), (6, "(2 0)\n".into()));
    let programs =
        ["(casser)", "(revenir)", "(repeter 6 (tourner-droite))", "(repeter 4 (avancer))"];
    let codes = programs.map(|program| bambin.run(program).unwrap_err().code());
    assert_eq!(codes, ["broken", "forbidden", "action-limit", "wall"]);
}

#[test]
fn a_host_steps_and_draws() {
    let source = Source::decode("ville.wld", b"Robot 1 1 E 0\r\nBeepers 2 1 1\r\n").unwrap();
    let world = formats::read_world(&source).into_result().unwrap();
    let program = Source::new("p.gvr", "move\npickbeeper\n");
    let mut run = Interpreter::builder().world(world).build().start(program);
    assert_eq!([run.step().unwrap(), run.step().unwrap()], [Step::Acted; 2]);
    assert_eq!(run.span().unwrap().line(), 2);
    assert!(run.world().bag().contains("sonnette"));
    assert!(draw::svg(run.world(), Language::English).starts_with("<svg"));
}

#[test]
fn a_host_checks_an_exercise() {
    let text = r#"(exercice (format 1) (titre "Un pas" "A step") (but "Avance" (equal? (position) '(1 0))))"#;
    let exercise = Exercise::parse(text).unwrap();
    assert_eq!(exercise.title(Language::English), "A step");
    let mut checker = Checker::new(&exercise, Language::French);
    assert_eq!(
        ["(avancer)", ""].map(|program| checker.check(program).unwrap().passed),
        [true, false]
    );
}
