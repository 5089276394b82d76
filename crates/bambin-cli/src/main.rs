//! The `bambin` program.

fn main() {}
