//! The Scheme sources that ship inside Bambin.

mod features;

pub use self::features::{Definition, Feature, Reach};

/// What `(load "bambin-init.scm")` runs where the user has no file of that name.
pub const INIT: &str = include_str!("../bambin-init.scm");

/// What every interpreter compiles at its start.
pub const LIBRARY: &str = include_str!("../library.scm");

/// The definitions that are compiled only when a program needs them.
pub const ON_DEMAND: &[&str] = &[
    include_str!("../library/bits.scm"),
    include_str!("../library/control.scm"),
    include_str!("../library/lists.scm"),
    include_str!("../library/ports.scm"),
    include_str!("../library/syntax.scm"),
];
