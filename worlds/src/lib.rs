//! The example worlds, games and course that ship with Bambin.
