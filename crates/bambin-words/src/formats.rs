//! The formats that are written with Bambin's words.

pub mod gvr;
mod script;

use bambin_formats::{Format, write_wld};

pub use self::script::write_script;
pub(crate) use self::script::{string, symbol};
use crate::{Error, World};

/// Gives the text of a world's file.
pub type WorldWriter = fn(&World) -> Result<String, Error>;

/// How to write a world in that format, if Bambin can write one and read it back.
pub fn world_writer(format: Format) -> Option<WorldWriter> {
    match format {
        Format::Script => Some(|world| Ok(write_script(world))),
        Format::Wld => Some(write_wld),
        _ => None,
    }
}
