//! With `TERM=dumb`, errors are sentences that a screen reader can say.

use crate::call::program;
use crate::check::EXERCISE;

#[test]
fn every_command_tells_its_errors_with_their_line_and_column() {
    let call = program("(avancer)\n  (avencer)").file("e.scm", EXERCISE).variable("TERM", "dumb");
    for command in ["run p.scm", "lint p.scm", "check e.scm p.scm"] {
        let done = call.run(command).status(1);
        let told = done.out + &done.err;
        assert!(told.contains("C'est dans p.scm, ligne 2, colonne 4.\n"), "{told}");
        assert!(!told.contains(['×', '╭', '┬']), "{told}");
    }
}

#[test]
fn an_error_without_a_place_is_a_sentence_too() {
    let told = program("").variable("TERM", "dumb").run("run absent.scm").status(2).err;
    assert!(told.starts_with("Erreur : ") && told.contains("\nConseil : "), "{told}");
}
