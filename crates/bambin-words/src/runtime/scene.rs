//! What a program has attached to the current world: its value, automata and procedures.

use indexmap::IndexMap;

use super::{Globals, Namespace, Slot};
use crate::datum::{Custom, Datum};
use crate::{Automaton, Game};

pub struct Scene {
    /// The value that stands for the current world in the program.
    pub(super) world_value: Datum,
    pub(super) monde: Slot,
    pub voir_le_monde: Slot,
    pub automata: IndexMap<String, Automaton>,
    /// What every automaton read so far takes: a world may hold on to one that was replaced.
    pub bytes: usize,
    pub on_pop: Option<Datum>,
    pub on_wizz: Option<Datum>,
    pub on_tick: Option<Datum>,
    pub game: Game,
}

impl Scene {
    pub(super) fn new(globals: &mut Globals) -> Self {
        Self {
            world_value: Custom::World(None).into_datum(),
            monde: globals.slot("monde", Namespace::Program),
            voir_le_monde: globals.slot("voir-le-monde", Namespace::Program),
            automata: IndexMap::new(),
            bytes: 0,
            on_pop: None,
            on_wizz: None,
            on_tick: None,
            game: Game::default(),
        }
    }
}
