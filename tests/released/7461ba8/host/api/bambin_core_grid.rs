use bambin_core::{Bounds, Coordinates, Direction, Heading, Pose, Position, Turn, Wall};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn bounds(width: Option<u32>, height: Option<u32>) -> Bounds {
    Bounds { width, height }
}
const _: Bounds = Bounds::OPEN;
const fn bounds_closed(width: u32, height: u32) -> Bounds {
    Bounds::closed(width, height)
}
implements!(Bounds: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Bounds: Copy + Debug + PartialEq + Eq + Serialize + for<'de> Deserialize<'de>);

const _: Coordinates = Coordinates::Board;
const _: Coordinates = Coordinates::Streets;
fn coordinates_is_exhaustive(it: Coordinates) {
    let (Coordinates::Board | Coordinates::Streets) = it;
}
const _: fn(Coordinates) -> Position = Coordinates::origin;
const _: fn(Coordinates, Position, Direction) -> Position = Coordinates::neighbour;
const _: fn(Coordinates, Position, Heading) -> Position = Coordinates::towards;
implements!(Coordinates: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Coordinates: Copy + Debug + Default + PartialEq + Eq + Serialize);
implements!(Coordinates: for<'de> Deserialize<'de>);

const _: u32 = bambin_core::MAX_SIDE;

const _: Direction = Direction::North;
const _: Direction = Direction::East;
const _: Direction = Direction::South;
const _: Direction = Direction::West;
fn direction_is_exhaustive(it: Direction) {
    let (Direction::North | Direction::East | Direction::South | Direction::West) = it;
}
const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction, Turn) -> Direction = Direction::turned;
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction) -> &'static str = Direction::word;
implements!(Direction: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Direction: Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(Direction: Hash + Serialize + for<'de> Deserialize<'de>);

const _: Turn = Turn::Front;
const _: Turn = Turn::Right;
const _: Turn = Turn::Back;
const _: Turn = Turn::Left;
fn turn_is_exhaustive(it: Turn) {
    let (Turn::Front | Turn::Right | Turn::Back | Turn::Left) = it;
}
const _: fn(Turn) -> Turn = Turn::opposite;
implements!(Turn: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Turn: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Turn: for<'de> Deserialize<'de>);

fn pose(at: Position, facing: Direction) -> Pose {
    Pose { at, facing }
}
implements!(Pose: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Pose: Copy + Debug + PartialEq + Eq + Hash + Serialize);
implements!(Pose: for<'de> Deserialize<'de>);

fn position(x: i32, y: i32) -> Position {
    Position { x, y }
}
const fn position_new(x: i32, y: i32) -> Position {
    Position::new(x, y)
}
implements!(Position: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Position: Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(Position: Hash + Serialize + for<'de> Deserialize<'de> + From<(i32, i32)>);

const _: usize = bambin_core::MAX_WALLS;

fn wall(at: Position, side: Direction) -> Wall {
    Wall { at, side }
}
implements!(Wall: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Wall: Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(Wall: Hash + Serialize + for<'de> Deserialize<'de>);
