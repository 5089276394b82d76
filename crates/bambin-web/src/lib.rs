//! Bambin as WebAssembly. The page sends a [`Session`] requests in JSON, whose shapes
//! `page/src/protocol.ts` mirrors.

mod catalogue;
mod editing;
mod fault;
mod film;
mod frame;
mod game;
mod lesson;
mod opening;
mod request;
mod session;
mod setting;
#[cfg(test)]
mod tests;
mod text;

pub use session::Session;
pub use text::pieces;
