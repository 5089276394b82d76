//! GAL, the Game Automata Language: the union of the syntaxes that its course has used.

mod actions;
mod arguments;
mod conditions;
mod dot;
mod file;
mod parser;
mod review;
mod slots;
mod text;
mod tokens;
mod vocabulary;

pub use self::dot::write_dot;
pub use self::file::read;
pub use self::text::write;
