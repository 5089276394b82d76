//! A program as blocks, and back. The text is what is kept: the page only draws this tree.

mod aside;
mod block;
mod definitions;
mod items;
mod palette;
mod read;
mod rename;
mod scope;
#[cfg(test)]
mod tests;
mod write;

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::palette::{Palette, palette, room};
#[cfg(test)]
pub use self::read::Reading;

/// The blocks of a text as a `Reading` in JSON, or `null` if the text cannot be read.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn read_blocks(text: &str) -> String {
    serde_json::to_string(&read::read(text)).expect("blocks are plain data")
}

/// The text of a list of blocks in JSON, unless that is no such list.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn write_blocks(blocks: &str) -> Option<String> {
    serde_json::from_str(blocks).ok().map(write::write)
}
