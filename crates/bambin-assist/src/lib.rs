//! What a beginner or an editor needs from the text of a Bambin program.
//!
//! It serves Bambin's own engines and front ends, and may change in any release.

mod advice;
#[cfg(feature = "blocks")]
#[allow(missing_docs, reason = "plain data, of which only what is not obvious is explained")]
pub mod blocks;
mod completion;
mod ids;

pub use advice::Adviser;
pub use completion::{Completer, word_start};
