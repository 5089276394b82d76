use bambin::{Group, Id, Interpreter, Language, Word, World};

use crate::routes::Routes;

/// A word that differs on a sheet is listed in both forms.
fn own_words() -> Vec<Word> {
    let bambin = Interpreter::new();
    let words = bambin.words().filter(|word| word.group() != Group::Scheme);
    words.flat_map(|word| word.on_sheet().into_iter().chain([word])).collect()
}

/// Its example in each spelling, then the word with operands that are mostly wrong.
fn uses(word: &Word) -> impl Iterator<Item = (String, bool)> {
    let name = word.name();
    let examples =
        word.aliases().iter().copied().chain([name]).map(move |spelling| match word.example() {
            Some(example) if !word.is_constant() => (example.replace(name, spelling), true),
            _ => (format!("(ecrire {spelling})"), true),
        });
    let operands = ["", "'a", "-1.5 0 'a", "\"a b\" 0 0 0 0"];
    let slips = operands.map(|operands| (format!("({name} {operands})"), false));
    examples.chain(slips.into_iter().filter(|_| !word.is_constant()))
}

fn world_for(word: &Word, board: &World) -> World {
    if word.works_in(board) { board.clone() } else { World::blank_sheet() }
}

/// Undoes what an example leaves in the scene.
const CALM: &str = "(a-chaque-tic non)";

fn start() -> World {
    let init = bambin::Source::new("init.scm", bambin_prelude::INIT);
    bambin::formats::read_world(&init).into_result().unwrap()
}

#[test]
fn each_word_has_the_same_meaning_in_each_spelling_and_refuses_the_same_slips() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("programme.scm");
    let start = start();
    let mut routes = Routes::new(start.clone(), Language::English);
    for word in own_words() {
        for (program, is_right) in uses(&word) {
            if is_right {
                routes.set_world(&world_for(&word, &start));
                routes.run(CALM);
            }
            let seen = routes.run(bambin::Source::new(file.to_str().unwrap(), &*program));
            assert!(!is_right || seen.error.is_none(), "{program}: {:?}", seen.error);
        }
    }
}

#[test]
fn so_has_each_word_of_a_script() {
    let start = start();
    let mut routes = Routes::for_scripts(start.clone(), Language::English);
    let is_for_scripts = |word: &Word| {
        word.group() != Group::Files && !(word.group() == Group::School && word.is_syntax())
    };
    for word in own_words().into_iter().filter(is_for_scripts) {
        // Steel itself refuses a macro of the wrong shape, and its scripts' words are not listed.
        let is_macro = word.is_syntax() || word.id() == Id::CREER_MONDE;
        for (program, is_right) in uses(&word).filter(|(_, is_right)| *is_right || !is_macro) {
            if is_right {
                routes.set_world(&world_for(&word, &start));
                routes.script(CALM);
            }
            let seen = routes.script(&program);
            assert!(!is_right || seen.error.is_none(), "{program}: {:?}", seen.error);
        }
    }
}

#[test]
fn a_stock_engine_hides_no_word() {
    let mut routes = Routes::new(World::default(), Language::English);
    let words = routes.bambin.words().filter(|word| !word.is_syntax() && !word.is_constant());
    let names = Vec::from_iter(words.map(|word| word.name().to_owned())).join(" ");
    assert!(routes.run(format!("(ecrire {names})")).output.contains("#<procédure car>"));
}

#[test]
fn the_module_lists_its_words_in_each_spelling() {
    let listed = Vec::from_iter(bambin_steel::words());
    for (name, is_listed) in [("avancer", true), ("repéter", true), ("pop", false), ("car", false)]
    {
        assert_eq!(listed.iter().any(|word| word == name), is_listed, "{name}");
    }
}

#[test]
fn the_school_words_agree_on_each_case() {
    let cases = include_str!("../language/school_words.txt").lines();
    let mut routes = Routes::new(World::default(), Language::English);
    for program in cases.map(|line| line.split_once(" ==> ").unwrap().0) {
        routes.set_world(&World::default());
        let (start, last) =
            program.split_at(bambin_syntax::outline(program).forms.last().unwrap().start);
        routes.run(format!("{start} (ecrire {last})"));
    }
}

#[test]
fn an_application_keeps_its_own_names_from_the_school_words() {
    let mut engine = steel::steel_vm::engine::Engine::new();
    let turtle = bambin_steel::register(&mut engine, World::default());
    let own = "(define (reste l) (cdr l)) (define (ajouter a b) (+ a b)) (define longueur 5)";
    engine.run(own).unwrap();
    engine.run(r#"(require "bambin") (apprendre (renvoyer n) (- n))"#).unwrap();
    let program = "(define (pour-chaque) (renvoyer (ajouter longueur (car (reste '(1 2))))))";
    turtle.run(&mut engine, program).unwrap();
    let values = engine.run("(list (pour-chaque) (reste '(1 2)))").unwrap();
    assert_eq!(values[0].to_string(), "(-7 (2))");
}
