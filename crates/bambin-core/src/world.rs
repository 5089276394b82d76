mod actions;
mod allowance;
mod apply;
mod apply_population;
mod closest;
mod combat;
mod conditions;
mod drawing;
mod edit;
mod edit_population;
mod entity_index;
mod index;
mod inventory;
mod journal;
mod on_sheet;
mod perception;
mod population;
mod saved;
mod stored;
mod stored_population;
mod tick;
mod turtle;
mod turtles;
mod walls;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

pub use self::drawing::Line;
pub use self::saved::SavedWorld;
pub use self::tick::{Pause, Signal};
pub use self::walls::{MAX_WALLS, Wall};
use crate::bounds::Area;
use crate::character::Character;
use crate::{
    Bounds, Coordinates, Direction, Event, MAX_SIDE, Object, Pile, Pose, Position, Refusal, Sheet,
};

static NO_OBJECTS: Pile = Pile::EMPTY;

/// A grid with a turtle on it, or [several](Self::add_turtle). Storage follows the contents, not the area.
///
/// Two worlds are equal when they hold the same things, however they got there.
///
/// ```
/// use bambin_core::World;
///
/// let mut world = World::board(5, 3)?;
/// world.add_objects((1, 0), "pomme", 2)?;
/// world.advance()?;
/// world.take("pomme")?;
/// assert!(world.bag().contains("pomme"));
/// # Ok::<(), bambin_core::Refusal>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct World {
    coordinates: Coordinates,
    area: Area,
    /// The selected turtle. The others are in `population`.
    turtle: Character,
    /// No pile here is empty.
    piles: IndexMap<Position, Pile, FxBuildHasher>,
    /// How many runs the piles and the bags hold together.
    runs: usize,
    walls: IndexSet<Wall, FxBuildHasher>,
    kinds: IndexSet<Object, FxBuildHasher>,
    drawing: drawing::Drawing,
    /// The sheet, if the world is one. It then has no cell, and `turtle` only holds the pen and the
    /// bag.
    sheet: Option<Box<Sheet>>,
    journal: journal::Journal,
    population: Box<population::Population>,
    /// Caches `needs_ticks()`, which every step of the turtle reads.
    lively: bool,
    index: index::Index,
    tick_state: Box<tick::TickState>,
    /// The work done since [`collect_work`](Self::collect_work) was last called.
    work: u64,
}

impl World {
    /// An empty world, with the turtle on its origin, facing east. A sheet takes no `bounds`.
    pub fn new(coordinates: Coordinates, bounds: Bounds) -> Result<Self, Refusal> {
        if coordinates == Coordinates::Sheet {
            return Ok(Self::blank_sheet());
        }
        for side in [bounds.width, bounds.height].into_iter().flatten() {
            match side {
                0 => return Err(Refusal::EmptySide),
                1..=MAX_SIDE => {}
                _ => return Err(Refusal::SideTooLong),
            }
        }
        let area = Area::new(coordinates, bounds);
        Ok(Self { coordinates, area, ..Self::default() }.with_turtle_on_origin())
    }

    /// An empty Bambin board of that size.
    pub fn board(width: u32, height: u32) -> Result<Self, Refusal> {
        Self::new(Coordinates::Board, Bounds::closed(width, height))
    }

    fn with_turtle_on_origin(mut self) -> Self {
        self.turtle.pose.at = self.coordinates.origin();
        self
    }

    /// How cells are numbered.
    pub fn coordinates(&self) -> Coordinates {
        self.coordinates
    }

    /// The size in cells, which is 0 by 0 for a sheet.
    pub fn bounds(&self) -> Bounds {
        self.area.bounds()
    }

    /// Whether the cell is in the world.
    #[inline]
    pub fn contains(&self, at: impl Into<Position>) -> bool {
        self.area.contains(at.into())
    }

    /// The objects on a cell.
    #[inline]
    pub fn pile(&self, at: impl Into<Position>) -> &Pile {
        self.piles.get(&at.into()).unwrap_or(&NO_OBJECTS)
    }

    /// Every cell that holds objects, sorted by position.
    pub fn piles(&self) -> Vec<(Position, &Pile)> {
        let mut piles: Vec<_> = self.piles.iter().map(|(at, pile)| (*at, pile)).collect();
        piles.sort_unstable_by_key(|(at, _)| *at);
        piles
    }

    /// How many objects of that name lie in the world, the bag aside.
    pub fn count(&self, name: &str) -> u64 {
        let counts = self.piles.values().map(|pile| pile.count(name).at_most(u64::MAX));
        counts.fold(0, u64::saturating_add)
    }

    /// The kinds of object known to this world, in the order of their first use.
    pub fn kinds(&self) -> impl Iterator<Item = &Object> {
        self.kinds.iter()
    }

    /// Whether that kind of object is known to this world.
    pub fn knows(&self, name: &str) -> bool {
        self.kinds.contains(name)
    }

    /// Makes a kind of object known without placing any, and returns it.
    pub fn declare(&mut self, name: &str) -> Object {
        if let Some(object) = self.kinds.get(name) {
            return object.clone();
        }
        let object = Object::new(name);
        self.kinds.insert(object.clone());
        object
    }

    /// About how many things are stored: the cost of a copy, a report or a search.
    #[doc(hidden)]
    pub fn weight(&self) -> usize {
        // A pile weighs one with its first run, and a further run takes half as much memory.
        let further_runs = (self.runs - self.piles.len()) / 2;
        let cells = self.piles.len() + further_runs + self.walls.len() + self.drawing.len();
        cells
            + self.sheet().map_or(0, Sheet::weight)
            + self.kinds.len()
            + self.entity_count()
            + self.population.turtles.len()
            + self.tick_state.posted.len()
    }

    fn inside(&self, at: impl Into<Position>) -> Result<Position, Refusal> {
        let at = at.into();
        if self.contains(at) { Ok(at) } else { Err(self.or_no_cells(Refusal::Outside(at))) }
    }

    /// Replaces this world by `world`, records the event, and returns the former world.
    #[doc(hidden)]
    pub fn replace(&mut self, mut world: Self) -> Self {
        world.journal = std::mem::take(&mut self.journal);
        // Cloning drops any tick that was under way in the new world.
        world.tick_state = world.tick_state.clone();
        let former = std::mem::replace(self, world);
        if self.journal.is_open() {
            let world = Box::new(self.clone());
            self.journal.record(|| Event::WorldReplaced { world });
        }
        former
    }
}

/// The empty board of 10 by 10.
impl Default for World {
    fn default() -> Self {
        Self {
            coordinates: Coordinates::Board,
            area: Area::new(Coordinates::Board, Bounds::closed(10, 10)),
            turtle: Character::turtle(Pose { at: Position::new(0, 0), facing: Direction::East }),
            piles: IndexMap::default(),
            runs: 0,
            walls: IndexSet::default(),
            kinds: IndexSet::default(),
            drawing: drawing::Drawing::default(),
            sheet: None,
            journal: journal::Journal::default(),
            population: Box::default(),
            lively: false,
            index: index::Index::default(),
            tick_state: Box::default(),
            work: 0,
        }
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.coordinates == other.coordinates
            && self.area == other.area
            && self.turtle == other.turtle
            && self.piles == other.piles
            && self.walls == other.walls
            && self.drawing == other.drawing
            && self.sheet == other.sheet
            && self.population == other.population
    }
}
