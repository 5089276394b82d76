//! The formats that are written with Bambin's words.

pub mod gvr;
