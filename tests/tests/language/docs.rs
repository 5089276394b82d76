//! The examples of the docs give the results that their pages state. `docs/testing.md` has the rules.

use std::path::Path;

use bambin::{Interpreter, Value};

const PAGES: [&str; 7] = [
    "README.md",
    "docs/language.md",
    "docs/libraries.md",
    "docs/scenes.md",
    "docs/formats/script.md",
    "docs/fr/premiere-lecon.md",
    "docs/fr/petit-jeu.md",
];

#[test]
fn examples_give_their_stated_results() {
    for page in PAGES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(page);
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.contains('⇒'), "{page} states no result");
        if let Err(fault) = check_page(&text) {
            panic!("{page}: {fault}");
        }
    }
}

#[test]
fn a_wrong_result_is_noticed() {
    let pages = [
        ("```scheme\n(+ 1\n 2) ; ⇒ #\n```", "3", "4"),
        ("```scheme\n(car 1) ; ⇒ error #\n```", "wrong-type", "wall"),
        ("```scheme\n(avancer)\n```\nNow `1` ⇒ `1` and `(position)` ⇒ `#`.", "(1 0)", "(0 0)"),
        ("```scheme\n(ecrire 1)\n```\n\n```text\n#\n```", "1", "2"),
        (
            "```scheme erreur\n(error 1)\n```\n\n```text\n#\n```",
            "Le programme signale une erreur : 1",
            "",
        ),
        ("```scheme erreur\n#\n```", "(car 1)", "1"),
        ("```scheme\n#\n```", "1", "(car 1)"),
        ("One is `1` ⇒ #.", "`1`", "1"),
    ];
    for (page, right, wrong) in pages {
        assert_eq!(check_page(&page.replace('#', right)), Ok(()));
        assert!(check_page(&page.replace('#', wrong)).is_err(), "{page}");
    }
}

fn check_page(text: &str) -> Result<(), String> {
    let mut answers = (1..).map(|answer: u32| answer.to_string());
    let mut bambin =
        Interpreter::builder().without_frames().answers(move |_| answers.next()).build();
    bambin.run(r#"(load "bambin-init.scm")"#).unwrap();
    // What the last Scheme block printed, until some prose comes.
    let mut printed = None;
    for (index, part) in text.split("```").enumerate() {
        if index % 2 == 0 {
            printed = printed.filter(|_| part.trim().is_empty());
            check_prose(&mut bambin, part)?;
            continue;
        }
        let (kind, body) = part.split_once('\n').unwrap();
        match (kind, printed.take()) {
            ("scheme", _) => printed = Some(run_block(&mut bambin, body, false)?),
            ("scheme erreur", _) => printed = Some(run_block(&mut bambin, body, true)?),
            ("text", Some(found)) => compare("the text block", body.trim_end(), found.trim_end())?,
            _ => {}
        }
    }
    Ok(())
}

/// Checks each `` `program` ⇒ `value` ``.
fn check_prose(bambin: &mut Interpreter, prose: &str) -> Result<(), String> {
    let parts: Vec<&str> = prose.split('`').collect();
    let claims: Vec<&[&str]> = parts.windows(3).filter(|three| three[1].trim() == "⇒").collect();
    if claims.len() != prose.matches('⇒').count() {
        return Err(format!("an arrow is not between two code spans in: {prose}"));
    }
    claims.iter().try_for_each(|claim| check_value(bambin, claim[0], claim[2]))
}

/// Gives what the block printed, then the message of its error.
fn run_block(bambin: &mut Interpreter, block: &str, must_fail: bool) -> Result<String, String> {
    bambin.take_output();
    let mut rest = block;
    while let Some((program, after)) = rest.split_once("; ⇒ ") {
        let expected;
        (expected, rest) = after.split_once('\n').unwrap();
        check_value(bambin, program, expected)?;
    }
    match (bambin.run(rest), must_fail) {
        (Ok(_), false) => Ok(bambin.take_output()),
        (Err(error), true) => Ok(format!("{}{error}", bambin.take_output())),
        (result, _) => Err(format!("{block}gave {result:?}")),
    }
}

fn check_value(bambin: &mut Interpreter, program: &str, expected: &str) -> Result<(), String> {
    let found = match bambin.eval::<Value>(program) {
        Ok(value) => value.to_string(),
        Err(error) => format!("error {}", error.code()),
    };
    compare(program.trim(), expected, &found)
}

fn compare(what: &str, expected: &str, found: &str) -> Result<(), String> {
    if expected == found {
        return Ok(());
    }
    Err(format!("{what}\n  expected {expected}\n     found {found}"))
}
