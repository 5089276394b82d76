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

mod builder;
mod cancel;
mod datum;
pub mod draw;
mod error;
pub mod exercise;
mod files;
pub mod formats;
mod game;
mod host;
mod interpreter;
mod language;
mod limits;
mod lowering;
mod machine;
mod messages;
mod reader;
mod source;
mod stack;
mod syntax;
mod trace;
mod value;
mod words;

pub use bambin_core::gal::{Action, Automaton, Category, Key, Way};
pub use bambin_core::{
    Actor, Bounds, Coordinates, Count, Direction, Entity, EntityId, Event, Heading, Headings,
    Marks, Object, Obstacle, Pile, Place, Pose, Position, Random, Refusal, Signal, Traits, Turn,
    Wall, World, WorldReport,
};
pub use builder::Builder;
pub use cancel::CancelHandle;
pub use error::Error;
pub use files::{Files, Folder};
pub use game::{Ending, Game};
pub use host::Frame;
pub use interpreter::{Analysis, Interpreter, Outcome, Step, Stepper};
pub use language::Language;
pub use limits::Limits;
pub use source::{Source, Span};
pub use trace::{Moment, Replay, Trace};
pub use value::{FromValue, Value};
pub use words::{Context, Group, Word, WordFn};

/// What Bambin's own front ends share with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use bambin_formats::{Argument, Fault, MAX_FILE_SIZE, Message, nearest};

    pub use crate::draw::svg::layers::Layers;
    pub use crate::messages::{Catalogue, MESSAGES, printable};
    pub use crate::reader::{Outline, Piece, outline, pieces};
    pub use crate::words::reference;
}
