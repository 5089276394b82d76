//! Readers and writers for the files that Bambin opens: text to the core's types and back.
//!
//! A reader reports each problem as a [`Fault`], which is plain data. `bambin-messages` words
//! it and draws it.

mod format;
pub mod gal;
pub mod gvr;
mod parsed;
mod reading;
pub mod school;
pub mod sketch;
pub mod words;
pub mod world;

pub use bambin_messages::{
    Argument, Fault, MAX_FILE_SIZE, Message, Severity, nearest, without_accents,
};

pub use format::{Format, WorldWriter, write_wld};
pub use parsed::Parsed;
pub use reading::Reading;

/// The text of a file, as [`bambin_messages::decode`] gives it.
#[deprecated(note = "use `Source::decode`, whose error names the file")]
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let not_text = bambin_messages::message!("file-not-text", file = "");
    bambin_messages::decode(bytes).ok_or(Fault::new("encoding", not_text, 0..0))
}
