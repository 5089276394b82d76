//! Automata of the Game Automata Language, as data.
//!
//! A reader builds these types from text, and [`World::tick`](crate::World::tick) gives them
//! their meaning.

mod action;
mod automaton;
mod category;
mod condition;
mod key;
mod rule;
mod way;

pub use self::action::{Action, MAX_STUFF, Plan};
pub use self::automaton::{Automaton, Block, StateName, Transition};
pub use self::category::Category;
pub use self::condition::{Condition, Sought};
pub use self::key::Key;
pub use self::rule::MAX_VARIABLES;
pub(crate) use self::rule::{Bindings, Next, Rule};
pub use self::way::Way;
