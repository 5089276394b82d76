use serde::{Deserialize, Serialize};

use super::Way;
use crate::{Random, Turn};

/// The most objects that one [`Action::AddStuff`] adds or takes away.
pub const MAX_STUFF: i32 = 100;

/// Something that an entity or the turtle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Nothing.
    Wait,
    /// Whatever the scene or the host binds to it.
    Pop,
    /// Whatever the scene or the host binds to it.
    Wizz,
    /// Goes one cell.
    Move,
    /// Goes two cells, over anything but an obstacle, for one energy.
    Jump,
    /// Turns on the spot.
    Turn,
    /// Takes one life from the neighbour, for one energy.
    Hit,
    /// Guards a side until the next turn.
    Protect,
    /// Takes an object from a cell into the empty hand.
    Pick,
    /// Puts the hand's object on a cell.
    Throw,
    /// Puts the hand's object in the bag.
    Store,
    /// Takes the bag's latest object in hand. What was held goes in the bag.
    Get,
    /// Regains one energy.
    Power,
    /// Hits the four neighbours and disappears.
    Kamikaze,
    /// Makes one more of its kind, for one energy.
    Egg,
    /// Shifts the neighbour, or else an object, one cell away, for one energy.
    Push,
    /// Gains so much energy, or loses it.
    AddPower(i32),
    /// Adds so many objects named `truc` to the bag. If negative, removes the bag's latest objects.
    AddStuff(i32),
}

impl Action {
    /// The direction that it takes when none is given, or `None` if it never takes one.
    pub fn default_way(self) -> Option<Way> {
        match self {
            Self::Wait | Self::Store | Self::Get | Self::Power | Self::Kamikaze => None,
            Self::AddPower(_) | Self::AddStuff(_) => None,
            Self::Turn => Some(Way::Relative(Turn::Right)),
            _ => Some(Way::FRONT),
        }
    }
}

/// What a transition does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    /// One action, in a direction.
    Do(Action, Way),
    /// Each in turn, in one tick.
    Sequence(Vec<Plan>),
    /// One at most, by percentages. Those without one share what is left.
    Choice(Vec<(Option<u32>, Plan)>),
}

impl Plan {
    /// Calls `visit` on each action, in every option of each choice.
    pub(crate) fn each_action(&self, visit: &mut impl FnMut(Action, Way)) {
        match self {
            Self::Do(action, way) => visit(*action, *way),
            Self::Sequence(steps) => steps.iter().for_each(|step| step.each_action(visit)),
            Self::Choice(options) => options.iter().for_each(|(_, plan)| plan.each_action(visit)),
        }
    }

    /// Makes the choices, and appends the actions that remain. Returns the work done.
    pub(crate) fn draw(&self, random: &mut Random, actions: &mut Vec<(Action, Way)>) -> u64 {
        match self {
            Self::Do(action, way) => {
                actions.push((*action, *way));
                1
            }
            Self::Sequence(steps) => steps.iter().map(|step| step.draw(random, actions)).sum(),
            Self::Choice(options) => {
                let chosen = choose(options, random);
                options.len() as u64 + chosen.map_or(0, |plan| plan.draw(random, actions))
            }
        }
    }
}

/// Percentages that add up to more than 100 keep their proportions.
fn choose<'a>(options: &'a [(Option<u32>, Plan)], random: &mut Random) -> Option<&'a Plan> {
    let stated: u64 = options.iter().filter_map(|(percent, _)| percent.map(u64::from)).sum();
    let unstated = options.iter().filter(|(percent, _)| percent.is_none()).count() as u64;
    // Everything is scaled by the number of options without a percentage, so that their shares
    // are whole numbers.
    let scale = unstated.max(1);
    let mut ticket = random.below(stated.max(100).saturating_mul(scale));
    options.iter().find_map(|(percent, plan)| {
        let share = percent.map_or(100u64.saturating_sub(stated), |own| u64::from(own) * scale);
        let wins = ticket < share;
        ticket = ticket.saturating_sub(share);
        wins.then_some(plan)
    })
}
