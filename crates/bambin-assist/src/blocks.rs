//! A program as blocks, and back. The text is what is kept: an editor only draws this tree.

mod aside;
mod block;
mod definitions;
mod forms;
mod palette;
mod read;
mod rename;
mod scope;
mod write;

pub use self::block::{Block, BlockKind, Family, Part, PartKind, Shape};
pub use self::palette::{Choice, Menu, Palette, palette};
pub use self::read::{BlockProgram, read, read_for};
pub use self::write::write;
