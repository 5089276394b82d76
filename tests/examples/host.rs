//! An application that uses both crates. `.ci/packaging` builds it outside the checkout.

use bambin::{Interpreter, World};
use steel::steel_vm::engine::Engine;

const WORD: &str = "(apprendre filer (repeter 4 (avancer)))";
const CALLS: &str = "(filer) (tourner-droite)";

fn call_word(mut engine: Engine) {
    engine.run(format!(r#"(require "bambin") {CALLS}"#)).unwrap();
}

fn main() {
    let mut engine = Engine::new();
    let turtle = bambin_steel::register(&mut engine, World::default());
    turtle.run(&mut engine, WORD).unwrap();
    // An engine can go to another thread only with Steel's `sync` feature.
    #[cfg(feature = "send")]
    std::thread::spawn(move || call_word(engine)).join().unwrap();
    #[cfg(not(feature = "send"))]
    call_word(engine);

    let mut sandbox = Interpreter::new();
    sandbox.run(format!("{WORD} {CALLS}")).unwrap();
    assert_eq!(&turtle.world(), sandbox.world());
    println!("{}", bambin::draw::frame(sandbox.world()));
}
