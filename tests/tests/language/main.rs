//! The language, through the library's public API.

mod advice;
mod bambin_words;
mod beginner_words;
mod completion;
mod docs;
mod libraries;
mod mistakes;
mod modules;
mod old_programs;
mod old_scheme;
mod properties;
mod r5rs;
mod released;
mod rings;
mod school;
mod school_words;
mod sheet;
mod vocabulary;

use bambin::{Interpreter, Value};

/// The value of the last form, or the error's code.
fn value(program: &str) -> String {
    match Interpreter::new().eval::<Value>(program) {
        Ok(value) => with_every_digit(value).to_string(),
        Err(error) => format!("error {}", error.code()),
    }
}

/// The prompt rounds an inexact number, and does not tell 2.0 from 2.
fn with_every_digit(value: Value) -> Value {
    match value {
        Value::Real(real) if real.is_finite() => Value::Other(format!("{real:?}")),
        Value::List(items) => Value::List(items.into_iter().map(with_every_digit).collect()),
        Value::Vector(items) => Value::Vector(items.into_iter().map(with_every_digit).collect()),
        other => other,
    }
}

#[track_caller]
fn written(program: &str) -> String {
    let mut bambin = Interpreter::new();
    bambin.run(program).unwrap();
    bambin.take_output()
}

/// Checks lines of `program ==> value`, and reports every one that is wrong.
#[track_caller]
fn check(cases: &str) {
    let cases = cases.lines().filter(|line| !line.trim().is_empty());
    let wrong: Vec<String> = cases
        .map(|line| line.rsplit_once(" ==> ").expect("a case has an arrow"))
        .map(|(program, expected)| (program.trim(), expected, value(program)))
        .filter(|(_, expected, found)| expected != found)
        .map(|(program, expected, found)| {
            format!("{program}\n  expected {expected}\n     found {found}")
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
