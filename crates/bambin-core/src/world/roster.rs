//! The spatial index of entities. Each sorting is built when `Closest` first needs it.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::index::INSERTION;
use crate::gal::Category;
use crate::quadtree::Quadtree;
use crate::{Entity, Position, Traits};

type Team = Option<Arc<str>>;

#[derive(Debug, Default)]
pub(super) struct Roster {
    by_category: Option<IndexMap<Option<Category>, Quadtree, FxBuildHasher>>,
    by_team: Option<IndexMap<Team, Quadtree, FxBuildHasher>>,
    sides: Option<Sides>,
}

/// Teams are numbered, and each bit of the number parts the entities in two. An adversary is
/// across from the seeker for one bit at least, so few trees are searched however many teams
/// there are, and none of them holds a team-mate.
#[derive(Debug)]
struct Sides {
    teams: IndexSet<Team, FxBuildHasher>,
    halves: Vec<[Quadtree; 2]>,
}

impl Roster {
    /// Notes that an entity with those traits is on the cell, or is there no more.
    pub(super) fn set(&mut self, traits: &Traits, at: Position, is_in: bool) {
        if let Some(trees) = &mut self.by_category {
            trees.entry(traits.category).or_default().set(at, is_in);
        }
        if let Some(trees) = &mut self.by_team {
            trees.entry(traits.team.clone()).or_default().set(at, is_in);
        }
        self.sides.take_if(|sides| !sides.set(&traits.team, at, is_in));
    }

    /// Builds what a search for that category needs, and returns the work done.
    pub(super) fn prepare<'a>(
        &mut self,
        category: Category,
        entities: impl ExactSizeIterator<Item = &'a Entity> + Clone,
    ) -> u64 {
        let work = entities.len() as u64 * INSERTION;
        match category {
            Category::Adversary if self.sides.is_none() => {
                let teams: IndexSet<_, _> =
                    entities.clone().map(|entity| entity.traits().team.clone()).collect();
                let bits = teams.len().max(2).next_power_of_two().ilog2();
                self.sides =
                    Some(Sides { teams, halves: (0..bits).map(|_| Default::default()).collect() });
            }
            Category::Team if self.by_team.is_none() => self.by_team = Some(IndexMap::default()),
            Category::Adversary | Category::Team => return 0,
            _ if self.by_category.is_none() => self.by_category = Some(IndexMap::default()),
            _ => return 0,
        }
        entities.for_each(|entity| self.set(entity.traits(), entity.pose.at, true));
        work
    }

    /// Calls `visit` on trees that hold, between them, the entities that `seeker` sees as such.
    pub(super) fn each_tree(
        &self,
        seeker: &Traits,
        category: Category,
        mut visit: impl FnMut(&Quadtree),
    ) {
        match (category, &self.sides) {
            (Category::Adversary, Some(sides)) => match sides.teams.get_index_of(&seeker.team) {
                Some(number) => (0..)
                    .zip(&sides.halves)
                    .for_each(|(bit, half)| visit(&half[!number >> bit & 1])),
                None => sides.halves[0].iter().for_each(visit),
            },
            (Category::Team, _) => {
                self.by_team.iter().filter_map(|trees| trees.get(&seeker.team)).for_each(visit)
            }
            _ => {
                let trees = self.by_category.iter().flatten();
                trees
                    .filter(|(given, _)| category.takes_in_actor(**given))
                    .for_each(|(_, tree)| visit(tree));
            }
        }
    }
}

impl Sides {
    /// Returns false when there are more teams than the bits can tell apart.
    fn set(&mut self, team: &Team, at: Position, is_in: bool) -> bool {
        let number =
            self.teams.get_index_of(team).unwrap_or_else(|| self.teams.insert_full(team.clone()).0);
        for (bit, half) in self.halves.iter_mut().enumerate() {
            half[number >> bit & 1].set(at, is_in);
        }
        number >> self.halves.len() == 0
    }
}
