//! A set of cells in which the nearest ones are found without a scan.

use crate::Position;
use crate::nearest::Nearest;

/// A leaf with more cells splits, and a branch with half as many merges.
const LEAF: usize = 32;

/// Every cell of every world has coordinates from 0 to below two to this power.
const LEVELS: u32 = 30;

#[derive(Debug, Default)]
pub(crate) struct Quadtree {
    root: Node,
    /// The root covers the coordinates below two to this power. It grows with the contents.
    level: u32,
}

#[derive(Debug, Default)]
struct Node {
    count: usize,
    /// The tightest box round its cells, which prunes far better than its square would.
    extent: Option<(Position, Position)>,
    /// Empty once it has quarters.
    cells: Vec<Position>,
    quarters: Option<Box<[Node; 4]>>,
}

impl Quadtree {
    /// Puts the cell in the set, or takes it out.
    pub(crate) fn set(&mut self, at: Position, is_in: bool) {
        while self.level < LEVELS && !self.covers(at) {
            self.level += 1;
            if self.root.quarters.is_some() {
                let inner = std::mem::take(&mut self.root);
                (self.root.count, self.root.extent) = (inner.count, inner.extent);
                self.root.quarters.insert(Box::default())[0] = inner;
            }
        }
        self.root.set(at, is_in, self.level);
    }

    /// Calls `found` on each cell, except those that are too far to be among the nearest.
    pub(crate) fn search(&self, nearest: &mut Nearest, found: &impl Fn(&mut Nearest, Position)) {
        if !self.root.distance(nearest).is_some_and(|distance| nearest.may_improve(distance)) {
            return;
        }
        if self.covers(nearest.from) {
            self.root.search_outwards(nearest, found, self.level);
        } else {
            self.root.search(nearest, found, None);
        }
    }

    fn covers(&self, at: Position) -> bool {
        (at.x | at.y) >> self.level == 0
    }
}

impl Node {
    /// Returns whether anything changed.
    fn set(&mut self, at: Position, is_in: bool, level: u32) -> bool {
        let changed = match &mut self.quarters {
            Some(quarters) => quarters[quarter(at, level)].set(at, is_in, level - 1),
            None => match (self.cells.iter().position(|cell| *cell == at), is_in) {
                (None, true) => {
                    self.cells.push(at);
                    true
                }
                (Some(index), false) => {
                    self.cells.swap_remove(index);
                    true
                }
                _ => false,
            },
        };
        if changed && is_in {
            self.count += 1;
            self.extent = Some(self.extent.map_or((at, at), |extent| union(extent, (at, at))));
            self.split(level);
        } else if changed {
            self.count -= 1;
            self.shrink(at);
        }
        changed
    }

    fn split(&mut self, level: u32) {
        if self.cells.len() > LEAF {
            let quarters = self.quarters.insert(Box::default());
            for at in std::mem::take(&mut self.cells) {
                quarters[quarter(at, level)].set(at, true, level - 1);
            }
        }
    }

    fn shrink(&mut self, gone: Position) {
        // Each quarter holds fewer cells than this node, so it is already a leaf.
        if let Some(quarters) = self.quarters.take_if(|_| self.count <= LEAF / 2) {
            self.cells = quarters.into_iter().flat_map(|quarter| quarter.cells).collect();
        }
        let was_inside = |(first, last): (Position, Position)| {
            first.x < gone.x && gone.x < last.x && first.y < gone.y && gone.y < last.y
        };
        if !self.extent.is_some_and(was_inside) {
            self.extent = match &self.quarters {
                Some(quarters) => {
                    quarters.iter().filter_map(|quarter| quarter.extent).reduce(union)
                }
                None => self.cells.iter().map(|at| (*at, *at)).reduce(union),
            };
        }
    }

    fn surrounds(&self, at: Position) -> bool {
        self.extent.is_some_and(|(first, last)| {
            (first.x..=last.x).contains(&at.x) && (first.y..=last.y).contains(&at.y)
        })
    }

    fn distance(&self, nearest: &Nearest) -> Option<i64> {
        self.extent.map(|(first, last)| nearest.distance_to_box(first, last))
    }

    /// Starts at the leaf round the searcher, so that the depth of the tree hardly counts. Returns
    /// whether a cell outside this node's square may still be among the nearest.
    fn search_outwards(
        &self,
        nearest: &mut Nearest,
        found: &impl Fn(&mut Nearest, Position),
        level: u32,
    ) -> bool {
        // Only a quarter whose box holds the searcher is sure to be the one that `search` would take
        // first. So this never looks into more nodes than that does, and costs no more fuel.
        let own = self.quarters.as_ref().map(|all| (all, quarter(nearest.from, level)));
        let own = own.filter(|(all, own)| all[*own].surrounds(nearest.from));
        if own.is_some_and(|(all, own)| !all[own].search_outwards(nearest, found, level - 1)) {
            return false;
        }
        self.search(nearest, found, own.map(|(_, own)| own));
        let last = (1 << level) - 1;
        let margin = |at: i32| (at & last).min(!at & last);
        nearest
            .may_improve(i64::from(1 + margin(nearest.from.x).min(margin(nearest.from.y))).pow(2))
    }

    /// Leaves out the quarter that is `done`.
    fn search(
        &self,
        nearest: &mut Nearest,
        found: &impl Fn(&mut Nearest, Position),
        done: Option<usize>,
    ) {
        nearest.work += 1;
        let Some(quarters) = &self.quarters else {
            return self.cells.iter().for_each(|at| found(nearest, *at));
        };
        let mut distances =
            quarters.each_ref().map(|quarter| quarter.distance(nearest).unwrap_or(i64::MAX));
        done.into_iter().for_each(|index| distances[index] = i64::MAX);
        while let Some(index) = (0..4).min_by_key(|index| distances[*index])
            && distances[index] < i64::MAX
            && nearest.may_improve(distances[index])
        {
            distances[index] = i64::MAX;
            quarters[index].search(nearest, found, None);
        }
    }
}

fn quarter(at: Position, level: u32) -> usize {
    let bit = |value: i32| (value >> (level - 1) & 1) as usize;
    bit(at.x) + 2 * bit(at.y)
}

fn union(one: (Position, Position), other: (Position, Position)) -> (Position, Position) {
    let first = Position::new(one.0.x.min(other.0.x), one.0.y.min(other.0.y));
    (first, Position::new(one.1.x.max(other.1.x), one.1.y.max(other.1.y)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Coordinates, Random};

    /// A search from the root is what the releases charged for, so no search may cost more.
    #[test]
    fn a_search_costs_no_more_than_one_from_the_root() {
        let mut random = Random::new(1);
        for side in [20, 300, 1 << 20] {
            let mut near = |corner: Position, side| {
                let [x, y] = [corner.x, corner.y].map(|at| at + random.below(side) as i32);
                Position::new(x, y)
            };
            let mut tree = Quadtree::default();
            let crowds = [(); 8].map(|()| near(Position::new(0, 0), side));
            for corner in crowds.repeat(60) {
                tree.set(near(corner, 12), true);
            }
            for (corner, spread) in crowds.repeat(60).into_iter().zip([12, 40, side].repeat(160)) {
                let from = near(corner, spread);
                let [mut ours, mut plain] =
                    [(); 2].map(|()| Nearest::new(from, Coordinates::Board));
                tree.search(&mut ours, &Nearest::offer);
                tree.root.search(&mut plain, &Nearest::offer, None);
                assert_eq!(ours.headings(), plain.headings(), "{from:?}");
                assert!(ours.work <= plain.work, "{from:?}: {} over {}", ours.work, plain.work);
            }
        }
    }
}
