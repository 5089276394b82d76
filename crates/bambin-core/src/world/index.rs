//! The spatial index of cells. A layer is built when `Closest` first needs it, then kept up to date.

use super::World;
use super::roster::Roster;
use crate::gal::Category;
use crate::quadtree::Quadtree;
use crate::{Direction, Position};

/// The work of putting one cell in a tree.
pub(super) const INSERTION: u64 = 4;

/// A set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Holding(Category),
    /// The bare cells next to an object or an entity. From inside a crowd, the nearest empty cell
    /// is one of these. The turtle is left out, so that its moves stay cheap.
    Shore,
    /// Those that name a wall.
    Walled,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    pub(super) roster: Roster,
    layers: Vec<(Layer, Quadtree)>,
}

/// A copy of a world builds its own index, if it ever needs one.
impl Clone for Index {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Index {
    pub(super) fn layer(&self, layer: Layer) -> Option<&Quadtree> {
        self.layers.iter().find(|(other, _)| *other == layer).map(|(_, tree)| tree)
    }
}

impl World {
    pub(super) fn build_layer(&mut self, layer: Layer) {
        if self.index.layer(layer).is_some() {
            return;
        }
        let cells: Vec<Position> = match layer {
            Layer::Holding(_) => self.piles.keys().copied().collect(),
            Layer::Walled => self.walls.iter().map(|wall| wall.at).collect(),
            Layer::Shore => {
                let entities = self.population.entities.values().map(|entity| entity.pose.at);
                self.piles.keys().copied().chain(entities).flat_map(|at| self.around(at)).collect()
            }
        };
        let mut tree = Quadtree::default();
        for &at in cells.iter().filter(|at| self.is_in_layer(layer, **at)) {
            tree.set(at, true);
        }
        self.work += cells.len() as u64 * INSERTION;
        self.index.layers.push((layer, tree));
    }

    /// To be called whenever a cell's objects, entity or walls have changed.
    pub(super) fn reindex(&mut self, at: Position) {
        for rank in 0..self.index.layers.len() {
            let layer = self.index.layers[rank].0;
            let neighbours = (layer == Layer::Shore).then(|| self.around(at));
            for at in neighbours.into_iter().flatten().chain([at]) {
                if self.contains(at) {
                    let is_in = self.is_in_layer(layer, at);
                    self.index.layers[rank].1.set(at, is_in);
                }
            }
        }
    }

    fn is_in_layer(&self, layer: Layer, at: Position) -> bool {
        match layer {
            Layer::Holding(category) => self.holds_objects(at, category),
            Layer::Shore => {
                self.is_bare(at) && self.around(at).into_iter().any(|at| self.is_filled(at))
            }
            Layer::Walled => self.wall_sides().into_iter().any(|side| self.has_wall(at, side)),
        }
    }

    fn is_filled(&self, at: Position) -> bool {
        self.piles.contains_key(&at) || self.population.cells.contains_key(&at)
    }

    /// Whether the cell is in the world, with no object and no entity.
    pub(super) fn is_bare(&self, at: Position) -> bool {
        self.contains(at) && !self.is_filled(at)
    }

    pub(super) fn around(&self, at: Position) -> [Position; 4] {
        Direction::ALL.map(|side| self.coordinates.neighbour(at, side))
    }

    /// The two sides by which walls are named: those towards larger numbers.
    pub(super) fn wall_sides(&self) -> [Direction; 2] {
        let rises_northwards = self.coordinates.northwards() > 0;
        [Direction::East, if rises_northwards { Direction::North } else { Direction::South }]
    }
}
