//! Bambin as WebAssembly. The page sends a [`Session`] requests in JSON, and gets replies.
//! A test writes the types of both in `page/src/engine/protocol.ts`.

mod blocks;
mod catalogue;
mod course;
mod desk;
mod editing;
mod fault;
mod film;
mod frame;
mod game;
mod geometry;
mod lesson;
mod opening;
mod panel;
mod picture;
mod platform;
mod reply;
mod request;
mod session;
mod setting;
mod sharing;
#[cfg(target_family = "wasm")]
mod stack;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod typescript;

pub use blocks::{read_blocks, write_blocks};
pub use platform::{read_suspend_data, write_suspend_data};
pub use session::Session;
pub use text::pieces;
