//! World files: Guido van Robot's `.wld`, RUR-PLE's `.wld` and Stanford Karel's `.w`.

mod draft;
mod field;
mod karel;
mod recognise;
mod rurple;
mod statement;
mod token;
mod wld;
mod wld_writer;

use bambin_core::World;
pub use bambin_core::{LongWall, long_walls};

use self::draft::Draft;
use self::recognise::{Format, recognise};
pub use self::wld_writer::write_wld;
use crate::Parsed;

/// Reads a Guido van Robot, RUR-PLE or Karel world, whichever the text turns out to be.
pub fn read(text: &str) -> Parsed<World> {
    let mut draft = Draft::default();
    match recognise(text) {
        Ok(Format::Wld) => wld::read(text, &mut draft),
        Ok(Format::RurPle) => rurple::read(text, &mut draft),
        Ok(Format::Karel) => karel::read(text, &mut draft),
        Err(fault) => draft.faults.push(fault),
    }
    draft.finish()
}
