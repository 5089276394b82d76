//! Finishing a word at the prompt.

use bambin::Interpreter;
use bambin_assist::Completer;

fn completer() -> Completer {
    let mut interpreter = Interpreter::new();
    interpreter.run("(apprendre zigzag (avancer))").unwrap();
    Completer::new(interpreter.words(), interpreter.defined_names())
}

#[test]
fn the_turtles_words_and_ones_own_come_before_scheme() {
    let completer = completer();
    assert_eq!(completer.completions("TOUR"), ["tourner-droite", "tourner-gauche"]);
    assert_eq!(completer.completions("z"), ["zigzag"]);
    assert_eq!(completer.completions("ze"), ["zero?"]);
    assert_eq!(completer.completions("rép"), ["répéter"]);
}

#[test]
fn hints_finish_a_word_then_name_its_operands() {
    let completer = completer();
    assert_eq!(completer.guesses("ava"), ["avancer"]);
    assert!(completer.guesses("poser").is_empty() && completer.guesses("string-").is_empty());
    assert_eq!(completer.operands_after("(si oui (prendre ").as_deref(), Some("objet)"));
}
