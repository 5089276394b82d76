//! GAL from its text to its effect on a world.

mod actions;
mod closest;
mod conditions;
mod laws;
mod reading;
mod scene;
mod ticks;
