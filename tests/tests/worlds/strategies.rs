//! Random worlds and programs, the same ones at each run.

use bambin::{Bounds, Colour, Coordinates, Count, Direction, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// A world that a `.wld` file holds.
pub fn city() -> impl Strategy<Value = World> {
    let closed = (1..12_u32, 1..12_u32).prop_map(|(width, height)| Bounds::closed(width, height));
    let bounds = prop_oneof![Just(Bounds::OPEN), closed];
    bounds.prop_flat_map(|bounds| furnished(Coordinates::Streets, bounds, &["sonnette"]))
}

/// Any world, with objects whose names are words of Bambin or no identifiers at all.
pub fn any_world() -> impl Strategy<Value = World> {
    const NAMES: &[&str] = &[
        "pomme",
        "mur",
        "pêche",
        "couleur",
        "baisser-crayon",
        "nord",
        "non",
        "poser-mur",
        "creer-objet",
        "do",
        "monde",
        "Kiwi",
        "12",
        "a \"b\" \\ <c>&",
        "\u{1b}[2J\r",
        "亀",
    ];
    let side = || proptest::option::weighted(0.8, 1..12_u32);
    let coordinates = select(&[Coordinates::Board, Coordinates::Streets][..]);
    (coordinates, side(), side()).prop_flat_map(|(coordinates, width, height)| {
        (furnished(coordinates, Bounds { width, height }, NAMES), vec(scribble(), 0..12))
            .prop_map(drawn_on)
    })
}

type Scribble = (u8, Direction, Option<Colour>);

fn scribble() -> impl Strategy<Value = Scribble> {
    (0..4_u8, direction(), proptest::option::weighted(0.9, select(Colour::ALL)))
}

fn drawn_on((mut world, scribbles): (World, Vec<Scribble>)) -> World {
    for (tool, side, colour) in scribbles {
        match tool {
            0 => world.paint(colour),
            1 => world.set_pen(colour),
            _ => {
                world.place_turtle(world.turtle().at, side).unwrap();
                world.advance().ok();
            }
        }
    }
    world.place_turtle(world.turtle().at, world.turtle().facing).unwrap();
    world
}

fn furnished(
    coordinates: Coordinates,
    bounds: Bounds,
    names: &'static [&'static str],
) -> impl Strategy<Value = World> {
    let origin = coordinates.origin();
    let axis = |first: i32, side: Option<u32>| first..first + side.unwrap_or(15) as i32;
    let cell = || (axis(origin.x, bounds.width), axis(origin.y, bounds.height));
    let count = prop_oneof![Just(Count::Endless), (0..5_u64).prop_map(Count::Finite)];
    let parts = (
        (cell(), direction()),
        vec((select(names), count), 0..3),
        vec((cell(), select(names), 0..120_u64), 0..8),
        vec((cell(), direction(), 1..9), 0..12),
    );
    parts.prop_map(move |((at, facing), bag, piles, walls)| {
        let mut world = World::new(coordinates, bounds).unwrap();
        world.place_turtle(at, facing).unwrap();
        bag.into_iter().for_each(|(name, count)| world.fill_bag(name, count).unwrap());
        piles.into_iter().for_each(|(at, name, count)| world.add_objects(at, name, count).unwrap());
        for ((x, y), side, length) in walls {
            let is_horizontal = matches!(side, Direction::North | Direction::South);
            let cells =
                (0..length).map(|step| if is_horizontal { (x + step, y) } else { (x, y + step) });
            for at in cells {
                if world.contains(at) {
                    world.add_wall(at, side).unwrap();
                }
            }
        }
        world
    })
}

/// One of `samples`, with some of its bytes replaced by other bytes or by pieces of the formats.
pub fn damaged(samples: Vec<&'static str>) -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        "",
        "\n",
        "\t",
        "  ",
        ":",
        "(",
        ")",
        ",",
        "=",
        "'",
        "#",
        "-1",
        "0",
        "1000000000",
        "é",
        "99999999999999999999",
        "define ",
        "else:",
        "\nSize 1 1\n",
        "\n# Bambin 1: Size",
    ];
    let piece = prop_oneof![3 => select(PIECES).prop_map(|piece| piece.as_bytes().to_vec()), 1 => vec(any::<u8>(), 1..4)];
    let edits = vec((any::<prop::sample::Index>(), 0..6_usize, piece), 0..8);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}
