//! Where the nearest things of a category lie.

use super::World;
use super::index::CellSet;
use crate::gal::Category;
use crate::nearest::Nearest;
use crate::{Actor, Headings, Position};

impl World {
    /// The headings that have, within 45°, one of the things of that category nearest to `actor`.
    ///
    /// A thing on the actor's own cell is only [`Here`](crate::Heading::Here). A wall or an edge
    /// counts as the cell behind it. The world is borrowed mutably to build its index.
    pub fn closest(&mut self, actor: Actor, category: Category) -> Headings {
        let Some(pose) = self.pose_of(actor) else { return Headings::default() };
        let mut nearest = Nearest::new(pose.at, self.coordinates);
        if category == Category::Void {
            self.search_void(&mut nearest);
        } else {
            if matches!(category, Category::Obstacle | Category::Anything) {
                self.search_barriers(pose.at, &mut nearest);
            }
            for (id, turtle) in self.each_turtle() {
                if self.resolve(id.into()) != self.resolve(actor)
                    && self.is_seen_as(actor, id.into(), category)
                {
                    nearest.offer(turtle.pose.at);
                }
            }
            if category != Category::Turtle {
                self.search_entities(actor, category, &mut nearest);
            }
            if !matches!(category, Category::Turtle | Category::Adversary | Category::Team) {
                self.search_in_set(CellSet::Holding(category), &mut nearest, |_, at| {
                    [Some(at), None]
                });
            }
        }
        self.work += nearest.work + 4 * self.population.turtles.len() as u64;
        nearest.headings()
    }

    fn search_entities(&mut self, actor: Actor, category: Category, nearest: &mut Nearest) {
        self.work += self.index.entities.prepare(category, self.population.entities.values());
        let Some(searcher) = self.traits(actor) else { return };
        self.index.entities.each_tree(searcher, category, |tree| {
            tree.search(nearest, &|nearest, at| {
                if at != nearest.from {
                    nearest.offer(at);
                }
            });
        });
    }

    /// `cells_for` maps a cell of the set to the cells to offer, none of which may be nearer than it.
    fn search_in_set(
        &mut self,
        set: CellSet,
        nearest: &mut Nearest,
        cells_for: impl Fn(&Self, Position) -> [Option<Position>; 2],
    ) {
        self.build_set(set);
        let Some(tree) = self.index.tree(set) else { return };
        tree.search(nearest, &|nearest, at| {
            if nearest.may_improve(nearest.distance_to_box(at, at)) {
                cells_for(self, at).into_iter().flatten().for_each(|cell| nearest.offer(cell));
            }
        });
    }

    fn search_barriers(&mut self, from: Position, nearest: &mut Nearest) {
        let first = self.coordinates.origin();
        let last = self.area.last();
        let (Position { x, y }, bounds) = (from, self.bounds());
        let edges = [
            Some((first.x - 1, y)),
            Some((x, first.y - 1)),
            bounds.width.map(|_| (last.x + 1, y)),
            bounds.height.map(|_| (x, last.y + 1)),
        ];
        edges.into_iter().flatten().for_each(|cell| nearest.offer(cell.into()));
        self.search_in_set(CellSet::Walled, nearest, |world, at| {
            world.wall_sides().map(|side| {
                let other = world.coordinates.neighbour(at, side);
                let searcher_is_before = if other.x > at.x { x <= at.x } else { y <= at.y };
                world.has_wall(at, side).then_some(if searcher_is_before { other } else { at })
            })
        });
    }

    fn search_void(&mut self, nearest: &mut Nearest) {
        let turtles = self.each_turtle().map(|(_, turtle)| turtle.pose.at);
        for at in [nearest.from].into_iter().chain(turtles).flat_map(|at| self.around(at)) {
            if self.is_empty_cell(at) && self.turtle_at(at).is_none() {
                nearest.offer(at);
            }
        }
        // The index is needed only when no cell next to the searcher is empty.
        if nearest.may_improve(2) {
            self.search_in_set(CellSet::EmptyBorder, nearest, |world, at| {
                [world.turtle_at(at).is_none().then_some(at), None]
            });
        }
    }
}
