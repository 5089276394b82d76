//! Bambin is a small French language in which children drive a turtle round a grid.
//!
//! This crate runs any program that a child types, inside yours:
//!
//! ```
//! let mut bambin = bambin::Interpreter::new();
//! bambin.run("(repeter 4 (avancer))")?;
//! assert_eq!(bambin.world().turtle().at.x, 4);
//! # Ok::<(), bambin::Error>(())
//! ```
//!
//! - [`Builder`] sets the world, the language, the [`Limits`], the [`Files`] and your own words.
//! - [`Interpreter`] runs programs, and [`Error`] says what went wrong in words that a child reads.
//! - [`Stepper`] advances one action at a time, and a [`Trace`] replays a run both ways.
//! - [`exercise`] checks a program against an exercise.
//! - [`formats`] reads and writes worlds, and [`draw`] pictures them.
//!
//! A program reaches no process, network, environment or file unless you hand it one.

mod advice;
mod cancel;
mod datum;
#[cfg(feature = "exercise")]
pub mod exercise;
mod files;
pub mod formats;
mod game;
mod interpreter;
mod limits;
mod lowering;
mod machine;
mod meter;
mod number;
mod reader;
mod runtime;
pub mod signature;
mod stack;
mod stage;
mod syntax;
pub mod tokens;
mod trace;
mod value;
mod words;

pub use bambin_core::gal::{Action, Automaton, Category, Key, Way};
pub use bambin_core::{
    Actor, Bounds, Colour, Coordinates, Count, Direction, Entity, EntityId, Event, Heading,
    Headings, Line, Marks, Object, Obstacle, Pile, Place, Pose, Position, Random, Refusal, Signal,
    Traits, Turn, Wall, World, WorldReport,
};
pub use bambin_messages::{Error, Language, Source, Span};

#[cfg(target_family = "wasm")]
pub use self::stack::set_stack_probe;
#[doc(inline)]
pub use bambin_draw as draw;
pub use cancel::CancelHandle;
pub use files::{Files, Folder};
pub use game::{Ending, Game};
pub use interpreter::{Analysis, Builder, Interpreter, Outcome, Step, Stepper};
pub use limits::Limits;
pub use reader::check_syntax;
pub use runtime::{Group, Word};
pub use stage::Frame;
pub use trace::{
    Detail, DetailKind, Grain, Moment, Question, Replay, Sighting, State, Stop, Timeline, Trace,
    Variable,
};
pub use value::{FromValue, Value};
pub use words::{Context, WordFn, built_in_word};

/// For Bambin's own tests. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::interpreter::without_stretches;
    pub use crate::words::word_reference;
}
