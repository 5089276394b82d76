//! The blocks of `bambin-assist`, in JSON and for a setting.

use bambin::exercise::{Checker, Exercise};
use bambin::{Source, World};
use bambin_assist::blocks::{self, Block, Palette};
use bambin_classroom::opening::analyse;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::setting::Loaded;

/// The blocks of a text as a `BlockProgram` in JSON, or `null` if the text cannot be read.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn read_blocks(text: &str, is_sheet: bool) -> String {
    let world = if is_sheet { World::blank_sheet() } else { World::default() };
    serde_json::to_string(&blocks::read_for(text, &world)).expect("blocks are plain data")
}

/// The text of a list of blocks in JSON, unless that is no such list.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn write_blocks(blocks: &str) -> Option<String> {
    serde_json::from_str::<Vec<Block>>(blocks).ok().map(blocks::write)
}

pub fn palette(loaded: &Loaded) -> Palette {
    let taught = loaded.checker.as_ref().and_then(|checker| checker.exercise().known_words());
    let interpreter = loaded.builder().build();
    blocks::palette(interpreter.words(), taught.as_deref(), &loaded.world, loaded.language)
}

/// How many more calls the program may have: below zero if it is too long, `None` with no limit.
pub fn room(loaded: &Loaded, program: &Source) -> Option<i64> {
    let most = loaded.checker.as_ref().map(Checker::exercise).and_then(Exercise::size_limit)?;
    let calls = analyse(loaded.builder(), program).calls;
    Some(i64::try_from(most).ok()? - i64::try_from(calls).ok()?)
}
