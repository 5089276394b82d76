//! Where the nearest things of a category lie.

use super::World;
use super::index::{Group, Layer};
use crate::census::Square;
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
            self.seek_void(&mut nearest);
        } else {
            if matches!(category, Category::Obstacle | Category::Anything) {
                self.seek_barriers(pose.at, &mut nearest);
            }
            if actor != Actor::Turtle && self.is_seen_as(actor, Actor::Turtle, category) {
                nearest.offer(self.turtle.at);
            }
            if category != Category::Turtle {
                self.seek_entities(actor, pose.at, category, &mut nearest);
            }
            if !matches!(category, Category::Turtle | Category::Adversary | Category::Team) {
                self.seek_in_layer(Layer::Holding(category), &mut nearest, |_, at| {
                    [Some(at), None]
                });
            }
        }
        self.work += nearest.work;
        nearest.headings
    }

    fn seek_entities(
        &mut self,
        actor: Actor,
        at: Position,
        category: Category,
        nearest: &mut Nearest,
    ) {
        self.build_groups();
        let team = || Group::Team(self.traits(actor).and_then(|traits| traits.team.clone()));
        let (among, except) = match category {
            Category::Adversary => (Group::Everyone, Some(team())),
            Category::Team => (team(), None),
            Category::Killable | Category::Anything => (Group::Everyone, None),
            Category::Moveable => (Group::Everyone, Some(Group::Given(Category::Obstacle))),
            given => (Group::Given(given), None),
        };
        let Some(among) = self.index.group(&among) else { return };
        let except = except.and_then(|group| self.index.group(&group));
        let counts_itself = actor != Actor::Turtle && self.is_seen_as(actor, actor, category);
        let holds = |square: Square| {
            let count = among.count(square);
            let itself = u32::from(counts_itself && square.contains(at));
            count > itself && count > itself + except.map_or(0, |census| census.count(square))
        };
        nearest.search(self.top_level(), &holds, &Nearest::offer);
    }

    fn seek_in_layer(
        &mut self,
        layer: Layer,
        nearest: &mut Nearest,
        cells_for: impl Fn(&Self, Position) -> [Option<Position>; 2],
    ) {
        self.build_layer(layer);
        let Some(census) = self.index.layer(layer) else { return };
        nearest.search(self.top_level(), &|square| census.count(square) > 0, &|nearest, at| {
            cells_for(self, at).into_iter().flatten().for_each(|cell| nearest.offer(cell));
        });
    }

    fn seek_barriers(&mut self, from: Position, nearest: &mut Nearest) {
        let first = self.coordinates.origin();
        let last = self.bounds.last(first);
        let (Position { x, y }, bounds) = (from, self.bounds);
        let edges = [
            Some((first.x - 1, y)),
            Some((x, first.y - 1)),
            bounds.width.map(|_| (last.x + 1, y)),
            bounds.height.map(|_| (x, last.y + 1)),
        ];
        edges.into_iter().flatten().for_each(|cell| nearest.offer(cell.into()));
        self.seek_in_layer(Layer::Walled, nearest, |world, at| {
            world.wall_sides().map(|side| {
                let other = world.coordinates.neighbour(at, side);
                let seeker_is_before = if other.x > at.x { x <= at.x } else { y <= at.y };
                world.has_wall(at, side).then_some(if seeker_is_before { other } else { at })
            })
        });
    }

    fn seek_void(&mut self, nearest: &mut Nearest) {
        self.build_layer(Layer::Filled);
        let Some(filled) = self.index.layer(Layer::Filled) else { return };
        let origin = self.coordinates.origin();
        let end = self.bounds.last(origin);
        let turtle = Some(self.turtle.at).filter(|at| !self.is_in_layer(Layer::Filled, *at));
        let has_room = |square: Square| {
            let (first, last) = square.corners();
            let width = (last.x.min(end.x) - first.x.max(origin.x) + 1).max(0);
            let height = (last.y.min(end.y) - first.y.max(origin.y) + 1).max(0);
            let taken =
                filled.count(square) + u32::from(turtle.is_some_and(|at| square.contains(at)));
            i64::from(width) * i64::from(height) > i64::from(taken)
        };
        nearest.search(self.top_level(), &has_room, &Nearest::offer);
    }
}
