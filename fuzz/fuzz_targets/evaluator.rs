//! Programs: text as it is, and any other bytes as choices of words whose brackets always match.

#![no_main]

use std::sync::LazyLock;

use bambin::{Interpreter, Value};
use bambin_fuzz::{check, with_interpreter};

const ATOMS: &str = r#"x y f m k ... _ else => . ' ` , ,@ () 0 1 2 -1 7 1/2 2.5 1e300 +nan.0 +inf.0 #t #f
    99999999999999999999 -9223372036854775808 "" "é1" "G" #\a 'x '(1) #(1) gauche nord mur monde limite-x"#;

const START: &str = r#"(define x (list 1 2)) (define m (list 1 "a")) (set-cdr! (cdr m) m)
    (define y (vector x 0)) (define (f . a) a) (define k (call/cc f))
    (definir-automates "G(A){*(A): Cell(d,@) ? Hit(d);Pop :(A) | True ? Move/Egg/Turn/Wizz :(A)}")"#;

/// The advice on each error reads the whole text again, which would take most of the time.
const MOST_ERRORS: usize = 4;

static WORDS: LazyLock<Vec<String>> =
    LazyLock::new(|| Interpreter::new().words().map(|word| word.name().to_owned()).collect());

fn program(bytes: &[u8]) -> String {
    let atoms: Vec<&str> = ATOMS.split_whitespace().collect();
    let (mut text, mut depth) = (String::new(), 0_usize);
    for pair in bytes.chunks_exact(2) {
        let choice = usize::from(pair[0] / 8) << 8 | usize::from(pair[1]);
        let word = &WORDS[choice % WORDS.len()];
        match pair[0] % 8 {
            0 | 1 => text.extend(["(", word]),
            2 => text.push('('),
            3 | 4 if depth > 0 => text.push(')'),
            5 => text.push_str(word),
            _ => text.push_str(atoms[choice % atoms.len()]),
        }
        depth = match pair[0] % 8 {
            0..=2 => depth + 1,
            3 | 4 => depth.saturating_sub(1),
            _ => depth,
        };
        text.push(' ');
    }
    text + &")".repeat(depth)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = std::str::from_utf8(bytes).map_or_else(|_| program(bytes), String::from);
    with_interpreter(|bambin| {
        bambin.run(START).expect("the start runs");
        let source = bambin::Source::from(text);
        // Form by form, so that one error does not hide what follows it.
        let forms = bambin_syntax::outline(source.text()).forms.into_iter();
        let errors = forms.filter_map(|form| bambin.eval_span::<Value>(&source.span(form)).err());
        errors.take(MOST_ERRORS).for_each(|error| check(&error));
    });
});
