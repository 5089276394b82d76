//! The Scheme sources that ship inside Bambin.

/// What `(load "bambin-init.scm")` runs where the user has no file of that name.
pub const INIT: &str = include_str!("../bambin-init.scm");

/// The procedures of R5RS that call other procedures.
pub const LIBRARY: &str = include_str!("../library.scm");
