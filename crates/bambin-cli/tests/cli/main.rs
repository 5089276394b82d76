//! The `bambin` program, run as a user runs it.

mod call;
mod convert;
mod files;
mod help;
mod limits;
mod lint;
#[cfg(unix)]
mod play;
mod prompt;
mod run;
#[cfg(unix)]
mod screen;
mod show;
#[cfg(unix)]
mod terminal;
