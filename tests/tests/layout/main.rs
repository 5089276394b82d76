//! Rules on the shape of the source.

mod modules;
mod word_names;
