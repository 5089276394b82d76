//! The module as an application uses it. An engine is slow to start, so a test has several steps.

mod handle;
mod programs;
mod scripts;

use bambin_steel::{Turtle, World};
use steel::steel_vm::engine::Engine;

fn start(world: World) -> (Engine, Turtle) {
    let mut engine = Engine::new();
    let turtle = bambin_steel::register(&mut engine, world);
    engine.run(r#"(require "bambin")"#).unwrap();
    (engine, turtle)
}

/// Runs each script in turn. Its last value is given, or else `! ` and a part of its error.
#[track_caller]
fn check(engine: &mut Engine, scripts: &[(&str, &str)]) {
    for (script, expected) in scripts {
        match (engine.run(script.to_string()), expected.strip_prefix("! ")) {
            (Err(error), Some(part)) => {
                assert!(error.to_string().contains(part), "{script}\n{error}")
            }
            (Ok(values), _) => {
                assert_eq!(values.last().unwrap().to_string(), *expected, "{script}")
            }
            (Err(error), None) => panic!("{script}\n{error}"),
        }
    }
}
