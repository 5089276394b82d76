use bambin::formats::read_world;
use bambin::{Bounds, Count, Direction, Source};

use crate::{faults, read, world};

#[test]
fn a_wld_file_gives_its_world() {
    let city = world("Wall 2 2 N 2\nRobot 4 1 W 3\nWall 5 1 E 2\nBeepers 1 6 7\nBeepers 2 2 0\n");
    assert_eq!(city.bounds(), Bounds::OPEN);
    assert_eq!((city.turtle().at, city.turtle().facing), ((4, 1).into(), Direction::West));
    assert_eq!(city.bag().count("sonnette"), Count::Finite(3));
    assert_eq!((city.piles().len(), city.pile((1, 6)).count("sonnette")), (1, Count::Finite(7)));
    let walls: Vec<_> =
        city.walls().iter().map(|wall| (wall.at.x, wall.at.y, wall.side.word())).collect();
    assert_eq!(walls, [(2, 2, "nord"), (3, 2, "nord"), (5, 1, "est"), (5, 2, "est")]);
}

#[test]
fn the_three_formats_and_both_languages_agree() {
    let wanted = world("Size 4 3\nRobot 2 1 W -1\nWall 1 2 E\nWall 3 1 N\nBeepers 4 3 5\n");
    assert_eq!(wanted.bag().count("sonnette"), Count::Endless);
    for text in [
        "BDFL guido\nmur 2 2 o # un mur\nMUR 3 2 Sud\nbalises 4 3 5\nROBOT 2 1 ouest Unlimited\ntaille 4 3",
        "Dimension: (4, 3)\nkarel: (2,1); West\nBeeperBag: infinite\nWall: (2, 2); west\n\
         Wall: (3, 2) south\nBeeper: (4, 3); 2\nBeeper: (4, 3); 3\nSpeed: 0.5\n",
        "# -*- coding: utf-8 -*-\nwalls = [(2, 3),\n (5, 2), (0, 1), (8, 1),]\navenues=4; streets = 3\n\
         robot = (2, 1, \"W\", -1)\nbeepers = {(4, 3): 5}",
    ] {
        assert_eq!((world(text), faults(&read(text))), (wanted.clone(), vec![]), "{text}");
    }
}

#[test]
fn karel_and_rur_ple_need_no_robot() {
    let wanted = world("Size 2 3\nRobot 1 1 E");
    assert_eq!(world("avenues = 2\nstreets = 3"), wanted);
    assert_eq!(world("Dimension: (2, 3)"), wanted);
}

#[test]
fn a_second_pile_replaces_the_first_with_a_warning() {
    let reading = read("Robot 1 1 N\nBeepers 2 2 4\nSonnettes 2 2 1\n");
    assert_eq!(faults(&reading), [("replaced", 3)]);
    assert_eq!(reading.into_result().unwrap().count("sonnette"), 1);
}

#[test]
fn only_our_own_comment_holds_a_size() {
    assert_eq!(world("# Size 3 2\nRobot 1 1 N").bounds(), Bounds::OPEN);
    assert_eq!(world("#\tBambin 1:\u{a0}Size 3 2\nRobot 1 1 N").bounds(), Bounds::closed(3, 2));
    assert_eq!(world("# Bambin 1: Size 3 2\nRobot 1 1 N\nSize 8 8").bounds(), Bounds::closed(8, 8));
}

#[test]
fn a_border_may_be_named_from_either_side() {
    assert!(
        world("Size 3 3\nRobot 1 1 N\nWall 4 1 W 3\nWall 1 4 S 3\nWall 1 1 W 3").walls().is_empty()
    );
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for line in [
        "Size 10001 5",
        "Wall 1 1 N 1000001",
        "Wall 999999999 1 N 999999999",
        "Beepers 1 1 99999999999999999999999",
    ] {
        assert_eq!(faults(&read(&format!("Robot 1 1 N\n{line}"))), [("size-limit", 2)], "{line}");
    }
}

#[test]
fn overlapping_walls_count_once() {
    let text = "Wall 1 1 N 1000\n".repeat(5_000) + "Robot 1 1 N";
    assert_eq!(world(&text).walls().len(), 1000);
}

#[test]
fn a_flood_of_warnings_hides_no_error() {
    let reading = read(&("Beepers 1 1 1\n".repeat(500) + "Robot 1 1 X"));
    assert_eq!(reading.diagnostics.len(), 102);
    assert_eq!(reading.diagnostics[101].message(), "Il y a encore 399 problèmes dans ce fichier.");
    assert_eq!(reading.into_result().unwrap_err().span().unwrap().line(), 501);
}

#[test]
fn other_files_are_not_taken_for_worlds() {
    let files: [&[u8]; 8] = [
        b"0.5\n0.0\n0.0\n-0.5\n4.3e5\n6700000.25\n",
        b"<?xml version=\"1.0\"?>\n<world/>",
        b"{\"robots\": []}",
        b"KarelWorld\nstreets 9\navenues 9\nbeepers 1 1 1",
        b"; un monde\n(creer-monde)",
        b"Garde(A){\n* (A):\n| True ? Wait :(A)\n}",
        b"# mon programme\ndo 3:\n  move",
        b"Chers parents,",
    ];
    for bytes in files {
        let read =
            Source::decode("a.wld", bytes).and_then(|source| read_world(&source).into_result());
        assert_eq!(read.unwrap_err().code(), "not-a-world", "{}", bytes.escape_ascii());
    }
}
