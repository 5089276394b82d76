//! Readers and writers for the files that Bambin opens: text to the core's types and back.
//!
//! A reader reports each problem as a [`Fault`], which is plain data. The `bambin` crate words
//! it in French or English and draws it.

mod decode;
mod fault;
pub mod gal;
pub mod gvr;
mod parsed;
mod spelling;
pub mod world;

pub use decode::{MAX_FILE_SIZE, decode};
pub use fault::{Argument, Fault, Message, Severity};
pub use parsed::Parsed;
pub use spelling::{nearest, without_accents};
