//! Every public item of the release, with the signature and the traits that it had.

/// Compiles only if the type has these traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = || {
            fn check<Type: $($traits)+>() {}
            check::<$type>();
        };
    };
}

mod bambin_core_entities;
mod bambin_core_events;
mod bambin_core_gal;
mod bambin_core_grid;
mod bambin_core_objects;
mod bambin_core_world;
mod bambin_errors;
mod bambin_exercises;
mod bambin_files;
mod bambin_formats_faults;
mod bambin_formats_gal;
mod bambin_formats_gvr;
mod bambin_formats_world;
mod bambin_interpreter;
mod bambin_paths;
mod bambin_prelude;
mod bambin_values;
mod bambin_worlds;
