use bambin::formats::{read_world, translate_gvr, write_wld};
use bambin::{Coordinates, Direction, Source, World, draw};
use bambin_worlds::EXAMPLES;
use proptest::prelude::*;

use crate::strategies::{city, damaged, direction, seeded};
use crate::world;

fn samples() -> Vec<&'static str> {
    EXAMPLES.iter().flat_map(|example| [example.world, example.solution]).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_written_wld_reads_back_the_same(city in city()) {
        prop_assert_eq!(world(&write_wld(&city).unwrap()), city);
    }

    /// GvR ignores `Size`, and removes a wall that is listed twice.
    #[test]
    fn a_written_wld_stops_the_robot_without_its_size(city in city()) {
        let text = write_wld(&city).unwrap();
        let lines = text.lines().filter(|line| !line.contains("Size"));
        let open = world(&lines.clone().collect::<Vec<_>>().join("\n"));
        for at in (1..16).flat_map(|x| (1..16).map(move |y| (x, y))).filter(|at| city.contains(*at)) {
            for side in Direction::ALL {
                let blocks = |world: &World| world.obstacle(at.into(), side).is_some();
                prop_assert_eq!(blocks(&open), blocks(&city));
            }
        }
        let walls = lines.filter(|line| line.starts_with("Wall"));
        let lengths = walls.map(|line| line.split(' ').nth(4).map_or(1, |n| n.parse().unwrap()));
        prop_assert_eq!(lengths.sum::<usize>(), open.walls().len());
    }

    #[test]
    fn the_two_spellings_of_a_wall_are_one_wall(x in 2..50, y in 2..50, side in direction(), length in 1..9_usize) {
        let other = Coordinates::Streets.neighbour((x, y).into(), side);
        let one = format!("Wall {x} {y} {} {length}\n", side.word());
        let two = format!("Wall {} {} {} {length}\n", other.x, other.y, side.opposite().word());
        let [one, two, both] = [&one, &two, &(one.clone() + &two)].map(|walls| world(&format!("{walls}Robot 1 1 N")));
        prop_assert_eq!(both.walls().len(), length);
        prop_assert_eq!((&one, &two), (&both, &both));
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_bytes_give_a_value_or_an_error(
        bytes in prop_oneof![9 => damaged(samples()), 1 => any::<Vec<u8>>()],
    ) {
        if let Ok(source) = Source::decode("fichier", &bytes) {
            let (world, program) = (read_world(&source), translate_gvr(&source));
            let outcomes =
                [(world.value.is_none(), world.diagnostics), (program.value.is_none(), program.diagnostics)];
            for (is_refused, diagnostics) in outcomes {
                prop_assert_eq!(is_refused, diagnostics.iter().any(|fault| !fault.is_warning()));
                prop_assert!(diagnostics.iter().all(|fault| fault.help().is_some()));
            }
        }
    }
}

#[test]
fn a_board_is_renumbered_and_looks_the_same() {
    let mut board = World::board(3, 4).unwrap();
    board.add_objects((2, 3), "sonnette", 2).unwrap();
    for (at, side) in
        [((0, 0), Direction::East), ((0, 1), Direction::East), ((1, 2), Direction::South)]
    {
        board.add_wall(at, side).unwrap();
    }
    let text = write_wld(&board).unwrap();
    assert_eq!(
        text,
        "# Bambin 1: Size 3 4\nRobot 1 4 E 0\nBeepers 3 1 2\nWall 1 3 E 2\nWall 2 2 S\nWall 1 4 N 3\nWall 3 1 E 4\n"
    );
    let drawn = |world: &World| -> Vec<String> {
        let frame = draw::frame(world);
        frame
            .lines()
            .filter(|line| line.contains(['|', '+']))
            .map(|line| line[3..].to_owned())
            .collect()
    };
    assert_eq!(drawn(&world(&text)), drawn(&board));
}
