//! The world model of `bambin-core`. In that crate, these tests would be optimised as it is, which
//! takes far longer than running them.

mod editing;
mod gal;
mod turtle;
