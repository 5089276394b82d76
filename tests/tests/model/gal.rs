//! What automata do to a world. They are written as text, which is easier to read than rules.

mod actions;
mod closest;
mod conditions;
mod laws;
mod scene;
mod ticks;
mod turtles;
