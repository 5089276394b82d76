//! Keeps Steel from creating its data folder in the user's home.
//!
//! Making any engine creates that folder, or complains on standard error, unless `STEEL_HOME` names
//! another. Steel reads the variable once, so it is set for just that moment. This happens before
//! `main`, the one time when changing the environment is safe in a library.

use std::env;

const VARIABLE: &str = "STEEL_HOME";

/// Nothing can be created below it on any system.
const NOWHERE: &str = "/dev/null";

ctor::declarative::ctor! {
    #[ctor(unsafe)]
    fn leave_steel_without_a_home() {
        if env::var_os(VARIABLE).is_none() {
            // SAFETY: before `main`, no other thread can be reading the environment.
            unsafe {
                env::set_var(VARIABLE, NOWHERE);
                steel::compiler::modules::steel_home();
                env::remove_var(VARIABLE);
            }
        }
    }
}
