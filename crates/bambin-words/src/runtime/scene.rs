//! What a program has attached to the current world: its value, automata and procedures.

use indexmap::IndexMap;

use super::{GlobalSlot, Globals, Namespace};
use crate::datum::{Custom, Datum};
use crate::{Automaton, Game, Id};

pub struct Scene {
    /// The value that stands for the current world in the program.
    pub(crate) world_value: Datum,
    pub monde: GlobalSlot,
    pub voir_le_monde: GlobalSlot,
    pub automata: IndexMap<String, Automaton>,
    /// What every automaton read so far takes: a world may hold on to one that was replaced.
    pub bytes: usize,
    pub on_pop: Option<Datum>,
    pub on_wizz: Option<Datum>,
    pub on_tick: Option<Datum>,
    pub game: Game,
}

impl Scene {
    /// Whether a word such as `a-chaque-tic` has been given a procedure.
    pub fn has_hooks(&self) -> bool {
        [&self.on_pop, &self.on_wizz, &self.on_tick].into_iter().any(Option::is_some)
    }

    pub(super) fn new(globals: &mut Globals) -> Self {
        Self {
            world_value: Custom::World(None).into_datum(),
            monde: globals.slot(Id::MONDE.name(), Namespace::Program),
            voir_le_monde: globals.slot(Id::VOIR_LE_MONDE.name(), Namespace::Program),
            automata: IndexMap::new(),
            bytes: 0,
            on_pop: None,
            on_wizz: None,
            on_tick: None,
            game: Game::default(),
        }
    }
}
