use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Condition, Next, Plan, Rule};

/// What stands between the brackets of a state.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StateName {
    /// `(Name)`.
    Named(String),
    /// `(_)`: as a target, a named state at random; at the head of a block, every state.
    Any,
    /// `()`: the end of the entity.
    End,
}

/// `condition ? plan : (target)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transition {
    /// When it is taken.
    pub condition: Condition,
    /// What it does, if anything.
    pub plan: Option<Plan>,
    /// Where it leads.
    pub target: StateName,
    /// The names of its variables, by index.
    pub variables: Vec<String>,
}

/// `* (state)` and the transitions written under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    /// The state that they leave.
    pub state: StateName,
    /// The transitions, in the order in which they are tried.
    pub transitions: Vec<Transition>,
}

/// A GAL automaton. Clones share it.
#[derive(Clone, Debug)]
pub struct Automaton(Arc<Compiled>);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Written {
    name: String,
    initial: String,
    blocks: Vec<Block>,
}

#[derive(Debug)]
struct Compiled {
    written: Written,
    /// The initial state comes first.
    states: IndexMap<String, Vec<Rule>>,
    /// The states that head a block, among which `(_)` picks.
    declared: Vec<usize>,
    /// The transitions under `* (_)`, which come after a state's own.
    shared: Vec<Rule>,
}

impl Automaton {
    /// The blocks of one state add up, and a state that has none has no transitions.
    pub fn new(name: impl Into<String>, initial: impl Into<String>, blocks: Vec<Block>) -> Self {
        let written = Written { name: name.into(), initial: initial.into(), blocks };
        let mut states = IndexMap::from([(written.initial.clone(), Vec::new())]);
        let (mut declared, mut shared) = (Vec::new(), Vec::new());
        for block in &written.blocks {
            let mut next = |name: &StateName| match name {
                StateName::Named(name) => {
                    let entry = states.entry(name.clone());
                    let index = entry.index();
                    entry.or_default();
                    Next::State(index)
                }
                StateName::Any => Next::Random,
                StateName::End => Next::End,
            };
            let head = next(&block.state);
            let rules: Vec<Rule> =
                block.transitions.iter().map(|each| Rule::new(each, next(&each.target))).collect();
            match head {
                Next::State(index) => {
                    declared.push(index);
                    states[index].extend(rules);
                }
                Next::Random => shared.extend(rules),
                Next::End => {}
            }
        }
        declared.sort_unstable();
        declared.dedup();
        Self(Arc::new(Compiled { written, states, declared, shared }))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.written.name
    }

    /// The name of the state in which an entity starts.
    pub fn initial(&self) -> &str {
        &self.0.written.initial
    }

    /// The names of its states, the initial one first.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.states.keys().map(String::as_str)
    }

    /// Its states and transitions, as they were written.
    pub fn blocks(&self) -> &[Block] {
        &self.0.written.blocks
    }

    /// How many transitions were written.
    pub fn transitions(&self) -> usize {
        self.blocks().iter().map(|block| block.transitions.len()).sum()
    }

    /// Whether one of its conditions is a `Key`, as a player's would be.
    pub fn reads_keys(&self) -> bool {
        let mut reads = false;
        for transition in self.blocks().iter().flat_map(|block| &block.transitions) {
            transition.condition.each_test(&mut |test| reads |= matches!(test, Condition::Key(_)));
        }
        reads
    }

    pub(crate) fn state_name(&self, state: usize) -> Option<&str> {
        self.0.states.get_index(state).map(|(name, _)| name.as_str())
    }

    pub(crate) fn state_index(&self, name: &str) -> Option<usize> {
        self.0.states.get_index_of(name)
    }

    pub(crate) fn declared(&self) -> &[usize] {
        &self.0.declared
    }

    pub(crate) fn rules(&self, state: usize) -> impl Iterator<Item = &Rule> {
        self.0.states[state].iter().chain(&self.0.shared)
    }
}

impl PartialEq for Automaton {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.written == other.0.written
    }
}

impl Eq for Automaton {}

impl Hash for Automaton {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name().hash(hasher);
    }
}

impl Serialize for Automaton {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Automaton {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { name, initial, blocks } = Written::deserialize(deserializer)?;
        Ok(Self::new(name, initial, blocks))
    }
}
