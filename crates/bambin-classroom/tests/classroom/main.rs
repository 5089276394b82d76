//! The crate through its public API.

mod course;
mod hand_in;
