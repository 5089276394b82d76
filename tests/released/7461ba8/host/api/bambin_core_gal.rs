use bambin_core::gal::{
    Action, Automaton, Block, Category, Condition, Key, Plan, Sought, StateName, Transition, Way,
};
use bambin_core::{Direction, Heading, Turn};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: Action = Action::Wait;
const _: Action = Action::Pop;
const _: Action = Action::Wizz;
const _: Action = Action::Move;
const _: Action = Action::Jump;
const _: Action = Action::Turn;
const _: Action = Action::Hit;
const _: Action = Action::Protect;
const _: Action = Action::Pick;
const _: Action = Action::Throw;
const _: Action = Action::Store;
const _: Action = Action::Get;
const _: Action = Action::Power;
const _: Action = Action::Kamikaze;
const _: Action = Action::Egg;
const _: Action = Action::Push;
const _: fn(i32) -> Action = Action::AddPower;
const _: fn(i32) -> Action = Action::AddStuff;
const _: fn(Action) -> Option<Way> = Action::default_way;
implements!(Action: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Action: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Action: for<'de> Deserialize<'de>);

const _: i32 = bambin_core::gal::MAX_STUFF;

const _: fn(Action, Way) -> Plan = Plan::Do;
const _: fn(Vec<Plan>) -> Plan = Plan::Sequence;
const _: fn(Vec<(Option<u32>, Plan)>) -> Plan = Plan::Choice;
fn plan_is_exhaustive(it: Plan) {
    let (Plan::Do { .. } | Plan::Sequence { .. } | Plan::Choice { .. }) = it;
}
implements!(Plan: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Plan: Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);

fn automaton_new(
    name: impl Into<String>,
    initial: impl Into<String>,
    blocks: Vec<Block>,
) -> Automaton {
    Automaton::new(name, initial, blocks)
}
const _: fn(&Automaton) -> &str = Automaton::name;
const _: fn(&Automaton) -> &str = Automaton::initial;
fn automaton_states(this: &Automaton) -> impl ExactSizeIterator<Item = &str> {
    Automaton::states(this)
}
const _: fn(&Automaton) -> &[Block] = Automaton::blocks;
const _: fn(&Automaton) -> usize = Automaton::transitions;
const _: fn(&Automaton) -> bool = Automaton::reads_keys;
implements!(Automaton: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Automaton: Debug + PartialEq + Eq + Hash + Serialize + for<'de> Deserialize<'de>);

fn block(state: StateName, transitions: Vec<Transition>) -> Block {
    Block { state, transitions }
}
implements!(Block: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Block: Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);

const _: fn(String) -> StateName = StateName::Named;
const _: StateName = StateName::Any;
const _: StateName = StateName::End;
fn state_name_is_exhaustive(it: StateName) {
    let (StateName::Named { .. } | StateName::Any | StateName::End) = it;
}
implements!(StateName: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(StateName: Debug + PartialEq + Eq + Hash + Serialize + for<'de> Deserialize<'de>);

fn transition(
    condition: Condition,
    plan: Option<Plan>,
    target: StateName,
    variables: Vec<String>,
) -> Transition {
    Transition { condition, plan, target, variables }
}
implements!(Transition: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Transition: Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);

const _: Category = Category::Turtle;
const _: Category = Category::Adversary;
const _: Category = Category::Team;
const _: Category = Category::Rival;
const _: Category = Category::Danger;
const _: Category = Category::Gate;
const _: Category = Category::Jumpable;
const _: Category = Category::Missile;
const _: Category = Category::Obstacle;
const _: Category = Category::Pickable;
const _: Category = Category::Clue;
const _: Category = Category::Icon;
const _: Category = Category::Util;
const _: Category = Category::Qube;
const _: Category = Category::Xics;
const _: Category = Category::Ygre;
const _: Category = Category::Zedd;
const _: Category = Category::Power;
const _: Category = Category::Killable;
const _: Category = Category::Moveable;
const _: Category = Category::Stuff;
const _: Category = Category::Void;
const _: Category = Category::Anything;
const _: &[Category] = Category::ALL;
const _: fn(Category) -> &'static str = Category::symbol;
const _: fn(Category) -> &'static str = Category::word;
const _: fn(Category) -> bool = Category::can_be_given;
implements!(Category: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Category: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Category: for<'de> Deserialize<'de>);
implements!(Sought: From<Category>);

const _: Condition = Condition::True;
const _: fn(Option<Key>) -> Condition = Condition::Key;
const _: fn(Way) -> Condition = Condition::MyDir;
const _: fn(Way, Sought) -> Condition = Condition::Cell;
const _: fn(Sought, Way) -> Condition = Condition::Closest;
const _: fn(Category, u32) -> Condition = Condition::Got;
const _: fn(Way) -> Condition = Condition::Struck;
const _: fn(Way) -> Condition = Condition::Pushed;
const _: fn(Box<Condition>) -> Condition = Condition::Not;
const _: fn(Vec<Condition>) -> Condition = Condition::All;
const _: fn(Vec<Condition>) -> Condition = Condition::Any;
fn condition_is_exhaustive(it: Condition) {
    let (Condition::True
    | Condition::Key { .. }
    | Condition::MyDir { .. }
    | Condition::Cell { .. }
    | Condition::Closest { .. }
    | Condition::Got { .. }
    | Condition::Struck { .. }
    | Condition::Pushed { .. }
    | Condition::Not { .. }
    | Condition::All { .. }
    | Condition::Any { .. }) = it;
}
fn condition_each_test(this: &Condition, visit: &mut impl FnMut(&Condition)) {
    Condition::each_test(this, visit)
}
const _: fn(&Condition) -> Option<Way> = Condition::way;
const _: fn(&Condition) -> Option<Sought> = Condition::sought;
implements!(Condition: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Condition: Debug + PartialEq + Eq + Hash + Serialize + for<'de> Deserialize<'de>);

const _: fn(Category) -> Sought = Sought::Category;
const _: fn(u8) -> Sought = Sought::Variable;
fn sought_is_exhaustive(it: Sought) {
    let (Sought::Category { .. } | Sought::Variable { .. }) = it;
}
implements!(Sought: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Sought: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Sought: for<'de> Deserialize<'de>);

const _: fn(&str) -> Option<Key> = Key::named;
fn key_names() -> impl Iterator<Item = &'static str> {
    Key::names()
}
const _: fn(&Key) -> &str = Key::name;
implements!(Key: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Key: Debug + PartialEq + Eq + Hash + Serialize + for<'de> Deserialize<'de>);

const _: usize = bambin_core::gal::MAX_VARIABLES;

const _: fn(Heading) -> Way = Way::Absolute;
const _: fn(Turn) -> Way = Way::Relative;
const _: Way = Way::Any;
const _: fn(u8) -> Way = Way::Variable;
const _: fn(u8) -> Way = Way::Opposite;
const _: Way = Way::FRONT;
const _: fn(Way) -> Option<u8> = Way::variable;
implements!(Way: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Way: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Way: for<'de> Deserialize<'de> + From<Turn> + From<Heading> + From<Direction>);
