//! The text of a Bambin program, whether or not it can run.
//!
//! ```text
//! text → Token → Event → Tree, Outline, Highlight, or the reader of `bambin-words`
//! ```
//!
//! Only [`parse`] matches brackets. It accepts any text, and nothing here recurses.

mod comments;
mod highlight;
pub mod layout;
mod lexer;
mod names;
mod numeral;
mod outline;
mod parser;
mod piece;
#[cfg(test)]
mod tests;
mod tree;

pub use comments::without_comments;
pub use highlight::{Highlight, highlights};
pub use lexer::Token;
pub use names::{CHARACTER_NAMES, EMPTY_SLOT, fold};
pub use numeral::{LONGEST_NUMBER, Numeral};
pub use outline::{Outline, outline, outline_up_to};
pub use parser::{Event, parse};
pub use piece::{Piece, pieces};
pub use tree::{Kind, Node, Tree};
