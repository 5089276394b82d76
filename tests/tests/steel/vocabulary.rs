use std::collections::BTreeSet;

use bambin::{Group, Interpreter, Language, Word, World};

use crate::routes::Routes;

fn shared_words() -> Vec<Word> {
    let is_shared =
        |word: &Word| matches!(word.group(), Group::Turtle | Group::Control | Group::Building);
    Interpreter::new().words().filter(is_shared).collect()
}

#[test]
fn the_module_has_every_word_and_spelling_and_no_other() {
    let mut missing = BTreeSet::new();
    for word in shared_words() {
        missing.extend(word.aliases().iter().chain([&word.name()]).map(ToString::to_string));
    }
    let others: Vec<String> = bambin_steel::words().filter(|name| !missing.remove(name)).collect();
    assert_eq!(missing, BTreeSet::new(), "add these words to bambin-steel");
    assert_eq!(others, ["repéter", "répeter"]);
}

#[test]
fn each_word_has_the_same_meaning_in_each_spelling_and_refuses_the_same_slips() {
    let mut routes = Routes::new(World::default(), Language::English);
    // Steel itself refuses a macro of the wrong shape.
    let special_forms = "repeter si tant-que jusqu-a toujours apprendre faire et ou variable mettre \
                         augmenter diminuer aide creer-objet creer-monde";
    for word in shared_words() {
        let name = word.name();
        for spelling in word.aliases().iter().copied().chain([name]) {
            routes.reset(&World::default(), 7);
            routes.run(r#"(load "bambin-init.scm") (set! limite-x 10) (set! limite-y 10)"#);
            let program = match word.example() {
                _ if name == "aide" => continue,
                Some(example) if !word.is_constant() => example.replace(name, spelling),
                _ => format!("(ecrire {spelling})"),
            };
            assert_eq!(routes.run(&program).error, None, "{program}");
        }
        if !word.is_constant() && !special_forms.split(' ').any(|form| form == name) {
            for operands in ["", "'a", "1.5 'b", "-1 0 'a", "0 0 1 1", "\"a b\" 0 0 0 0"] {
                routes.run(&format!("({name} {operands})"));
            }
        }
    }
}

#[test]
fn help_gives_the_interpreters_usage_and_sentence() {
    let mut engine = steel::steel_vm::engine::Engine::new();
    bambin_steel::register(&mut engine, World::default());
    engine.run(r#"(require "bambin")"#).unwrap();
    let mut help = |topic: &str| -> String {
        engine
            .run(format!("(define text (with-output-to-string (lambda () (aide {topic}))))"))
            .unwrap();
        engine.extract("text").unwrap()
    };
    let overview = help("");
    for word in shared_words() {
        let page = format!("{}\n  {}\n", word.usage(), word.help(Language::French));
        assert_eq!(help(word.name()), page);
        let is_listed = overview.split_whitespace().any(|name| name == word.name());
        assert!(is_listed || word.is_constant(), "{word:?}");
    }
    assert!(help("avncer").contains("(aide avancer)"));
}
