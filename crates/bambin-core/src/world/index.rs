//! The spatial index. Each part is built when `Closest` first needs it, then kept up to date.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::World;
use crate::census::Census;
use crate::gal::Category;
use crate::{Direction, Position, Traits};

/// A set of entities.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Group {
    Everyone,
    Team(Option<Arc<str>>),
    Given(Category),
}

/// A set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Holding(Category),
    /// Those with an object or an entity. The turtle is left out, so that its moves stay cheap.
    Filled,
    /// Those that name a wall.
    Walled,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    pub(super) groups: Option<FxHashMap<Group, Census>>,
    pub(super) layers: Vec<(Layer, Census)>,
}

/// A copy of a world builds its own index, if it ever needs one.
impl Clone for Index {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Index {
    pub(super) fn group(&self, group: &Group) -> Option<&Census> {
        self.groups.as_ref()?.get(group)
    }

    pub(super) fn layer(&self, layer: Layer) -> Option<&Census> {
        self.layers.iter().find(|(other, _)| *other == layer).map(|(_, census)| census)
    }

    /// Notes that an entity with those traits left a cell, reached one, or both.
    pub(super) fn shift(&mut self, top: u32, traits: &Traits, [from, to]: [Option<Position>; 2]) {
        let Some(groups) = &mut self.groups else { return };
        let own = [Group::Everyone, Group::Team(traits.team.clone())];
        for group in own.into_iter().chain(traits.category.map(Group::Given)) {
            groups.entry(group).or_insert_with(|| Census::new(top)).shift(from, to);
        }
    }
}

impl World {
    /// The level of the smallest square that covers the world.
    pub(super) fn top_level(&self) -> u32 {
        let last = self.bounds.last(self.coordinates.origin());
        i32::BITS - last.x.max(last.y).leading_zeros()
    }

    pub(super) fn build_groups(&mut self) {
        if self.index.groups.is_none() {
            let top = self.top_level();
            self.index.groups = Some(FxHashMap::default());
            for entity in self.population.entities.values() {
                self.index.shift(top, entity.traits(), [None, Some(entity.pose.at)]);
            }
            self.work += self.population.entities.len() as u64 * u64::from(top);
        }
    }

    pub(super) fn build_layer(&mut self, layer: Layer) {
        if self.index.layer(layer).is_none() {
            let cells: Vec<Position> = match layer {
                Layer::Holding(_) => self.piles.keys().copied().collect(),
                Layer::Filled => {
                    self.piles.keys().chain(self.population.cells.keys()).copied().collect()
                }
                Layer::Walled => self.walls.iter().map(|wall| wall.at).collect(),
            };
            let mut census = Census::new(self.top_level());
            for &at in cells.iter().filter(|at| self.is_in_layer(layer, **at)) {
                census.mark(at, true);
            }
            self.work += cells.len() as u64 * u64::from(self.top_level());
            self.index.layers.push((layer, census));
        }
    }

    /// To be called whenever a cell's objects, entity or walls have changed.
    pub(super) fn reindex(&mut self, at: Position) {
        for rank in 0..self.index.layers.len() {
            let counted = self.is_in_layer(self.index.layers[rank].0, at);
            self.index.layers[rank].1.mark(at, counted);
        }
    }

    pub(super) fn is_in_layer(&self, layer: Layer, at: Position) -> bool {
        match layer {
            Layer::Holding(category) => self.holds_objects(at, category),
            Layer::Filled => {
                self.piles.contains_key(&at) || self.population.cells.contains_key(&at)
            }
            Layer::Walled => self.wall_sides().into_iter().any(|side| self.has_wall(at, side)),
        }
    }

    /// The two sides by which walls are named: those towards larger numbers.
    pub(super) fn wall_sides(&self) -> [Direction; 2] {
        let rises_northwards = self.coordinates.northwards() > 0;
        [Direction::East, if rises_northwards { Direction::North } else { Direction::South }]
    }
}
