//! Bambin's turtle as a module for an application's own [Steel](steel) engine.
//!
//! ```
//! use bambin_steel::World;
//! use steel::steel_vm::engine::Engine;
//!
//! let mut engine = Engine::new();
//! let turtle = bambin_steel::register(&mut engine, World::default());
//! engine.run(r#"(require "bambin") (repeter 3 (avancer))"#)?;
//! assert_eq!(turtle.world().turtle().at.x, 3);
//! # Ok::<(), steel::SteelErr>(())
//! ```
//!
//! The module is no sandbox: a script can do whatever the engine allows, and it is read by Steel's
//! rules. For programs that you cannot trust, use the `bambin` crate.

mod arguments;
mod equality;
mod module;
mod printer;
mod stage;
mod turtle;
mod words;

pub use bambin_core::{
    Actor, Bounds, Coordinates, Count, Direction, Event, Object, Pile, Pose, Position, Refusal,
    Turn, World,
};
pub use bambin_messages::{Error, Language};
use steel::steel_vm::engine::Engine;

pub use self::turtle::Turtle;

/// Lets the scripts of `engine` write `(require "bambin")`, and drive a turtle in `world`.
///
/// Call it once for an engine: Steel keeps a module that it has compiled.
pub fn register(engine: &mut Engine, world: World) -> Turtle {
    let source = module::source(engine, &world);
    let turtle = Turtle::new(world);
    engine.register_module(module::natives(&turtle));
    engine.register_steel_module("bambin/declare".to_owned(), module::DECLARE.to_owned());
    engine.register_steel_module("bambin".to_owned(), source);
    turtle
}

/// The name of each word of the module, in each of its spellings.
pub fn words() -> impl Iterator<Item = String> {
    words::all().flat_map(words::Word::spellings)
}
