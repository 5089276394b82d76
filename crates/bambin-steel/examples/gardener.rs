//! An application's own Steel functions beside the turtle:
//! `cargo run -p bambin-steel --example gardener`.

use bambin_steel::{Language, World};
use steel::steel_vm::engine::Engine;
use steel::steel_vm::register_fn::RegisterFn;

const SCRIPT: &str = r#"
(require "bambin")

(apprendre (sow plant)
  (remplir-le-sac plant 1)
  (poser plant)
  (avancer))

;; The garden is too short for the whole plan, so the turtle bumps into its edge.
(with-handler (lambda (error) (displayln (error-object-message error)))
              (for-each sow (map string->symbol (plan-for "spring"))))
(voir-le-monde)
(displayln "Plants:" (planted))
"#;

fn plan_for(season: String) -> Vec<String> {
    let plants = if season == "spring" { "radish pea pea leek bean" } else { "kale" };
    plants.split(' ').map(String::from).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::new();
    let turtle = bambin_steel::register(&mut engine, World::board(4, 2)?);
    turtle.set_language(Language::English);
    turtle.limit_actions(Some(100));

    engine.register_fn("plan-for", plan_for);
    let garden = turtle.clone();
    engine.register_fn("planted", move || garden.world().piles().len());

    engine.run(SCRIPT)?;
    println!("Peas: {}, in {} actions", turtle.world().count("pea"), turtle.actions());
    Ok(())
}
