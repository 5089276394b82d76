//! Readers and writers for the files that Bambin opens: text to the core's types and back.
//!
//! A reader reports each problem as a [`Fault`], which is plain data. `bambin-messages` words
//! it and draws it.

mod format;
pub mod gal;
pub mod objects;
mod parsed;
mod reading;
pub mod school;
pub mod sketch;
pub mod world;

pub use bambin_messages::{Fault, Message, nearest, without_accents};

pub use format::{Format, write_wld};
#[doc(hidden)]
pub use parsed::Faults;
pub use parsed::Parsed;
pub use reading::Reading;
