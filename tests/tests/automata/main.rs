//! Entities, scenes and games, through the library's public API.

mod games;
mod mistakes;
mod scenes;
mod turtle;

use bambin::{Interpreter, Value};

const AUTOMATA: &str = r#"(definir-automates "
    Marcheur(A){ * (A): True ? Move :(A) }
    Brute(A){ * (A): Cell(d,@) ? Hit(d) :(A) }
    Bouscule(A){ * (A): Cell(d,@) ? Push(d) :(A) }
    Sonneur(A){ * (A): True ? Pop(L) ; Move ; Wizz :(B) * (B) }
    Pilote(A){ * (A): Key(FD) ? Move(S) :(A) }
    Statue(A){ * (A) }")"#;

fn with_automata() -> Interpreter {
    let mut bambin = Interpreter::builder().without_frames().build();
    bambin.run(AUTOMATA).unwrap();
    bambin
}

/// Checks lines of `program ==> value`, where a value may be `!` and an error's code.
#[track_caller]
fn expect(cases: &str) {
    for line in cases.lines().filter(|line| !line.trim().is_empty()) {
        let (program, expected) = line.rsplit_once(" ==> ").unwrap();
        let found = with_automata().eval::<Value>(program);
        let found =
            found.map_or_else(|error| format!("!{}", error.code()), |value| value.to_string());
        assert_eq!(found, expected, "{program}");
    }
}
