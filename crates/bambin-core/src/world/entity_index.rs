//! The spatial index of entities. Each grouping is built when `Closest` first needs it.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::index::INSERTION;
use crate::gal::Category;
use crate::quadtree::Quadtree;
use crate::{Entity, Position, Traits};

type Team = Option<Arc<str>>;

#[derive(Debug, Default)]
pub(super) struct EntityIndex {
    by_category: Option<IndexMap<Option<Category>, Quadtree, FxBuildHasher>>,
    /// Whether the tree of the entities of no category is filled. Most have none, and few searches
    /// are for those.
    holds_uncategorised: bool,
    by_team: Option<IndexMap<Team, Quadtree, FxBuildHasher>>,
    by_team_bit: Option<TeamHalves>,
}

/// Finds adversaries. Teams are numbered, and each bit of the number splits the entities into two
/// trees. An adversary's number differs from the searcher's in at least one bit, so one tree is
/// searched for each bit, and none of those holds a team-mate.
#[derive(Debug)]
struct TeamHalves {
    teams: IndexSet<Team, FxBuildHasher>,
    halves: Vec<[Quadtree; 2]>,
}

impl EntityIndex {
    /// Adds an entity with those traits on the cell, or removes it.
    pub(super) fn set(&mut self, traits: &Traits, at: Position, is_in: bool) {
        if let Some(trees) = &mut self.by_category {
            let tree = trees.entry(traits.category).or_default();
            if traits.category.is_some() || self.holds_uncategorised {
                tree.set(at, is_in);
            }
        }
        if let Some(trees) = &mut self.by_team {
            trees.entry(traits.team.clone()).or_default().set(at, is_in);
        }
        self.by_team_bit.take_if(|by_team_bit| !by_team_bit.set(&traits.team, at, is_in));
    }

    /// Builds what a search for that category needs, and returns the work done.
    pub(super) fn prepare<'a>(
        &mut self,
        category: Category,
        entities: impl ExactSizeIterator<Item = &'a Entity> + Clone,
    ) -> u64 {
        let mut work = entities.len() as u64 * INSERTION;
        match category {
            Category::Adversary if self.by_team_bit.is_none() => {
                let teams: IndexSet<_, _> =
                    entities.clone().map(|entity| entity.traits().team.clone()).collect();
                let bits = teams.len().max(2).next_power_of_two().ilog2();
                self.by_team_bit = Some(TeamHalves {
                    teams,
                    halves: (0..bits).map(|_| Default::default()).collect(),
                });
            }
            Category::Team if self.by_team.is_none() => self.by_team = Some(IndexMap::default()),
            Category::Adversary | Category::Team => return 0,
            _ if self.by_category.is_none() => {
                self.by_category = Some(IndexMap::default());
                self.holds_uncategorised = category.includes_actor(None);
            }
            // The first search by category has paid for this tree too.
            _ if category.includes_actor(None) && !self.holds_uncategorised => {
                (self.holds_uncategorised, work) = (true, 0)
            }
            _ => return 0,
        }
        entities.for_each(|entity| self.set(entity.traits(), entity.pose().at, true));
        work
    }

    /// Calls `visit` on trees that together hold the entities that are of that category to `searcher`.
    pub(super) fn each_tree(
        &self,
        searcher: &Traits,
        category: Category,
        mut visit: impl FnMut(&Quadtree),
    ) {
        match (category, &self.by_team_bit) {
            (Category::Adversary, Some(by_team_bit)) => {
                match by_team_bit.teams.get_index_of(&searcher.team) {
                    Some(number) => (0..)
                        .zip(&by_team_bit.halves)
                        .for_each(|(bit, half)| visit(&half[!number >> bit & 1])),
                    None => by_team_bit.halves[0].iter().for_each(visit),
                }
            }
            (Category::Team, _) => {
                self.by_team.iter().filter_map(|trees| trees.get(&searcher.team)).for_each(visit)
            }
            _ => {
                let trees = self.by_category.iter().flatten();
                trees
                    .filter(|(given, _)| category.includes_actor(**given))
                    .for_each(|(_, tree)| visit(tree));
            }
        }
    }
}

impl TeamHalves {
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
